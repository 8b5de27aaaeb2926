// The lab's board, maps, replays and hand, as a teacher reads them.
import assert from "node:assert/strict";
import test from "node:test";
import { CHROMIUM_ONLY, PHONE, assertNear, hasard } from "./browser.js";
import { follow, openLab, press, settled, textOf, unfold } from "./lab.js";

const point = (name) => `[data-point=${name}]`;
const tableOf = (line, name) => JSON.parse(hasard(`${line} --table ${name} --format json`)).tables[name];

/** Opens a study with the fewest games that its menu offers. */
async function study(page, id) {
  await page.$eval(`#${id} select`, (menu) => {
    menu.selectedIndex = 0;
    menu.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await settled(page);
  await unfold(page, id);
}

/** The classes of what sticks out of a panel, or scrolls inside it. */
function spills(page, id) {
  return page.$eval(`#${id}`, (panel) => {
    const { right } = panel.getBoundingClientRect();
    const isOut = (it) => it.getBoundingClientRect().right > right && it.getClientRects().length > 0;
    return [...panel.querySelectorAll(":not(svg *)")].filter(isOut).map((it) => it.outerHTML.slice(0, 40));
  });
}

test("a point is named on hover and on focus, and a corner is not drawn as an obstacle", async (t) => {
  const page = await openLab(t, "obstacles=r5c5&seed=1&games=10&lang=en");
  await page.hover(point("r7c3"));
  assert.equal(await page.innerText("#tip"), "r7c3");
  await page.hover(".corner-tips circle >> nth=0");
  assert.match(await page.innerText("#tip"), /^r\d+c\d+: a corner$/);
  await page.focus(point("r5c5"));
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.innerText("#tip"), "r5c4");
  const shapes = (kind) => page.$eval(`#table .${kind}`, (path) => path.getAttribute("d").split("M").length - 1);
  assert.deepEqual([await shapes("corners"), await shapes("obstacles")], [6, 1]);
});

test("a point that is touched is named", CHROMIUM_ONLY, async (t) => {
  const page = await openLab(t, "seed=1&games=10", { viewport: PHONE, hasTouch: true });
  await page.tap(point("r5c1"));
  await settled(page);
  assert.ok(await page.isVisible("#tip"));
  assert.equal(await page.innerText("#tip"), "r5c1");
});

test("a start that is boxed in is ringed in purple, and the goal is not blamed", async (t) => {
  const page = await openLab(t, "obstacles=r0c1,r0c3,r1c2,r1c3&seed=1&games=1000&lang=en");
  assert.match(await textOf(page, ".trapped"), /^The start is boxed in\./);
  assert.match(await textOf(page, "#result .fault"), /box in the start/);
  assert.deepEqual([await page.locator(".no-way-ring").count(), await page.locator(".walled").count()], [1, 0]);
});

test("the claims say that they leave out drawn obstacles, and how often those end no game", async (t) => {
  const page = await openLab(t, "level=2&obstacles=r9c1,r9c2,r9c3,r9c4&seed=1&games=100&lang=en");
  await unfold(page, "claims");
  assert.match(await textOf(page, "#claims .scope.notice"), /without the obstacles drawn.*in 1\.8% of the games/);
  assert.match(await textOf(page, "#classroom .notice"), /no drawn obstacle/);
});

test("the map leads with the change in seat 1's wins, and can be read on a phone", async (t) => {
  const page = await openLab(t, "game=hikers&pawns=1&seed=1&games=10&lang=en", { viewport: PHONE });
  await study(page, "obstacles");
  const map = page.locator(".map").first();
  assert.match(await map.locator("figcaption").textContent(), /^Wins of seat 1/);
  const line = "hikers --pawns 1 --seed 1 --games 1000";
  const before = tableOf(line, "seats")[0].share;
  const rows = tableOf(`${line} --each-obstacle`, "obstacles");
  const spots = await map.locator(".spot").evaluateAll((all) =>
    all.map((spot) => ({ change: spot.textContent, fill: spot.firstChild.getAttribute("fill") })));
  assert.equal(spots.length, 61);
  const sides = spots.map(({ change, fill }, index) => {
    const expected = 100 * (rows[index].win_rate - before);
    assertNear(Number(change.replace("−", "-")), expected, 0.51);
    // Blue has less red than blue in it.
    const side = fill.slice(5).localeCompare(fill.slice(1, 3));
    assert.ok(side * expected >= 0, `${fill} for ${expected}`);
    return side;
  });
  assert.ok(sides.includes(1) && sides.includes(-1));
  const { height } = await map.locator(".spot text:not(.long)").first().boundingBox();
  assert.ok(height >= 12, `${height} px`);
  assert.deepEqual(await spills(page, "obstacles"), []);
});

test("a replay counts the pawns that are home", async (t) => {
  const page = await openLab(t, "game=hikers&players=3&seed=1&games=10&lang=en", { viewport: PHONE });
  await unfold(page, "replay");
  assert.equal(await textOf(page, ".home-counts li"), "Seat 1 Home: 0/4");
  await page.focus("#replay [type=range]");
  await page.keyboard.press("End");
  await page.waitForSelector(".ending");
  const { moves } = JSON.parse(hasard("show hikers --players 3 --seed 1 --format json")).tables;
  const { seat } = moves.at(-1);
  const counts = await page.locator(".home-counts li").allTextContents();
  assert.deepEqual(counts.filter((count) => count.endsWith("4/4")), [`Seat ${seat} Home: 4/4`]);
  assert.deepEqual(await spills(page, "replay"), []);
});

test("each instant of a race has a caption, and the longest race fits a phone", async (t) => {
  const page = await openLab(t, "game=race&players=3&length=12&seed=1&games=10&lang=en", { viewport: PHONE });
  await unfold(page, "replay");
  assert.match(await textOf(page, ".told"), /^At the start/);
  for (let instant = 1; instant <= 12; instant++) {
    await press(page, "#replay .out button.main");
    const caption = new RegExp(`^Instant ${instant} of 12Seat 1 shows \\w+(, seat \\d shows \\w+){2}\\.`);
    assert.match(await textOf(page, ".told"), caption);
  }
  assert.deepEqual(await spills(page, "replay"), []);
});

test("each rate of a hand names the strategies that it is for", async (t) => {
  const page = await openLab(t, "game=race&hand=XXHHcXI&seed=1&games=10&lang=en");
  assert.match(await textOf(page, ".first-card"), /^With “Best play”, against a random opponent\./);
  assert.match(await textOf(page, ".rated"), /seat 1 plays “Random”, against “Random”/);
  await follow(page, "game=race&hand=XXHHcXI&strategy=ordered,best&seed=1&games=10&lang=en");
  assert.match(await textOf(page, ".rated"), /each hand at random, against “Best play”.*in its order/);
});
