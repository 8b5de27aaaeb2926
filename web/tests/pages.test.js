// The pages as wholes: on a phone, on a projector, on paper, with no script, and on awkward boards.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { CHROMIUM_ONLY, PHONE, PROJECTOR, download, make, open, printed, retype, styleForPaper } from "./browser.js";
import { WALL, lesson, press, value } from "./lesson.js";

/** Presses every button that plays, and opens every answer. */
async function useEverything(page) {
  const buttons = "main button:not([data-do=reset], [data-do=finish], .save, [data-file])";
  await page.$$eval(buttons, (all) => all.forEach((it) => it.click()));
  await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
}

async function assertSound(page) {
  const overflow = await page.evaluate(() => {
    const boxes = [document.documentElement, ...document.querySelectorAll(".scroll, .tile, .answer")];
    return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className);
  });
  assert.deepEqual(overflow, []);
  assert.doesNotMatch(await page.innerHTML("main"), /NaN|Infinity|undefined|\binf\b/);
  assert.doesNotMatch(await page.innerText("main"), /\{\d\}|\*\*/);
}

for (const lang of ["en", "fr"]) {
  test(`nothing scrolls sideways on a phone, and a finger can hit every control (${lang})`, async (t) => {
    const page = await open(t, lesson(`--lang ${lang}`), { viewport: PHONE });
    await useEverything(page);
    await assertSound(page);
    const heights = await page
      .locator("main :is(button, input, summary):visible")
      .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().height));
    assert.ok(heights.length > 60 && Math.min(...heights) >= 40, `${Math.min(...heights)} px`);
    if (lang === "en") return;
    // Firefox runs the words of a drawing together.
    await page.$$eval("svg text", (all) => all.forEach((text) => text.append("\u2003")));
    await page.$$eval("pre", (all) => all.forEach((program) => program.remove()));
    assert.equal((await page.innerText("main")).match(/.*(\d\.\d|\d%|\d,\d{3},| [:;?!%]|').*/g), null);
  });

  test(`the kit is seven pages that hold their contents (${lang})`, async (t) => {
    const page = await open(t, make(`kit --lang ${lang}`), { viewport: PHONE });
    await assertSound(page);
    assert.equal((await printed(page)).length, 7);
    await styleForPaper(page);
    const spills = await page.$$eval(".sheet", (all) => all.map((sheet) => sheet.scrollHeight > sheet.clientHeight));
    assert.deepEqual(spills, Array(7).fill(false));
  });
}

test("on a projector, text is large and each activity fits the screen", async (t) => {
  const page = await open(t, lesson("--lang fr"));
  await useEverything(page);
  await assertSound(page);
  const sizes = await page
    .locator(":is(p, li, td, button, small, .plot text):visible")
    .evaluateAll((all) => all.map((element) => parseFloat(getComputedStyle(element).fontSize)));
  assert.ok(Math.min(...sizes) >= 16, `${Math.min(...sizes)} px`);
  const activities = {
    game: ".beside",
    argument: ".grids",
    live: ".pair",
    samples: ".pair",
    always: ".beside",
    whole: ".beside",
  };
  for (const [id, activity] of Object.entries(activities)) {
    const { y: top } = await page.locator(`#${id}`).boundingBox();
    const { y, height } = await page.locator(`#${id} ${activity}:visible`).first().boundingBox();
    assert.ok(y + height - top <= PROJECTOR.height, `${id} takes ${y + height - top} px`);
  }
});

test("the contents pick the parts, and an answer waits to be asked for", async (t) => {
  const page = await open(t, lesson());
  const shown = () => page.locator(".part:visible").evaluateAll((parts) => parts.map((part) => part.id).join(" "));
  await page.click("text=An hour, ages 15–18");
  assert.deepEqual([await shown(), await page.textContent("output")], ["game live samples verdicts", "About 60 min"]);
  await page.uncheck("[value=game]");
  await page.click("#contents [href='#race']");
  assert.equal(await shown(), "live samples race verdicts");
  await page.click("text=Everything");
  assert.equal(await page.locator(".part:visible").count(), 9);
  assert.equal(await page.locator(".answer > p:visible").count(), 0);
  await page.click("#argument summary");
  assert.match(await page.innerText("#argument .answer"), /20\/36/);
});

test("any choice of parts has the game, the sheet's strategy, and only the claims that it can judge", async (t) => {
  const page = await open(t, lesson());
  const claims = () => page.locator("[data-claim]:visible").evaluateAll((all) => all.map((it) => it.dataset.claim));
  const onTheGame = ["always", "quickly", "rebounds", "simulation"];
  await page.click("text=An hour, ages 13–15");
  assert.deepEqual(await claims(), ["cases", ...onTheGame]);
  await page.click("text=An hour, ages 15–18");
  assert.deepEqual(await claims(), onTheGame);

  await page.check("[value=pupils]");
  await styleForPaper(page);
  const ids = await page.$$eval(".part", (parts) => parts.map((part) => part.id));
  assert.equal(ids.length, 9);
  for (const id of ids) {
    await page.$$eval("#contents [type=checkbox]", (boxes, id) => {
      for (const box of boxes) if (box.checked !== (box.value === id)) box.click();
    }, id);
    const times = (await page.innerText("main")).match(/Roll two dice|the higher die is the direction/g) ?? [];
    assert.equal(times.length, id === "race" ? 0 : 2, id);
  }
});

// Firefox goes back to the page that it kept in memory, where BiDi does not follow it.
test("the parts and the reader are still chosen after Back", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, lesson());
  await page.click("text=An hour, ages 15–18");
  await page.check("[value=pupils]");
  await page.goto("about:blank");
  await page.evaluate(() => void setTimeout(() => history.back()));
  await page.waitForSelector(".scripted");
  const chosen = await page.$$eval("#contents :checked", (all) => all.map((input) => input.value).join(" "));
  assert.equal(chosen, "game live samples verdicts pupils");
  assert.equal(await page.locator(".for-pupils .part:visible").count(), 4);
});

