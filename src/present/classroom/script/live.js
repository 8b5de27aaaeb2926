// Part 3: hikers played live, and the games that the class played on paper.
import { numberAxis, plot } from "./chart.js";
import { data } from "./data.js";
import { Lengths } from "./lengths.js";
import { makeQueue } from "./pace.js";
import { NONE, decimal, find, onPress, onStrategy, setValue, tell } from "./page.js";
import { makeHiker } from "./table.js";
/** @import { Place, Walker } from "./data.js" */

const LARGEST_TYPED = 1_000_000;

/** @param {HTMLElement} section */
export function setUpLive(section) {
  const crowd = find(section, "#crowd", HTMLElement);
  let lengths = new Lengths(data.walkers.textbook);
  let [play, latest] = [() => Infinity, Infinity];
  /** @type {Place[]} The mean so far, by the power of ten of the games. */
  let means = [];

  function playOne() {
    lengths.add((latest = play()));
    const power = Math.log10(lengths.finished);
    if (power > (means.at(-1)?.[0] ?? -1) + 0.004) means.push([power, lengths.mean]);
    return true;
  }

  function draw() {
    const { mean, sd } = lengths.walker;
    lengths.draw(crowd);
    setValue(crowd, "last", latest === Infinity ? NONE : decimal(latest));
    setValue(crowd, "exact", mean === null ? NONE : decimal(mean, 2));
    setValue(crowd, "unfinished", decimal(lengths.games - lengths.finished));
    find(crowd, ".tile:last-child", HTMLElement).hidden = lengths.games === lengths.finished;
    section.classList.toggle("used", lengths.games > 0);
    const figure = find(crowd, ".means", HTMLElement);
    figure.hidden = mean === null || sd === null;
    if (mean !== null && sd !== null) drawMeans(figure, mean, sd, means);
  }

  const queue = makeQueue(section, playOne, draw);
  /** @param {Walker} walker */
  function reset(walker) {
    queue.clear();
    [lengths, means, latest] = [new Lengths(walker), [], Infinity];
    draw();
  }

  const own = find(section, "#own", HTMLElement);
  own.addEventListener("input", () => drawOwnGames(own, lengths.walker));
  onPress(section, "[data-games]", (button) => queue.add(Number(button.dataset.games)));
  onPress(section, "[data-do=reset]", () => reset(lengths.walker));
  onStrategy(section, (name) => {
    const hiker = makeHiker(data.walkers[name]);
    play = () => hiker(data.cap);
    reset(data.walkers[name]);
    drawOwnGames(own, lengths.walker);
  });
}

/** @type {(figure: HTMLElement, mean: number, sd: number, means: Place[]) => void} */
function drawMeans(figure, mean, sd, means) {
  const high = Math.max(2, Math.ceil(means.at(-1)?.[0] ?? 0));
  const powers = Array.from({ length: high + 1 }, (_, power) => power);
  const named = powers.filter((power) => high < 5 || (high - power) % 2 === 0);
  const seen = means.map(([, value]) => value);
  const chart = plot(
    figure,
    { low: 0, high, ticks: named.map((power) => [power, decimal(10 ** power)]) },
    numberAxis(Math.min(Math.max(0, mean - 2 * sd), ...seen), Math.max(mean + 2 * sd, ...seen)),
  );
  chart.band(mean, (power) => (2 * sd) / Math.sqrt(10 ** power));
  // A line needs two points, even for one game.
  chart.line("seen", [...means.slice(0, 1), ...means]);
}

/** @type {(root: HTMLElement, walker: Walker) => void} */
function drawOwnGames(root, walker) {
  const lengths = new Lengths(walker);
  const unread = [];
  const typed = find(root, "textarea", HTMLTextAreaElement).value.replace(/ *[x×*] */gi, "x");
  for (const word of typed.split(/[\s,;]+/).filter(Boolean)) {
    const [turns = 0, times = 1] = /^\d+(x\d+)?$/.test(word) ? word.split("x").map(Number) : [];
    if (turns >= 1 && Math.max(turns, times) <= LARGEST_TYPED) lengths.add(turns, times);
    else unread.push(word.slice(0, 12));
  }
  lengths.draw(root);
  root.classList.toggle("used", lengths.games > 0);
  const named = unread.slice(0, 5).join(" ") + (unread.length > 5 ? " …" : "");
  tell(find(root, ".fault", HTMLElement), named ? "unread" : "", named, decimal(LARGEST_TYPED));

  const verdict = find(root, ".verdict", HTMLElement);
  if (walker.mean === null || walker.sd === null || lengths.games === 0) return tell(verdict, "");
  const margin = (2 * walker.sd) / Math.sqrt(lengths.games);
  const side = Math.abs(lengths.mean - walker.mean) <= margin ? "inside" : "outside";
  tell(verdict, side, decimal(walker.mean - margin, 2), decimal(walker.mean + margin, 2));
}
