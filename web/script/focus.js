// Keeps the keyboard's place: when the control that has the focus goes away, the nearest one takes it.
import { all } from "./page.js";

/** A field is left out, since it would bring up a phone's keyboard. */
const CONTROLS = "summary, button:not([aria-disabled=true])";

/** @param {Element} element */
const isRendered = (element) => element.getClientRects().length > 0;

/** @param {HTMLElement} root */
export function guardFocus(root) {
  /** @type {Element[]} The element that had the focus last, and then its ancestors as they were. */
  let lineage = [];
  root.addEventListener("focusin", (event) => {
    lineage = event.composedPath().filter((target) => target instanceof Element);
  });
  // A click on nothing gives the focus up on purpose.
  addEventListener("click", () => (lineage = document.activeElement === document.body ? [] : lineage), true);

  new MutationObserver(() => {
    const [focused, ...ancestors] = lineage;
    if (!focused || isRendered(focused)) return;
    for (const control of ancestors.flatMap((ancestor) => all(CONTROLS, ancestor))) {
      control.focus({ preventScroll: true });
      if (document.activeElement === control && isRendered(control)) return;
    }
  }).observe(root, { subtree: true, childList: true, attributes: true });
}
