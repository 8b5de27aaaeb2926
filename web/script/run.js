// Plays runs in pieces on the workers. The page joins the pieces in order, so it always holds a run's first games.
import { CORES } from "./workers.js";
/** @import { Lab } from "./page.js" */
/** @import { Answer, StudyOptions, WorkerQuestion } from "./program.js" */
/** @import { AskWorker } from "./workers.js" */

/** Pieces grow until they take about this many milliseconds. */
const PIECE_TIME = 40;
/** Below this many games, pieces grow however long they take. */
const SMALL_PIECE = 4096;
/** A piece is at most this share of the games before it, so that the running mean has enough points to draw. */
const LARGEST_SHARE = 0.12;
/** An animated run lasts at least this many milliseconds. */
const ANIMATION_TIME = 1200;
/** A study is cut into about this many pieces for each core. */
const PIECES_PER_CORE = 16;

/** Chooses the size of each piece from the time that the earlier ones took. */
class PieceSizer {
  constructor() {
    this.largest = 64;
    this.shortestTime = Infinity;
  }

  /** @param {number} gamesBefore */
  sizeAfter(gamesBefore) {
    return Math.min(this.largest, Math.max(1, Math.ceil(LARGEST_SHARE * gamesBefore)));
  }

  /**
   * @param {number} size
   * @param {number} time In milliseconds.
   */
  record(size, time) {
    this.shortestTime = Math.min(this.shortestTime, time);
    let growth = 1;
    // The shortest time is mostly that of setting a piece up, which should stay a small part of the work.
    if (time < Math.max(PIECE_TIME, 4 * this.shortestTime)) growth = 2;
    // One game that never ends makes even a small piece slow.
    else if (size < SMALL_PIECE) growth = 1.3;
    this.largest = Math.max(this.largest, Math.ceil(growth * size));
  }
}

/**
 * Starts `work` once for each core, and waits for them all.
 * @param {() => Promise<void>} work
 */
const onEachCore = (work) => Promise.all(Array.from({ length: CORES }, work));

/**
 * Plays the games `from` up `to`, and returns the markup of the fault that ended them, if any.
 * @param {AskWorker<WorkerQuestion>} askWorker
 * @param {{from: number, to: number, isAnimated: boolean}} games
 * @param {AbortSignal} signal
 * @param {(piece: Answer, firstGame: number) => void} onJoin It gets the pieces in order.
 */
export async function playRun(askWorker, { from, to, isAnimated }, signal, onJoin) {
  /** @type {Map<number, Answer>} The pieces that came back before an earlier one, by their first game. */
  const waiting = new Map();
  const sizer = new PieceSizer();
  const startTime = performance.now();
  const controller = new AbortController();
  let nextToPlay = from;
  let nextToJoin = from;
  let fault = "";
  signal.addEventListener("abort", () => controller.abort());

  /**
   * The running mean has a logarithmic axis, and an animated run moves along it at an even pace.
   * @param {number} game
   */
  function millisecondsUntil(game) {
    const share = Math.log((game + 1) / (from + 1)) / Math.log((to + 1) / (from + 1));
    return startTime + ANIMATION_TIME * share - performance.now();
  }

  function joinWaitingPieces() {
    for (let piece = waiting.get(nextToJoin); piece; piece = waiting.get(nextToJoin)) {
      waiting.delete(nextToJoin);
      if (piece.kind === "givenUp") controller.abort();
      onJoin(piece, nextToJoin);
      nextToJoin += piece.games ?? 0;
    }
  }

  /** @param {number} [whole] The games of the whole run. With them, the worker first tries whether games end at all. */
  async function playNextPiece(whole) {
    const first = nextToPlay;
    const size = Math.min(sizer.sizeAfter(first), to - first);
    nextToPlay += size;
    const delay = isAnimated ? millisecondsUntil(first) : 0;
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    const askTime = performance.now();
    const games = { from: first, to: first + size };
    const piece = await askWorker({ ask: "play", games, whole }, controller.signal);
    if (!piece || controller.signal.aborted) return;
    if (piece.fault) {
      fault = piece.fault;
      controller.abort();
      return;
    }
    sizer.record(size, performance.now() - askTime);
    waiting.set(first, piece);
    joinWaitingPieces();
  }

  // The first piece is played alone, since it may give the run up.
  if (nextToPlay < to) await playNextPiece(to);
  await onEachCore(async () => {
    while (nextToPlay < to && !controller.signal.aborted) await playNextPiece();
  });
  return fault;
}

/**
 * Plays each run of a study in pieces. It returns the `pieces` of each run, a fault, or null if it was stopped.
 * @param {Lab} lab
 * @param {StudyOptions} study
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Answer | null>}
 */
export async function playStudy(lab, study, signal, onProgress) {
  const { runs, games, fault } = lab.ask({ ask: "plan", study });
  if (fault) return { fault };
  const piecesPerRun = Math.ceil((PIECES_PER_CORE * CORES) / runs);
  const total = runs * piecesPerRun;
  /** @type {Answer[][]} */
  const pieces = Array.from({ length: runs }, () => []);
  let started = 0;
  let finished = 0;
  await onEachCore(async () => {
    while (started < total) {
      const run = Math.floor(started / piecesPerRun);
      const part = started % piecesPerRun;
      started++;
      const from = Math.floor((games * part) / piecesPerRun);
      const to = Math.floor((games * (part + 1)) / piecesPerRun);
      const piece = await lab.askWorker({ ask: "playStudy", study, run, games: { from, to }, whole: games }, signal);
      if (!piece) return;
      pieces[run][part] = piece;
      finished++;
      onProgress(finished / total);
    }
  });
  if (signal.aborted) return null;
  return pieces.flat().find((piece) => piece.fault) ?? { pieces };
}
