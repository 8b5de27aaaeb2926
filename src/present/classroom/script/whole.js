// Part 6: a whole game that Rust played, shown turn by turn.
import { inWords, route, shape, walk } from "./board.js";
import { data } from "./data.js";
import { repeatOnPress } from "./pace.js";
import { find, findAll, onPress, sentence, setIdle, setValue, showDice, tell } from "./page.js";
/** @import { Place, Turn } from "./data.js" */

/**
 * Draws the pawn's route, and a halo that picks it out even if it did not move.
 * @type {(turn: Turn) => Element[]}
 */
function marksOf({ seat, path, rebounds }) {
  const [cx, cy] = path[path.length - 1];
  return [shape("circle", { class: "halo", cx, cy, r: 48 }), route(`seat-${seat}`, path, rebounds)];
}

/**
 * Follows the pawn that starts on `start` through these turns.
 * @type {(start: Place, turns: Turn[]) => {place: Place, isHome: boolean, hasJustMoved: boolean}}
 */
function follow(start, turns) {
  let place = start;
  let isHome = false;
  let hasJustMoved = false;
  for (const turn of turns) {
    // No two pawns share a point, so a turn that leaves from this pawn's point is its own.
    const [x, y] = turn.path[0];
    hasJustMoved = !isHome && x === place[0] && y === place[1];
    if (hasJustMoved) {
      place = turn.path[turn.path.length - 1];
      isHome = turn.home;
    }
  }
  return { place, isHome, hasJustMoved };
}

/** @type {(pawn: SVGElement) => Place} */
function startOf(pawn) {
  const [x, y] = (pawn.getAttribute("transform")?.match(/-?\d+/g) ?? []).map(Number);
  return [x, y];
}

/** @param {HTMLElement} section */
export function setUpWhole(section) {
  if (data.replay.length === 0) return;
  const slider = find(section, "[type=range]", HTMLInputElement);
  const status = find(section, ".status", HTMLElement);
  const pawns = findAll(section, ".replayed .pawn", SVGElement);
  const starts = pawns.map(startOf);

  /**
   * Shows the game after this many turns, and returns whether any are left.
   * @param {number} played
   */
  function show(played) {
    const last = data.replay[played - 1];
    pawns.forEach((pawn, index) => {
      const { place, isHome, hasJustMoved } = follow(starts[index], data.replay.slice(0, played));
      walk(pawn, hasJustMoved ? last.path : [place]);
      pawn.classList.toggle("home", isHome && !hasJustMoved);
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
