// Fills the folding panels, and saves them or the run as files.
import { animatePawns } from "./board.js";
import { download, toPng } from "./files.js";
import { all, cancelTask, one, runTask, valueOf } from "./page.js";
import { playStudy } from "./run.js";
/** @import { Lab } from "./page.js" */
/** @import { Question } from "./program.js" */

/** These panels follow each change of the settings. The others take seconds, and wait for their button. */
const QUICK_PANELS = ["replay", "advice"];
/** These panels need several runs, which all the workers play first. */
const STUDY_PANELS = ["obstacles", "compare"];
const MILLISECONDS_PER_MOVE = 800;

/**
 * The question whose answer each panel shows. Saving the panel asks it again, with a format.
 * @type {WeakMap<Element, Question>}
 */
const shownQuestions = new WeakMap();
let autoplayTimer = 0;

/** @param {HTMLElement} root */
function optionsOf(root) {
  const fields = all(":is(input, select)[data-option]", root);
  return Object.fromEntries(fields.map((field) => [field.dataset.option, valueOf(field)]));
}

/** @type {(lab: Lab, panel: HTMLElement, changedOptions?: Record<string, string>) => Promise<void>} */
export async function fillPanel(lab, panel, changedOptions) {
  /** @type {Question} */
  const question = { ...optionsOf(panel), ...changedOptions, ask: panel.id, study: panel.id };
  const answer = await runTask(panel, async (signal, onProgress) => {
    if (STUDY_PANELS.includes(panel.id)) {
      const played = await playStudy(lab, question, signal, onProgress);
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
 * @type {(lab: Lab, areSettingsValid: boolean) => void}
 */
export function resetPanels(lab, areSettingsValid) {
  stopAutoplay();
  all(".studies .task").forEach(cancelTask);
  for (const task of all(".studies .task")) {
    delete task.dataset.shown;
    if (areSettingsValid && QUICK_PANELS.includes(task.id) && task.hasAttribute("open")) {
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
 * @type {(lab: Lab, panel: HTMLElement, kind: string) => Question}
 */
function fileQuestion(lab, panel, kind) {
  if (panel.id === "classroom") return { ask: kind };
  const saveRun = { ...lab.ask({ ask: "run" }), ...optionsOf(panel), ask: "save" };
  if (panel.id === "advice") return { ...saveRun, table: "advice" };
  return shownQuestions.get(panel) ?? saveRun;
}

/** @type {(lab: Lab, button: HTMLElement) => Promise<void>} */
export async function save(lab, button) {
  const panel = /** @type {HTMLElement} */ (button.closest(".task"));
  const kind = button.dataset.save ?? "";
  const question = { ...fileQuestion(lab, panel, kind), format: kind === "png" ? "svg" : kind };
  // A panel that shows an answer has an inner task for saving, which shows only a fault.
  const [innerTask] = all(":scope > .task", panel);
  const answer = await runTask(innerTask ?? panel, async (signal, onProgress) => {
    const answer = await lab.askWorker(question, signal, onProgress);
    return answer && innerTask ? { ...answer, html: "" } : answer;
  });
  if (!answer?.file || !answer.name) return;
  if (kind === "png") download(answer.name.replace(/svg$/, "png"), await toPng(answer.file));
  else download(answer.name, new Blob([answer.file], { type: "application/octet-stream" }));
}
