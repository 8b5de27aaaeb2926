// Parts 1 to 6 of the lesson: every control does its job, and the live games are the program's games.
import assert from "node:assert/strict";
import test from "node:test";
import { CHROMIUM_ONLY, PHONE, assertNear, dataFile, hasard, open, reference, retype } from "./browser.js";
import { lesson, loadDice, press, value } from "./lesson.js";

const withObstacles = (points) => lesson(`--lang en --obstacles ${points.replaceAll(" ", ",")}`);

/** Where a point of the usual board is drawn. */
function placeOf(name) {
  const [row, column] = name.match(/\d+/g).map(Number);
  return [100 * (column - (10 - Math.abs(row - 5)) / 2), Math.round(86.6025 * (5 - row))];
}

const ends = (page) =>
  page.$$eval("#game .letters .end", (all) => all.map((end) => [end.cx.baseVal.value, end.cy.baseVal.value]));
const marks = async (page, selector) => (await page.getAttribute(selector, "d")).split("M").length - 1;

test("a roll shows both options where the reference moves end, with their rebounds", async (t) => {
  const moves = reference("moves.csv").filter((move) => move.obstacles && move.from === "r0c2");
  const page = await open(t, withObstacles(moves[0].obstacles));
  assert.equal(moves.length, 6);
  for (const move of moves) {
    await loadDice(page, Number(move.direction), 6);
    await page.click("#game [data-do=roll]");
    const options = await ends(page);
    assert.equal(options.length, move.direction === "6" ? 1 : 2);
    // A letter steps aside, by about half a step at most, from the pawn or the other letter.
    assertNear(options[0][0], placeOf(move.to)[0], move.to === move.from ? 56 : 28);
    assert.equal(options[0][1], placeOf(move.to)[1]);
    assert.equal(await page.locator("#game .routes .first .burst").count(), Number(move.rebounds));
    await page.click("#game [data-do=reset]");
  }
});

test("a game is played to its end by the keyboard alone", async (t) => {
  const page = await open(t, lesson());
  await loadDice(page, 6, 5, 4, 5, 6, 6);
  await page.focus("#game [data-do=roll]");
  for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
  assert.equal(await page.textContent("#game .status"), "Turn 1: 5 steps in direction 6.");
  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.textContent("#game .status"), "Turn 2: 4 steps in direction 5.");
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.textContent("#game .status"), "Home at turn 3!");
});

test("each strategy replays a game of the program move for move", async (t) => {
  const page = await open(t, lesson());
  for (const strategy of ["random", "textbook", "greedy", "planner"]) {
    const { moves } = JSON.parse(hasard(`show walk --strategy ${strategy} --seed 3 --format json`)).tables;
    await page.click("#game [data-do=reset]");
    await page.check(`#game [value=${strategy}]`);
    // The program's random player takes its first die, so the page's lot is loaded to give A.
    await loadDice(page, ...moves.flatMap((move) => [move.die_1, move.die_2, ...(strategy === "random" ? [1] : [])]));
    const visited = await page.evaluate((turns) => {
      return Array.from({ length: turns }, () => {
        document.querySelector("#game [data-do=step]").click();
        const { e, f } = new DOMMatrix(document.querySelector("#game .live .pawn").style.transform);
        return [e, f];
      });
    }, moves.length);
    assert.deepEqual(visited, moves.map((move) => placeOf(move.to)));
    assert.equal(await page.textContent("#game .status"), `Home at turn ${moves.length}!`);
  }
});

test("a game plays itself to the end, on a touch", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, lesson(), { viewport: PHONE, hasTouch: true, motion: true });
  await loadDice(page, 6, 6, 5, 5);
  await page.tap("#game [data-do=finish]");
  await page.waitForSelector("#game .status:has-text('Home at turn 2!')");
  assert.equal(await page.textContent("#game [data-do=finish]"), "Play to the end");
});

