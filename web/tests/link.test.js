// The lab is a function of its link: it loses nothing that was set up, and shows no answer to another request.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { CHROMIUM_ONLY, PHONE, download, open, printed, retype } from "./browser.js";
import { follow, goBack, lineOf, linkOf, native, openLab, press, reload, settled, textOf, unfold } from "./lab.js";

const COMPARED = "game=hikers&side=3&strategy=greedy,textbook&seed=3&games=100&each-point=1000&each-arrangement=1000";
/** No machine plays this many games before a test's next step. */
const ENDLESS = "10000000000";
const tab = (game) => `[data-set=game][value=${game}]`;
const focused = (page) => page.evaluate(() => document.activeElement.outerHTML);

/** Changes a control and presses a panel's Stop at once, so that the work cannot end between them. */
async function changeAndStop(page, control, value, id) {
  await page.$eval(control, (element, [value, id]) => {
    if (value) element.value = value;
    element.dispatchEvent(new Event(value ? "change" : "click", { bubbles: true }));
    document.querySelector(`#${id} > .options [data-do=abandon]`).click();
  }, [value, id]);
  await settled(page);
}

test("a study that is stopped shows no answer of another count, and has its button", async (t) => {
  const page = await openLab(t, COMPARED);
  for (const [id, name] of [["compare", "each-arrangement"], ["obstacles", "each-point"]]) {
    await unfold(page, id);
    const answer = await textOf(page, `#${id} > .out`);
    await changeAndStop(page, `#${id} select`, "100000", id);
    assert.equal(await textOf(page, `#${id} > .out`), "");
    assert.ok(await page.isVisible(`#${id} [data-do=study]`));
    assert.match(await linkOf(page), new RegExp(`${name}=100000`));
    await goBack(page);
    assert.deepEqual([await textOf(page, `#${id} > .out`), await page.inputValue(`#${id} select`)], [answer, "1000"]);
  }
});

test("advice that is stopped is not that of the last hand", async (t) => {
  const page = await openLab(t, "game=race&hand=XXHHcXI&seed=1&games=10");
  await unfold(page, "advice");
  await changeAndStop(page, ".cards button", "", "advice");
  assert.equal(await textOf(page, "#advice > .out"), "");
  await press(page, "#advice [data-do=study]");
  assert.equal(await page.inputValue("[data-option=left]"), "X H H H cX I");
});

test("each game keeps its own settings", async (t) => {
  const page = await openLab(t, "game=hikers&players=3&strategy=random,greedy,planner&seed=1&games=20");
  const line = await lineOf(page);
  for (const game of ["hikers", "race", "walk"]) await press(page, tab(game));
  await press(page, "[name=strategy][value=planner]");
  await reload(page);
  await press(page, tab("hikers"));
  assert.equal(await lineOf(page), line);
  await press(page, tab("walk"));
  assert.match(await lineOf(page), /walk --strategy planner/);
});

test("a kept board game keeps the seats' shares, through a reload and a visit to the race", async (t) => {
  const page = await openLab(t, "game=hikers&side=3&seed=1&games=500&lang=en");
  const shares = await Promise.all([0, 1].map((seat) => textOf(page, `[data-value=seat-${seat}]`)));
  await press(page, "[data-do=keep]");
  await press(page, "[data-set=side][value='4']");
  const kept = await textOf(page, ".kept-result");
  assert.ok(kept.includes(`Wins: ${shares[0]} for seat 1 and ${shares[1]} for seat 2.`), kept);
  await reload(page);
  assert.equal(await textOf(page, ".kept-result"), kept);
  await press(page, tab("race"));
  assert.equal(await page.locator(".kept-result").count(), 0);
  await press(page, tab("hikers"));
  assert.equal(await textOf(page, ".kept-result"), kept);
});

