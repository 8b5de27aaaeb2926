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
  const found = [...root.querySelectorAll(selector)].filter((element) => element instanceof type);
  return /** @type {T[]} */ (found);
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
 * Makes the Reset button call `clear`, and then turns it into an Undo button.
 * @param {ParentNode} root
 * @param {() => (() => void) | undefined} clear Returns a function that undoes it, if it cleared anything.
 * @returns {() => void} A function that turns the button back into Reset.
 */
export function onReset(root, clear) {
  const button = find(root, "[data-do=reset]", HTMLButtonElement);
  /** @type {(() => void) | undefined} */
  let undo;
  const withdrawUndo = () => {
    undo = undefined;
    tell(button, "reset");
  };
  button.addEventListener("click", () => {
    if (undo) {
      undo();
      withdrawUndo();
    } else {
      undo = clear();
      tell(button, undo ? "undo" : "reset");
    }
  });
  return withdrawUndo;
}

/** @type {(name: string, content: Blob) => void} */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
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

/**
 * Shows one of the element's own sentences in it. An empty `key` clears it.
 * @type {(element: HTMLElement, key: string, ...values: (string | number)[]) => void}
 */
export function tell(element, key, ...values) {
  element.textContent = sentence(element, key, ...values);
}

/** @type {(value: number, decimals?: number) => string} */
export function decimal(value, decimals = 0) {
  // A value that rounds to zero loses its minus sign.
  const rounded = value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "");
  const [whole, rest] = rounded.split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, french ? "\u202f" : ",");
  return rest ? grouped + (french ? "," : ".") + rest : grouped;
}

/** @type {(share: number, decimals: number) => string} */
export function percent(share, decimals) {
  return decimal(100 * share, decimals) + (french ? "\u202f%" : "%");
}

/**
 * How many decimals it takes for a share not to round to 0 or 1. It is at least `fewest`.
 * @type {(share: number, fewest: number) => number}
 */
export function decimalsFor(share, fewest) {
  const margin = Math.min(share, 1 - share);
  return margin > 0 ? Math.max(fewest, Math.ceil(-Math.log10(1.99 * margin))) : fewest;
}

/**
 * Writes a percentage, which reads 0% or 100% only if the share is exactly that.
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
  if (margin < 1e-3) return percent(share, 3);
  return percent(share, margin < 1e-2 ? 2 : 1);
}
