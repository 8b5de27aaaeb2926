// Part 6: a whole game that Rust played, shown turn by turn.
import { route, walk } from "./board.js";
import { data } from "./data.js";
import { repeatOnPress } from "./pace.js";
import { find, findAll, onPress, setIdle, showDice, tell } from "./page.js";

/** @param {HTMLElement} section */
export function setUpWhole(section) {
  if (data.replay.length === 0) return;
  const slider = find(section, "[type=range]", HTMLInputElement);
  const pawns = findAll(section, ".pawn", SVGElement);
  const starts = pawns.map((pawn) => (pawn.getAttribute("transform")?.match(/-?\d+/g) ?? []).map(Number));

  /** @param {number} played */
  function show(played) {
    const last = data.replay[played - 1];
    pawns.forEach((pawn, index) => {
      let [[x, y], isIn, hasJustMoved] = [starts[index], false, false];
      // No two pawns share a point, so a turn that leaves from this pawn's point is its own.
      for (const turn of data.replay.slice(0, played)) {
        hasJustMoved = !isIn && turn.path[0][0] === x && turn.path[0][1] === y;
        if (hasJustMoved) [[x, y], isIn] = [turn.path[turn.path.length - 1], turn.home];
      }
      walk(pawn, hasJustMoved ? last.path : [[x, y]]);
      pawn.classList.toggle("home", isIn && !hasJustMoved);
    });
    find(section, ".routes", SVGElement).replaceChildren(...(last ? [route(`seat-${last.seat}`, last.path, [])] : []));
    showDice(section, last?.dice ?? []);
    const isOver = played === data.replay.length;
    tell(find(section, ".status", HTMLElement), isOver ? "end" : last ? "turn" : "start", played, last?.seat + 1);
    for (const action of ["step", "finish"]) setIdle(section, action, isOver);
    slider.valueAsNumber = played;
    return !isOver;
  }

  const step = () => show(Math.min(slider.valueAsNumber + 1, data.replay.length));
  const stop = repeatOnPress(find(section, "[data-do=finish]", HTMLElement), 600, step);
  onPress(section, "button:not([data-do=finish])", stop);
  onPress(section, "[data-do=step]", step);
  onPress(section, "[data-do=reset]", () => show(0));
  slider.addEventListener("input", () => {
    stop();
    show(slider.valueAsNumber);
  });
  show(0);
}
