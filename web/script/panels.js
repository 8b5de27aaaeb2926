// Fills the folding panels, and saves them or the run as files.
import { animatePawns } from "./board.js";
import { download, toPng } from "./files.js";
import { all, cancelTask, one, runTask, valueOf } from "./page.js";
import { playStudy } from "./run.js";
/** @import { Lab } from "./page.js" */
/** @import { WorkerQuestion } from "./program.js" */

/** These panels follow each change of the settings. The others take seconds, and wait for their button. */
const QUICK_PANELS = ["replay", "advice"];
const MILLISECONDS_PER_MOVE = 800;

/**
 * The question whose answer each panel shows. Saving the panel asks it again, with a format.
 * @type {WeakMap<Element, WorkerQuestion>}
 */
const shownQuestions = new WeakMap();
let autoplayTimer = 0;

/** @param {HTMLElement} root */
function optionsOf(root) {
  const fields = all(":is(input, select)[data-option]", root);
  return Object.fromEntries(fields.map((field) => [field.dataset.option, valueOf(field)]));
}

/** @type {(id: string, options: Record<string, string>) => WorkerQuestion} */
function panelQuestion(id, options) {
  if (id === "replay") return { ask: "replay", game: options.game, turn: Number(options.turn ?? 0) };
  if (id === "advice") return { ask: "advice", left: options.left ?? "", pack: options.pack ?? "" };
  if (id === "claims") return { ask: "claims" };
  return { ask: "study", study: { kind: id, each: options.each }, pieces: [] };
}

/** @type {(lab: Lab, panel: HTMLElement, changedOptions?: Record<string, string>) => Promise<void>} */
export async function fillPanel(lab, panel, changedOptions) {
  const question = panelQuestion(panel.id, { ...optionsOf(panel), ...changedOptions });
  const answer = await runTask(panel, async (signal, onProgress) => {
    // A study needs several runs, which all the workers play first.
    if (question.ask === "study") {
      const played = await playStudy(lab, question.study, signal, onProgress);
      if (!played?.pieces) return played;
      question.pieces = played.pieces;
    }
    return lab.askWorker(question, signal, onProgress);
  });
  if (!answer) return;
  shownQuestions.set(panel, question);
  panel.dataset.shown = "";
  animatePawns(panel);
}

/**
 * Empties the panels after a change of the settings, and fills the quick ones that are open.
 * @type {(lab: Lab, canPlay: boolean) => void}
 */
export function resetPanels(lab, canPlay) {
  stopAutoplay();
  all(".studies .task").forEach(cancelTask);
  for (const task of all(".studies .task")) {
    delete task.dataset.shown;
    if (canPlay && QUICK_PANELS.includes(task.id) && task.hasAttribute("open")) {
      fillPanel(lab, task, { turn: "0", left: "" });
    } else {
      one(":scope > .out", task).replaceChildren();
    }
  }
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
    if (!panel.hasAttribute("aria-busy")) fillPanel(lab, panel, { turn: String(turn) });
  };
  autoplayTimer = setInterval(() => advance({ mayRestart: false }), MILLISECONDS_PER_MOVE);
  panel.classList.add("rolling");
  advance({ mayRestart: true });
}

/**
 * The question that gives the file of a panel's button. `kind` is a format, or else the lesson or the kit.
 * @type {(lab: Lab, panel: HTMLElement, kind: string) => WorkerQuestion}
 */
function fileQuestion(lab, panel, kind) {
  if (kind === "lesson" || kind === "kit") return { ask: kind };
  const format = kind === "png" ? "svg" : kind;
  const shown = shownQuestions.get(panel);
  if (shown?.ask === "claims" || shown?.ask === "study") return { ...shown, format };
  const table = panel.id === "advice" ? "advice" : optionsOf(panel).table;
  return { ask: "saveRun", run: lab.ask({ ask: "run" }), table, format };
}

/** @type {(lab: Lab, button: HTMLElement) => Promise<void>} */
export async function save(lab, button) {
  const panel = /** @type {HTMLElement} */ (button.closest(".task"));
  const kind = button.dataset.save ?? "";
  const question = fileQuestion(lab, panel, kind);
  // A panel that shows an answer has an inner task for saving, which shows only a fault.
  const [innerTask] = all(":scope > .task", panel);
  const answer = await runTask(innerTask ?? panel, (signal, onProgress) => lab.askWorker(question, signal, onProgress));
  if (!answer?.file || !answer.name) return;
  if (kind === "png") download(answer.name.replace(/svg$/, "png"), await toPng(answer.file));
  else download(answer.name, new Blob([answer.file], { type: "application/octet-stream" }));
}