test("the random strategy takes either option, by lot", async (t) => {
  const page = await open(t, lesson());
  await page.check("#game [value=random]");
  const takesA = await page.evaluate(() =>
    Array.from({ length: 400 }).filter(() => {
      window.loaded.push(6, 5);
      for (const action of ["reset", "roll", "step"]) document.querySelector(`#game [data-do=${action}]`).click();
      return document.querySelector("#game .routes .first");
    }),
  );
  assertNear(takesA.length, 200, 30);
});

test("both letters are in view, whatever the roll", async (t) => {
  const page = await open(t, lesson());
  await page.locator("#game .board").scrollIntoViewIfNeeded();
  const { hidden, crowded } = await page.evaluate(() => {
    const click = (action) => document.querySelector(`#game [data-do=${action}]`).click();
    const centre = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const found = { hidden: 0, crowded: 0 };
    for (let turn = 0; turn < 300; turn++) {
      if (document.querySelector("#game [data-do=roll][aria-disabled=true]")) click("reset");
      click("roll");
      const letters = [...document.querySelectorAll("#game .letters > g")];
      const pawn = document.querySelector("#game .live .pawn");
      const isOnTop = (element) => element.contains(document.elementFromPoint(...centre(element)));
      found.hidden += Number(letters.length === 0 || ![pawn, ...letters].every(isOnTop));
      found.crowded += Number(/cannot move|back where/.test(document.querySelector("#game .options").textContent));
      click("step");
    }
    return found;
  });
  assert.ok(hidden === 0 && crowded > 30, `${hidden} hidden of ${crowded}`);
});

test("the board and the words of part 1 follow the house rules", async (t) => {
  const page = await open(t, lesson("--lang en --edge stop --blocked stop"));
  assert.match(await page.innerText("#game .rules"), /edge the hiker stops.*obstacle it stops/);
  await loadDice(page, 4, 6);
  await page.click("#game [data-do=roll]");
  assert.equal(await page.textContent("#game .live .option.first span"), "6 steps in direction 4, stopped after 2");
  await press(page, "[data-games='10000']", 2);
  assertNear(await value(page, "#crowd", "exact"), 13.1236, 0.005);
  assertNear(await value(page, "#crowd", "mean"), 13.1236, 0.25);
});

test("a case lights up its rolls, and the dice side with 20/36", async (t) => {
  const page = await open(t, lesson());
  assert.deepEqual(await page.locator("#argument .legend b").allTextContents(), ["11", "7", "3", "20", "12", "4"]);
  for (const [dice, rolls] of [["25", 2], ["55", 1]]) {
    await page.click(`.cases [data-case="${dice}"]`);
    assert.equal(await page.locator("span.chosen").count(), rolls);
  }
  await press(page, "[data-rolls='10000']", 4);
  assertNear(await value(page, "#argument", "closer"), 2000 / 36, 1);
  await press(page, "#argument [data-do=reset]");
  for (const rolls of [1, 100]) await press(page, `[data-rolls='${rolls}']`);
  assert.equal(await value(page, "#argument", "rolls"), 101);
});

for (const obstacles of ["", "r5c5 r7c3 r1c1 r9c2"]) {
  test(`100,000 live games agree with the exact mean (obstacles: ${obstacles || "none"})`, CHROMIUM_ONLY, async (t) => {
    const page = await open(t, obstacles ? withObstacles(obstacles) : lesson());
    const rows = reference("one-player-means.csv").filter((row) => row.side === "5" && row.pawns === "1");
    for (const strategy of ["random", "textbook", "greedy", "planner"]) {
      const exact = Number(rows.find((row) => row.strategy === strategy && row.obstacles === obstacles).turns);
      await page.check(`#live [value=${strategy}]`);
      await page.$eval("[data-games='10000']", (button) => Array.from({ length: 9 }, () => button.click()));
      await press(page, "[data-games='10000']");
      assert.equal(await value(page, "#crowd", "games"), 100_000);
      assertNear(await value(page, "#crowd", "exact"), exact, 0.005);
      // The standard deviation is below the mean, so this is at least three standard errors.
      assertNear(await value(page, "#crowd", "mean"), exact, (3 * exact) / Math.sqrt(100_000));
    }
  });
}

