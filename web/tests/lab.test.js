// The lab, as a teacher uses it, and its files against the native program's.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import test from "node:test";
import { gunzipSync } from "node:zlib";
import { CHROMIUM_ONLY, PHONE, download, hasard, open, retype } from "./browser.js";
import {
  BUILT, COMMITTED, bytesAt, follow, goBack, lineOf, linkOf, native, openLab, partsOf, press, reload, settled,
  textOf, unfold,
} from "./lab.js";

const WALL = "r9c1,r9c2,r9c3,r9c4,r9c5";
const point = (name) => `[data-point=${name}]`;
const gamesOf = async (page) => Number((await textOf(page, "[data-value=games]")).replace(/\D/g, ""));
const rowsOf = (line) => hasard(`${line} --format csv`).trim().split("\n").slice(1).map((row) => row.split(","));

/** Presses each button under `root`, and compares its file with the command's. */
async function assertSaves(page, root, line, formats) {
  const lang = await page.getAttribute("html", "lang");
  for (const format of formats) {
    // The run's own SVG button saves the charts on screen, which the command does not draw.
    const kind = root === "#save" && format === "svg" ? "table-svg" : format;
    const { name, bytes } = await download(page, `${root} [data-save=${kind}]`);
    const theirs = native(`${line} --lang ${lang}`, format);
    assert.ok(name.endsWith(`.${format}`), name);
    if (format !== "xlsx") assert.equal(bytes.toString(), theirs.toString());
    else assert.deepEqual(partsOf(bytes), { "xl/worksheets/sheet1.xml": "is missing", ...partsOf(theirs) });
  }
}

/** The largest, which no number of JavaScript holds. */
const SEED = "18446744073709551615";
const RUNS = [
  ["obstacles=r5c5&edge=back&games=30001", "walk --obstacles r5c5 --edge back", "30001 --exact", "turns"],
  ["game=hikers&players=3&level=2&strategy=planner,greedy,random&games=701&lang=fr",
    "hikers --strategy planner,greedy,random --level 2 --players 3", "701 --decimal-comma", "seats"],
  ["game=race&strategy=best,random&games=50003&lang=fr",
    "race --strategy best,random", "50003 --exact --decimal-comma", "hands"],
];

// The committed page is held to the program too, so that it cannot go stale.
for (const address of new Set([BUILT, COMMITTED])) {
  const which = address === BUILT ? "the lab" : "the committed lab";
  const options = address === BUILT ? {} : CHROMIUM_ONLY;

  test(`${which} saves the command's tables, workbooks and charts`, options, async (t) => {
    const page = await openLab(t, "", { address });
    assert.equal(RUNS.length, 3);
    for (const [link, setup, games, table] of RUNS) {
      await follow(page, `${link}&seed=${SEED}`);
      const line = await lineOf(page);
      assert.equal(line, `hasard ${setup} --seed ${SEED} --games ${games}`);
      await assertSaves(page, "#save", line, ["csv", "xlsx", "svg"]);
      await page.selectOption("#save select", table);
      await assertSaves(page, "#save", `${line} --table ${table}`, ["csv"]);
      await page.selectOption("#save select", "summary");
    }
    await follow(page, "game=race&hand=XXHHcXI&seed=1&games=10");
    await unfold(page, "advice");
    await assertSaves(page, "#advice", `${await lineOf(page)} --table advice`, ["csv"]);
  });

  test(`${which} saves the command's lesson and kit for its board`, options, async (t) => {
    const page = await openLab(t, "side=2&rose=214365&blocked=stay&strategy=greedy&seed=5&lang=fr", { address });
    const board = "--side 2 --rose 214365 --blocked stay --lang fr";
    for (const [button, line, name] of [["kit", "kit", "jeux.html"], ["lesson", "report --seed 5", "cours.html"]]) {
      const saved = await download(page, `[data-save=${button}]`);
      assert.equal(saved.name, name);
      assert.ok(saved.bytes.equals(native(`${line} ${board}`, "html")), `${name} is not the command's`);
    }
  });

  test(`${which} gives the command's claims, map of obstacles and comparison`, options, async (t) => {
    const link = "game=hikers&side=3&strategy=greedy,textbook&first=2&seed=3&each-point=1000&each-arrangement=1000";
    const page = await openLab(t, link, { address });
    for (const [id, start, formats] of [
      ["claims", "hasard claims --side 3 --seed 3", ["csv", "xlsx"]],
      ["obstacles", "hasard hikers --side 3 --strategy greedy,textbook --first 2 --each-obstacle", ["csv", "svg"]],
      ["compare", "hasard compare --side 3 --strategy greedy,textbook --seed 3 --games 1000", ["csv", "xlsx"]],
    ]) {
      await unfold(page, id);
      const line = await textOf(page, `#${id} code`);
      assert.ok(line.startsWith(start), line);
      await assertSaves(page, `#${id}`, line, formats);
    }
    assert.equal(await page.locator("#claims .stamp").count(), rowsOf("claims --side 3 --games 100").length);
  });
}

