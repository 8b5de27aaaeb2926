// What the tests of the lesson share.
import { make } from "./browser.js";

export const WALL = "r9c1,r9c2,r9c3,r9c4,r9c5";

export function lesson(flags = "--lang en") {
  return make(`report --seed 1 --games 10000 ${flags}`);
}

export function loadDice(page, ...faces) {
  return page.evaluate((faces) => window.loaded.push(...faces), faces);
}

/** Presses a button, and waits for the games that it starts. */
export async function press(page, selector, times = 1) {
  for (let time = 0; time < times; time++) await page.click(selector);
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
}

/** A figure of an English page, as a number. */
export async function value(page, root, key) {
  return Number((await page.textContent(`${root} [data-value=${key}]`)).replace(/[,%]/g, ""));
}
