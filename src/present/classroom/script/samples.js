// Part 4: samples of n games, each a dot inside or outside a band.
import { countAxis, numberAxis, plot } from "./chart.js";
import { data } from "./data.js";
import { makeQueue, tellDropped } from "./pace.js";
import { decimal, decimalsFor, find, findAll, onPress, onReset, rate, sentence, tell } from "./page.js";
import { makeHiker } from "./table.js";
/** @import { Place } from "./data.js" */
/** @import { Axis } from "./chart.js" */

/** A value this close to the edge of a band counts as on it. */
const ROUNDING = 1e-12;
/** A large sample is played this many games at a time. */
const GAMES_AT_A_TIME = 200;
const LARGEST_AT_FULL_SCALE = 1000;

/** @type {(value: number, centre: number, margin: number) => boolean} */
export function isInBand(value, centre, margin) {
  return Math.abs(value - centre) <= margin + ROUNDING;
}

/** @typedef {{games: number, inTime: number, turns: number}} Sample */

/** @param {HTMLElement} section */
export function setUpSamples(section) {
  const { atMost, mean, sd } = data.walkers.textbook;
  if (mean === null) return;
  const play = makeHiker(data.walkers.textbook);
  const fields = findAll(section, "input", HTMLInputElement);
  const view = find(section, ".live", HTMLElement);
  const frequenciesChart = find(view, ".frequencies", HTMLElement);
  const [meansChart] = findAll(view, ".means", HTMLElement);
  let n = 1;
  let k = 1;
  /** @type {Record<string, Sample[]>} Each n and k keeps its samples, for when the class comes back to it. */
  const kept = {};
  /** @type {Sample[]} */
  let samples = [];
  let sample = { games: 0, inTime: 0, turns: 0 };

  /** Plays some games of the current sample, and returns whether it is complete. */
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
    tell(find(view, ".settings", HTMLElement), "settings", decimal(n), decimal(k));
    // The scales stay the same for most sizes, so that the bands are seen to narrow, but zoom before they vanish.
    const zoom = n > LARGEST_AT_FULL_SCALE ? 8 / Math.sqrt(n) : 1;
    const p = atMost[k];
    drawScatter(
      frequenciesChart,
      samples.map(({ inTime }) => inTime / n),
      { name: `p = ${decimal(p, decimalsFor(p, 3))}`, centre: p, margin: 1 / Math.sqrt(n), least: 0, most: 1 },
      numberAxis(Math.max(0, p - zoom), Math.min(1, p + zoom)),
    );
    if (!meansChart || mean === null || sd === null) return;
    const means = samples.map(({ turns }) => turns / n);
    const reach = sd * Math.max(0.7 * zoom, 3 / Math.sqrt(n));
    drawScatter(
      meansChart,
      means,
      { name: `μ = ${decimal(mean, 3)}`, centre: mean, margin: (2 * sd) / Math.sqrt(n), least: 1, most: Infinity },
      numberAxis(Math.max(0, mean - reach), means.reduce((a, b) => Math.max(a, b), mean + reach)),
    );
  }

  const queue = makeQueue(section, playSome, draw);
  /** @param {Sample[]} shown */
  function show(shown) {
    queue.clear();
    kept[`${n} ${k}`] = shown;
    samples = shown;
    sample = { games: 0, inTime: 0, turns: 0 };
    draw();
  }

  const wrongField = () => fields.find((field) => field.value === "" || !field.validity.valid);
  const withdrawUndo = onReset(section, () => {
    const before = samples;
    if (wrongField() || before.length === 0) return undefined;
    tellDropped(section, 0);
    show([]);
    return () => show(before);
  });

  function readFields() {
    withdrawUndo();
    const dropped = queue.clear();
    // Each key that is typed comes here, and only the first drops anything.
    if (dropped > 0) tellDropped(section, dropped, decimal(n));
    const wrong = wrongField();
    const fault = find(section, "[data-range]", HTMLElement);
    tell(fault, wrong ? "range" : "", wrong?.name ?? "", decimal(Number(wrong?.max)));
    view.classList.toggle("void", wrong !== undefined);
    if (wrong) {
      section.classList.remove("used");
    } else {
      [n, k] = fields.map((field) => field.valueAsNumber);
      show(kept[`${n} ${k}`] ?? []);
    }
  }

  section.addEventListener("input", readFields);
  // A field that has the focus would take the wheel for itself, and change.
  for (const field of fields) field.addEventListener("wheel", () => field.blur(), { passive: true });
  onPress(section, "[data-samples]", (button) => {
    if (wrongField()) return wrongField()?.focus();
    withdrawUndo();
    tellDropped(section, 0);
    queue.add(Number(button.dataset.samples));
  });
  readFields();
}

/**
 * The ends of a band are cut to the possible values, which go from `least` to `most`.
 * @typedef {{name: string, centre: number, margin: number, least: number, most: number}} Band
 */

/** @type {(root: HTMLElement, values: number[], band: Band, up: Axis) => void} */
function drawScatter(root, values, { name, centre, margin, least, most }, up) {
  /** @type {Place[]} */
  const points = values.map((value, index) => [index + 1, value]);
  const inside = points.filter(([, value]) => isInBand(value, centre, margin));
  const chart = plot(root, countAxis(Math.max(100, values.length) + 1), up);
  chart.band(centre, () => margin);
  chart.dots("dots", inside);
  chart.dots("dots outside", points.filter(([, value]) => !isInBand(value, centre, margin)));
  const score = find(root, ".score", HTMLElement);
  const band = document.createElement("small");
  const low = Math.max(least, centre - margin);
  const high = Math.min(most, centre + margin);
  band.textContent = `${name}. ${sentence(score, "band", decimal(low, 3), decimal(high, 3))}`;
  const hits = inside.length;
  const all = values.length;
  tell(score, all ? "score" : "", decimal(hits), decimal(all), rate(all ? hits / all : 0));
  score.prepend(band);
}
