// Part 3: the games that the class played on paper.
import { data } from "./data.js";
import { Lengths } from "./lengths.js";
import { decimal, find, sentence, tell } from "./page.js";
/** @import { Walker } from "./data.js" */

const MOST_GAMES = 10_000;
const MOST_NAMED = 5;
const LONGEST_NAME = 12;

/** Either has a lone comma between digits, as 11,4 does, or thousands with a leading zero, as 1,000,000 does. */
const MAY_BE_ONE_NUMBER = /^[^,x]*\d,\d[^,x]*$|^\d{1,3}(,\d{3})*,0\d\d(,\d{3})*$/;
const ENTRY = /^\d+(x\d+)?$/;

/**
 * Turns `7 × 4;` into `7x4`.
 * @type {(line: string) => string}
 */
function tightened(line) {
  const bare = /[^\s;](.*[^\s;])?/.exec(line)?.[0] ?? "";
  return bare.replace(/(\d)\s*[x×*]\s*(?=\d)/gi, "$1x");
}

/** @type {(line: string) => string[]} */
function wordsOfLine(line) {
  return line.split(/[\s;]+/).flatMap((word) => {
    const pieces = word.split(",").filter(Boolean);
    const joined = pieces.join(",");
    return MAY_BE_ONE_NUMBER.test(joined) ? [joined] : pieces;
  });
}

/**
 * Splits the text into games, as `scenario/observed.rs` does for the command.
 * @type {(text: string) => string[]}
 */
function wordsOf(text) {
  const lines = text.split("\n").map(tightened).filter(Boolean);
  const isColumn = 2 * lines.filter((line) => ENTRY.test(line)).length > lines.length;
  // The number in a column's heading, such as "Group 2", is no game.
  return lines.flatMap((line) => (isColumn && /^\p{L}/u.test(line) ? [line] : wordsOfLine(line)));
}

/** @type {(words: string[]) => string} */
function inShort(words) {
  const named = words.slice(0, MOST_NAMED).map((word) => word.slice(0, LONGEST_NAME));
  return named.join(" ") + (words.length > MOST_NAMED ? " …" : "");
}

/**
 * @param {HTMLElement} root
 * @returns {(walker: Walker, name: string) => void} A function that sets the strategy to compare with.
 */
export function setUpOwnGames(root) {
  let walker = data.walkers.textbook;
  let strategyName = "";

  function draw() {
    const lengths = new Lengths(walker);
    const unread = [];
    const tooMany = [];
    for (const word of wordsOf(find(root, "textarea", HTMLTextAreaElement).value)) {
      const [turns = 0, times = 1] = ENTRY.test(word) ? word.split("x").map(Number) : [];
      if (turns < 1 || turns > data.cap || times < 1) unread.push(word);
      else if (lengths.games + times > MOST_GAMES) tooMany.push(word);
      else lengths.add(turns, times);
    }
    lengths.draw(root);
    root.classList.toggle("used", lengths.games > 0);
    const fault = find(root, ".fault", HTMLElement);
    const faults = [];
    if (unread.length > 0) faults.push(sentence(fault, "unread", inShort(unread), decimal(data.cap)));
    if (tooMany.length > 0) faults.push(sentence(fault, "many", inShort(tooMany), decimal(MOST_GAMES)));
    fault.textContent = faults.join(" ");
    tell(find(root, ".settings", HTMLElement), "settings", strategyName, decimal(lengths.games));

    const verdict = find(root, ".verdict", HTMLElement);
    if (walker.mean === null || walker.sd === null || lengths.games === 0) return tell(verdict, "");
    const margin = (2 * walker.sd) / Math.sqrt(lengths.games);
    const side = Math.abs(lengths.mean - walker.mean) <= margin ? "inside" : "outside";
    tell(verdict, side, decimal(Math.max(0, walker.mean - margin), 2), decimal(walker.mean + margin, 2));
  }

  root.addEventListener("input", draw);
  // After Back, a browser restores the text without an input event.
  addEventListener("pageshow", () => setTimeout(draw));
  return (chosen, name) => {
    walker = chosen;
    strategyName = name;
    draw();
  };
}
