// The page is a function of its settings. Each change goes to the program, which says what to show and what it lacks.
import { setTabStop } from "./board.js";
import { readLink, writeLink } from "./link.js";
import { all, cancelLostTasks, cancelTask, isBusy, one, prefersReducedMotion, runTask, show } from "./page.js";
import { updatePanels } from "./panels.js";
import { compile, instantiate } from "./program.js";
import { playRun } from "./run.js";
import { makeLoneWorker, makeWorkerPool } from "./workers.js";
/** @import { Lab } from "./page.js" */
/** @import { Answer, Question, WorkerQuestion } from "./program.js" */
/** @import { AskWorker, LoneWorker } from "./workers.js" */

/** During a run, the result is drawn again this often, in milliseconds. */
const REDRAW_INTERVAL = 80;

/** @type {string[][]} The names and values of the link. */
export let settings = [];
/** @type {Lab} */
export let lab;
export let gamesPlayed = 0;
/** @type {Answer} What the program said of these settings when it opened them. */
let opened = {};
/** @type {WebAssembly.Module} */
let compiled;
/** @type {AskWorker<Question>} */
let askPool;
/** @type {LoneWorker | null} It holds the last slow solve of `expert`, so it plays those races. */
let expertWorker = null;
/** It stops the run, and the search for its first unfinished game. */
let runController = new AbortController();
/** A run has only one search for an unfinished game. */
let hasSearched = false;
let redrawTimer = 0;
/** @type {Set<Promise<unknown>>} The work that the result on screen still waits for. */
const jobs = new Set();

/** Like the command's, a drawn seed is short enough to copy by hand. */
export const randomSeed = () => String(Math.floor(Math.random() * 1e9));

/** @param {string[][]} settings */
const linkOf = (settings) => ({ settings, languages: navigator.languages });

/** @param {Promise<unknown>} job */
function track(job) {
  jobs.add(job);
  job.finally(() => jobs.delete(job));
}

/** Waits for the result. It returns false if there is none, or if the set-up or the seed has changed meanwhile. */
async function awaitResult() {
  const { runKey } = opened;
  while (jobs.size > 0 && opened.runKey === runKey) await Promise.race(jobs);
  return opened.canPlay && opened.runKey === runKey;
}

function drawResult() {
  clearTimeout(redrawTimer);
  redrawTimer = 0;
  const { html = "", line } = lab.ask({ ask: "result" });
  show(one("#result"), html);
  show(one("#line"), line);
}

function drawPage() {
  show(one("#lab"), lab.ask({ ask: "page" }).html ?? "");
  drawResult();
  setTabStop();
  cancelLostTasks();
}

/**
 * Finds the exact values. A slow solve is done only if the reader `insists`, by pressing its button.
 * @param {{insists: boolean}} how
 */
export function solve({ insists }) {
  const solving = runTask(one("#exact"), (signal, onProgress) =>
    lab.askWorker({ ask: "solve", insists }, signal, onProgress),
  );
  track(
    solving.then((exact) => {
      if (!exact) return;
      lab.ask({ ask: "setExact", exact });
      drawPage();
    }),
  );
}

export async function solveExpert() {
  const race = opened.slowRace;
  if (!race) return;
  const worker = makeLoneWorker(compiled);
  const solved = await runTask(one("#expert"), (signal, onProgress) => {
    signal.addEventListener("abort", worker.end);
    return worker.ask({ worker: { link: linkOf(settings), question: { ask: "solveExpert" } } }, signal, onProgress);
  });
  if (!solved) return worker.end();
  expertWorker?.end();
  expertWorker = worker;
  lab.ask({ ask: "setExpert", race });
  applySettings({ addsToHistory: false });
}

/** Plays the kept run again, which the link names and the page does not hold. */
export function playKept() {
  const kept = opened.lostKept;
  // One worker solves `expert` as it plays its first piece, and so it must play them all.
  const worker = kept.needsExpert ? makeLoneWorker(compiled) : null;
  /** @type {AskWorker<WorkerQuestion>} */
  const ask = (question, signal) =>
    (worker?.ask ?? askPool)({ worker: { link: linkOf(kept.settings), question } }, signal);
  const playing = runTask(one("#kept"), async (signal, onProgress) => {
    /** @type {Answer[]} */
    const pieces = [];
    signal.addEventListener("abort", () => worker?.end());
    const fault = await playRun(ask, { from: 0, to: kept.games, isAnimated: false }, signal, (piece, firstGame) => {
      pieces.push(piece);
      onProgress(firstGame / kept.games);
    });
    worker?.end();
    if (signal.aborted) return null;
    return fault ? { fault } : lab.ask({ ask: "setKept", pieces });
  });
  track(playing.then(drawResult));
}