test("a slow kept result that a reload lost waits behind its button", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, "seed=1&games=10&kept.side=2&kept.seed=1&kept.games=10000001&lang=en");
  assert.match(await textOf(page, ".kept-result"), /^Kept, to be played again \(10,000,001 games\)/);
  await press(page, "[data-do=play-kept]");
  assert.match(await textOf(page, ".kept-result"), /^Kept: \d/);
  assert.match(await focused(page), /data-do="forget"/);
});

test("a study and a slow exact value stay through a change of language and Back", async (t) => {
  const page = await openLab(t, "drawn=2&seed=1&games=100&each-point=1000&lang=en");
  await press(page, "[data-do=solve]");
  assert.match(await focused(page), /data-do="keep"/);
  await unfold(page, "obstacles");
  const shown = async () => [await textOf(page, "[data-value=exact]"), await textOf(page, "#obstacles > .out")];
  const [exact, map] = await shown();
  await press(page, ".language");
  assert.equal(await textOf(page, "[data-value=exact]"), exact.replace(".", ","));
  assert.match(await textOf(page, "#obstacles > .out"), /Classeur/);
  await press(page, "[data-point=r5c5]");
  assert.deepEqual(await shown(), ["–", ""]);
  await goBack(page);
  await goBack(page);
  assert.deepEqual(await shown(), [exact, map]);
  await reload(page);
  assert.deepEqual(await shown(), ["–", ""]);
  assert.ok(await page.isVisible("[data-do=solve]"));
});

test("a click on CSV that follows typing waits for the result", async (t) => {
  const page = await openLab(t, "seed=1&games=20000&lang=en");
  await retype(page, "#field-side", "7");
  const { bytes } = await download(page, "#save [data-save=csv]");
  assert.equal(bytes.toString(), native("walk --side 7 --seed 1 --games 20000 --exact", "csv").toString());
});

test("a click on Keep that follows typing waits for the result", async (t) => {
  const page = await openLab(t, "seed=1&games=20000&lang=en");
  await page.click("#more summary");
  // This cap brings up notices, which move the button.
  await retype(page, "#field-max-turns", "9");
  await page.click("[data-do=keep]");
  await page.waitForSelector(".kept-result");
  assert.match(await linkOf(page), /kept.max-turns=9.*kept.games=20000/);
});

test("a file that is asked for during a run is that of the run as it ends", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, "seed=1&games=10&lang=en");
  await page.evaluate((games) => (location.hash = `seed=1&games=${games}&lang=en`), ENDLESS);
  await page.waitForSelector("#result[aria-busy]");
  await page.click("#save [data-save=csv]");
  await page.waitForSelector("#save[aria-busy]");
  const { bytes } = await download(page, "[data-do=stop]");
  assert.equal(bytes.toString(), native(await lineOf(page), "csv").toString());
});

test("a saved lab opens on its set-up, and a page on disk offers no link", async (t) => {
  const page = await openLab(t, "game=race&hand=XXHHcXI&strategy=best,random&seed=5&games=300&lang=fr");
  await press(page, "[data-do=keep]");
  assert.equal(await page.isVisible("[data-do=copy][value=link]"), false);
  const { name, bytes } = await download(page, "[data-do=save-lab]");
  const folder = mkdtempSync(join(tmpdir(), "hasard-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), bytes);
  const copy = await open(t, pathToFileURL(join(folder, name)).href);
  await settled(copy);
  assert.equal(name, "mon-labo.html");
  assert.equal(await linkOf(copy), await linkOf(page));
  assert.equal(await textOf(copy, ".kept-result"), await textOf(page, ".kept-result"));
});

test("the saved picture is of both charts on screen, with the kept result", async (t) => {
  const page = await openLab(t, "seed=1&games=1000&kept.strategy=random&kept.seed=1&kept.games=500&lang=en");
  const svg = (await download(page, "#save [data-save=svg]")).bytes.toString();
  for (const words of ["How long a game lasts", "The mean so far", ">kept<", "Kept: ", "(500 games)"]) {
    assert.ok(svg.includes(words), words);
  }
  const colour = await page.$eval(".plot .kept", (curve) => getComputedStyle(curve).stroke);
  // Each chart has the curve, and its sample in the legend.
  assert.equal(svg.split(`stroke="${colour}"`).length - 1, 4);
});

test("an edit shows although the address refuses it, and reaches the address later", async (t) => {
  const page = await openLab(t, "seed=1&games=10");
  await page.evaluate(() => {
    history.pushState = () => {
      throw new DOMException("too many calls", "SecurityError");
    };
  });
  await press(page, "[data-point=r5c5]");
  assert.equal(await page.getAttribute("[data-point=r5c5]", "aria-checked"), "true");
  assert.match(await lineOf(page), /--obstacles r5c5/);
  await page.evaluate(() => delete history.pushState);
  await page.waitForFunction(() => location.hash.includes("obstacles=r5c5"));
  await goBack(page);
  assert.equal(await linkOf(page), "seed=1&games=10");
});

test("house rules in force show while folded, and in print", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, "edge=stop&max-turns=50&seed=1&games=10&lang=en");
  const words = /House rules: at an edge a pawn stops;.*Most turns in a game: 50\./;
  assert.match(await page.innerText("#controls"), words);
  await page.click("#more summary");
  assert.match((await printed(page)).join(" "), words);
});

