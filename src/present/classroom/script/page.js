// Finds things in the page, and writes numbers and sentences in its language.

export const NONE = "–";
const french = document.documentElement.lang === "fr";

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
export function findAll(root, selector, type) {
  return [...root.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));
}

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const [first] = findAll(root, selector, type);
  if (!first) throw new Error(`the page has no ${selector}`);
  return first;
}

/** @type {(root: ParentNode, selector: string, action: (button: HTMLButtonElement) => void) => void} */
export function onPress(root, selector, action) {
  for (const button of findAll(root, selector, HTMLButtonElement)) {
    button.addEventListener("click", () => action(button));
  }
}

/**
 * Calls `action` with the chosen strategy and its name in the page, now and at each change.
 * @type {(root: ParentNode, action: (strategy: string, name: string) => void) => void}
 */
export function onStrategy(root, action) {
  const report = () => {
    const chosen = find(root, ".choice :checked", HTMLInputElement);
    action(chosen.value, chosen.nextElementSibling?.textContent ?? "");
  };
  find(root, ".choice", HTMLElement).addEventListener("change", report);
  report();
}

/**
 * Makes the Reset button call `clear`, then offer to undo it. `clear` gives the way back, if anything was cleared.
 * @type {(root: ParentNode, clear: () => (() => void) | undefined) => () => void}
 * @returns What withdraws the offer.
 */
export function onReset(root, clear) {
  const button = find(root, "[data-do=reset]", HTMLButtonElement);
  /** @type {(() => void) | undefined} */
  let undo;
  /** @param {typeof undo} [wayBack] */
  const offer = (wayBack) => {
    undo = wayBack;
    tell(button, undo ? "undo" : "reset");
  };
  button.addEventListener("click", () => {
    if (!undo) return offer(clear());
    undo();
    offer();
  });
  return offer;
}

/** @type {(name: string, content: Blob) => void} */
export function saveFile(name, content) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Dims a button that has nothing to do. Unlike a disabled one, it keeps the keyboard's focus.
 * @type {(root: ParentNode, action: string, isIdle: boolean) => void}
 */
export function setIdle(root, action, isIdle) {
  find(root, `[data-do=${action}]`, HTMLElement).setAttribute("aria-disabled", String(isIdle));
}

/** @type {(root: ParentNode, key: string, text: string) => void} */
export function setValue(root, key, text) {
  find(root, `[data-value=${key}]`, HTMLElement).textContent = text;
}

/** @type {(root: ParentNode, faces: number[]) => void} */
export function showDice(root, faces) {
  findAll(root, ".die", SVGElement).forEach((die, index) => {
    if (faces[index]) die.dataset.face = String(faces[index]);
    else delete die.dataset.face;
  });
}

/**
 * The sentence that the element keeps under `key`, with its blanks filled.
 * @type {(element: HTMLElement, key: string, ...values: (string | number)[]) => string}
 */
export function sentence(element, key, ...values) {
  return (element.dataset[key] ?? "").replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));
}

/** @type {(element: HTMLElement, key: string, ...values: (string | number)[]) => void} */
export function tell(element, key, ...values) {
  element.textContent = sentence(element, key, ...values);
}

/** @type {(value: number, decimals?: number) => string} */
export function decimal(value, decimals = 0) {
  const [whole, rest] = value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "").split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, french ? "\u202f" : ",");
  return rest ? grouped + (french ? "," : ".") + rest : grouped;
}

/** @type {(share: number, decimals: number) => string} */
export function percent(share, decimals) {
  return decimal(100 * share, decimals) + (french ? "\u202f%" : "%");
}

/**
 * At least these decimals, and enough that a share between 0 and 1 is written as neither.
 * @type {(share: number, fewest: number) => number}
 */
export function decimalsFor(share, fewest) {
  const margin = Math.min(share, 1 - share);
  return margin > 0 ? Math.max(fewest, Math.ceil(-Math.log10(1.99 * margin))) : fewest;
}

/**
 * A percentage that is 0 or 100 only if that is so.
 * @type {(share: number) => string}
 */
export function rate(share) {
  return percent(share, Number.isInteger(share) ? 0 : decimalsFor(share, 3) - 2);
}

/**
 * A percentage that never rounds a possible event to impossible, nor a likely one to certain.
 * @type {(share: number) => string}
 */
export function chance(share) {
  const margin = Math.min(share, 1 - share);
  if (share === 0) return percent(0, 0);
  if (margin < 1e-5) return share < 0.5 ? `<\u202f${percent(1e-5, 3)}` : `>\u202f${percent(1 - 1e-5, 3)}`;
  return percent(share, margin < 1e-3 ? 3 : margin < 1e-2 ? 2 : 1);
}
