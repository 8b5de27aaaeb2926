// Makes pages with the program, and opens them in headless Chromium as a teacher does: from a file.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PROJECTOR = { width: 1280, height: 720 };
export const PHONE = { width: 375, height: 667 };

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = process.env.HASARD ?? join(root, "target", "debug", "hasard");

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("install Chromium, or set CHROMIUM to its path");
}

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
const folder = mkdtempSync(join(tmpdir(), "hasard-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function hasard(line, ...more) {
  return execFileSync(program, [...line.split(" "), ...more], { encoding: "utf8", stdio: "pipe" });
}

/** The address of the page that this command line writes. */
export function make(line) {
  const path = join(folder, `${line.replace(/\W+/g, "-").slice(0, 120)}.html`);
  if (!existsSync(path)) hasard(line, "--out", path);
  return pathToFileURL(path).href;
}

export function lesson(flags = "--lang en") {
  return make(`report --seed 1 --games 10000 ${flags}`);
}

/** Replaces the page's dice by seeded ones (sfc32), after any faces that a test has put in `loaded`. */
function seedDice() {
  let [a, b, c, d] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  window.loaded = [];
  Math.random = () => {
    if (window.loaded.length > 0) return (window.loaded.shift() - 0.5) / 6;
    const drawn = (a + b + d++) | 0;
    [a, b, c] = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + drawn) | 0];
    return (drawn >>> 0) / 2 ** 32;
  };
}

/** Opens a page for one test, which fails if the page logs an error or asks for anything. */
export async function open(test, address, options = {}) {
  const page = await browser.newPage({ viewport: PROJECTOR, reducedMotion: "reduce", ...options });
  const complaints = [];
  page.setDefaultTimeout(20_000);
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() === address || complaints.push(`request for ${request.url()}`));
  test.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.addInitScript(seedDice);
  await page.goto(address);
  return page;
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

/** The rows of a file of independent values in `tests/data`. */
export function reference(name) {
  const [header, ...lines] = readFileSync(join(root, "tests", "data", name), "utf8").trim().split(/\r?\n/);
  return lines.map((line) => Object.fromEntries(line.split(",").map((cell, at) => [header.split(",")[at], cell])));
}

export function assertNear(actual, expected, margin) {
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} is not within ${margin} of ${expected}`);
}
