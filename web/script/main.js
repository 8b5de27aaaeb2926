// The page's settings live in its link. Each change goes to the program, which says what to show and what to play.
import { moveFocus, setTabStop, showTips } from "./board.js";
import { copy } from "./files.js";
import { all, cancelTask, one, prefersReducedMotion, runTask, show, valueOf } from "./page.js";
import { fillPanel, resetPanels, save, stopAutoplay, toggleAutoplay } from "./panels.js";
import { compile, instantiate } from "./program.js";
import { playRun } from "./run.js";
import { makeLoneWorker, makeWorkerPool } from "./workers.js";
/** @import { Lab } from "./page.js" */
/** @import { LoneWorker } from "./workers.js" */

/** During a run, the result is drawn again this often, in milliseconds. */
const REDRAW_INTERVAL = 80;

/** @type {string[][]} The names and values of the link. */
let settings = [];
/** @type {Lab} */
let lab;
/** @type {WebAssembly.Module} */
let compiled;
/** @type {string | null} The race that these settings need solved for `expert`, if that takes seconds. */
let slowRace = null;
/** @type {LoneWorker | null} It holds the last such solve, so it plays those races. */
let expertWorker = null;
let runController = new AbortController();
/** @type {AbortController | null} It is set once the search for an unfinished game has begun, so a run has only one. */
let searchController = null;
let gamesWanted = 0;
let gamesPlayed = 0;
let redrawTimer = 0;

/** Like the command's, a drawn seed is short enough to copy by hand. */
const randomSeed = () => String(Math.floor(Math.random() * 1e9));

const currentLink = () => ({ settings, languages: navigator.languages });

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
}

/**
 * Finds the exact values. A slow solve is done only if the reader `insists`, by pressing its button.
 * @param {{insists: boolean}} how
 */
async function solve({ insists }) {
  const exact = await runTask(one("#exact"), (signal, onProgress) =>
    lab.askWorker({ ask: "solve", insists }, signal, onProgress),
  );
  if (!exact) return;
  lab.ask({ ask: "setExact", exact });
  drawPage();
}

async function solveExpert() {
  const race = slowRace;
  if (!race) return;
  const worker = makeLoneWorker(compiled);
  const solved = await runTask(one("#expert"), (signal, onProgress) => {
    signal.addEventListener("abort", worker.end);
    return worker.ask({ worker: { link: currentLink(), question: { ask: "solveExpert" } } }, signal, onProgress);
  });
  if (!solved) return worker.end();
  expertWorker?.end();
  expertWorker = worker;
  lab.ask({ ask: "setExpert", race });
  const hadFocus = one("#expert").contains(document.activeElement);
  applySettings({ addsToHistory: false });
  if (hadFocus) one("[data-do=play]").focus();
}

/**
 * Finds the first of these games that did not finish, and shows on the board where its pawns stood.
 * @type {(from: number, to: number) => Promise<void>}
 */
async function showUnfinishedGame(from, to) {
  if (searchController) return;
  searchController = new AbortController();
  const stuck = await lab.askWorker({ ask: "findStuck", games: { from, to } }, searchController.signal);
  if (!stuck || stuck.fault) return;
  lab.ask({ ask: "setStuck", stuck });
  drawPage();
}

/** @param {boolean} isAnimated */
async function playMissingGames(isAnimated) {
  runController = new AbortController();
  const { signal } = runController;
  const result = one("#result");
  result.setAttribute("aria-busy", "true");
  const games = { from: gamesPlayed, to: gamesWanted, isAnimated: isAnimated && !prefersReducedMotion() };
  const fault = await playRun(lab, games, signal, (piece, firstGame) => {
    gamesPlayed = piece.kind === "givenUp" ? 0 : firstGame + piece.games;
    if (piece.unfinished) showUnfinishedGame(firstGame, gamesPlayed);
    if (!redrawTimer) redrawTimer = setTimeout(drawResult, REDRAW_INTERVAL);
  });
  if (signal.aborted) return;
  drawResult();
  if (fault) show(one("#exact > .out"), fault);
  result.removeAttribute("aria-busy");
}

/** @param {boolean} addsToHistory */
function writeLink(addsToHistory) {
  // Commas and slashes are safe in a link, and easier to read as they are.
  const link = `#${new URLSearchParams(settings)}`.replace(/%2C|%2F/g, decodeURIComponent);
  if (link === location.hash) return;
  if (addsToHistory) history.pushState(null, "", link);
  else history.replaceState(null, "", link);
}

/**
 * Shows the page for the settings, and starts the work that it needs.
 * @param {object} how
 * @param {string[]} [how.edit] The name and the new value of a setting to change first.
 * @param {boolean} [how.addsToHistory] Whether Back undoes the change.
 * @param {boolean} [how.restarts] Whether the games already played are dropped.
 * @param {boolean} [how.isAnimated]
 */