test("no flag is in view, and seed, rose and band each have a sentence", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, "seed=1&games=10&lang=fr", { viewport: PHONE });
  assert.match(await page.innerText("#lab"), /^(?=.*La graine est)(?=.*La rosace est)(?=.*La bande jaune est)/s);
  assert.equal(await page.getAttribute("#save [data-save] >> nth=0", "data-save"), "xlsx");
  await page.click("#claims summary");
  for (const link of [
    "side=2&max-turns=1&games=200", "side=3&edge=stop&blocked=stop&obstacles=r1c1,r1c2&start=r0c1&games=200",
    "obstacles=r9c1,r9c2,r9c3,r9c4,r9c5&games=200", "game=race&strategy=ordered,best&hand=XXHHcXI&games=10", COMPARED,
  ]) {
    await follow(page, `${link}&seed=1&each-point=1000&lang=fr`);
    await page.$$eval(".study", (panels) => panels.forEach((panel) => (panel.open = true)));
    await page.$$eval("[data-do=study]", (buttons) => buttons.forEach((button) => button.click()));
    await settled(page);
    const words = await page.innerText("#lab");
    assert.doesNotMatch(words, /--[a-z]|\b(random|textbook|greedy|planner|ordered|best)\b/, link);
  }
});

/** A generator of whole numbers below a bound (mulberry32). */
function seededDraws(seed) {
  return (bound) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % bound;
  };
}

/** The values that are typed. They keep each game quick, and some are refused. */
const TYPED = {
  side: ["2", "3", "4", "99"], games: ["1", "50", "3000", "x"], seed: ["1", "2"], drawn: ["", "1"],
  obstacles: ["", "r2c2", "r5c1,r5c2", "r0c1"], "max-turns": ["", "6", "200"], pawns: ["1", "2", "9"],
  length: ["2", "4", "5"], hand: ["", "XH", "XHcXI"], pack: ["0", "6"], observed: ["", "4 9 7x3", "Turns\n5\n12\n11,4"],
};
const CLICKED = [
  "[data-set=game]", ".language", "[data-point]", "#table button", "#controls [type=radio]", ".study > summary",
  "[data-do=study]", "[data-do=keep]", "[data-do=forget], [data-do=solve], #result [data-set]",
  "[data-do=play][value='10'], [data-do=play][value='1000'], [data-do=add]",
];

