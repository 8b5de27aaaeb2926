// Finds elements, updates the page without taking the focus from anything, and runs the page's tasks.
/** @import { Answer, PageQuestion, WorkerQuestion } from "./program.js" */
/** @import { AskWorker } from "./workers.js" */

/**
 * The two ways to ask the program, and the wait for its result.
 * @typedef {object} Lab
 * @property {(question: PageQuestion) => Answer} ask The page's own copy answers at once.
 * @property {AskWorker<WorkerQuestion>} askWorker A worker gets the page's settings with each question.
 * @property {() => Promise<boolean>} awaitResult It gives false if the result that was awaited will not come.
 */

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @type {(selector: string, root?: ParentNode) => HTMLElement} */
export function one(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return /** @type {HTMLElement} */ (found);
}

/** @type {(field: Element) => string} */
export const valueOf = (field) => /** @type {HTMLInputElement} */ (field).value;

/** @param {Element} task */
export const isBusy = (task) => task.hasAttribute("aria-busy");

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion)").matches;

/**
 * Gives `root` this content, and changes only what differs. The markup comes from the program, which escapes all text.
 * @type {(root: Element, html: string) => void}
 */
export function show(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  updateChildren(root, template.content);
}

/** @type {(old: ParentNode, fresh: ParentNode) => void} */
function updateChildren(old, fresh) {
  let next = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    const match = findMatch(node, next);
    if (!match) {
      old.insertBefore(node, next);
      continue;
    }
    removeUntil(next, match);
    next = match.nextSibling;
    if (match instanceof Element && node instanceof Element) updateElement(match, node);
    else if (match.nodeValue !== node.nodeValue) match.nodeValue = node.nodeValue;
  }
  removeUntil(next, null);
}

/**
 * The old node that can stand for `node`. An element with an id may match any sibling from `first` on,
 * and any other node only `first` itself.
 * @type {(node: Node, first: ChildNode | null) => ChildNode | null}
 */
function findMatch(node, first) {
  /** @type {(node: Node) => string} */
  const idOf = (node) => (node instanceof Element ? node.id : "");
  for (let old = first; old; old = old.nextSibling) {
    if (old.nodeName === node.nodeName && idOf(old) === idOf(node)) return old;
    if (!idOf(node)) break;
  }
  return null;
}

/**
 * Removes `node` and the siblings after it, up to `end`, which stays.
 * @type {(node: ChildNode | null, end: ChildNode | null) => void}
 */
function removeUntil(node, end) {
  while (node && node !== end) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

/** The reader and the script set these attributes, so an update does not remove them. */
const KEPT_ATTRIBUTES = ["open", "aria-busy", "data-shown", "tabindex"];

/**
 * The script fills an element marked `data-own`, and the reader picks the value of one marked `data-chosen`.
 * An update keeps both.
 * @type {(old: Element, fresh: Element) => void}
 */
function updateElement(old, fresh) {
  if (old.hasAttribute("data-own") && fresh.hasAttribute("data-own")) return;
  const lastDrawnValue = /** @type {HTMLInputElement} */ (old).defaultValue;
  const value = valueOf(fresh.hasAttribute("data-chosen") ? old : fresh);
  updateAttributes(old, fresh);
  updateChildren(old, fresh);
  if (old instanceof HTMLSelectElement) {
    old.selectedIndex = Math.max(0, [...old.options].map(valueOf).indexOf(value));
  } else if (old instanceof HTMLInputElement && old.type === "radio") {
    old.checked = fresh.hasAttribute("checked");
  } else if (old instanceof HTMLInputElement || old instanceof HTMLTextAreaElement) {
    const isBeingTyped = old === document.activeElement && value === lastDrawnValue;
    if (!isBeingTyped) old.value = value;
  }
}

/** @type {(old: Element, fresh: Element) => void} */
function updateAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !KEPT_ATTRIBUTES.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** @type {Map<Element, AbortController>} */
const runningTasks = new Map();

/** @param {Element} task */
export function cancelTask(task) {
  runningTasks.get(task)?.abort();
  runningTasks.delete(task);
  task.removeAttribute("aria-busy");
}

/** Cancels the tasks whose element has left the page. */
export function cancelLostTasks() {
  [...runningTasks.keys()].filter((task) => !task.isConnected).forEach(cancelTask);
}

/**
 * Does the work of a `.task` element, in place of any that it had. It shows the progress, then the answer or its fault.
 * It returns null after a fault, or if the task was cancelled.
 * @param {HTMLElement} task
 * @param {(signal: AbortSignal, onProgress: (share: number) => void) => Promise<Answer | null>} work
 */
export async function runTask(task, work) {
  cancelTask(task);
  const controller = new AbortController();
  const bar = task.querySelector("progress");
  runningTasks.set(task, controller);
  task.setAttribute("aria-busy", "true");
  bar?.removeAttribute("value");
  const { signal } = controller;
  const working = work(signal, (share) => bar?.setAttribute("value", String(share)));
  // A worker that was ended never answers.
  const cancelled = new Promise((resolve) => signal.addEventListener("abort", () => resolve(null)));
  const answer = await Promise.race([working, /** @type {Promise<null>} */ (cancelled)]);
  if (signal.aborted) return null;
  runningTasks.delete(task);
  task.removeAttribute("aria-busy");
  if (!answer) return null;
  show(one(":scope > .out", task), answer.fault ?? answer.html ?? "");
  return answer.fault ? null : answer;
}
