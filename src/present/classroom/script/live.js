// Part 3: hikers played live. Each strategy keeps its own games.
import { numberAxis, plot } from "./chart.js";
import { data } from "./data.js";
import { Lengths } from "./lengths.js";
import { setUpOwnGames } from "./own.js";
import { makeQueue, tellDropped } from "./pace.js";
import { NONE, decimal, find, findAll, onPress, onReset, onStrategy, setValue, tell } from "./page.js";
import { makeHiker } from "./table.js";
/** @import { Place, Walker } from "./data.js" */

/** The games that one strategy has played. */
class Crowd {
  /** @param {Walker} walker */
  constructor(walker) {
    this.play = makeHiker(walker);
    this.lengths = new Lengths(walker);
    this.latest = Infinity;
    /** @type {Place[]} The mean so far, by the power of ten of the games. */
    this.means = [];
  }

  playOne() {
    const { lengths, means } = this;
    this.latest = this.play(data.cap);
    lengths.add(this.latest);
    const power = Math.log10(lengths.finished);
    const lastPower = means[means.length - 1]?.[0] ?? -1;
    // Closer points would fall on the same pixel.
    if (power > lastPower + 0.004) means.push([power, lengths.mean]);
    return true;
  }
}

/** @param {HTMLElement} section */
export function setUpLive(section) {
  const view = find(section, "#crowd", HTMLElement);
  /** @type {Record<string, Crowd>} */
  const crowds = {};
  let strategy = "";
  let strategyName = "";

  function draw() {
    const { lengths, latest, means } = crowds[strategy];
    const { mean, sd } = lengths.walker;
    lengths.draw(view);
    setValue(view, "last", latest === Infinity ? NONE : decimal(latest));
    setValue(view, "exact", mean === null ? NONE : decimal(mean, 2));
    setValue(view, "unfinished", decimal(lengths.games - lengths.finished));
    find(view, ".tile:last-child", HTMLElement).hidden = lengths.games === lengths.finished;
    tell(find(view, ".settings", HTMLElement), "settings", strategyName, decimal(lengths.games));
    section.classList.toggle("used", lengths.games > 0);
    for (const figure of findAll(view, ".means", HTMLElement)) {
      figure.hidden = mean === null || sd === null;
      if (mean !== null && sd !== null) drawMeans(figure, mean, sd, means);
    }
  }

  const queue = makeQueue(section, () => crowds[strategy].playOne(), draw);
  /** @param {Crowd} [crowd] */
  function show(crowd) {
    queue.clear();
    crowds[strategy] = crowd ?? new Crowd(data.walkers[strategy]);
    draw();
  }

  const withdrawUndo = onReset(section, () => {
    const before = crowds[strategy];
    tellDropped(section, 0);
    show();
    return before.lengths.games > 0 ? () => show(before) : undefined;
  });
  onPress(section, "[data-games]", (button) => {
    withdrawUndo();
    tellDropped(section, 0);
    queue.add(Number(button.dataset.games));
  });
  const comparisons = findAll(section, "#own", HTMLElement).map(setUpOwnGames);
  onStrategy(section, (chosen, name) => {
    withdrawUndo();
    tellDropped(section, queue.clear(), strategyName);
    strategy = chosen;
    strategyName = name;
    show(crowds[strategy]);
    for (const compareWith of comparisons) compareWith(data.walkers[strategy], name);
  });
}

/** @type {(figure: HTMLElement, mean: number, sd: number, means: Place[]) => void} */
function drawMeans(figure, mean, sd, means) {
  const high = Math.max(2, Math.ceil(means[means.length - 1]?.[0] ?? 0));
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
