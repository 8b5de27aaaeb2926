// The page's settings live in its link. Each change goes to the program, which says what to show and to play.
import { moveFocus, rove } from "./board.js";
import { makeCrew } from "./crew.js";
import { copy } from "./files.js";
import { abandon, all, one, perform, prefersStillness, show, valueOf } from "./page.js";
import { fill, resetPanels, rollOn, save, stopRolling } from "./panels.js";
import { compile, start } from "./program.js";
import { playRun } from "./run.js";
/** @import { Lab } from "./page.js" */

/** During a run, the result is drawn again this often, in milliseconds. */
const REDRAW = 80;

/** @type {string[][]} */
let settings = [];
/** @type {Lab} */
let lab;
let run = new AbortController();
/** @type {AbortController | null} For a game that did not finish. */
let search = null;
let [target, played, redrawing] = [0, 0, 0];

/** Short enough to copy by hand, as the command's. */
const drawSeed = () => String(Math.floor(Math.random() * 1e9));

function drawResult() {
  clearTimeout(redrawing);
  redrawing = 0;
  const { html = "", line } = lab.here({ ask: "result" });
  show(one("#result"), html);
  show(one("#line"), line);
}

function drawPage() {
  show(one("#lab"), lab.here({ ask: "page" }).html ?? "");
  drawResult();
  rove();
}

/** @param {boolean} insists */
async function solve(insists) {
  const found = await perform(one("#exact"), (signal, tell) => lab.away({ ask: "solve", insists }, signal, tell));
  if (!found) return;
  lab.here({ ask: "know", found });
  drawPage();
}

/**
 * Shows the first game that did not finish, which is among these.
 * @type {(from: number, to: number) => Promise<void>}
 */
async function markStuck(from, to) {
  if (search) return;
  const found = await lab.away({ ask: "stuck", from, to }, (search = new AbortController()).signal);
  if (!found) return;
  lab.here({ ask: "mark", found });
  drawPage();
}

/** @param {boolean} isWatched */
async function play(isWatched) {
  const [{ signal }, result] = [(run = new AbortController()), one("#result")];
  result.setAttribute("aria-busy", "true");
  const games = { from: played, to: target, isWatched: isWatched && !prefersStillness() };
  const fault = await playRun(lab, games, signal, (piece, from) => {
    played = piece.givenUp ? 0 : from + piece.games;
    if (piece.unfinished) markStuck(from, played);
    redrawing ||= setTimeout(drawResult, REDRAW);
  });
  if (signal.aborted) return;
  drawResult();
  if (fault) show(one("#exact > .out"), fault);
  result.removeAttribute("aria-busy");
}

/**
 * Shows the settings, after any `edit` of them.
 * @param {{edit?: string[], isStep?: boolean, restarts?: boolean, isWatched?: boolean}} how
 */
function openSettings({ edit, isStep = true, restarts = false, isWatched = false }) {
  const opened = lab.here({ ask: "open", edit });
  const isOtherwiseWorded = opened.lang !== document.documentElement.lang;
  run.abort();
  ({ settings, games: target, played } = opened);
  if (restarts) {
    lab.here({ ask: "clear" });
    played = 0;
  }
  if (played === 0) {
    search?.abort();
    search = null;
  }
  const link = `#${new URLSearchParams(settings)}`.replace(/%2C|%2F/g, decodeURIComponent);
  if (link !== location.hash) history[isStep ? "pushState" : "replaceState"](null, "", link);
  document.documentElement.lang = opened.lang;
  document.title = opened.title;
  if (opened.isNew) all("#exact").forEach(abandon);
  drawPage();
  one("#result").removeAttribute("aria-busy");
  if (opened.isNew || isOtherwiseWorded) resetPanels(lab, opened.isSound);
  if (opened.isSound && played < target) play(isWatched);
  if (opened.isSound && opened.isNew) solve(false);
}

function followLink() {
  settings = [...new URLSearchParams(location.hash.slice(1))];
  if (!settings.some(([name]) => name === "seed")) settings.push(["seed", drawSeed()]);
  openSettings({ isStep: false });
}

/** @type {(name: string, value: string) => void} */
const change = (name, value) => openSettings({ edit: [name, name === "seed" && !value.trim() ? drawSeed() : value] });