/**
 * Finds the first of these games that did not finish, and shows on the board where its pawns stood.
 * @param {{start: number, end: number}} games
 */
async function showUnfinishedGame({ start, end }) {
  const { signal } = runController;
  hasSearched = true;
  one("#table").setAttribute("aria-busy", "true");
  const stuck = await lab.askWorker({ ask: "findStuck", games: { from: start, to: end } }, signal);
  if (signal.aborted) return;
  one("#table").removeAttribute("aria-busy");
  if (!stuck || stuck.fault) return;
  lab.ask({ ask: "setStuck", stuck });
  drawPage();
}

/** @param {boolean} isAnimated */
async function playMissingGames(isAnimated) {
  const { signal } = runController;
  const result = one("#result");
  result.setAttribute("aria-busy", "true");
  const games = { from: gamesPlayed, to: opened.games, isAnimated: isAnimated && !prefersReducedMotion() };
  const fault = await playRun(lab.askWorker, games, signal, (piece, firstGame) => {
    lab.ask({ ask: "join", piece });
    gamesPlayed = piece.kind === "givenUp" ? 0 : firstGame + piece.games;
    if (piece.unfinished && !hasSearched) showUnfinishedGame({ start: firstGame, end: gamesPlayed });
    if (!redrawTimer) redrawTimer = setTimeout(drawResult, REDRAW_INTERVAL);
  });
  if (signal.aborted) return;
  drawPage();
  if (fault) show(one("#exact > .out"), fault);
  result.removeAttribute("aria-busy");
}

/**
 * Stops the work that was begun for the settings `before`, unless the new ones need it too.
 * @param {Answer} before
 */
function stopOutdatedWork(before) {
  runController.abort();
  runController = new AbortController();
  for (const section of all("#result, #table")) section.removeAttribute("aria-busy");
  if (opened.setupKey !== before.setupKey) all("#exact").forEach(cancelTask);
  if (opened.slowRace !== before.slowRace) all("#expert").forEach(cancelTask);
  if (JSON.stringify(opened.lostKept) !== JSON.stringify(before.lostKept)) all("#kept").forEach(cancelTask);
  for (const fault of all("#result .out")) fault.replaceChildren();
}

/**
 * Shows the page for the settings, and starts the work that it needs.
 * @param {object} how
 * @param {string[][]} [how.from] Other settings than the page's to start from.
 * @param {string[]} [how.edit] The name and the new value of a setting to change first.
 * @param {boolean} [how.addsToHistory] Whether Back undoes the change.
 * @param {boolean} [how.restarts] Whether the games already played are played again.
 * @param {boolean} [how.isAnimated]
 */
export function applySettings({ from = settings, edit, addsToHistory = true, restarts = false, isAnimated = false }) {
  const before = opened;
  opened = lab.ask({ ask: "open", link: linkOf(from), edit });
  settings = opened.settings;
  stopOutdatedWork(before);
  if (restarts) lab.ask({ ask: "clear" });
  gamesPlayed = restarts ? 0 : opened.played;
  hasSearched = opened.hasStuck && !restarts;
  writeLink(settings, addsToHistory);
  document.documentElement.lang = opened.lang;
  document.title = opened.title;
  drawPage();
  updatePanels(lab, opened.canPlay ? opened.runKey : null);
  if (!opened.canPlay) return;
  if (opened.toSearch && !restarts) showUnfinishedGame(opened.toSearch);
  if (gamesPlayed < opened.games) track(playMissingGames(isAnimated));
  if (opened.lacksExact && !isBusy(one("#exact"))) solve({ insists: false });
  if (opened.lostKept?.isSlow === false && !isBusy(one("#kept"))) playKept();
}

export function followLink() {
  const from = readLink();
  if (!from.some(([name]) => name === "seed")) from.push(["seed", randomSeed()]);
  applySettings({ from, addsToHistory: false });
}

export async function loadProgram() {
  compiled = await compile();
  askPool = makeWorkerPool(compiled);
  const ask = await instantiate(compiled, () => {});
  lab = {
    ask: (question) => ask({ page: question }),
    askWorker(question, signal, onProgress) {
      // The lesson takes seconds and has a race of its own, so it goes to a worker that Stop can end.
      const askOne = opened.slowRace && expertWorker && question.ask !== "lesson" ? expertWorker.ask : askPool;
      return askOne({ worker: { link: linkOf(settings), question } }, signal, onProgress);
    },
    awaitResult,
  };
}
