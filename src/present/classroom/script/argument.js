// Part 2: which rolls give a case, and how often the dice lead closer.
import { NONE, decimal, find, findAll, onPress, onReset, rate, setValue } from "./page.js";
import { rollDie } from "./table.js";

/** @param {HTMLElement} section */
export function setUpArgument(section) {
  const cells = findAll(section, "[data-case]", HTMLElement);
  const closer = new Set(cells.filter((cell) => cell.matches(".closer")).map((cell) => cell.dataset.case));
  let [rolls, hits] = [0, 0];

  /** @param {string} [chosen] */
  function highlight(chosen) {
    for (const cell of cells) {
      cell.classList.toggle("chosen", cell.dataset.case === chosen);
      if (cell.matches("button")) cell.setAttribute("aria-pressed", String(cell.dataset.case === chosen));
    }
    section.classList.toggle("choosing", chosen !== undefined);
    setValue(section, "rolls", decimal(rolls));
    setValue(section, "closer", rolls ? rate(hits / rolls) : NONE);
  }

  /** @param {number[]} counts */
  function show(counts) {
    [rolls, hits] = counts;
    highlight();
  }

  const withdrawUndo = onReset(section, () => {
    const before = [rolls, hits];
    show([0, 0]);
    return before[0] > 0 ? () => show(before) : undefined;
  });
  onPress(find(section, ".cases", HTMLElement), "button", (cell) => {
    highlight(cell.matches(".chosen") ? undefined : cell.dataset.case);
  });
  onPress(section, "[data-rolls]", (button) => {
    const cases = Array.from({ length: Number(button.dataset.rolls) }, () => [rollDie(), rollDie()].sort().join(""));
    withdrawUndo();
    rolls += cases.length;
    hits += cases.filter((rolled) => closer.has(rolled)).length;
    highlight(cases.length === 1 ? cases[0] : undefined);
  });
}
