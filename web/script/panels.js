// The folded panels, and the files that they and the run can be saved as.
import { walkPawn } from "./board.js";
import { hand, toPng } from "./files.js";
import { abandon, all, one, perform, valueOf } from "./page.js";
import { playStudy } from "./run.js";
/** @import { Lab } from "./page.js" */
/** @import { Question } from "./program.js" */

/** These follow each change by themselves. The others take seconds, and wait for their button. */
const QUICK = ["replay", "advice"];
const STUDIES = ["obstacles", "compare"];
const MILLISECONDS_PER_MOVE = 800;

/** @type {WeakMap<Element, Question>} What each panel shows. */
const shown = new WeakMap();
let rolling = 0;

/** @param {HTMLElement} root */
function optionsOf(root) {
  const fields = all(":is(input, select)[data-option]", root);
  return Object.fromEntries(fields.map((field) => [field.dataset.option, valueOf(field)]));
}

/** @type {(lab: Lab, panel: HTMLElement, changes?: Record<string, string>) => Promise<void>} */
export async function fill(lab, panel, changes) {
  /** @type {Question} */
  const question = { ...optionsOf(panel), ...changes, ask: panel.id, study: panel.id };
  const answer = await perform(panel, async (signal, onProgress) => {
    if (STUDIES.includes(panel.id)) {
      const played = await playStudy(lab, question, signal, onProgress);
      if (!played?.pieces) return played;
      question.pieces = played.pieces;
    }
    return lab.away(question, signal, onProgress);
  });
  if (!answer) return;
  shown.set(panel, question);
  panel.dataset.shown = "";
  walkPawn(panel);
}

/** @type {(lab: Lab, isSound: boolean) => void} */
export function resetPanels(lab, isSound) {
  stopRolling();
  all(".studies .task").forEach(abandon);
  for (const task of all(".studies .task")) {
    delete task.dataset.shown;
    if (isSound && QUICK.includes(task.id) && task.hasAttribute("open")) fill(lab, task, { turn: "0", left: "" });
    else one(":scope > .out", task).replaceChildren();
  }
}

export function stopRolling() {
  clearInterval(rolling);
  rolling = 0;
  for (const panel of all("#replay")) panel.classList.remove("rolling");
}

/** Starts or stops playing the replay by itself. @type {(lab: Lab) => void} */
export function rollOn(lab) {
  if (rolling) return stopRolling();
  const panel = one("#replay");
  const step = (mayRestart = false) => {
    const slider = /** @type {HTMLInputElement | null} */ (panel.querySelector("[type=range]"));
    const isOver = slider?.value === slider?.max;
    if (!slider || !panel.hasAttribute("open") || (isOver && !mayRestart)) return stopRolling();
    if (!panel.hasAttribute("aria-busy")) fill(lab, panel, { turn: String(isOver ? 0 : Number(slider.value) + 1) });
  };
  rolling = setInterval(step, MILLISECONDS_PER_MOVE);
  panel.classList.add("rolling");
  step(true);
}

/** @type {(lab: Lab, button: HTMLElement) => Promise<void>} */
export async function save(lab, button) {
  const owner = /** @type {HTMLElement} */ (button.closest(".task"));
  const kind = button.dataset.save ?? "";
  const ofTheRun = { ...lab.here({ ask: "run" }), ...optionsOf(owner), ask: "save" };
  /** @type {Record<string, Question>} */
  const questions = { classroom: { ask: kind }, save: ofTheRun, advice: { ...ofTheRun, table: "advice" } };
  const question = { ...(questions[owner.id] ?? shown.get(owner) ?? ofTheRun), format: kind === "png" ? "svg" : kind };
  const task = all(":scope > .task", owner)[0] ?? owner;
  const answer = await perform(task, async (signal, onProgress) => {
    const answer = await lab.away(question, signal, onProgress);
    // The panel shows its own answer already.
    return answer && task !== owner ? { ...answer, html: "" } : answer;
  });
  if (!answer?.file || !answer.name) return;
  if (kind === "png") hand(answer.name.replace(/svg$/, "png"), await toPng(answer.file));
  else hand(answer.name, new Blob([answer.file], { type: "application/octet-stream" }));
}
