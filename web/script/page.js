// Finds things in the page, and brings it up to date without taking the focus from anything.
/** @import { Send } from "./crew.js" */
/** @import { Answer, Question } from "./program.js" */

/**
 * The program, with the page's settings added to each question.
 * @typedef {object} Lab
 * @property {(question: Question) => Answer} here
 * @property {Send} away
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

export const prefersStillness = () => matchMedia("(prefers-reduced-motion)").matches;

/**
 * Gives `root` this content, changing only what differs. The markup is the program's, which escapes all text.
 * @type {(root: Element, html: string) => void}
 */
export function show(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  matchChildren(root, template.content);
}

/** @type {(old: ParentNode, fresh: ParentNode) => void} */
function matchChildren(old, fresh) {
  /** @type {(node: Node) => string} */
  const kindOf = (node) => node.nodeName + (node instanceof Element ? node.id : "");
  let at = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    let twin = at;
    while (twin && node instanceof Element && node.id && kindOf(twin) !== kindOf(node)) twin = twin.nextSibling;
    if (!twin || kindOf(twin) !== kindOf(node)) {
      old.insertBefore(node, at);
      continue;
    }
    while (at !== twin) at = removed(at);
    at = twin.nextSibling;
    if (twin instanceof Element && node instanceof Element) matchElement(twin, node);
    else if (twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
  }
  while (at) at = removed(at);
}

/** @type {(node: ChildNode | null) => ChildNode | null} */
function removed(node) {
  const next = node?.nextSibling ?? null;
  node?.remove();
  return next;
}

/** The reader and the script set these, and a new drawing does not take them away. */
const STATES = ["open", "aria-busy", "data-shown", "tabindex"];

/** @type {(old: Element, fresh: Element) => void} */
function matchElement(old, fresh) {
  if (old.hasAttribute("data-own") && fresh.hasAttribute("data-own")) return;
  const [typed, chosen] = [old.getAttribute("value"), valueOf(fresh.hasAttribute("data-chosen") ? old : fresh)];
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !STATES.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  matchChildren(old, fresh);
  if (old instanceof HTMLSelectElement) old.selectedIndex = Math.max(0, [...old.options].map(valueOf).indexOf(chosen));
  if (!(old instanceof HTMLInputElement)) return;
  if (old.type === "radio") old.checked = fresh.hasAttribute("checked");
  // What is being typed is left alone.
  else if (typed !== chosen || old !== document.activeElement) old.value = chosen;
}

/** @type {WeakMap<Element, AbortController>} */
const underWay = new WeakMap();

/** @param {Element} task */
export function abandon(task) {
  underWay.get(task)?.abort();
  task.removeAttribute("aria-busy");
}

/**
 * Does the work of a `.task`, in place of any that it had. It shows the progress, then the answer or its fault.
 * @param {HTMLElement} task
 * @param {(signal: AbortSignal, onProgress: (share: number) => void) => Promise<Answer | null>} work
 */
export async function perform(task, work) {
  abandon(task);
  const controller = new AbortController();
  const bar = task.querySelector("progress");
  underWay.set(task, controller);
  task.setAttribute("aria-busy", "true");
  bar?.removeAttribute("value");
  const answer = await work(controller.signal, (share) => bar?.setAttribute("value", String(share)));
  if (!answer || controller.signal.aborted) return null;
  task.removeAttribute("aria-busy");
  show(one(":scope > .out", task), answer.fault ?? answer.html ?? "");
  return answer.fault ? null : answer;
}