test("a link of the release gives the table that it gave then", CHROMIUM_ONLY, async (t) => {
  const lines = readFileSync(new URL("../../tests/released/links.txt", import.meta.url), "utf8").trim().split("\n");
  const page = await openLab(t, "");
  assert.equal(lines.length, 8);
  for (const [link, digest] of lines.map((line) => line.split("\t"))) {
    await follow(page, link);
    const { bytes } = await download(page, "#save [data-save=csv]");
    assert.equal(createHash("sha1").update(bytes).digest("hex"), digest, link);
  }
});

test("the committed lab has the script, styles and words of a fresh one", CHROMIUM_ONLY, async (t) => {
  const lessProgram = (address) => bytesAt(address).toString().replace(/^H4sI.*$/m, "");
  assert.ok(lessProgram(COMMITTED) === lessProgram(BUILT), "run scripts/build-lab");
  const pages = [await openLab(t, ""), await openLab(t, "", { address: COMMITTED })];
  for (const link of ["lang=en", "game=hikers&lang=fr", "game=race&hand=XXHHcXI"]) {
    for (const page of pages) await follow(page, `${link}&seed=1&games=10`);
    assert.equal(await textOf(pages[1], "#lab"), await textOf(pages[0], "#lab"));
  }
});

test("the page is under 3 MB, and names no folder of the machine that built it", () => {
  for (const address of [BUILT, COMMITTED]) {
    const page = bytesAt(address);
    assert.ok(page.length < 3e6);
    const program = gunzipSync(Buffer.from(page.toString().match(/^H4sI.*$/m)[0], "base64"));
    assert.ok(!program.includes("registry/src"));
  }
});

test("it opens on a result, in the browser's language", CHROMIUM_ONLY, async (t) => {
  for (const [locale, words] of [["fr-CA", /^Arrivée en 1\d,\d+ lancers/], ["de", /^Home in 1\d\.\d+ turns/]]) {
    const page = await openLab(t, "", { locale });
    assert.match(await textOf(page, ".headline h2"), words);
    assert.match(await lineOf(page), /^hasard walk --seed \d+ --games 100000 --exact/);
  }
});

test("any number of workers, and games added later, give the same bytes", async (t) => {
  const page = await openLab(t, "level=3&seed=2&games=2000");
  for (const [cores, games] of [[1, 3000], [5, 4000]]) {
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
    }, cores);
    await page.reload();
    await settled(page);
    await press(page, "[data-do=add]");
    assert.equal(await gamesOf(page), games);
    await assertSaves(page, "#save", await lineOf(page), ["csv"]);
  }
});

test("a run that is stopped is a shorter run, which its link and its line name", async (t) => {
  const page = await openLab(t, "game=hikers&side=3&seed=4&games=10");
  // The button is given more games than any machine could finish before Stop.
  await page.$eval("[data-do=play][value='10000000']", (button) => {
    button.value = "10000000000";
    button.click();
  });
  await page.waitForFunction(() => document.querySelector("[data-value=games]").textContent.length > 3);
  await press(page, "[data-do=stop]");
  const games = await gamesOf(page);
  assert.ok(games > 999 && games < 1e10);
  assert.equal(await linkOf(page), `game=hikers&side=3&seed=4&games=${games}`);
  await assertSaves(page, "#save", `hikers --side 3 --seed 4 --games ${games}`, ["csv"]);
});

test("touches edit the board, the result follows, and Back and reload keep to the link", async (t) => {
  const page = await openLab(t, "seed=7&games=1000");
  const bare = await textOf(page, "[data-value=exact]");
  for (const name of ["r5c5", "r9c2", "r0c2", "r3c3"]) await press(page, point(name));
  const line = "walk --obstacles r5c5,r9c2 --start r3c3 --seed 7 --games 1000 --exact";
  assert.equal(await lineOf(page), `hasard ${line}`);
  assert.equal(await textOf(page, "[data-value=exact]"), Number(rowsOf(line)[0].at(-1)).toFixed(3));

  await page.reload();
  await settled(page);
  assert.equal(await lineOf(page), `hasard ${line}`);
  for (let step = 0; step < 3; step++) await goBack(page);
  assert.deepEqual([await linkOf(page), await textOf(page, "[data-value=exact]")], ["seed=7&games=1000", bare]);
});

