// Plays a run: workers take its pieces, and the page joins them in order, so that it always holds the first games.
import { CORES } from "./crew.js";
/** @import { Lab } from "./page.js" */
/** @import { Answer } from "./program.js" */

/** Pieces grow until they take about this many milliseconds. */
const PIECE_TIME = 40;
const FEW_GAMES = 4096;
/** A piece is at most this share of the games before it, which gives the running mean its points. */
const GROWTH = 0.12;
/** A run that is watched lasts at least this many milliseconds. */
const SHOW_TIME = 1200;

/**
 * Gives the fault that ended it, if any.
 * @param {Lab} lab
 * @param {{from: number, to: number, isWatched: boolean}} games
 * @param {AbortSignal} signal
 * @param {(piece: Answer, first: number) => void} onJoin
 */
export async function playRun(lab, { from, to, isWatched }, signal, onJoin) {
  /** @type {Map<number, Answer>} */
  const waiting = new Map();
  const [began, ended] = [performance.now(), new AbortController()];
  let [handedOut, joined, most, fastest, fault] = [from, from, 64, Infinity, ""];
  signal.addEventListener("abort", () => ended.abort());

  /** @param {number} [whole] */
  async function playPiece(whole) {
    const first = handedOut;
    const size = Math.min(most, Math.ceil(GROWTH * first) || 1, to - first);
    handedOut += size;
    const due = began + (SHOW_TIME * Math.log((first + 1) / (from + 1))) / Math.log((to + 1) / (from + 1));
    if (isWatched && due > performance.now()) await new Promise((go) => setTimeout(go, due - performance.now()));
    const asked = performance.now();
    const piece = await lab.away({ ask: "play", from: first, to: first + size, whole }, ended.signal);
    if (!piece || ended.signal.aborted) return;
    if (piece.fault) {
      fault = piece.fault;
      return ended.abort();
    }
    // A piece must dwarf its set-up, and a game that never ends holds up a piece of any size.
    const took = performance.now() - asked;
    fastest = Math.min(fastest, took);
    const growth = took < Math.max(PIECE_TIME, 4 * fastest) ? 2 : size < FEW_GAMES ? 1.3 : 1;
    most = Math.max(most, Math.ceil(growth * size));
    waiting.set(first, piece);
    for (let next; (next = waiting.get(joined)); joined += next.games ?? 0) {
      waiting.delete(joined);
      lab.here({ ask: "join", piece: next });
      if (next.givenUp) ended.abort();
      onJoin(next, joined);
    }
  }

  // The first piece holds the trial, which gives up a run whose games never end.
  if (handedOut < to) await playPiece(to);
  const lane = async () => {
    while (handedOut < to && !ended.signal.aborted) await playPiece();
  };
  await Promise.all(Array.from({ length: CORES }, lane));
  return fault;
}

/**
 * Plays each run of a study in pieces. Gives the `pieces` of each run, or a fault.
 * @param {Lab} lab
 * @param {Record<string, unknown>} study
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Answer | null>}
 */
export async function playStudy(lab, study, signal, onProgress) {
  const { runs, games, fault } = lab.here({ ...study, ask: "plan" });
  if (fault) return { fault };
  const parts = Math.ceil((16 * CORES) / runs);
  /** @type {Answer[][]} */
  const pieces = Array.from({ length: runs }, () => []);
  let [next, done] = [0, 0];
  const lane = async () => {
    while (next < runs * parts) {
      const [run, part] = [Math.floor(next / parts), next++ % parts];
      const [from, to] = [part, part + 1].map((end) => Math.floor((games * end) / parts));
      const piece = await lab.away({ ...study, ask: "play", run, from, to, whole: games }, signal);
      if (!piece) return;
      pieces[run][part] = piece;
      onProgress(++done / (runs * parts));
    }
  };
  await Promise.all(Array.from({ length: CORES }, lane));
  return signal.aborted ? null : (pieces.flat().find((piece) => piece.fault) ?? { pieces });
}
