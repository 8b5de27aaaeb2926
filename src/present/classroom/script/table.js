// Draws dice, and looks moves up in the table that `lesson/script.rs` exports. No rule lives here.
import { data } from "./data.js";
/** @import { Place, Walker } from "./data.js" */

export function rollDie() {
  return 1 + Math.floor(6 * Math.random());
}

/** @type {(point: number) => [x: number, y: number, steps: string]} */
function entryOf(point) {
  return data.moves.points[point] || [0, 0, ""];
}

/** @type {(point: number) => Place} */
export function placeOf(point) {
  const [x, y] = entryOf(point);
  return [x, y];
}

/** @type {(point: number) => boolean} */
export function isHome(point) {
  return entryOf(point)[2] === "";
}

/**
 * @typedef {{direction: number, count: number, to: number, path: number[], rebounds: number[]}} Move
 * `path` begins where the hiker stood, and `rebounds` are the points at which it turned.
 */

/** @type {(from: number, direction: number, count: number) => Move} */
export function lookUp(from, direction, count) {
  /** @type {Move} */
  const move = { direction, count, to: from, path: [from], rebounds: [] };
  const [, , steps] = entryOf(from);
  const first = 6 * (direction - 1);
  // A letter is a heading, a capital follows a rebound, and a dot is a step that is not made.
  for (const letter of steps.slice(first, first + count).replaceAll(".", "")) {
    if (letter !== letter.toLowerCase()) move.rebounds.push(move.to);
    move.to += data.moves.offsets["abcdef".indexOf(letter.toLowerCase())];
    move.path.push(move.to);
  }
  return move;
}

/** @type {(walker: Walker, from: number, first: number, second: number) => Move} */
export function chosenMove(walker, from, first, second) {
  const bits = walker.choices.charCodeAt(6 * from + first - 1) - "?".charCodeAt(0);
  const takesSecond = (bits >> (second - 1)) & 1;
  return takesSecond ? lookUp(from, second, first) : lookUp(from, first, second);
}

/**
 * Makes a function that plays one game and returns its turns, or Infinity if the hiker is not home within `cap`.
 * @type {(walker: Walker) => (cap: number) => number}
 */
export function makeHiker(walker) {
  const HOME = -1;
  const LOST = -2;
  const lost = new Set(walker.lost);
  // The point that each of the 36 rolls leads to, from each point.
  const next = new Int16Array(36 * data.moves.points.length).map((_, index) => {
    const from = Math.floor(index / 36);
    const roll = index % 36;
    const { to } = chosenMove(walker, from, Math.floor(roll / 6) + 1, (roll % 6) + 1);
    if (isHome(to)) return HOME;
    return lost.has(to) ? LOST : to;
  });
  return (cap) => {
    let at = data.moves.start;
    for (let turns = 1; turns <= cap && at !== LOST; turns++) {
      at = next[36 * at + 6 * (rollDie() - 1) + rollDie() - 1];
      if (at === HOME) return turns;
    }
    return Infinity;
  };
}
