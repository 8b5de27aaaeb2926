// Part 1: one hiker, moved by the class or by a strategy.
import { inWords, letters, route, walk } from "./board.js";
import { data } from "./data.js";
import { repeatOnPress } from "./pace.js";
import { find, findAll, onPress, onStrategy, sentence, setIdle, showDice, tell } from "./page.js";
import { chosenMove, isHome, lookUp, placeOf, rollDie } from "./table.js";
/** @import { Move } from "./table.js" */

/** On a larger board, the view closes in on the hiker once it rolls. */
const LARGEST_SIDE_SEEN_WHOLE = 8;
const CLOSE_VIEW = 1400;

/** @param {HTMLElement} section */
export function setUpGame(section) {
  const board = find(section, ".board", SVGElement);
  const wholeBoard = board.getAttribute("viewBox") ?? "";
  const panel = find(section, ".panel .live", HTMLElement);
  const status = find(panel, ".status", HTMLElement);
  const buttons = findAll(panel, ".option", HTMLButtonElement);
  let walker = data.walkers.textbook;
  let at = data.moves.start;
  let turns = 0;
  /** @type {number[]} */
  let dice = [];
  /** @type {Move[]} The moves that the dice allow, until one is taken. */
  let options = [];
  /** @type {number[]} Every point that the hiker has stood on. */
  let trail = [];

  /** @type {(move: Move) => string} */
  const describe = (move) => inWords(move, isHome(move.to));

  /** @type {(move: Move, index: number) => Element} */
  const routeOf = (move, index) =>
    route(index ? "second" : "first", move.path.map(placeOf), move.rebounds.map(placeOf));

  /** @param {Element[]} routes */
  function draw(routes) {
    find(board, ".routes", SVGElement).replaceChildren(...routes);
    const ends = options.map((move) => placeOf(move.to));
    find(board, ".letters", SVGElement).replaceChildren(...letters(placeOf(at), ends));
    find(board, ".trail", SVGElement).setAttribute("d", `M${trail.map(placeOf).join("L")}`);
    showDice(panel, dice);
    buttons.forEach((button, index) => {
      button.disabled = !options[index];
      find(button, "span", HTMLElement).textContent = options[index] ? describe(options[index]) : "";
    });
    setIdle(panel, "roll", options.length > 0 || isHome(at));
    for (const action of ["step", "finish"]) setIdle(panel, action, isHome(at));
    section.classList.toggle("used", turns > 0);
    frame();
  }

  function frame() {
    const isClose = turns > 0 && data.side > LARGEST_SIDE_SEEN_WHOLE;
    const corner = placeOf(at).map((middle) => middle - CLOSE_VIEW / 2);
    board.setAttribute("viewBox", isClose ? [...corner, CLOSE_VIEW, CLOSE_VIEW].join(" ") : wholeBoard);
  }

  function roll() {
    if (options.length > 0 || isHome(at)) return;
    dice = [rollDie(), rollDie()];
    const [first, second] = dice;
    options = [lookUp(at, first, second)];
    if (first !== second) options.push(lookUp(at, second, first));
    turns += 1;
    tell(status, first === second ? "double" : "choose", turns, first, second);
    draw(options.map(routeOf));
  }

  /** @param {number} index */
  function take(index) {
    const move = options[index];
    at = move.to;
    options = [];
    trail.push(...move.path.slice(1));
    walk(find(board, ".live .pawn", SVGElement), move.path.map(placeOf));
    tell(status, isHome(at) ? "home" : "moved", turns, describe(move));
    draw([routeOf(move, index)]);
  }

  /** Takes the strategy's option, after a roll if one is needed. Returns whether the game can go on. */
  function letItChoose() {
    if (isHome(at)) return false;
    roll();
    // The table makes `random` take the first die. That is fair, but on screen it would always be option A.
    if (walker === data.walkers.random) take((rollDie() - 1) % options.length);
    else take(chosenMove(walker, at, dice[0], dice[1]).direction === dice[0] ? 0 : 1);
    if (!walker.lost.includes(at)) return !isHome(at);
    status.append(" ", sentence(status, "lost"));
    return false;
  }

  function reset() {
    at = data.moves.start;
    turns = 0;
    dice = [];
    options = [];
    trail = [at];
    walk(find(board, ".live .pawn", SVGElement), [placeOf(at)]);
    tell(status, "start");
    draw([]);
  }

  const stop = repeatOnPress(find(panel, "[data-do=finish]", HTMLElement), 750, letItChoose);
  onPress(panel, "button:not([data-do=finish])", stop);
  onPress(panel, "[data-do=roll]", () => {
    roll();
    buttons[0].focus({ preventScroll: true });
  });
  onPress(panel, ".option", (button) => {
    take(buttons.indexOf(button));
    find(panel, "[data-do=roll]", HTMLElement).focus({ preventScroll: true });
  });
  onPress(panel, "[data-do=step]", letItChoose);
  onPress(panel, "[data-do=reset]", reset);
  onStrategy(panel, (name) => {
    walker = data.walkers[name];
  });
  addEventListener("beforeprint", () => board.setAttribute("viewBox", wholeBoard));
  addEventListener("afterprint", frame);
  reset();
}