function applySettings({ edit, addsToHistory = true, restarts = false, isAnimated = false }) {
  const opened = lab.ask({ ask: "open", link: currentLink(), edit });
  const isNewLanguage = opened.lang !== document.documentElement.lang;
  runController.abort();
  settings = opened.settings;
  gamesWanted = opened.games;
  gamesPlayed = opened.played;
  if (restarts) {
    lab.ask({ ask: "clear" });
    gamesPlayed = 0;
  }
  if (gamesPlayed === 0) {
    searchController?.abort();
    searchController = null;
  }
  writeLink(addsToHistory);
  document.documentElement.lang = opened.lang;
  document.title = opened.title;
  if (opened.isNew) all("#exact").forEach(cancelTask);
  if (opened.slowRace !== slowRace) all("#expert").forEach(cancelTask);
  slowRace = opened.slowRace;
  drawPage();
  one("#result").removeAttribute("aria-busy");
  if (opened.isNew || isNewLanguage) resetPanels(lab, opened.canPlay);
  if (!opened.canPlay) return;
  if (gamesPlayed < gamesWanted) playMissingGames(isAnimated);
  if (opened.isNew) solve({ insists: false });
}

function followLink() {
  settings = [...new URLSearchParams(location.hash.slice(1))];
  if (!settings.some(([name]) => name === "seed")) settings.push(["seed", randomSeed()]);
  applySettings({ addsToHistory: false });
}

/** @type {(name: string, value: string) => void} */
function changeSetting(name, value) {
  const isEmptySeed = name === "seed" && !value.trim();
  applySettings({ edit: [name, isEmptySeed ? randomSeed() : value] });
}

/**
 * What each button does, by its `data-do`.
 * @type {Record<string, (button: HTMLElement) => void>}
 */
const ACTIONS = {
  play(button) {
    // A reader who asks again for as many games as are shown wants to see other games.
    const isAgain = gamesPlayed === Number(valueOf(button));
    if (isAgain) settings = settings.map(([name, value]) => [name, name === "seed" ? randomSeed() : value]);
    applySettings({ edit: ["games", valueOf(button)], restarts: true, isAnimated: true });
  },
  add(button) {
    applySettings({ edit: ["games", valueOf(button)], isAnimated: true });
  },
  stop() {
    if (!one("#result").hasAttribute("aria-busy")) return;
    if (gamesPlayed > 0) {
      applySettings({ edit: ["games", String(gamesPlayed)], addsToHistory: false });
    } else {
      runController.abort();
      one("#result").removeAttribute("aria-busy");
    }
  },
  keep() {
    lab.ask({ ask: "keep" });
    drawResult();
  },
  forget() {
    lab.ask({ ask: "forget" });
    drawResult();
    one("[data-do=keep]").focus();
  },
  solve() {
    solve({ insists: true });
  },
  "solve-expert": solveExpert,
  afresh() {
    location.hash = `seed=${randomSeed()}&lang=${document.documentElement.lang}`;
  },
  study(button) {
    fillPanel(lab, /** @type {HTMLElement} */ (button.closest(".task")));
  },
  abandon(button) {
    const task = button.closest(".task") ?? button;
    cancelTask(task);
    // The Stop button is now hidden, so the focus moves to a control nearby.
    const [control] = all("summary, .idle button, [data-save]", task.closest(".study") ?? task);
    control?.focus();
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
    copy(button, valueOf(button) === "link" ? location.href : (one("#line").textContent ?? ""));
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
    if (element?.matches(":not([aria-disabled=true])")) action(/** @type {HTMLElement} */ (element), event);
  };
  // A `toggle` event does not bubble, so events are caught on their way down.
  one("#lab").addEventListener(type, listener, { capture: true });
}

function listen() {
  on("click", "[data-set]", (button) => changeSetting(button.dataset.set ?? "", valueOf(button)));
  on("click", "[data-do]", (button) => ACTIONS[button.dataset.do ?? ""](button));
  on("click", "[data-save]", (button) => save(lab, button));
  on("click", "[data-point]", touchPoint);
  on("click", "button[data-option]", changePanelOption);
  on("input", "[type=range]", changePanelOption);
  on("change", ":is(select, input:not([type=range]))[data-option]", changePanelOption);
  on("change", "#controls [name]", (field) => {
    const name = field.getAttribute("name") ?? "";
    // Each seat has a list of its own, and together they make one setting.
    const fields = field instanceof HTMLSelectElement ? all(`select[name=${name}]`) : [field];
    changeSetting(name, fields.map(valueOf).join(","));
  });
  on("toggle", ".study[open]:not([data-shown], [aria-busy])", (panel) => fillPanel(lab, panel));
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
}

async function loadProgram() {
  compiled = await compile();
  const askPool = makeWorkerPool(compiled);
  const ask = await instantiate(compiled, () => {});
  lab = {
    ask: (question) => ask({ page: question }),
    askWorker(question, signal, onProgress) {
      // The lesson takes seconds and has a race of its own, so it goes to a worker that Stop can end.
      const askOne = slowRace && expertWorker && question.ask !== "lesson" ? expertWorker.ask : askPool;
      return askOne({ worker: { link: currentLink(), question } }, signal, onProgress);
    },
  };
}

// The note on what the page needs comes back if the program cannot be loaded.
one("#needs").hidden = true;
loadProgram().then(
  () => {
    listen();
    showTips();
    followLink();
  },
  () => (one("#needs").hidden = false),
);