test("a smaller board tells of the obstacles that it drops, and a pawn takes none", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, "game=hikers&obstacles=r2c2,r9c3&seed=1&games=10");
  await press(page, "[data-set=side][value='4']");
  assert.match(await lineOf(page), /--side 4 --obstacles r2c2 --seed/);
  assert.match(await textOf(page, "#controls > .removed"), /removed: r9c3\./);
  await press(page, point("r0c1"));
  assert.match(await textOf(page, "#table .fault"), /A pawn starts on r0c1/);
  assert.match(await lineOf(page), /--obstacles r2c2 --seed/);
});

test("a wall shows on the board, and a gap takes it away", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, `obstacles=${WALL}&seed=1&games=1000`);
  const marks = async () => [await page.locator(".walled").count(), await page.locator(".no-way").count()];
  assert.deepEqual(await marks(), [1, 1]);
  assert.match(await textOf(page, "#result .fault"), /wall off the goal/);
  await press(page, point("r9c3"));
  assert.deepEqual([await marks(), await gamesOf(page)], [[0, 0], 1000]);
});

test("a trap shows as the pawns of the first game that it held", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, "game=hikers&players=1&pawns=2&obstacles=r8c1,r9c1&seed=1&games=2000");
  const setup = "--players 1 --pawns 2 --obstacles r8c1,r9c1 --seed 1";
  const [number] = rowsOf(`hikers ${setup} --games 2000 --table games`).find(([, turns]) => turns === "");
  await page.waitForSelector(".stuck");
  assert.equal(await page.getAttribute("[data-do=watch]", "value"), number);
  const lastPoints = rowsOf(`show hikers ${setup} --game ${number}`).slice(-50).map((move) => move[7]);
  const drawn = await page.$$eval(".stuck .pawn", (pawns) => pawns.map((pawn) => pawn.getAttribute("transform")));
  for (const name of new Set(lastPoints)) {
    const [x, y] = await Promise.all(["cx", "cy"].map((axis) => page.getAttribute(point(name), axis)));
    assert.ok(drawn.includes(`translate(${x} ${y})`), name);
  }
  assert.equal(drawn.length, 2);
  assert.match(await textOf(page, "#result"), /may never end/);
});

test("a kept result stays on both charts beside the next", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, "seed=1&games=1000");
  const mean = await textOf(page, "[data-value=mean]");
  await press(page, "[data-do=keep]");
  await press(page, "[name=strategy][value=random]");
  assert.ok((await textOf(page, ".kept-result")).startsWith(`Kept: ${mean} (1,000 games). Textbook.`));
  assert.notEqual(await textOf(page, "[data-value=mean]"), mean);
  assert.equal(await page.locator(".plot .kept").count(), 2);
});

test("a card that is touched changes the hand, its rank and the card to play", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, "seed=1");
  await press(page, "[data-set=game][value=race]");
  await press(page, ".cards button >> nth=0");
  const hands = rowsOf("race --exact --games 1 --table hands").map((row) => [row[0], Number(row.at(-1))]);
  const [, rate] = hands.find(([hand]) => hand === "X H H H cX I");
  const rank = 1 + hands.filter(([, other]) => other > rate + 1e-12).length;
  const caption = `At random it wins ${(100 * rate).toFixed(1)}%: rank ${rank} of 84`;
  assert.equal(await textOf(page, ".ranks figcaption"), caption);
  const [[, , , , card]] = rowsOf("race --hand XHHHcXI --games 1 --table advice");
  assert.match(await textOf(page, ".first-card"), new RegExp(`Play ${card} first`));
});

test("any game of the run is replayed as the command shows it", async (t) => {
  const page = await openLab(t, "game=hikers&side=3&level=2&seed=9&games=10");
  await unfold(page, "replay");
  await retype(page, "#replay [data-option=game]", "12345678901");
  await page.keyboard.press("Enter");
  await settled(page);
  await press(page, "#replay .out button.main");
  const shown = hasard("show hikers --side 3 --level 2 --seed 9 --game 12345678901 --lang en");
  assert.equal(await textOf(page, ".told p"), shown.match(/^Turn 1,.*$/m)[0].replace(/ \(.\)/, ""));
  await page.focus("#replay [type=range]");
  await page.keyboard.press("End");
  await page.waitForSelector(".ending");
  assert.equal(await textOf(page, ".ending"), shown.trim().split("\n").at(-1));
});

