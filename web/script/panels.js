// Fills the folding panels, and saves them or the run as files. A panel shows an answer only for its own request.
import { animatePawns } from "./board.js";
import { download, toPng } from "./files.js";
import { all, cancelTask, isBusy, one, runTask, valueOf } from "./page.js";
import { pictureOf } from "./picture.js";
import { playStudy } from "./run.js";
/** @import { Lab } from "./page.js" */
/** @import { Answer, WorkerQuestion } from "./program.js" */

/**
 * These panels may take seconds, and wait for their button unless they are marked `data-at-once`.
 * The others follow each change of the settings.
 */
const SLOW_PANELS = ["class", "claims", "obstacles", "compare"];
/** This many of their answers are stored. */
const MOST_STUDIES = 24;
const MILLISECONDS_PER_MOVE = 800;

/**
 * What a slow panel has found. Its question holds the games played, so another language or a file plays none again.
 * @typedef {{question: WorkerQuestion, answers: Record<string, Answer>}} Study Its answers are by language.
 */

/** @type {Map<string, Study>} The finished studies by their request, the oldest first. */
const studies = new Map();
/** @type {WeakMap<Element, {request: string, lang: string}>} What each panel shows, or is working on. */
const requests = new WeakMap();
/** @type {string | null} It names the set-up and the seed, while they can be played. */
let runKey = null;
let autoplayTimer = 0;

const pageLang = () => document.documentElement.lang;

/**
 * A text area may hold more than the link does, while it is being typed in.
 * @param {HTMLElement} field
 */
const settingOf = (field) => (field instanceof HTMLTextAreaElement ? field.defaultValue : valueOf(field));

/**
 * Names all in the link that a panel's answer depends on.
 * @param {HTMLElement} panel
 */
const requestOf = (panel) => JSON.stringify([runKey, panel.id, ...all("[name]", panel).map(settingOf)]);

/** @param {HTMLElement} root */
function optionsOf(root) {
  const fields = all(":is(input, select)[data-option]", root);
  return Object.fromEntries(fields.map((field) => [field.dataset.option, valueOf(field)]));
}

/** @type {(id: string, options: Record<string, string>) => WorkerQuestion} */
function panelQuestion(id, options) {
  if (id === "replay") return { ask: "replay", game: options.game, turn: Number(options.turn ?? 0) };
  if (id === "advice") return { ask: "advice", left: options.left ?? "", pack: options.pack ?? "" };
  if (id === "claims" || id === "class") return { ask: id };
  return { ask: "study", study: { kind: id, each: options.each }, pieces: [] };
}

/**
 * Answers a slow panel's question from the store, or else works it out and stores it.
 * @param {Lab} lab
 * @param {string} request
 * @param {WorkerQuestion} question
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 */
async function answerStudy(lab, request, question, signal, onProgress) {
  const study = studies.get(request) ?? { question, answers: {} };
  // A map or a comparison needs several runs, which all the workers play first.
  if (!studies.has(request) && question.ask === "study") {
    const played = await playStudy(lab, question.study, signal, onProgress);
    if (!played?.pieces) return played;
    question.pieces = played.pieces;
  }
  // The language may change again while a worker writes.
  for (let lang = pageLang(); !study.answers[lang]; lang = pageLang()) {
    const answer = await lab.askWorker(study.question, signal, onProgress);
    if (!answer || answer.fault) return answer;
    study.answers[lang] = answer;
  }
  studies.delete(request);
  studies.set(request, study);
  if (studies.size > MOST_STUDIES) studies.delete([...studies.keys()][0]);
  return study.answers[pageLang()];
}

/** @type {(lab: Lab, panel: HTMLElement, changedOptions?: Record<string, string>) => Promise<void>} */
export async function fillPanel(lab, panel, changedOptions) {
  if (!runKey) return;
  const request = requestOf(panel);
  const question = panelQuestion(panel.id, { ...optionsOf(panel), ...changedOptions });
  requests.set(panel, { request, lang: pageLang() });
  await runTask(panel, async (signal, onProgress) => {
    const answer = SLOW_PANELS.includes(panel.id)
      ? await answerStudy(lab, request, question, signal, onProgress)
      : await lab.askWorker(question, signal, onProgress);
    if (answer && !signal.aborted) panel.toggleAttribute("data-shown", !answer.fault);
    return answer;
  });
  if (!isBusy(panel)) animatePawns(panel);
}

/**
 * Stops a panel's work, and leaves it with no answer and its button.
 * @param {HTMLElement} panel
 */
export function emptyPanel(panel) {
  if (panel.id === "replay") stopAutoplay();
  cancelTask(panel);
  requests.delete(panel);
  delete panel.dataset.shown;
  one(":scope > .out", panel).replaceChildren();
}