test("with scripts off, every chart is drawn and every answer is open", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, lesson(), { javaScriptEnabled: false, viewport: PHONE });
  assert.equal(await page.locator(".control:visible, .live:visible, details:not([open])").count(), 0);
  assert.equal(await page.locator(".chart:visible").count(), 10);
  assert.equal(await page.locator(".chart:visible .plot [d='']:not(.cursor, .outside)").count(), 0);
  assert.equal(await page.locator(".example .token:visible").count(), 28);
  await assertSound(page);
});

test("the teacher's paper has the answers, the class's games with their settings, and no control", async (t) => {
  const page = await open(t, lesson());
  await page.click(".cases [data-case='25']");
  await page.check("#live [value=greedy]");
  await press(page, "[data-games='100']");
  await page.fill("#own textarea", "12 8 15 7x4");
  await retype(page, "[name=n]", "25");
  await retype(page, "[name=k]", "18");
  await press(page, "[data-samples='100']");
  const sheets = await printed(page);
  const sheetOf = (words) => sheets.find((sheet) => sheet.includes(words)) ?? assert.fail(`no "${words}"`);
  assert.match(sheets[0], /Board of side 5.*hasard report --lang en --seed 1/);
  assert.match(sheetOf("Strategy: Greedy. Games played live: 100."), /How long the games last/);
  assert.match(sheetOf("on paper: 7. Strategy of the exact curve: Greedy."), /The class against the curve/);
  assert.match(sheetOf("n = 25 games, with k = 18"), /Inside: \d+ of 100/);
  sheetOf("the cases are not equally likely");
  assert.doesNotMatch(sheets.join(" "), /My answer|played beforehand|PNG/);
  assert.ok(sheets.length <= 13 && sheets.every((sheet) => sheet.length > 300), `${sheets.map((it) => it.length)}`);
  assert.equal(await page.locator("details[open]").count(), 0);
  await styleForPaper(page);
  assert.equal(await page.locator("input:visible, textarea:visible, [data-do]:visible").count(), 0);
  const opacities = await page.$$eval(".grid .cell", (all) => all.map((cell) => getComputedStyle(cell).opacity));
  assert.deepEqual(opacities, Array(21 + 36).fill("1"));
});

test("the pupils' paper has the chosen parts, room to write and no answer", async (t) => {
  const page = await open(t, lesson());
  await useEverything(page);
  await page.uncheck("[value=always]");
  const teachers = (await printed(page)).join(" ");
  await page.check("[value=pupils]");
  const pupils = (await printed(page)).join(" ");
  const answers = [/The answer/, /20\/36/, /▲ 20/, /11\.0/, /Inside: /, /Sam wins/, /turns \+ 1/, /cases are not/];
  for (const answer of answers) assert.deepEqual([answer.test(teachers), answer.test(pupils)], [true, false], answer);
  assert.match(pupils, /Name Class Date.*Exercise.*My answer.*Games played beforehand.*holds caveat fails.*def game/);
  assert.doesNotMatch(teachers + pupils, /wander for ever/);
  await styleForPaper(page);
  for (const id of ["game", "argument", "live", "samples", "whole", "race", "verdicts", "program"]) {
    assert.ok((await page.locator(`#${id} .lines i:visible`).count()) >= 3, id);
  }
});

test("the pupils' paper is the same whatever was done on screen", async (t) => {
  const page = await open(t, lesson());
  await page.check("[value=pupils]");
  const fresh = await printed(page);
  await useEverything(page);
  await page.fill("#always [type=range]", "15");
  await page.check("#always [value=planner]");
  await page.$eval("#whole [type=range]", (slider) => {
    slider.value = slider.max;
    slider.dispatchEvent(new Event("input"));
  });
  assert.deepEqual(await printed(page), fresh);
  assert.doesNotMatch(fresh.join(" "), /k = \d+ Random|strategies compared|Player \d wins|Wins with best/);
  await styleForPaper(page);
  assert.equal(await page.locator(".cursor:visible, .replayed:visible").count(), 0);
  assert.equal(await page.locator("#whole .stage .pawn:visible").count(), 12);
});

