// Draws moves on a board, as `draw/board.rs` does.
import { data } from "./data.js";
/** @import { Place } from "./data.js" */

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => Element} */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(from: Place, to: Place) => string} */
function hop([x, y], [toX, toY]) {
  const [dx, dy] = [toX - x, toY - y];
  /** @type {(along: number, left: number) => string} */
  const on = (along, left) => `${x + along * dx + left * dy} ${y + along * dy - left * dx}`;
  const tip = on(0.76, 0.12);
  return `M${on(0.14, 0.08)}Q${on(0.45, 0.26)} ${tip}M${on(0.66, 0.29)}L${tip}L${on(0.57, 0.07)}`;
}

/** @type {(className: string, path: Place[], bursts: Place[], letter?: string) => Element} */
export function route(className, path, bursts, letter) {
  const [x, y] = path[path.length - 1];
  const end = letter
    ? [shape("circle", { class: "end", cx: x, cy: y, r: 25 }), shape("text", { class: "letter", x, y }, letter)]
    : [];
  return shape(
    "g",
    { class: `route ${className}` },
    ...bursts.map((place) => shape("path", { class: "burst", transform: `translate(${place})`, d: data.burst })),
    shape("path", { class: "hops", d: path.slice(1).map((to, step) => hop(path[step], to)).join("") }),
    ...end,
  );
}

/**
 * Puts a pawn at the end of `path`, walking there unless the reader has asked for no motion.
 * @type {(pawn: SVGElement, path: Place[]) => void}
 */
export function walk(pawn, path) {
  const frames = path.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
  pawn.getAnimations().forEach((animation) => animation.cancel());
  pawn.style.transform = frames[frames.length - 1].transform;
  if (!matchMedia("(prefers-reduced-motion)").matches) pawn.animate(frames, 90 * (path.length - 1));
}
