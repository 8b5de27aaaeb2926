// Spreads work over time, so that a class sees it happen and the page never freezes.
import { decimal, find, tell } from "./page.js";

const FRAMES = 45;
const MILLISECONDS_PER_FRAME = 25;

/**
 * Makes a queue that does a few jobs at each frame, and then draws.
 * @param {HTMLElement} section
 * @param {() => boolean} work Works on a job, and returns whether that job is done.
 * @param {() => void} draw
 */
export function makeQueue(section, work, draw) {
  let waiting = 0;
  let perFrame = 1;
  let request = 0;
  const frame = () => {
    const until = performance.now() + MILLISECONDS_PER_FRAME;
    const forLater = Math.max(0, waiting - perFrame);
    do {
      if (work()) waiting -= 1;
    } while (waiting > forLater && performance.now() < until);
    draw();
    if (waiting > 0) request = requestAnimationFrame(frame);
    else section.setAttribute("aria-busy", "false");
  };
  return {
    /** @param {number} jobs */
    add(jobs) {
      waiting += jobs;
      perFrame = matchMedia("(prefers-reduced-motion)").matches ? waiting : Math.ceil(waiting / FRAMES);
      section.setAttribute("aria-busy", "true");
      cancelAnimationFrame(request);
      frame();
    },
    /** Drops the jobs that wait, and returns their number. */
    clear() {
      const dropped = waiting;
      waiting = 0;
      cancelAnimationFrame(request);
      section.setAttribute("aria-busy", "false");
      return dropped;
    },
  };
}

/**
 * Says that a change dropped jobs of `what`. With none dropped, it clears what it said.
 * @type {(section: HTMLElement, dropped: number, what?: string) => void}
 */
export function tellDropped(section, dropped, what = "") {
  tell(find(section, ".cut-short", HTMLElement), dropped > 0 ? "cut" : "", decimal(dropped), what);
}

/**
 * Makes a button start and stop the repeating of `step`, which returns whether to go on.
 * @type {(button: HTMLElement, milliseconds: number, step: () => boolean) => () => void}
 * @returns A function that stops it.
 */
export function repeatOnPress(button, milliseconds, step) {
  let timer = 0;
  const show = () => {
    tell(button, timer ? "pause" : "play");
    button.classList.toggle("playing", timer !== 0);
  };
  const stop = () => {
    clearInterval(timer);
    timer = 0;
    show();
  };
  const tick = () => {
    if (!step()) stop();
  };
  button.addEventListener("click", () => {
    if (timer) return stop();
    timer = setInterval(tick, milliseconds);
    show();
    tick();
  });
  return stop;
}
