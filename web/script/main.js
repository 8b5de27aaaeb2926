// Turns the reader's clicks and keys into changes of the settings, and into the page's other actions.
import { moveFocus, setTabStop, showTips } from "./board.js";
import { copy, download } from "./files.js";
import { guardFocus } from "./focus.js";
import { addressOf, copyOfPage } from "./link.js";
import { all, cancelTask, isBusy, one, valueOf } from "./page.js";
import { emptyPanel, fillPanel, save, stopAutoplay, toggleAutoplay } from "./panels.js";
import { applySettings, followLink, gamesPlayed, lab, loadProgram, randomSeed, settings } from "./session.js";
import { playKept, solve, solveExpert } from "./session.js";

/** The fields that are typed in. They tell of a change when they lose the focus. */
const TYPED_FIELDS = "input:not([type]), textarea";

/** Whether the mouse is down on something that a click acts on. */
let isPressing = false;
/** @type {(() => void) | null} A change that waits for the press to end. */
let heldChange = null;

/** @type {(name: string, value: string) => void} */
function changeSetting(name, value) {
  const isEmptySeed = name === "seed" && !value.trim();
  applySettings({ edit: [name, isEmptySeed ? randomSeed() : value] });
}

/** @param {HTMLElement} field */
function changeField(field) {
  const name = field.getAttribute("name") ?? "";
  // Each seat has a list of its own, and together they make one setting.
  const fields = field instanceof HTMLSelectElement ? all(`select[name=${name}]`) : [field];
  const value = fields.map(valueOf).join(",");
  // A new drawing could move the button from under the mouse, and the click would be lost.
  if (isPressing && field.matches(TYPED_FIELDS)) heldChange = () => changeSetting(name, value);
  else changeSetting(name, value);
}

function endPress() {
  const change = heldChange;
  isPressing = false;
  heldChange = null;
  change?.();
}

/**
 * What each button does, by its `data-do`.
 * @type {Record<string, (button: HTMLElement) => void>}
 */
const ACTIONS = {
  play(button) {
    // A reader who asks again for as many games as are shown wants to see other games.
    const isAgain = gamesPlayed === Number(valueOf(button));
    const from = settings.map(([name, value]) => [name, isAgain && name === "seed" ? randomSeed() : value]);
    applySettings({ from, edit: ["games", valueOf(button)], restarts: true, isAnimated: true });
  },
  add(button) {
    applySettings({ edit: ["games", valueOf(button)], isAnimated: true });
  },
  stop() {
    if (!isBusy(one("#result"))) return;
    // A link names at least one game.
    applySettings({ edit: ["games", String(Math.max(gamesPlayed, 1))], addsToHistory: false });
  },
  async keep() {
    one("#lab").classList.add("keeping-soon");
    const hasResult = await lab.awaitResult();
    one("#lab").classList.remove("keeping-soon");
    if (hasResult && gamesPlayed > 0) changeSetting("keep", "");
  },
  forget() {
    changeSetting("forget", "");
    one("[data-do=keep]").focus();
  },
  "play-kept": playKept,
  solve() {
    solve({ insists: true });
  },
  "solve-expert": solveExpert,
  afresh() {
    applySettings({ from: Object.entries({ seed: randomSeed(), lang: document.documentElement.lang }) });
  },
  study(button) {
    fillPanel(lab, /** @type {HTMLElement} */ (button.closest(".task")));
  },
  abandon(button) {
    const task = /** @type {HTMLElement} */ (button.closest(".task"));
    if (task.matches(".study")) emptyPanel(task);
    else cancelTask(task);
    // The slow solve may have cut short the quick one, which finds the board's traps.
    if (task.id === "exact") applySettings({ addsToHistory: false });
  },
  watch(button) {
    const panel = one("#replay");
    const field = /** @type {HTMLInputElement} */ (one("[data-option=game]", panel));
    field.value = valueOf(button);
    changePanelOption(field);
    panel.setAttribute("open", "");
    one("summary", panel).focus();
    panel.scrollIntoView();
  },
  "roll-on"() {
    toggleAutoplay(lab);
  },
  copy(button) {
    copy(button, valueOf(button) === "link" ? addressOf(settings) : (one("#line").textContent ?? ""));
  },
  "save-lab"(button) {
    download(valueOf(button), copyOfPage(settings));
  },
};

/**
 * Puts an obstacle or the start on a point. Only the lone hiker's board offers that choice of tools.
 * @param {HTMLElement} point
 */
function touchPoint(point) {
  const [obstacleTool, startTool] = /** @type {HTMLInputElement[]} */ (all("#tool input"));
  setTabStop(point);
  // A touch on the hiker picks it up, and the next one puts it down.
  if (startTool && "start" in point.dataset) {
    startTool.checked = true;
    return;
  }
  changeSetting(startTool?.checked ? "start-on" : "obstacle-on", point.dataset.point ?? "");
  if (obstacleTool) obstacleTool.checked = true;
}

/** @param {HTMLElement} control */
function changePanelOption(control) {
  const panel = control.closest(".study");
  if (!(panel instanceof HTMLElement)) return;
  stopAutoplay();
  fillPanel(lab, panel, { turn: "0", [control.dataset.option ?? ""]: valueOf(control) });
}

/**
 * Listens to every element that matches, also those drawn later.
 * @type {(type: string, selector: string, action: (element: HTMLElement, event: Event) => void) => void}
 */
function on(type, selector, action) {
  /** @param {Event} event */
  const listener = (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element?.matches("#lab :not([aria-disabled=true])")) action(/** @type {HTMLElement} */ (element), event);
  };
  // A `toggle` event does not bubble, so events are caught on their way down.
  one("#lab").addEventListener(type, listener, { capture: true });
}

function listen() {
  on("mousedown", "button, summary, [data-point]", () => (isPressing = true));
  addEventListener("click", endPress, { capture: true });
  // A press that ends elsewhere gives no click.
  addEventListener("mouseup", () => setTimeout(endPress));
  on("click", "[data-set]", (button) => changeSetting(button.dataset.set ?? "", valueOf(button)));
  on("click", "[data-do]", (button) => ACTIONS[button.dataset.do ?? ""](button));
  on("click", "[data-save]", (button) => save(lab, button));
  on("click", "[data-point]", touchPoint);
  on("click", "button[data-option]", changePanelOption);
  on("input", "[type=range]", changePanelOption);
  on("change", "[name]:not([name=tool])", changeField);
  on("change", ":is(select, input:not([type=range]))[data-option]", changePanelOption);
  on("toggle", ".study.task[open]:not([data-shown], [aria-busy])", (panel) => fillPanel(lab, panel));
  on("keydown", "[data-point]", (point, event) => {
    const { key } = /** @type {KeyboardEvent} */ (event);
    if (key === " " || key === "Enter") {
      touchPoint(point);
      event.preventDefault();
    } else if (moveFocus(point, key)) {
      event.preventDefault();
    }
  });
  addEventListener("popstate", followLink);
  guardFocus(one("#lab"));
}

// The note on what the page needs comes back if the program cannot be loaded.
one("#needs").hidden = true;
// The address of a file means nothing on another machine.
one("#lab").classList.toggle("from-disk", !location.protocol.startsWith("http"));
loadProgram().then(
  () => {
    listen();
    showTips();
    followLink();
  },
  () => (one("#needs").hidden = false),
);
