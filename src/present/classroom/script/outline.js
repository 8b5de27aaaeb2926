// The list of contents, the choice of what to print, and the answers that wait until they are asked for.
import { find, findAll, onPress, tell } from "./page.js";

/** @param {HTMLElement} contents */
export function setUpContents(contents) {
  const boxes = findAll(contents, "[type=checkbox]", HTMLInputElement);
  const update = () => {
    for (const box of boxes) {
      find(document, `#${box.value}`, HTMLElement).hidden = !box.checked;
      box.closest("li")?.classList.toggle("left-out", !box.checked);
    }
    const reader = find(contents, ".choice :checked", HTMLInputElement).value;
    document.documentElement.classList.toggle("for-pupils", reader === "pupils");
    const minutes = boxes.reduce((sum, box) => sum + (box.checked ? Number(box.dataset.minutes) : 0), 0);
    tell(find(contents, "output", HTMLElement), "total", minutes);
  };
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
