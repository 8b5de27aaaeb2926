// What Rust computed for this page. `lesson/script.rs` writes it.

/** @typedef {[x: number, y: number]} Place */

/**
 * One strategy of the lone hiker.
 * @typedef {object} Walker
 * @property {string} choices Which die it takes as the direction, by point and roll.
 * @property {number[]} lost The points from which it never gets home.
 * @property {number | null} mean The exact mean of the games that end.
 * @property {number | null} sd Their standard deviation. It is null if the cap cuts games short.
 * @property {number[]} atMost The chance of being home, by number of turns.
 * @property {number} binWidth The turns that one bar of a histogram spans.
 * @property {number[]} bins The chance of each bar.
 */

/**
 * A turn of the whole game. `path` begins where the pawn stood, and `rebounds` are where it turned.
 * @typedef {{seat: number, direction: number, count: number, path: Place[], rebounds: Place[], home: boolean}} Turn
 */

/**
 * @typedef {object} Data
 * @property {{start: number, offsets: number[], points: ([x: number, y: number, steps: string] | 0)[]}} moves
 * @property {number} side
 * @property {number} cap A game is given up after this many turns.
 * @property {string} burst The outline of the burst that marks a rebound.
 * @property {Record<string, Walker>} walkers
 * @property {Turn[]} replay
 * @property {string[]} gates
 * @property {string[]} outcomes
 * @property {{cards: string, dealt: number, exact: number[], best: number}[]} hands From the likeliest to win.
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