test("the bars close in on the exact curve, and a reset clears them", async (t) => {
  const page = await open(t, lesson(), { motion: true });
  const widestGap = async () => {
    const heights = async (name) =>
      (await page.getAttribute(`#crowd .lengths .plot .${name}`, "d")).match(/ [\d.]+/g).map(Number);
    const bars = await heights("bars");
    const curve = await heights("exact");
    return Math.max(...curve.map((height, bin) => Math.abs(height - bars[4 * bin + 1])));
  };
  for (const games of [1, 10, 100]) await press(page, `[data-games='${games}']`);
  assert.equal(await value(page, "#crowd", "games"), 111);
  assert.ok((await widestGap()) > 150);
  await press(page, "[data-games='10000']", 2);
  assert.ok((await widestGap()) < 70);
  assert.match(await page.getAttribute("#crowd .means .plot .seen", "d"), /(L[^L]+){100}/);
  await press(page, "#live [data-do=reset]");
  assert.equal(await value(page, "#crowd", "games"), 0);
  assert.equal(await marks(page, "#crowd .means .plot .seen"), 0);
});

test("the class's own games are counted, and what cannot be read is named as text", async (t) => {
  const page = await open(t, lesson());
  await page.fill("#own textarea", "12, 8;15\n7 × 4\t200 7.5 0 <b>x");
  assert.deepEqual([await value(page, "#own", "games"), await value(page, "#own", "mean")], [8, 32.88]);
  assert.match(await page.textContent("#own .fault"), /^Left out: 7\.5 0 <b>x\./);
  assert.match(await page.textContent("#own .beyond"), /off the chart but in the mean: 1\./);
  assert.match(await page.textContent("#own .verdict"), /outside/);
  await page.fill("#own textarea", "10x30 12x30");
  assert.match(await page.textContent("#own .verdict"), /inside/);
  await page.check("#live [value=random]");
  assert.match(await page.textContent("#own .verdict"), /outside/);
});

test("a class's list is read as the command reads it", async (t) => {
  const page = await open(t, lesson());
  for (const { typed, games, unread } of JSON.parse(dataFile("class-lists.json"))) {
    await page.fill("#own textarea", typed);
    const turns = games.split(" ").flatMap((entry) => {
      const [length, times = 1] = entry.split("x").map(Number);
      return Array(times).fill(length);
    });
    assert.equal(await value(page, "#own", "games"), turns.length, typed);
    assertNear(await value(page, "#own", "mean"), turns.reduce((sum, length) => sum + length) / turns.length, 0.005);
    const fault = await page.textContent("#own .fault");
    assert.equal(fault.split(". ")[0], unread.length > 0 ? `Left out: ${unread.join(" ")}` : "");
  }
});

test("games past the limit are named, and no band goes below zero", async (t) => {
  const page = await open(t, lesson());
  const read = async (text) => {
    await page.fill("#own textarea", text);
    return [await value(page, "#own", "games"), (await page.textContent("#own .fault")).split(". ")[0]];
  };
  assert.deepEqual(await read("7x9999 8x2 9"), [10_000, "Left out: 8x2"]);
  await read("9");
  assert.match(await page.textContent("#own .verdict"), /from 0\.00 to 26\.6/);
});

// Firefox goes back to the page that it kept in memory, where BiDi does not follow it.
test("the class's own games still count after Back", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, lesson());
  await page.focus("#own textarea");
  await page.keyboard.type("12 8 15 7x4");
  await page.goto("about:blank");
  await page.evaluate(() => void setTimeout(() => history.back()));
  await page.waitForSelector("#own [data-value=games]:text-is('7')");
});

