// The lengths of some games, and their histogram against the exact curve.
import { countAxis, plot, shareAxis } from "./chart.js";
import { NONE, decimal, find, findAll, setValue, tell } from "./page.js";
/** @import { Place, Walker } from "./data.js" */

export class Lengths {
  /** @param {Walker} walker */
  constructor(walker) {
    this.walker = walker;
    this.bins = walker.bins.map(() => 0);
    this.games = 0;
    this.finished = 0;
    this.beyond = 0;
    this.turns = 0;
  }

  /** @type {(turns: number, times?: number) => void} */
  add(turns, times = 1) {
    this.games += times;
    if (turns === Infinity) return;
    this.finished += times;
    this.turns += turns * times;
    const bin = Math.floor((turns - 1) / this.walker.binWidth);
    if (bin < this.bins.length) this.bins[bin] += times;
    else this.beyond += times;
  }

  get mean() {
    return this.turns / this.finished;
  }

  /** @param {HTMLElement} root */
  draw(root) {
    setValue(root, "games", decimal(this.games));
    setValue(root, "mean", this.finished ? decimal(this.mean, 2) : NONE);
    const [figure] = findAll(root, ".lengths", HTMLElement);
    if (!figure) return;
    figure.hidden = this.walker.mean === null;
    const { bins, binWidth } = this.walker;
    const shares = this.bins.map((count) => count / Math.max(1, this.games));
    /** @type {(heights: number[]) => Place[]} */
    const placed = (heights) => heights.map((height, bin) => [bin * binWidth + (binWidth + 1) / 2, height]);
    // The scale stays still while the bars hover round the curve.
    const highest = Math.max(1.2 * Math.max(0.001, ...bins), ...shares);
    const chart = plot(figure, countAxis(bins.length * binWidth + 1), shareAxis(highest));
    chart.bars(0.86 * binWidth, placed(shares));
    chart.line("exact", placed(bins));
    const note = find(root, ".beyond", HTMLElement);
    tell(note, this.beyond ? "beyond" : "", decimal(this.beyond), decimal(bins.length * binWidth));
  }
}
