// Part 7: the sheet's races step by step, a hand to build, and the table of hands.
import { moveCursor } from "./chart.js";
import { data } from "./data.js";
import { find, findAll, onPress, percent, rate, setIdle, setValue } from "./page.js";

/** @param {HTMLElement} section */
export function setUpRace(section) {
  findAll(section, ".example", HTMLElement).forEach(setUpExample);
  setUpBuilder(find(section, "#hands", HTMLElement));
  setUpSorting(find(section, "#ranking table", HTMLTableElement));
}

/** @param {HTMLElement} example */
function setUpExample(example) {
  const last = findAll(example, ".story li", HTMLElement).length;
  let now = 0;
  /** @param {number} instant */
  const show = (instant) => {
    now = Math.min(last, Math.max(0, instant));
    for (const piece of findAll(example, "[data-instant]", HTMLElement)) {
      piece.classList.toggle("to-come", Number(piece.dataset.instant) > now);
      piece.classList.toggle("now", Number(piece.dataset.instant) === now);
    }
    setIdle(example, "back", now === 0);
    setIdle(example, "step", now === last);
  };
  onPress(example, "[data-do=back]", () => show(now - 1));
  onPress(example, "[data-do=step]", () => show(now + 1));
  show(0);
}

/** @param {HTMLElement} root */
function setUpBuilder(root) {
  const cards = findAll(root, ".builder .gate", HTMLElement);
  const update = () => {
    const held = data.gates.flatMap((gate) => cards.filter((card) => card.dataset.gate === gate).map(() => gate));
    const rank = data.hands.findIndex((hand) => hand.cards === held.join(" "));
    const { exact, best, dealt } = data.hands[rank];
    data.outcomes.forEach((outcome, index) => setValue(root, outcome, rate(exact[index])));
    setValue(root, "best", rate(best));
    setValue(root, "dealt", percent(dealt, 2));
    moveCursor(root, (rank + 1) / (data.hands.length + 1));
  };
  onPress(root, ".cards button", (button) => {
    const card = find(button, ".gate", HTMLElement);
    const next = data.gates[(data.gates.indexOf(card.dataset.gate ?? "") + 1) % data.gates.length];
    card.dataset.gate = next;
    card.textContent = next;
    update();
  });
  update();
}

/** @param {HTMLTableElement} table */
function setUpSorting(table) {
  const headings = findAll(table, "th", HTMLTableCellElement);
  headings.forEach((heading, column) => {
    onPress(heading, "button", () => {
      const sign = heading.getAttribute("aria-sort") === "descending" ? 1 : -1;
      headings.forEach((other) => other.removeAttribute("aria-sort"));
      heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      /** @type {(row: HTMLTableRowElement) => number} */
      const key = (row) => Number(row.cells[column].dataset.key);
      const body = table.tBodies[0];
      const rows = [...body.rows].sort((a, b) => sign * (key(a) - key(b)));
      body.append(...rows);
      table.parentElement?.scrollTo(0, 0);
    });
  });
}
