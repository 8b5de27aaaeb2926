// What the lab's tests share. LAB names a page that has just been built; without it, the committed one is tested.
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inflateRawSync } from "node:zlib";
import { make, open } from "./browser.js";

export const COMMITTED = new URL("../../results/lab.html", import.meta.url).href;
export const BUILT = process.env.LAB ? pathToFileURL(process.env.LAB).href : COMMITTED;

export const bytesAt = (address) => readFileSync(fileURLToPath(address));

/** Waits until the page shows a result and nothing is at work. */
export const settled = (page) =>
  page.waitForFunction(() => document.querySelector("#result") && !document.querySelector("[aria-busy]"));

export async function openLab(test, link, { address = BUILT, ...options } = {}) {
  const page = await open(test, `${address}#${link}`, options);
  await settled(page);
  return page;
}

/** Follows a link as if it were typed in the address bar. */
export async function follow(page, link) {
  await page.evaluate((hash) => {
    return new Promise((done) => {
      addEventListener("popstate", done, { once: true });
      location.hash = hash;
    });
  }, link);
  await settled(page);
}

export async function goBack(page, { waits = true } = {}) {
  await page.evaluate(() => {
    return new Promise((done) => {
      addEventListener("popstate", done, { once: true });
      history.back();
    });
  });
  if (waits) await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export async function press(page, selector) {
  await page.click(selector);
  await settled(page);
}

/** Opens a panel, and waits for its answer. */
export async function unfold(page, id) {
  if ((await page.getAttribute(`#${id}`, "open")) === null) await page.click(`#${id} > summary`);
  await page.waitForSelector(`#${id}:not([aria-busy]) > .out > *`);
}

export const textOf = async (page, selector) => (await page.textContent(selector)).replace(/\s+/g, " ").trim();
export const lineOf = (page) => textOf(page, "#line");
export const linkOf = (page) => page.evaluate(() => location.hash.slice(1));

/** The file that this command line saves. */
export const native = (line, extension) => bytesAt(make(line.replace(/^hasard /, ""), extension));

/** Each part of a workbook, by name. Its cells, styles and charts are all there. */
export function partsOf(zip) {
  const parts = {};
  let entry = zip.readUInt32LE(zip.length - 6);
  while (zip.readUInt32LE(entry) === 0x02014b50) {
    const [nameLength, extraLength, commentLength] = [28, 30, 32].map((at) => zip.readUInt16LE(entry + at));
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const packed = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
    parts[zip.toString("utf8", entry + 46, entry + 46 + nameLength)] = inflateRawSync(packed).toString();
    entry += 46 + nameLength + extraLength + commentLength;
  }
  return parts;
}
