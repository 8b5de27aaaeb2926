// Part 7 of the lesson.
import assert from "node:assert/strict";
import test from "node:test";
import { assertNear, open, reference } from "./browser.js";
import { lesson, press, value } from "./lesson.js";

const HANDS = new Map(reference("race-hands.csv").map((row) => [row.hand, row]));

test("the sheet's second race unfolds instant by instant", async (t) => {
  const page = await open(t, lesson());
  const race = ".example >> nth=1";
  const tokens = () =>
    page.locator(`${race} >> .token:visible`).evaluateAll((all) => all.map((it) => it.ariaLabel[0]).join(""));
  assert.equal(await tokens(), "ww");
  await press(page, `${race} >> [data-do=step]`, 2);
  assert.match(await page.innerText(`${race} >> .story`), /Sam’s I becomes an X/);
  await press(page, `${race} >> [data-do=step]`, 4);
  assert.equal(await tokens(), "wbwbbbw" + "wbbwbwb");
  assert.match(await page.innerText(`${race} >> .story`), /Sara wins/);
  await press(page, `${race} >> [data-do=back]`);
  assert.equal(await tokens(), "wbwbbb" + "wbbwbw");
});

test("a hand that is built shows its reference chances", async (t) => {
  const page = await open(t, lesson());
  const order = ["X", "H", "cX", "I"];
  const seen = new Set();
  for (const card of [0, 1, 1, 4, 5, 2, 2, 3]) {
    await page.click(`.cards button >> nth=${card}`);
    const held = await page.locator(".builder .gate").allTextContents();
    const row = HANDS.get(held.sort((a, b) => order.indexOf(a) - order.indexOf(b)).join(" "));
    seen.add(row);
    for (const key of ["won", "shared", "lost", "nobody", "best", "dealt"]) {
      assertNear(await value(page, "#hands", key), 100 * row[key === "best" ? "best_won" : key], 0.051);
    }
  }
  assert.ok(seen.size > 5);
});

test("the table holds the 84 hands, and sorts by any column, both ways", async (t) => {
  const page = await open(t, lesson());
  assert.equal(await page.isVisible("#ranking"), false);
  await page.click("summary:text-is('All 84 hands')");
  const read = () =>
    page.$$eval("#ranking tbody tr", (rows) => rows.map((row) => [...row.cells].map((it) => it.textContent.trim())));
  const rows = await read();
  assert.equal(rows.length, 84);
  for (const [hand, simulated, exact, best] of rows) {
    const { won, best_won } = HANDS.get(hand);
    assertNear(exact, 100 * won, 0.0051);
    assertNear(best, 100 * best_won, 0.0051);
    assertNear(simulated, 100 * won, 400 * Math.sqrt((won * (1 - won)) / 1000));
  }
  for (const column of [1, 2, 3, 4]) {
    for (const sign of [-1, 1]) {
      await page.click(`#ranking th button >> nth=${column}`);
      const values = (await read()).map((row) => Number(row[column]));
      assert.deepEqual(values, [...values].sort((a, b) => sign * (a - b)));
    }
  }
  await page.$eval("#ranking .scroll", (box) => (box.scrollTop = 900));
  await page.click("#ranking th button >> nth=0");
  assert.equal(await page.$eval("#ranking .scroll", (box) => box.scrollTop), 0);
  assert.deepEqual((await read()).map(([hand]) => hand), [...HANDS.keys()]);
  const hopeless = (await page.locator(".hopeless .hand").allTextContents()).map((hand) => hand.trim());
  assert.deepEqual(hopeless, [...HANDS.keys()].filter((hand) => HANDS.get(hand).best_won === "0"));
});
