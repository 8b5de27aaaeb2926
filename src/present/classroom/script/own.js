// Part 3: the games that the class played on paper.
import { data } from "./data.js";
import { Lengths } from "./lengths.js";
import { decimal, find, tell } from "./page.js";
/** @import { Walker } from "./data.js" */

const LARGEST_TYPED = 1_000_000;

/**
 * Splits the text into games. Commas separate them too, except in what may be one number, such as 7,5 or 1,000.
 * @type {(text: string) => string[]}
 */
function wordsOf(text) {
  const words = text.replace(/[^\S\n]*[x×*][^\S\n]*/gi, "x").split(/[\s;]+/);
  return words.flatMap((word) => {
    const pieces = word.split(",").filter(Boolean);
    const mayBeOneNumber = pieces.length === 2 || /^\d{1,3}(,\d{3})+$/.test(word);
    return mayBeOneNumber ? [pieces.join(",")] : pieces;
  });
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
    for (const word of wordsOf(find(root, "textarea", HTMLTextAreaElement).value)) {
      const [turns = 0, times = 1] = /^\d+(x\d+)?$/.test(word) ? word.split("x").map(Number) : [];
      if (Math.min(turns, times) >= 1 && Math.max(turns, times) <= LARGEST_TYPED) lengths.add(turns, times);
      else unread.push(word.slice(0, 12));
    }
    lengths.draw(root);
    root.classList.toggle("used", lengths.games > 0);
    const named = unread.slice(0, 5).join(" ") + (unread.length > 5 ? " …" : "");
    tell(find(root, ".fault", HTMLElement), named ? "unread" : "", named, decimal(LARGEST_TYPED));
    tell(find(root, ".settings", HTMLElement), "settings", strategyName, decimal(lengths.games));

    const verdict = find(root, ".verdict", HTMLElement);
    if (walker.mean === null || walker.sd === null || lengths.games === 0) return tell(verdict, "");
    const margin = (2 * walker.sd) / Math.sqrt(lengths.games);
    const side = Math.abs(lengths.mean - walker.mean) <= margin ? "inside" : "outside";
    // No game is shorter than one turn.
    tell(verdict, side, decimal(Math.max(1, walker.mean - margin), 2), decimal(walker.mean + margin, 2));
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