test("a bad value gets the program's words beside its field, and stays text", async (t) => {
  const attack = "<img src=x onerror=alert(1)>";
  const page = await openLab(t, `rose=${encodeURIComponent(attack)}&seed=1`);
  assert.ok(await page.isVisible("#fault-rose .fault"));
  assert.ok((await textOf(page, "#fault-rose")).includes(attack));
  await press(page, "#result button.main");
  await retype(page, "#field-side", "31");
  await page.keyboard.press("Enter");
  const message = await textOf(page, "#fault-side");
  const saysTheSame = ({ stderr }) => stderr.replace(/\s+/g, " ").trim() === `error: --side: ${message.toLowerCase()}`;
  assert.throws(() => hasard("walk --lang en --side 31"), saysTheSame);
  await follow(page, `sied=4&${encodeURIComponent(attack)}=1&seed=1`);
  assert.match(await textOf(page, "#result"), /^This link is damaged.*"sied".*side.*<img/);
  assert.equal(await page.locator("#lab img").count(), 0);
});

test("what is too large for a browser is refused before it starts", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, "games=1e11&seed=1");
  assert.match(await textOf(page, "#fault-games"), /too much for a browser/);
  await follow(page, "game=hikers&players=1&seed=1&games=10");
  assert.match(await textOf(page, "#exact"), /MB of memory: that is too much for a browser/);
  await follow(page, "game=hikers&side=30&seed=1&games=10");
  await unfold(page, "obstacles");
  assert.match(await textOf(page, "#obstacles .fault"), /too much for a browser/);
});

test("a chart is saved as a PNG twice its size", async (t) => {
  const page = await openLab(t, "seed=1&games=1000");
  const svg = (await download(page, "#save [data-save=svg]")).bytes.toString();
  const { name, bytes } = await download(page, "#save [data-save=png]");
  const size = ["width", "height"].map((side) => 2 * Number(svg.match(new RegExp(` ${side}="(\\d+)"`))[1]));
  assert.deepEqual([name, bytes.readUInt32BE(16), bytes.readUInt32BE(20)], ["walk-charts.png", ...size]);
  assert.ok(bytes.length > 20_000, "a blank picture would be smaller");
});

test("the keyboard alone edits the board and the settings, and keeps its place", async (t) => {
  const page = await openLab(t, "seed=1&games=10");
  await page.focus(".language");
  for (const key of ["Tab", "ArrowLeft", "Space", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.focus("[name=strategy]:checked");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await settled(page);
  assert.match(await lineOf(page), /--obstacles r5c4,r5c6 --strategy planner/);
});

test("nothing is wider than a phone", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, "seed=1", { viewport: PHONE, hasTouch: true });
  for (const link of ["games=10000000", "game=hikers&players=3&games=10", "game=race&players=8&length=12&games=10"]) {
    await follow(page, `${link}&seed=1&lang=fr`);
    await page.evaluate(() => document.querySelectorAll("#more, #replay").forEach((it) => (it.open = true)));
    await page.waitForSelector("#replay [type=range]");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width, link);
  }
});

test("without WebAssembly, the page says what it needs", async (t) => {
  const page = await open(t, BUILT);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.reload();
  await page.waitForSelector("#needs");
  assert.match(await textOf(page, "#needs"), /needs JavaScript and WebAssembly.*a besoin de/);
  assert.equal(await textOf(page, "#lab"), "");
});

test("expert is solved once, from a button that can be stopped, and gives the command's races", async (t) => {
  const page = await openLab(t, "game=race&strategy=expert&seed=4&games=30001");
  assert.equal(await page.isVisible(".studies"), false);
  // Both presses come at once, so that the solve cannot end between them.
  await page.$eval("#expert", (task) => {
    task.querySelector("[data-do=solve-expert]").click();
    task.querySelector("[data-do=abandon]").click();
  });
  await settled(page);
  await press(page, "[data-do=solve-expert]");
  assert.equal(await gamesOf(page), 30001);
  assert.match(await textOf(page, "#table"), /whole game.*proved exploitable by at most 0\.00/);
  await page.selectOption("#save select", "hands");
  await assertSaves(page, "#save", `${await lineOf(page)} --table hands`, ["csv"]);

  await follow(page, "game=race&strategy=expert,random&hand=XXHHcXI&seed=5&games=777");
  assert.equal(await gamesOf(page), 777);
  await press(page, "[data-do=keep]");
  const kept = await textOf(page, ".kept-result");
  await page.selectOption("[name=strategy] >> nth=0", "random");
  await reload(page);
  await press(page, "[data-do=play-kept]");
  assert.equal(await textOf(page, ".kept-result"), kept);
  await follow(page, "game=race&strategy=expert&pack=1&seed=5");
  assert.ok(await page.isVisible("[data-do=solve-expert]"));
});