/** Does one thing in the page, and does not wait for the work that it starts. */
function act([kind, selector, draw, typed]) {
  const isUsable = (it) => it.getClientRects().length > 0 || it.closest("#more") || kind === "stop";
  const found = [...document.querySelectorAll(selector)].filter(isUsable);
  const element = found[draw % found.length];
  if (!element) return;
  if (kind === "stop") return found.forEach((button) => button.click());
  element.focus();
  window.hadFocus ||= document.activeElement === element;
  if (kind === "click") {
    // A point of the board has no `click`.
    if (element.click) element.click();
    else element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return;
  }
  // A study's menu goes up to a million games, and only its first two counts are quick.
  if (kind === "choose") element.selectedIndex = (draw >> 4) % (element.dataset.option ? 2 : element.length);
  else element.value = typed;
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

async function takeStep(page, draw) {
  const pick = (choices) => choices[draw(choices.length)];
  const kind = pick(["click", "click", "click", "click", "click", "type", "type", "choose", "stop", "back", "reload"]);
  if (kind === "back") return goBack(page, { waits: false });
  if (kind === "reload") return reload(page);
  const name = pick(Object.keys(TYPED));
  const selector = {
    click: pick(CLICKED),
    type: `#field-${name}, textarea[name=${name}]`,
    choose: "select[name]",
    stop: "[data-do=stop], [aria-busy] > :is(.options, .working) [data-do=abandon]",
  }[kind];
  await page.evaluate(act, [kind, selector, draw(1000), pick(TYPED[name])]);
}

/** What the page states. The axes of the running mean are left out, since its points depend on the machine's speed. */
function statements() {
  const textOf = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent).join("|");
  const fields = [...document.querySelectorAll("[name]:not([name=tool], meta)")];
  // The class's panel has nothing to say of an empty list.
  const panels = [...document.querySelectorAll(".study.task[data-shown]:has(> .out > *)")];
  return {
    words: textOf(".headline, #result .tiles, .notes, .distribution, .played-result, .kept-result, #line, .trapped"),
    hand: textOf(".cards, .first-card, .ranks"),
    board: [...document.querySelectorAll("[data-point][aria-checked=true]")].map((point) => point.dataset.point),
    fields: fields.map((field) => [field.name, field.type === "radio" ? field.checked : field.value]),
    panels: Object.fromEntries(panels.map((panel) => [panel.id, panel.querySelector(":scope > .out").textContent])),
    waitsToSolve: Boolean(document.querySelector("[data-do=solve]")),
  };
}

for (const seed of (process.env.SEEDS ?? "1 2 3").split(" ").map(Number)) {
  test(`after random steps, a fresh page on the same link agrees (seed ${seed})`, CHROMIUM_ONLY, async (t) => {
    const draw = seededDraws(seed);
    const counts = ["walk", "hikers"].map((game) => `${game}.each-point=1000&${game}.each-arrangement=1000`).join("&");
    const games = "games=200&walk.games=200&hikers.games=200&observed=6+8";
    const page = await openLab(t, `game=race&length=4&side=3&seed=1&${games}&${counts}`);
    await press(page, tab(seed % 2 ? "hikers" : "walk"));
    const fresh = await openLab(t, "games=1");
    const firstEntry = await page.evaluate(() => navigation.currentEntry.index);
    for (let round = 0; round < 8; round++) {
      for (let step = 0; step < 8; step++) {
        if ((await page.evaluate(() => navigation.currentEntry.index)) < firstEntry) await page.goForward();
        await takeStep(page, draw);
      }
      await settled(page);
      const link = await linkOf(page);
      const shown = await page.evaluate(statements);
      assert.ok(await page.evaluate(() => !window.hadFocus || document.activeElement !== document.body), link);
      // A panel that claims no answer holds nothing but a fault.
      const stale = ".study.task[open]:not([data-shown]) > .out:not(:empty):not(:has(.fault))";
      assert.equal(await page.locator(stale).count(), 0, link);

      await fresh.evaluate((hash) => history.replaceState(null, "", `#${hash}`), link);
      await reload(fresh);
      if (!shown.waitsToSolve && (await fresh.isVisible("[data-do=solve]"))) await press(fresh, "[data-do=solve]");
      for (const id of Object.keys(shown.panels)) await unfold(fresh, id);
      assert.deepEqual(shown, await fresh.evaluate(statements), link);
    }
  });
}