test("a walled board's paper does not tell pupils that nobody gets home", async (t) => {
  const page = await open(t, lesson(`--lang en --obstacles ${WALL}`));
  const told = /never|wall off|No game ends/;
  assert.match((await printed(page)).join(" "), told);
  await page.check("[value=pupils]");
  assert.doesNotMatch((await printed(page)).join(" ").replace("never looks at the board", ""), told);
});

test("each chart saves as a PNG that shows its marks, and the program as Python", async (t) => {
  const page = await open(t, lesson("--lang fr"));
  await useEverything(page);
  const buttons = await page.locator(".save:visible").count();
  assert.equal(buttons, await page.locator(":is(.chart, .heat-map, .tree):visible").count());
  assert.equal(buttons, 14);
  // A figure, its file, and a colour that only its marks have.
  for (const [figure, file, colour] of [
    ["#crowd .lengths", "la-duree-des-parties.png", [0x6c, 0xb4, 0xe4]],
    [".heat-map:visible", "lancers-restants-en-moyenne-la-fiche.png", [0x5b, 0xbc, 0xc4]],
  ]) {
    const { name, bytes } = await download(page, `${figure} .save`);
    assert.deepEqual([name, bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)], [file, "PNG", 1600]);
    const pixels = await page.evaluate(async ([png, colour]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      return new Uint32Array(data.buffer).filter((_, at) => colour.every((it, i) => data[4 * at + i] === it)).length;
    }, [bytes.toString("base64"), colour]);
    assert.ok(pixels > 20_000, `${file}: ${pixels}`);
  }
  const { name, bytes } = await download(page, "#program .answer [data-file]");
  assert.equal(bytes.toString(), readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8"));
});

test("the pages' style leans on nothing that Safari 14 lacks", CHROMIUM_ONLY, async (t) => {
  for (const address of [lesson(), make("kit --lang fr")]) {
    const style = await (await open(t, address)).textContent("style");
    const newer = /:has\(|inset:|-(inline|block)[:-]|\d[dsl]v[hw]|@container|@layer|color-mix|subgrid/g;
    assert.equal(style.match(newer), null);
  }
  // It ignores @page, and prints with margins of its own.
  const page = await open(t, make("kit --lang fr"));
  await page.addStyleTag({ content: "@page { margin: 19mm; }" });
  assert.equal((await printed(page)).length, 7);
});

test("the kit's pages hold their contents on any board, and no rose covers a point", async (t) => {
  const walls = `--obstacles ${WALL},r1c1,r2c1,r3c1,r4c1,r5c1,r7c0 --blocked stay`;
  for (const board of ["--side 2", "--side 3 --edge stop", "--side 4", walls]) {
    const page = await open(t, make(`kit --lang fr ${board}`));
    await styleForPaper(page);
    const spills = await page.$$eval(".sheet", (all) => all.map((sheet) => sheet.scrollHeight > sheet.clientHeight));
    assert.deepEqual(spills, Array(7).fill(false), board);
    const boxOf = (selector) => page.$eval(selector, (it) => it.getBoundingClientRect().toJSON());
    const ring = await boxOf(".lone-start");
    const rose = await boxOf(".whole-board .rose-face");
    if (board !== walls) assert.ok(ring.bottom <= rose.top + 1, board);
  }
});

test("behind a wall the page says that nobody gets home, and still works", async (t) => {
  const page = await open(t, lesson(`--lang en --obstacles ${WALL}`), { viewport: PHONE });
  assert.match(await page.innerText("#game .notice"), /never gets home.*No strategy/s);
  await useEverything(page);
  await assertSound(page);
  assert.equal(await value(page, "#crowd", "unfinished"), 10_111);
  assert.match(await page.innerText("#game .status"), /never gets home/);
  assert.equal(await page.locator(":is(#live, #samples, #always) .chart").count(), 0);
  assert.match(await page.innerText("#samples .answer"), /^The answer\s+On this board, yes\.[^]*samples vary\.$/);
});

const BOARDS = {
  "the smallest board": "--side 2",
  "a large board": "--side 12 --rose 214365",
  "a board where several cannot play": "--obstacles r8c1,r9c1,r9c0,r5c9,r6c9,r7c8",
};
for (const [name, board] of Object.entries(BOARDS)) {
  test(`every control works on ${name}`, async (t) => {
    const page = await open(t, make(`report --lang fr --seed 1 --games 200 ${board}`), { viewport: PHONE });
    await useEverything(page);
    await assertSound(page);
    assert.equal(await page.textContent("#crowd [data-value=games]"), "10\u202f111");
  });
}
