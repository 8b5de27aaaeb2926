// Part 4: samples of n games, each a dot inside or outside a band.
import { countAxis, numberAxis, plot } from "./chart.js";
import { data } from "./data.js";
import { makeQueue } from "./pace.js";
import { decimal, find, findAll, onPress, percent, sentence, tell } from "./page.js";
import { makeHiker } from "./table.js";
/** @import { Place } from "./data.js" */
/** @import { Axis } from "./chart.js" */

/** A value this close to the edge of a band is on it, but for rounding. */
const ROUNDING = 1e-12;
/** A large sample is played this many games at a time. */
const GAMES_AT_A_TIME = 200;
const LARGEST_AT_FULL_SCALE = 1000;

/** @type {(value: number, centre: number, margin: number) => boolean} */
export function isInBand(value, centre, margin) {
  return Math.abs(value - centre) <= margin + ROUNDING;
}

/** @param {HTMLElement} section */
export function setUpSamples(section) {
  const { atMost, mean, sd } = data.walkers.textbook;
  const play = makeHiker(data.walkers.textbook);
  const fields = findAll(section, "input", HTMLInputElement);
  const frequenciesChart = find(section, ".live .frequencies", HTMLElement);
  const [meansChart] = findAll(section, ".live .means", HTMLElement);
  let [n, k] = [1, 1];
  let sample = { games: 0, inTime: 0, turns: 0 };
  /** @type {(typeof sample)[]} */
  let samples = [];

  function playSome() {
    for (let left = GAMES_AT_A_TIME; left > 0 && sample.games < n; left--) {
      // With no mean to show, what happens after turn k does not matter.
      const turns = play(meansChart ? Infinity : k);
      sample.games += 1;
      sample.inTime += Number(turns <= k);
      sample.turns += turns;
    }
    if (sample.games < n) return false;
    samples.push(sample);
    sample = { games: 0, inTime: 0, turns: 0 };
    return true;
  }

  function draw() {
    section.classList.toggle("used", samples.length > 0);
    const frequencies = samples.map(({ inTime }) => inTime / n);
    // The scales stay the same for most sizes, so that the bands are seen to narrow, but zoom before they vanish.
    const [p, zoom] = [atMost[k], n > LARGEST_AT_FULL_SCALE ? 8 / Math.sqrt(n) : 1];
    const shares = numberAxis(Math.max(0, p - zoom), Math.min(1, p + zoom));
    drawScatter(frequenciesChart, frequencies, "p", p, 1 / Math.sqrt(n), shares);
    if (!meansChart || mean === null || sd === null) return;
    const means = samples.map(({ turns }) => turns / n);
    const reach = sd * Math.max(0.7 * zoom, 3 / Math.sqrt(n));
    const axis = numberAxis(Math.max(0, mean - reach), means.reduce((a, b) => Math.max(a, b), mean + reach));
    drawScatter(meansChart, means, "μ", mean, (2 * sd) / Math.sqrt(n), axis);
  }

  const queue = makeQueue(section, playSome, draw);
  const wrongField = () => fields.find((field) => field.value === "" || !field.validity.valid);
  function reset() {
    const wrong = wrongField();
    tell(find(section, ".fault", HTMLElement), wrong ? "range" : "", wrong?.name ?? "", decimal(Number(wrong?.max)));
    if (!wrong) [n, k] = fields.map((field) => field.valueAsNumber);
    queue.clear();
    [samples, sample] = [[], { games: 0, inTime: 0, turns: 0 }];
    draw();
  }

  section.addEventListener("input", reset);
  onPress(section, "[data-do=reset]", reset);
  onPress(section, "[data-samples]", (button) => {
    if (wrongField()) wrongField()?.focus();
    else queue.add(Number(button.dataset.samples));
  });
  reset();
}

/** @type {(root: HTMLElement, values: number[], name: string, centre: number, margin: number, up: Axis) => void} */
function drawScatter(root, values, name, centre, margin, up) {
  /** @type {Place[]} */
  const points = values.map((value, index) => [index + 1, value]);
  const inside = points.filter(([, value]) => isInBand(value, centre, margin));
  const chart = plot(root, countAxis(Math.max(100, values.length) + 1), up);
  chart.band(centre, () => margin);
  chart.dots("dots", inside);
  chart.dots("dots outside", points.filter(([, value]) => !isInBand(value, centre, margin)));
  const score = find(root, ".score", HTMLElement);
  const band = document.createElement("small");
  const [exact, low, high] = [centre, centre - margin, centre + margin].map((value) => decimal(value, 3));
  band.textContent = `${name} = ${exact}. ${sentence(score, "band", low, high)}`;
  const [hits, all] = [inside.length, values.length];
  tell(score, all ? "score" : "", decimal(hits), decimal(all), percent(hits / all, 0));
  score.prepend(band);
}
