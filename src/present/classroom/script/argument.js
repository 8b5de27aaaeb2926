// Part 2: which rolls give a case, and how often the dice lead closer.
import { NONE, decimal, find, findAll, onPress, onReset, rate, setValue } from "./page.js";
import { rollDie } from "./table.js";

/** @param {HTMLElement} section */
export function setUpArgument(section) {
  const cells = findAll(section, "[data-case]", HTMLElement);
  const closer = new Set(cells.filter((cell) => cell.matches(".closer")).map((cell) => cell.dataset.case));
  let counts = { rolls: 0, closer: 0 };

  /** @param {string} [chosen] */
  function highlight(chosen) {
    for (const cell of cells) {
      cell.classList.toggle("chosen", cell.dataset.case === chosen);
      if (cell.matches("button")) cell.setAttribute("aria-pressed", String(cell.dataset.case === chosen));
    }
    section.classList.toggle("choosing", chosen !== undefined);
    setValue(section, "rolls", decimal(counts.rolls));
    setValue(section, "closer", counts.rolls ? rate(counts.closer / counts.rolls) : NONE);
  }

  /** @param {typeof counts} shown */
  function show(shown) {
    counts = shown;
    highlight();
  }

  const withdrawUndo = onReset(section, () => {
    const before = counts;
    show({ rolls: 0, closer: 0 });
    return before.rolls > 0 ? () => show(before) : undefined;
  });
  onPress(find(section, ".cases", HTMLElement), "button", (cell) => {
    highlight(cell.matches(".chosen") ? undefined : cell.dataset.case);
  });
  onPress(section, "[data-rolls]", (button) => {
    const cases = Array.from({ length: Number(button.dataset.rolls) }, () => [rollDie(), rollDie()].sort().join(""));
    withdrawUndo();
    counts.rolls += cases.length;
    counts.closer += cases.filter((rolled) => closer.has(rolled)).length;
    highlight(cases.length === 1 ? cases[0] : undefined);
  });
}
