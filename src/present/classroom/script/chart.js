// Draws live marks into the frames that `draw/plot.rs` makes.
import { shape } from "./board.js";
import { decimal, find, percent } from "./page.js";
/** @import { Place } from "./data.js" */

/** @typedef {{low: number, high: number, ticks: [value: number, name: string][]}} Axis */

/** @type {(low: number, high: number, finest: number, spell: (value: number, step: number) => string) => Axis} */
function spacedAxis(low, wanted, finest, spell) {
  const high = Math.max(wanted, low + 1e-6);
  const rough = Math.max((high - low) / 5.5, finest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  /** @type {Axis} */
  const axis = { low, high, ticks: [] };
  for (let multiple = Math.ceil(low / step); multiple <= high / step + 1e-9; multiple++) {
    axis.ticks.push([multiple * step, spell(multiple * step, step)]);
  }
  return axis;
}

/** @type {(step: number) => number} */
const decimalsOf = (step) => Math.max(0, -Math.floor(Math.log10(step) + 1e-9));

/** @type {(low: number, high: number) => Axis} */
export const numberAxis = (low, high) => spacedAxis(low, high, 0, (value, step) => decimal(value, decimalsOf(step)));

/** @type {(high: number) => Axis} */
export const countAxis = (high) => spacedAxis(0, high, 1, (value) => decimal(value));

/** @type {(high: number) => Axis} */
export const shareAxis = (high) => spacedAxis(0, high, 0, (value, step) => percent(value, decimalsOf(100 * step)));

/** @type {(axis: Axis, value: number) => number} */
const fractionOf = ({ low, high }, value) => Math.min(1, Math.max(0, (value - low) / (high - low)));

/**
 * Moves a chart's upright line to this fraction of its width.
 * @type {(root: ParentNode, fraction: number) => void}
 */
export function moveCursor(root, fraction) {
  find(root, ".plot .cursor", SVGElement).setAttribute("d", `M${1000 * fraction} 0V1000`);
}

/**
 * Gives the chart in `root` these axes, and returns functions that draw its marks.
 * @param {ParentNode} root
 * @param {Axis} across
 * @param {Axis} up
 */
export function plot(root, across, up) {
  find(root, ".x-ticks", SVGElement).replaceChildren(
    ...across.ticks.map(([value, name]) => {
      return shape("text", { x: `${100 * fractionOf(across, value)}%`, y: "100%", dy: "1.25em" }, name);
    }),
  );
  find(root, ".y-ticks", SVGElement).replaceChildren(
    ...up.ticks.flatMap(([value, name]) => {
      const y = `${100 - 100 * fractionOf(up, value)}%`;
      return [shape("line", { x2: "100%", y1: y, y2: y }), shape("text", { x: "-0.4em", y }, name)];
    }),
  );
  /** @type {(point: Place) => string} */
  const at = ([x, y]) => `${(1000 * fractionOf(across, x)).toFixed(1)} ${(1000 - 1000 * fractionOf(up, y)).toFixed(1)}`;
  /** @type {(name: string, parts: string[]) => void} */
  const mark = (name, parts) => find(root, `.plot [class="${name}"]`, SVGElement).setAttribute("d", parts.join(""));
  /** @type {(name: string, points: Place[]) => void} */
  const line = (name, points) => mark(name, points.map((point, index) => (index ? "L" : "M") + at(point)));
  return {
    line,
    /** @type {(name: string, points: Place[]) => void} */
    dots: (name, points) => mark(name, points.map((point) => `M${at(point)}h.2`)),
    /** @type {(width: number, tops: Place[]) => void} */
    bars(width, tops) {
      const bars = tops.map(([x, y]) => {
        const left = x - width / 2;
        const right = x + width / 2;
        return `M${at([left, 0])}L${at([left, y])}L${at([right, y])}L${at([right, 0])}z`;
      });
      mark("bars", bars);
    },
    /**
     * Draws the exact value, and the area within `margin(x)` of it.
     * @type {(centre: number, margin: (x: number) => number) => void}
     */
    band(centre, margin) {
      const xs = Array.from({ length: 61 }, (_, step) => across.low + ((across.high - across.low) * step) / 60);
      /** @type {(sign: number) => Place[]} */
      const edge = (sign) => xs.map((x) => [x, centre + sign * margin(x)]);
      line("band", [...edge(1), ...edge(-1).reverse()]);
      line("exact", edge(0));
    },
  };
}