test("no game is lost by one slip", async (t) => {
  const page = await open(t, lesson());
  await press(page, "[data-games='100']");
  await page.check("#live [value=greedy]");
  await press(page, "[data-games='10']");
  await page.check("#live [value=textbook]");
  assert.equal(await value(page, "#crowd", "games"), 100);

  await press(page, "[data-rolls='100']");
  await press(page, "[data-samples='100']");
  const counts = async () => [
    await value(page, "#argument", "rolls"),
    await value(page, "#crowd", "games"),
    Number(/ of (\d+)/.exec(await page.textContent("#samples .live .frequencies .score"))?.[1] ?? 0),
  ];
  await page.click("[name=n]");
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => document.activeElement.name !== "n");
  assert.equal(await page.inputValue("[name=n]"), "100");
  for (const key of ["ArrowUp", "ArrowDown"]) await page.press("[name=n]", key);
  assert.deepEqual(await counts(), [100, 100, 100]);
  for (const [name, left] of [["Reset", 0], ["Undo", 100]]) {
    for (const id of ["argument", "live", "samples"]) await page.click(`#${id} button:text-is('${name}')`);
    assert.deepEqual(await counts(), [left, left, left]);
  }
});

test("a change that stops games or samples says how many", async (t) => {
  const page = await open(t, lesson(), { motion: true });
  // The press and the change come at once, so that the work cannot end between them.
  await page.evaluate(() => {
    for (const control of ["[data-games='10000']", "#live [value=greedy]", "[data-samples='100']"]) {
      document.querySelector(control).click();
    }
    const size = document.querySelector("[name=n]");
    size.value = "25";
    size.dispatchEvent(new Event("input", { bubbles: true }));
  });
  assert.match(await page.innerText("#samples .cut-short"), /samples of n = 100: 9\d not drawn/);
  const [, dropped] = /games of Textbook: ([\d,]+) not played/.exec(await page.innerText("#live .cut-short"));
  await page.check("#live [value=textbook]");
  assert.equal(Number(dropped.replace(",", "")) + (await value(page, "#crowd", "games")), 10_000);
  assert.equal(await page.textContent("#live .cut-short"), "");
});

test("598 samples of 600 are 99.7%, and a size out of range shows no band", async (t) => {
  // From r9c3, two sixes lead home at once, and p = 5/9 for k = 1. The band of n = 4 leaves out only 0.
  const page = await open(t, lesson("--lang fr --start r9c3"));
  await retype(page, "[name=k]", "1");
  await retype(page, "[name=n]", "4");
  await loadDice(page, ...Array(8).fill([3, 1, 6, 6]).flat(), ...Array(598 * 8).fill(6));
  await press(page, "[data-samples='100']", 6);
  assert.match(await page.textContent("#samples .live .frequencies .score"), /598 sur 600, soit 99,7\u202f%$/);
  await retype(page, "[name=n]", "40000");
  assert.equal(await page.locator("#samples :is(.plot .band, .score):visible").count(), 0);
  await page.keyboard.press("Backspace");
  assert.equal(await page.locator("#samples :is(.plot .band, .score):visible").count(), 4);
});

test("about 95% of the samples fall in each band", async (t) => {
  const page = await open(t, lesson());
  await retype(page, "[name=n]", "400");
  await press(page, "[data-samples='100']", 10);
  await press(page, "[data-samples='1']");
  for (const chart of ["#samples .live .frequencies", "#samples .live .means"]) {
    const [, inside] = /Inside: (\d+) of 1,001/.exec(await page.textContent(`${chart} .score`));
    assertNear(Number(inside), 955, 20);
    assert.equal(await marks(page, `${chart} .plot .outside`), 1001 - inside);
  }
  await retype(page, "[name=k]", "12");
  const p = reference("walk-turns.csv").slice(0, 12).reduce((sum, row) => sum + Number(row.chance), 0);
  const band = `p = ${p.toFixed(3)}. Band: from ${(p - 0.05).toFixed(3)} to ${(p + 0.05).toFixed(3)}`;
  assert.equal(await page.textContent("#samples .live .frequencies .score"), band);
  await retype(page, "[name=n]", "0");
  await press(page, "[data-samples='1']");
  assert.equal(await page.textContent("#samples [data-range]"), "n must be a whole number from 1 to 10,000.");
  assert.doesNotMatch(await page.textContent("#samples .live"), /Inside/);
});

