// The lab's panel for a class's own games.
import assert from "node:assert/strict";
import test from "node:test";
import { CHROMIUM_ONLY, PHONE, download, reference, retype } from "./browser.js";
import { follow, linkOf, native, openLab, partsOf, press, settled, textOf } from "./lab.js";

const GAMES = "12 8 15 7x4 21 5 9 34 6 11 13 4 18 10 8 26 14";
const LINK = `seed=1&games=100&${new URLSearchParams({ observed: GAMES })}`;
const FIELD = "#class textarea";
const COMPARE = "#class [data-do=study]";

const answerOf = (page) => textOf(page, "#class > .out");

test("a pasted column is compared with the theory, less its heading and its mean", async (t) => {
  const page = await openLab(t, "seed=1&games=100&lang=fr");
  const column = `Lancers de l'équipe 2\n${GAMES.replace("7x4", "7 7 7 7").replaceAll(" ", "\n")}\n11,4\n<b>`;
  await press(page, "#class summary");
  await page.fill(FIELD, column);
  await press(page, COMPARE);

  assert.match(await textOf(page, "#class .left-out b"), /"Lancers de l’équipe 2", "11,4" et "<b>"/);
  const answer = await answerOf(page);
  assert.match(answer, /^Les 20 parties de la classe ont duré 12,10 lancers en moyenne. C’est dans la bande/);
  assert.match(answer, /ressemble surtout à « la fiche », mais il faudrait plus de parties/);
  const means = await page.locator("#class td:nth-child(2)").allTextContents();
  assert.deepEqual(means, reference("class-games.csv").map(({ exact }) => Number(exact).toFixed(2).replace(".", ",")));
  assert.equal(await page.locator("#class .picture :is(.bars, .exact)").count(), 4);

  const link = await linkOf(page);
  assert.equal(new URLSearchParams(link).get("observed"), column);
  const fresh = await openLab(t, link);
  assert.equal(await fresh.inputValue(FIELD), column);
  assert.ok(await fresh.isVisible("#class .picture"));
  assert.equal(await answerOf(fresh), answer);
});

test("the class's files are the command's, even when saved straight after typing", async (t) => {
  const page = await openLab(t, "seed=1&games=100&lang=fr&obstacles=r5c5&observed=9");
  const line = `walk --obstacles r5c5 --observed ${GAMES} --lang fr --decimal-comma`;
  await retype(page, FIELD, `Lancers ${GAMES}`);
  const workbook = await download(page, "#class [data-save=xlsx]");
  assert.equal(workbook.name, "classe.xlsx");
  assert.deepEqual(partsOf(workbook.bytes), { "xl/charts/chart1.xml": "is missing", ...partsOf(native(line, "xlsx")) });
  await settled(page);
  for (const format of ["csv", "svg"]) {
    const { bytes } = await download(page, `#class [data-save=${format}]`);
    assert.equal(bytes.toString(), native(line, format).toString());
  }
});

test("the answer follows the board and the strategy, and goes with the list", async (t) => {
  const page = await openLab(t, LINK, { viewport: PHONE });
  assert.match(await answerOf(page), /inside the band of the strategy textbook, from 7.56 to 14.53/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await follow(page, `${LINK}&strategy=planner`);
  assert.match(await answerOf(page), /outside the band of the strategy planner, from 6.51 to 10.98/);
  await follow(page, `${LINK}&obstacles=r9c1,r9c2,r9c3,r9c4,r9c5`);
  assert.match(await answerOf(page), /no game can end on this board/);
  await page.fill(FIELD, "");
  await press(page, COMPARE);
  assert.equal(await answerOf(page), "");
  assert.equal(await page.locator("#class [data-save]").count(), 0);
});

test("a list or a board that is refused says why in the page's words, and stops nothing else", async (t) => {
  const page = await openLab(t, "seed=1&games=100&observed=7x10001");
  assert.match(await textOf(page, "#class .fault"), /10001 games/);
  assert.match(await textOf(page, "[data-value=games]"), /100/);
  await follow(page, `${LINK}&drawn=9`);
  assert.match(await textOf(page, "#class .fault"), /^The drawn obstacles have too many placements[^-]*$/);
  assert.equal(await answerOf(page), "");
});

test("a slow comparison waits for its button, and stays through Back", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, `${LINK}&side=3&drawn=2`);
  assert.equal(await answerOf(page), "");
  await page.click("#class summary");
  await page.waitForSelector("#class .picture");
  const answer = await answerOf(page);
  await follow(page, `${LINK}&side=3&drawn=3`);
  assert.equal(await answerOf(page), "");
  await page.goBack();
  await page.waitForSelector("#class .picture");
  assert.equal(await answerOf(page), answer);
});
