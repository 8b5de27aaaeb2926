// Makes pages with the program, and opens them in a headless browser as a teacher does: from a file.
// TEST_BROWSER is `chromium` (the default) or `firefox`. `scripts/find-browser` finds the system's own build.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const PROJECTOR = { width: 1280, height: 720 };
export const PHONE = { width: 375, height: 667 };
/** Tests wait for a state, never for a time. After this many milliseconds the page is taken to hang. */
const PATIENCE = 300_000;

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "hasard-"));
const downloadsPath = join(folder, "downloads");
mkdirSync(downloadsPath);

const LAUNCHERS = {
  chromium: (options) => chromium.launch({ ...options, args: ["--disable-gpu", "--disable-quic"] }),
  // This channel drives an unpatched Firefox, by WebDriver BiDi. From 1.65, Playwright sends it a command
  // (emulation.setMediaFeaturesOverride) that Firefox ESR 153 lacks.
  firefox: (options) => firefox.launch({ ...options, channel: "moz-firefox", downloadsPath }),
};
const name = process.env.TEST_BROWSER ?? "chromium";
assert.ok(name in LAUNCHERS, `TEST_BROWSER must be chromium or firefox, not ${name}`);

/** The options of a test that is long and depends on no browser, or needs what BiDi lacks: touch, Back, no script. */
export const CHROMIUM_ONLY = { skip: name !== "chromium" };

const program = process.env.HASARD ?? join(root, "target", "debug", "hasard");
const executablePath = execFileSync(join(root, "scripts", "find-browser"), [name], { encoding: "utf8" }).trim();
const browser = await LAUNCHERS[name]({ executablePath, timeout: PATIENCE });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function hasard(line, ...more) {
  return execFileSync(program, [...line.split(" "), ...more], { encoding: "utf8", stdio: "pipe" });
}

/** The address of the page, or other file, that this command line writes. */
export function make(line, extension = "html") {
  const path = join(folder, `${createHash("sha1").update(line).digest("hex")}.${extension}`);
  if (!existsSync(path)) hasard(line, "--out", path);
  return pathToFileURL(path).href;
}

/** Replaces the page's dice by seeded ones (sfc32), after any faces that a test has put in `loaded`. */
function seedDice() {
  let [a, b, c, d] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  const loaded = (window.loaded = []);
  Math.random = () => {
    if (loaded.length > 0) return (loaded.shift() - 0.5) / 6;
    const drawn = (a + b + d++) | 0;
    [a, b, c] = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + drawn) | 0];
    return (drawn >>> 0) / 2 ** 32;
  };
}

/** BiDi cannot emulate this preference, so the page's script is told of it directly. */
function preferNoMotion() {
  const match = window.matchMedia.bind(window);
  window.matchMedia = (query) => match(query.includes("prefers-reduced-motion") ? "all" : query);
}

/**
 * Opens a page for one test, which fails if the page logs anything or asks for anything but itself.
 * `motion` lets it animate, and the other options are Playwright's.
 */
export async function open(test, address, { motion = false, ...options } = {}) {
  const page = await browser.newPage({ viewport: PROJECTOR, ...options });
  const complaints = [];
  const isOwn = (url) => url.split("#")[0] === address.split("#")[0] || /^(blob|data|about):/.test(url);
  page.setDefaultTimeout(PATIENCE);
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => isOwn(request.url()) || complaints.push(`request for ${request.url()}`));
  test.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.addInitScript(seedDice);
  if (!motion) await page.addInitScript(preferNoMotion);
  await page.goto(address);
  return page;
}

/** Types over what a field holds. In Firefox, Playwright's `fill` adds to a number instead. */
export async function retype(page, selector, text) {
  await page.focus(selector);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
}

/** Presses a button, and gives the name and the bytes of the file that it saves. */
export async function download(page, selector) {
  if (name === "chromium") {
    const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }
  // Firefox tells of no download that a script makes, so its folder is watched. It fills a file by renaming another.
  await page.click(selector);
  for (let waited = 0; waited < PATIENCE; waited += 50) {
    await sleep(50);
    const [saved, ...others] = readdirSync(downloadsPath);
    const path = join(downloadsPath, saved ?? "");
    if (!saved || others.length > 0 || saved.endsWith(".part") || statSync(path).size === 0) continue;
    const bytes = readFileSync(path);
    rmSync(path);
    return { name: saved, bytes };
  }
  assert.fail(`${selector} saved nothing`);
}

/** Prints on A4, and gives the text of each sheet, with single spaces. */
export async function printed(page) {
  const input = await page.pdf({ format: "A4", preferCSSPageSize: true });
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" });
  return text.split("\f").slice(0, -1).map((sheet) => sheet.normalize("NFKC").replace(/\s+/g, " ").trim());
}

/** Lays the page out by its rules for paper, which BiDi cannot emulate. */
export function styleForPaper(page) {
  return page.evaluate(() => {
    for (const { media } of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
      if (!media) continue;
      media.mediaText = media.mediaText.replace(/print|screen/g, (kind) => (kind === "print" ? "screen" : "print"));
    }
  });
}

export function dataFile(name) {
  return readFileSync(join(root, "tests", "data", name), "utf8");
}

/** The rows of a file of independent values in `tests/data`. */
export function reference(name) {
  const [header, ...lines] = dataFile(name).trim().split(/\r?\n/);
  return lines.map((line) => Object.fromEntries(line.split(",").map((cell, at) => [header.split(",")[at], cell])));
}

export function assertNear(actual, expected, margin) {
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} is not within ${margin} of ${expected}`);
}