/** @type {Record<string, (button: HTMLElement) => void>} */
const ACTIONS = {
  play(button) {
    // Who asks again for the games on show wants to see others.
    const isAgain = played === Number(valueOf(button));
    if (isAgain) settings = settings.map((it) => (it[0] === "seed" ? ["seed", drawSeed()] : it));
    openSettings({ edit: ["games", valueOf(button)], restarts: true, isWatched: true });
  },
  add: (button) => openSettings({ edit: ["games", valueOf(button)], isWatched: true }),
  stop() {
    if (!one("#result").hasAttribute("aria-busy")) return;
    if (played > 0) return openSettings({ edit: ["games", String(played)], isStep: false });
    run.abort();
    one("#result").removeAttribute("aria-busy");
  },
  keep() {
    lab.here({ ask: "keep" });
    drawResult();
  },
  forget() {
    lab.here({ ask: "forget" });
    drawResult();
    one("[data-do=keep]").focus();
  },
  solve: () => solve(true),
  afresh: () => (location.hash = `seed=${drawSeed()}&lang=${document.documentElement.lang}`),
  study: (button) => fill(lab, /** @type {HTMLElement} */ (button.closest(".task"))),
  abandon(button) {
    const task = button.closest(".task") ?? button;
    abandon(task);
    // Stop goes with the work, and would take the keyboard's place with it.
    all("summary, .idle button, [data-save]", task.closest(".study") ?? task)[0]?.focus();
  },
  watch(button) {
    const panel = one("#replay");
    Object.assign(one("[data-option=game]", panel), { value: valueOf(button) });
    choose(one("[data-option=game]", panel));
    panel.setAttribute("open", "");
    one("summary", panel).focus();
    panel.scrollIntoView();
  },
  "roll-on": () => rollOn(lab),
  copy: (button) => copy(button, valueOf(button) === "link" ? location.href : (one("#line").textContent ?? "")),
};

/** @param {HTMLElement} point */
function touch(point) {
  const tools = /** @type {HTMLInputElement[]} */ (all("#tool input"));
  rove(point);
  // A touch on the hiker picks it up, and the next one puts it down.
  if (tools.length > 0 && "start" in point.dataset) return void (tools[1].checked = true);
  const tool = tools.find((it) => it.checked)?.value ?? "obstacle-on";
  change(tool, point.dataset.point ?? "");
  if (tools.length > 0) tools[0].checked = true;
}

/** @param {HTMLElement} control */
function choose(control) {
  const [option, panel] = [control.dataset.option ?? "", control.closest(".study")];
  if (!(panel instanceof HTMLElement)) return;
  stopRolling();
  fill(lab, panel, { turn: "0", [option]: valueOf(control) });
}

/** @type {(type: string, selector: string, action: (element: HTMLElement, event: Event) => void) => void} */
function on(type, selector, action) {
  /** @param {Event} event */
  const listener = (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element?.matches(":not([aria-disabled=true])")) action(/** @type {HTMLElement} */ (element), event);
  };
  // A `toggle` does not bubble.
  one("#lab").addEventListener(type, listener, true);
}

function listen() {
  on("click", "[data-set]", (button) => change(button.dataset.set ?? "", valueOf(button)));
  on("click", "[data-do]", (button) => ACTIONS[button.dataset.do ?? ""](button));
  on("click", "[data-save]", (button) => save(lab, button));
  on("click", "[data-point]", touch);
  on("click", "button[data-option]", choose);
  on("input", "[type=range]", choose);
  on("change", ":is(select, input:not([type=range]))[data-option]", choose);
  on("change", "#controls [name]", (field) => {
    const name = field.getAttribute("name") ?? "";
    const fields = field instanceof HTMLSelectElement ? all(`select[name=${name}]`) : [field];
    change(name, fields.map(valueOf).join(","));
  });
  on("toggle", ".study[open]:not([data-shown], [aria-busy])", (panel) => fill(lab, panel));
  on("keydown", "[data-point]", (point, event) => {
    const { key } = /** @type {KeyboardEvent} */ (event);
    if (key === " " || key === "Enter") touch(point);
    else if (!moveFocus(point, key)) return;
    event.preventDefault();
  });
  addEventListener("popstate", followLink);
}

async function load() {
  const module = await compile();
  const [away, here] = [makeCrew(module), await start(module, () => {})];
  const { languages } = navigator;
  lab = {
    here: (question) => here({ ...question, settings, languages }),
    away: (question, signal, onProgress) => away({ ...question, settings, languages }, signal, onProgress),
  };
}

one("#needs").hidden = true;
load().then(
  () => {
    listen();
    followLink();
  },
  () => (one("#needs").hidden = false),
);
