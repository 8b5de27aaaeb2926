// Part 6: a whole game that Rust played, shown turn by turn.
import { inWords, route, shape, walk } from "./board.js";
import { data } from "./data.js";
import { repeatOnPress } from "./pace.js";
import { find, findAll, onPress, sentence, setIdle, setValue, showDice, tell } from "./page.js";
/** @import { Turn } from "./data.js" */

/**
 * The way of the pawn, and a halo that picks it out even if it did not move.
 * @type {(turn: Turn) => Element[]}
 */
function marksOf({ seat, path, rebounds }) {
  const [cx, cy] = path[path.length - 1];
  return [shape("circle", { class: "halo", cx, cy, r: 48 }), route(`seat-${seat}`, path, rebounds)];
}

/** @param {HTMLElement} section */
export function setUpWhole(section) {
  if (data.replay.length === 0) return;
  const slider = find(section, "[type=range]", HTMLInputElement);
  const status = find(section, ".status", HTMLElement);
  const pawns = findAll(section, ".stage .pawn", SVGElement);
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
    find(section, ".routes", SVGElement).replaceChildren(...(last ? marksOf(last) : []));
    showDice(section, last ? [last.direction, last.count] : []);
    findAll(section, ".players li", HTMLElement).forEach((player, seat) => {
      const arrivals = data.replay.slice(0, played).filter((turn) => turn.seat === seat && turn.home);
      setValue(player, "home", String(arrivals.length));
      player.classList.toggle("moving", seat === last?.seat);
    });
    const isOver = played === data.replay.length;
    if (!last) tell(status, "start");
    else tell(status, last.home ? "home" : "turn", played, last.seat + 1, inWords(last, last.home));
    if (isOver) status.append(" ", sentence(status, "end"));
    for (const action of ["step", "finish"]) setIdle(section, action, isOver);
    slider.valueAsNumber = played;
    return !isOver;
  }

  const step = () => show(Math.min(slider.valueAsNumber + 1, data.replay.length));
  const stop = repeatOnPress(find(section, "[data-do=finish]", HTMLElement), 1200, step);
  onPress(section, "button:not([data-do=finish])", stop);
  onPress(section, "[data-do=step]", step);
  onPress(section, "[data-do=reset]", () => show(0));
  slider.addEventListener("input", () => {
    stop();
    show(slider.valueAsNumber);
  });
  show(0);
}
