// Draws moves on a board, as `draw/board.rs` does.
import { data } from "./data.js";
import { find, sentence } from "./page.js";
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
  const dx = toX - x;
  const dy = toY - y;
  /** @type {(along: number, left: number) => string} */
  const on = (along, left) => `${x + along * dx + left * dy} ${y + along * dy - left * dx}`;
  const tip = on(0.76, 0.12);
  return `M${on(0.14, 0.08)}Q${on(0.45, 0.26)} ${tip}M${on(0.66, 0.29)}L${tip}L${on(0.57, 0.07)}`;
}

/** @type {(className: string, path: Place[], bursts: Place[]) => Element} */
export function route(className, path, bursts) {
  return shape(
    "g",
    { class: `route ${className}` },
    ...bursts.map((place) => shape("path", { class: "burst", transform: `translate(${place})`, d: data.burst })),
    shape("path", { class: "hops", d: path.slice(1).map((to, step) => hop(path[step], to)).join("") }),
  );
}

/**
 * Draws each option's letter where its move ends. It steps aside if the pawn or the other letter is there.
 * @type {(pawn: Place, ends: Place[]) => Element[]}
 */
export function letters(pawn, ends) {
  return ends.map((end, index) => {
    /** @type {(place?: Place) => boolean} */
    const isShared = (place) => String(place) === String(end);
    const other = ends[1 - index];
    const goesLeft = other && other[0] !== end[0] ? end[0] < other[0] : index === 0;
    let aside = 0;
    if (isShared(pawn)) aside = 56;
    else if (isShared(other)) aside = 28;
    const x = goesLeft ? end[0] - aside : end[0] + aside;
    const y = end[1];
    const ring = shape("circle", { class: "end", cx: x, cy: y, r: 25 });
    const letter = shape("text", { class: "letter", x, y }, "AB"[index]);
    return shape("g", { class: index ? "second" : "first" }, ring, letter);
  });
}

/**
 * Tells what the dice said, and what came of it.
 * @type {(move: {direction: number, count: number, path: unknown[], rebounds: unknown[]}, isHome: boolean) => string}
 */
export function inWords({ direction, count, path, rebounds }, isHome) {
  const words = find(document, "#move-words", HTMLElement);
  const steps = path.length - 1;
  let told = sentence(words, count > 1 ? "many" : "one", direction, count);
  if (steps === 0) return sentence(words, "stays", told);
  if (rebounds.length > 0) told = sentence(words, rebounds.length > 1 ? "rebounds" : "rebound", told, rebounds.length);
  if (steps < count && !isHome) told = sentence(words, "stopped", told, steps);
  return String(path[0]) === String(path[steps]) ? sentence(words, "returns", told) : told;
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
