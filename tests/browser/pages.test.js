// The pages as wholes: on a phone, on a projector, on paper, with no script, and on awkward boards.
import assert from "node:assert/strict";
import test from "node:test";
import { CHROMIUM_ONLY, PHONE, PROJECTOR, make, open, printed, styleForPaper } from "./browser.js";
import { WALL, lesson, press, value } from "./lesson.js";

/** Presses every button once, and opens every answer. */
async function useEverything(page) {
  await page.$$eval("main button:not([data-do=reset], [data-do=finish])", (all) => all.forEach((it) => it.click()));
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
  const activities = { game: ".beside", argument: ".grids", live: ".pair", samples: ".pair", always: ".beside" };
  for (const [id, activity] of Object.entries(activities)) {
    const [part, box] = [page.locator(`#${id}`), page.locator(`#${id} ${activity}:visible`).first()];
    const [{ y: top }, { y, height }] = [await part.boundingBox(), await box.boundingBox()];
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
  assert.equal(await page.locator(".part:visible").count(), 8);
  assert.equal(await page.locator(".answer > p:visible").count(), 0);
  await page.click("#argument summary");
  assert.match(await page.innerText("#argument .answer"), /20\/36/);
});

test("with scripts off, every chart is drawn and every answer is open", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, lesson(), { javaScriptEnabled: false, viewport: PHONE });
  assert.equal(await page.locator(".control:visible, .live:visible, details:not([open])").count(), 0);
  assert.equal(await page.locator(".chart:visible").count(), 9);
  assert.equal(await page.locator(".chart:visible .plot [d='']:not(.cursor, .outside)").count(), 0);
  assert.equal(await page.locator(".example .token:visible").count(), 28);
  await assertSound(page);
});

test("paper has the answers, the class's games and no control", async (t) => {
  const page = await open(t, lesson());
  await press(page, "[data-games='100']");
  const sheets = await printed(page);
  assert.ok(sheets.length <= 12, `${sheets.length} sheets`);
  assert.match(sheets.join(" "), /the cases are not equally likely/);
  assert.equal(await page.locator("details[open]").count(), 0);
  await styleForPaper(page);
  assert.equal(await page.locator("input:visible, textarea:visible, [data-do]:visible").count(), 0);
  const views = ["#crowd", "#live .still", "#samples .live", "#samples .still"];
  assert.deepEqual(await Promise.all(views.map((view) => page.isVisible(view))), [true, false, false, true]);
});

test("behind a wall the page says that nobody gets home, and still works", async (t) => {
  const page = await open(t, lesson(`--lang en --obstacles ${WALL}`), { viewport: PHONE });
  assert.match(await page.innerText("#game .notice"), /never gets home.*no planner/s);
  await useEverything(page);
  await assertSound(page);
  assert.equal(await value(page, "#crowd", "unfinished"), 10_111);
  assert.match(await page.innerText("#game .status"), /never gets home/);
  assert.equal(await page.textContent("#always [data-value=greedy]"), "0%");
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
