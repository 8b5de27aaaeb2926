// Times the lab in Chromium, as its reader meets it, and the same games in the native program.
//
//     cargo build --release && node web/bench.js [PAGE]
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
/** @type {[game: string, games: number][]} Some seconds of each, on two cores. */
const RUNS = [["walk", 2e8], ["hikers", 2e6], ["race", 5e8]];

const address = pathToFileURL(process.argv[2] ?? "results/lab.html").href;
const program = process.env.HASARD ?? "target/release/hasard";
const executablePath = execFileSync("scripts/find-browser", ["chromium"], { encoding: "utf8" }).trim();

/** @type {(values: number[]) => number} */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Notes when a result is first drawn, and when a run begins and ends, in milliseconds since the page was opened. */
function watchPage() {
  const times = (window.times = {});
  /** @param {string} name */
  const note = (name) => (times[name] ??= performance.now());
  new MutationObserver(() => {
    if (/[1-9]/.test(document.querySelector("[data-value=games]")?.textContent ?? "")) note("first");
    if (document.querySelector("#result[aria-busy]")) note("began");
    else if (times.began) note("ended");
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/**
 * A new browser each time, so that nothing compiled before is reused.
 * @type {(link: string, measure: (page: import("playwright-core").Page) => Promise<number[]>) => Promise<number[]>}
 */
async function inBrowser(link, measure) {
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(watchPage);
  await page.goto(`${address}#seed=1&${link}`);
  const figures = await measure(page);
  await browser.close();
  return figures;
}

/** @type {(measure: () => Promise<number[]>) => Promise<number[]>} */
async function medians(measure) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await measure());
  return rounds[0].map((_, figure) => median(rounds.map((round) => round[figure])));
}

/** @param {import("playwright-core").Page} page */
async function untilEnded(page) {
  await page.waitForFunction(() => window.times.ended, null, { polling: 200 });
  return page.evaluate(() => [window.times.first, window.times.ended, window.times.began]);
}

console.log(`${availableParallelism()} cores, median of ${ROUNDS} rounds`);
const [first, whole] = await medians(() => inBrowser("", untilEnded));
console.log(`first result ${first.toFixed(0)} ms after opening, and all its games after ${whole.toFixed(0)} ms`);

const [stop] = await medians(() =>
  inBrowser("game=hikers&games=1e9", async (page) => {
    await page.waitForTimeout(2000);
    // From the mouse's event, however long it waited, to the frame after the run has ended.
    await page.evaluate(() => addEventListener("click", ({ timeStamp }) => {
      requestAnimationFrame(() => setTimeout(() => (window.times.stop = performance.now() - timeStamp)));
    }));
    await page.click("[data-do=stop]");
    await page.waitForFunction(() => window.times.ended && window.times.stop);
    return page.evaluate(() => [window.times.stop]);
  }),
);
console.log(`Stop answers in ${stop.toFixed(0)} ms`);

for (const [game, games] of RUNS) {
  const [rate, ratio] = await medians(async () => {
    const [, ended, began] = await inBrowser(`game=${game}&games=${games}`, untilEnded);
    const started = performance.now();
    execFileSync(program, [game, "--seed", "1", "--games", String(games), "--quiet"]);
    return [games / (ended - began) / 1000, (performance.now() - started) / (ended - began)];
  });
  console.log(`${game}: ${rate.toPrecision(3)} million a second, ${ratio.toFixed(2)} of the native program's speed`);
}

const [solve] = await medians(() =>
  inBrowser("game=race&strategy=expert", async (page) => {
    await page.click("[data-do=solve-expert]");
    const started = performance.now();
    await page.waitForSelector("[data-do=play]");
    return [performance.now() - started];
  }),
);
console.log(`expert is solved in ${(solve / 1000).toFixed(1)} s`);
