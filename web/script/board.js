// Moves the keyboard's focus over the board, names its points, and animates a pawn's move.
import { all, prefersReducedMotion } from "./page.js";

/** @type {Record<string, {right: number, down: number}>} */
const ARROWS = {
  ArrowLeft: { right: -1, down: 0 },
  ArrowRight: { right: 1, down: 0 },
  ArrowUp: { right: 0, down: -1 },
  ArrowDown: { right: 0, down: 1 },
};
const MILLISECONDS_PER_STEP = 90;

/** The name of the one point of the board that Tab stops at. */
let tabStop = "";

/**
 * Makes Tab stop at this point alone. With no point, it keeps the last one, or else takes the middle of the board.
 * @param {HTMLElement} [point]
 */
export function setTabStop(point) {
  const points = all("[data-point]");
  const middle = points[Math.floor(points.length / 2)];
  const chosen = point ?? points.find((it) => it.dataset.point === tabStop) ?? middle;
  tabStop = chosen?.dataset.point ?? "";
  for (const other of all("[data-point][tabindex]")) {
    if (other !== chosen) other.tabIndex = -1;
  }
  if (chosen) chosen.tabIndex = 0;
}

/** @param {HTMLElement} point */
function centreOf(point) {
  return { x: Number(point.getAttribute("cx")), y: Number(point.getAttribute("cy")) };
}

/**
 * Moves the focus to the nearest point in an arrow key's direction. It returns false for any other key.
 * @type {(from: HTMLElement, key: string) => boolean}
 */
export function moveFocus(from, key) {
  if (!(key in ARROWS)) return false;
  const { right, down } = ARROWS[key];
  const origin = centreOf(from);
  let nearest = from;
  let shortest = Infinity;
  for (const point of all("[data-point]")) {
    const { x, y } = centreOf(point);
    const isAhead = right ? y === origin.y && (x - origin.x) * right > 0 : (y - origin.y) * down > 0;
    // Up or down, two points are equally near. The one closer to the middle wins.
    const distance = Math.hypot(x - origin.x, y - origin.y) + Math.abs(x) / 1e4;
    if (isAhead && distance < shortest) {
      nearest = point;
      shortest = distance;
    }
  }
  setTabStop(nearest);
  nearest.focus();
  return true;
}

/** Shows the `data-tip` of the element that the mouse is over, that was touched last, or that has the focus. */
export function showTips() {
  const tip = document.createElement("div");
  tip.id = "tip";
  tip.hidden = true;
  // A screen reader has the name from the point's own label.
  tip.setAttribute("aria-hidden", "true");
  document.body.append(tip);

  /** @param {EventTarget | null} target */
  const showFor = (target) => {
    const named = target instanceof Element ? target.closest("[data-tip]") : null;
    tip.hidden = !named;
    if (!named) return;
    tip.textContent = named.getAttribute("data-tip");
    const { left, top, width } = named.getBoundingClientRect();
    const centred = left + (width - tip.offsetWidth) / 2;
    const furthest = document.documentElement.clientWidth - tip.offsetWidth;
    tip.style.left = `${scrollX + Math.max(0, Math.min(centred, furthest))}px`;
    tip.style.top = `${scrollY + top - tip.offsetHeight}px`;
  };
  for (const type of ["pointerover", "focusin"]) document.addEventListener(type, (event) => showFor(event.target));
  for (const type of ["resize", "popstate"]) addEventListener(type, () => showFor(null));
}

/**
 * Walks each pawn along its `data-path`. The pawn is already drawn where that path ends.
 * @param {ParentNode} root
 */
export function animatePawns(root) {
  if (prefersReducedMotion()) return;
  for (const pawn of all("[data-path]", root)) {
    const path = (pawn.dataset.path ?? "").split(",").map((place) => place.split(" ").map(Number));
    const [endX, endY] = path[path.length - 1];
    const frames = path.map(([x, y]) => ({ transform: `translate(${x - endX}px, ${y - endY}px)` }));
    pawn.animate(frames, MILLISECONDS_PER_STEP * (path.length - 1));
  }
}
