// The board under the keyboard, and a pawn that walks its move.
import { all, prefersStillness } from "./page.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** The one point that Tab stops at. */
let current = "";

/** @param {HTMLElement} [point] */
export function rove(point) {
  const points = all("[data-point]");
  const chosen = point ?? points.find((it) => it.dataset.point === current) ?? points[points.length >> 1];
  current = chosen?.dataset.point ?? "";
  for (const it of all("[data-point][tabindex]")) if (it !== chosen) it.tabIndex = -1;
  if (chosen) chosen.tabIndex = 0;
}

/**
 * Goes to the nearest point in the arrow's direction. Up and down zigzag about the middle.
 * @type {(from: HTMLElement, key: string) => boolean}
 */
export function moveFocus(from, key) {
  if (!(key in ARROWS)) return false;
  /** @type {(point: HTMLElement) => number[]} */
  const placeOf = (point) => ["cx", "cy"].map((name) => Number(point.getAttribute(name)));
  const [[x, y], [right, down]] = [placeOf(from), ARROWS[key]];
  let [nearest, least] = [from, Infinity];
  for (const point of all("[data-point]")) {
    const [toX, toY] = placeOf(point);
    const isAhead = right ? toY === y && (toX - x) * right > 0 : (toY - y) * down > 0;
    const distance = Math.hypot(toX - x, toY - y) + Math.abs(toX) / 1e4;
    if (isAhead && distance < least) [nearest, least] = [point, distance];
  }
  rove(nearest);
  nearest.focus();
  return true;
}

/** @param {ParentNode} root */
export function walkPawn(root) {
  for (const mover of all("[data-path]", root)) {
    const path = (mover.dataset.path ?? "").split(",").map((place) => place.split(" ").map(Number));
    const [x, y] = path[path.length - 1];
    const frames = path.map(([atX, atY]) => ({ transform: `translate(${atX - x}px, ${atY - y}px)` }));
    if (!prefersStillness()) mover.animate(frames, 90 * (path.length - 1));
  }
}