/** @type {(lab: Lab, panel: HTMLElement) => void} */
function updatePanel(lab, panel) {
  const request = requestOf(panel);
  const last = requests.get(panel);
  const isSameRequest = last?.request === request;
  if (isSameRequest && last.lang === pageLang()) return;
  if (!SLOW_PANELS.includes(panel.id)) {
    if (runKey && panel.hasAttribute("open")) fillPanel(lab, panel, isSameRequest ? {} : { turn: "0", left: "" });
    else emptyPanel(panel);
  } else if (isSameRequest && isBusy(panel)) {
    last.lang = pageLang();
  } else {
    emptyPanel(panel);
    const isAtOnce = panel.hasAttribute("data-at-once");
    if (isAtOnce || studies.has(request)) fillPanel(lab, panel);
    // A link that holds a class's games opens on them.
    if (isAtOnce && runKey && !last) panel.setAttribute("open", "");
  }
}

/**
 * Brings the panels in line with the settings. `key` names their set-up and seed, if they can be played.
 * @type {(lab: Lab, key: string | null) => void}
 */
export function updatePanels(lab, key) {
  if (key !== runKey) stopAutoplay();
  for (const saving of all(".studies .task:not(.study)")) {
    if (key !== runKey) cancelTask(saving);
    one(":scope > .out", saving).replaceChildren();
  }
  runKey = key;
  for (const panel of all(".study.task")) updatePanel(lab, panel);
}

export function stopAutoplay() {
  clearInterval(autoplayTimer);
  autoplayTimer = 0;
  document.getElementById("replay")?.classList.remove("rolling");
}

/**
 * Starts or stops the replay's playing by itself. A replay that is over starts again from its first turn.
 * @param {Lab} lab
 */
export function toggleAutoplay(lab) {
  if (autoplayTimer) return stopAutoplay();
  const panel = one("#replay");
  /** @param {{mayRestart: boolean}} how */
  const advance = ({ mayRestart }) => {
    const slider = /** @type {HTMLInputElement | null} */ (panel.querySelector("[type=range]"));
    if (!slider || !panel.hasAttribute("open")) return stopAutoplay();
    const isOver = slider.value === slider.max;
    if (isOver && !mayRestart) return stopAutoplay();
    const turn = isOver ? 0 : Number(slider.value) + 1;
    if (!isBusy(panel)) fillPanel(lab, panel, { turn: String(turn) });
  };
  autoplayTimer = setInterval(() => advance({ mayRestart: false }), MILLISECONDS_PER_MOVE);
  panel.classList.add("rolling");
  advance({ mayRestart: true });
}

/**
 * Makes the file of a panel's button. `kind` is a format, the chart of one table, the lesson or the kit.
 * @param {Lab} lab
 * @param {HTMLElement} panel
 * @param {string} kind
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Answer | null>}
 */
async function makeFile(lab, panel, kind, signal, onProgress) {
  if (kind === "lesson" || kind === "kit") return lab.askWorker({ ask: kind }, signal, onProgress);
  const isOnScreen = kind === "png" || kind === "svg";
  const format = isOnScreen || kind === "table-svg" ? "svg" : kind;
  if (panel.id === "class") return lab.askWorker({ ask: "class", format }, signal, onProgress);
  const studied = studies.get(requestOf(panel))?.question;
  if (studied?.ask === "claims" || studied?.ask === "study") {
    return lab.askWorker({ ...studied, format }, signal, onProgress);
  }
  const table = panel.id === "advice" ? "advice" : optionsOf(panel).table;
  if (!(await lab.awaitResult())) return null;
  const run = lab.ask({ ask: "run" });
  if (isOnScreen && run.piece?.games > 0) {
    const figures = one("#figures");
    return { name: figures.dataset.file, file: pictureOf(figures) };
  }
  return lab.askWorker({ ask: "saveRun", run, table, format }, signal, onProgress);
}

/** @type {(lab: Lab, button: HTMLElement) => Promise<void>} */
export async function save(lab, button) {
  const panel = /** @type {HTMLElement} */ (button.closest(".task"));
  const kind = button.dataset.save ?? "";
  // A panel that shows an answer has an inner task for saving, which shows only a fault.
  const [task = panel] = all(":scope > .task", panel);
  const answer = await runTask(task, (signal, onProgress) => makeFile(lab, panel, kind, signal, onProgress));
  if (!answer?.file || !answer.name) return;
  if (kind === "png") download(answer.name.replace(/svg$/, "png"), await toPng(answer.file));
  else download(answer.name, new Blob([answer.file], { type: "application/octet-stream" }));
}
