// The list of contents, the choice of what to print, and the answers that wait until they are asked for.
import { find, findAll, onPress, tell } from "./page.js";

/** The choice lasts as long as the browser's tab, and each file has its own. */
const CHOICE_KEY = `hasard ${location.pathname}`;

/**
 * Does something with the tab's storage. A browser may forbid it, and the choice is then not kept.
 * @type {(use: (storage: Storage) => string | null | void) => string | null | void}
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/**
 * Shows the elements that go with the chosen parts, and hides the others.
 * @param {string[]} chosen
 */
function showWith(chosen) {
  for (const element of findAll(document, "[data-with]", HTMLElement)) {
    const isNeeded = (element.dataset.with ?? "").split(" ").some((id) => chosen.includes(id));
    element.hidden = !isNeeded || chosen.includes(element.dataset.without ?? "");
  }
}

/** @param {HTMLElement} contents */
export function setUpContents(contents) {
  const inputs = findAll(contents, "input", HTMLInputElement);
  const boxes = inputs.filter((input) => input.type === "checkbox");
  const update = () => {
    const chosen = inputs.filter((input) => input.checked).map((input) => input.value);
    for (const box of boxes) {
      find(document, `#${box.value}`, HTMLElement).hidden = !box.checked;
      box.closest("li")?.classList.toggle("left-out", !box.checked);
    }
    showWith(chosen);
    document.documentElement.classList.toggle("for-pupils", chosen.includes("pupils"));
    const minutes = boxes.reduce((sum, box) => sum + (box.checked ? Number(box.dataset.minutes) : 0), 0);
    tell(find(contents, "output", HTMLElement), "total", minutes);
    withStorage((storage) => storage.setItem(CHOICE_KEY, chosen.join(" ")));
  };
  const kept = withStorage((storage) => storage.getItem(CHOICE_KEY));
  if (kept) {
    for (const input of inputs) input.checked = kept.split(" ").includes(input.value);
  }
  contents.addEventListener("change", update);
  onPress(contents, "[data-parts]", (button) => {
    for (const box of boxes) box.checked = (button.dataset.parts ?? "").split(" ").includes(box.value);
    update();
  });
  onPress(contents, "[data-do=print]", () => print());
  findAll(contents, "a", HTMLElement).forEach((link, index) => {
    link.addEventListener("click", () => {
      boxes[index].checked = true;
      update();
    });
  });
  update();
}

/** Folds the answers. They open for printing, and fold again afterwards. */
export function foldAnswers() {
  let folded = findAll(document, ".answer", HTMLDetailsElement);
  const fold = () => {
    for (const answer of folded) answer.open = false;
  };
  addEventListener("beforeprint", () => {
    folded = findAll(document, ".answer:not([open])", HTMLDetailsElement);
    for (const answer of folded) answer.open = true;
  });
  addEventListener("afterprint", fold);
  fold();
}
