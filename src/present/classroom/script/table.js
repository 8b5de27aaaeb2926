// Draws dice, and looks moves up in the table that `lesson/table.rs` exports. No rule lives here.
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
  for (const letter of entryOf(from)[2].slice(6 * (direction - 1)).slice(0, count).replaceAll(".", "")) {
    if (letter < "a") move.rebounds.push(move.to);
    move.to += data.moves.offsets["abcdef".indexOf(letter.toLowerCase())];
    move.path.push(move.to);
  }
  return move;
}

/** @type {(walker: Walker, from: number, first: number, second: number) => Move} */
export function chosenMove(walker, from, first, second) {
  const bits = walker.choices.charCodeAt(6 * from + first - 1) - "?".charCodeAt(0);
  return (bits >> (second - 1)) & 1 ? lookUp(from, second, first) : lookUp(from, first, second);
}

/**
 * Gives a function that plays one game, and returns its turns: Infinity if it is not home within `cap`.
 * @type {(walker: Walker) => (cap: number) => number}
 */
export function makeHiker(walker) {
  const [HOME, LOST] = [-1, -2];
  const lost = new Set(walker.lost);
  const next = new Int16Array(36 * data.moves.points.length).map((_, index) => {
    const { to } = chosenMove(walker, Math.floor(index / 36), (Math.floor(index / 6) % 6) + 1, (index % 6) + 1);
    return isHome(to) ? HOME : lost.has(to) ? LOST : to;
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