test("a frequency on the edge of the band is inside", async (t) => {
  // From r9c3, 20 rolls of 36 lead home at once: p = 5/9, and the band of n = 9 ends at 2/9 and 8/9.
  const page = await open(t, lesson("--lang en --start r9c3"));
  await retype(page, "[name=k]", "1");
  await retype(page, "[name=n]", "9");
  for (const inTime of [8, 2, 9, 1]) {
    const games = Array.from({ length: 9 }, (_, game) => (game < inTime ? [6, 6] : [3, 1, 6, 6]));
    await loadDice(page, ...games.flat());
    await press(page, "[data-samples='1']");
  }
  assert.match(await page.textContent("#samples .live .frequencies .score"), /^p = 0.556.*Inside: 2 of 4/);
});

test("the slider gives the reference chances, and the heat map follows the strategy", async (t) => {
  const page = await open(t, lesson());
  await page.fill("#always [type=range]", "19");
  await page.keyboard.press("ArrowRight");
  const p = reference("walk-turns.csv").slice(0, 20).reduce((sum, row) => sum + Number(row.chance), 0);
  assertNear(await value(page, "#always", "textbook"), 100 * p, 0.05);
  await page.check("#always [value=planner]");
  assert.match(await page.locator(".heat-map:visible").textContent(), /planner.*8\.7/);
});

test("the whole game is the program's first, to its last pawn", async (t) => {
  const page = await open(t, lesson());
  const [game] = JSON.parse(hasard("hikers --players 3 --seed 1 --games 1 --table games --format json")).tables.games;
  await press(page, "#whole [data-do=step]", 2);
  assert.match(await page.textContent("#whole .status"), /^Turn 2, player 2: \d steps? in direction \d/);
  await page.fill("#whole [type=range]", String(game.turns - 1));
  await page.click("#whole [data-do=finish]");
  const end = new RegExp(`^Turn ${game.turns},.* The pawn is home. Player ${game.winner} wins.$`);
  assert.match(await page.textContent("#whole .status"), end);
  assert.equal(await page.textContent("#whole .players .moving"), `Player ${game.winner}Home: 4/4`);
  assert.equal(await page.locator(`#whole .stage .pawn.seat-${game.winner - 1}:visible`).count(), 1);
  await page.click("#whole [data-do=reset]");
  assert.equal(await page.locator("#whole .stage .pawn:visible").count(), 12);
});

test("the replay tells each turn, those that move nothing too, and says when it can be paused", async (t) => {
  const page = await open(t, lesson());
  const { moves } = JSON.parse(hasard("show hikers --players 3 --seed 1 --format json")).tables;
  const told = await page.evaluate((turns) => {
    return Array.from({ length: turns }, () => {
      document.querySelector("#whole [data-do=step]").click();
      return [document.querySelector("#whole .status").textContent, document.querySelectorAll("#whole .halo").length];
    });
  }, moves.length);
  assert.ok(moves.some((move) => move.steps === 0));
  moves.forEach(({ seat, direction, count, steps }, turn) => {
    const [words, halos] = told[turn];
    assert.match(words, new RegExp(`^Turn ${turn + 1}, player ${seat}: ${count} steps? in direction ${direction}`));
    assert.deepEqual([words.includes("cannot move"), halos], [steps === 0, 1]);
  });
  await page.click("#whole [data-do=reset]");
  // Both presses come at once, so that the game cannot end between them.
  const labels = await page.$eval("#whole [data-do=finish]", (button) => {
    const before = button.textContent;
    button.click();
    const playing = button.textContent;
    button.click();
    return [before, playing, button.textContent];
  });
  assert.deepEqual(labels, ["Play to the end", "Pause", "Play to the end"]);
});
