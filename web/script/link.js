// Reads and writes the page's link, and makes a copy of the page that opens on it.

/** Safari refuses a hundred changes of address in a row. The page tries again after this many milliseconds. */
const RETRY_DELAY = 1000;
/** The page as its file holds it, before anything is drawn. */
const BLANK_PAGE = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

let retryTimer = 0;
let owesHistory = false;

/**
 * Commas and slashes are safe in a link, and easier to read as they are.
 * @param {string[][]} settings
 */
const spellLink = (settings) => `#${new URLSearchParams(settings)}`.replace(/%2C|%2F/g, decodeURIComponent);

/** @param {string[][]} settings */
export const addressOf = (settings) => new URL(spellLink(settings), location.href).href;

/** The names and values in the address, or else those that this copy of the page was saved with. */
export function readLink() {
  owesHistory = false;
  const link = location.hash || (BLANK_PAGE.dataset.link ?? "");
  return [...new URLSearchParams(link.slice(1))];
}

/** @type {(settings: string[][], addsToHistory: boolean) => void} */
export function writeLink(settings, addsToHistory) {
  const link = spellLink(settings);
  clearTimeout(retryTimer);
  owesHistory ||= addsToHistory;
  try {
    if (link !== location.hash) history[owesHistory ? "pushState" : "replaceState"](null, "", link);
    owesHistory = false;
  } catch {
    retryTimer = setTimeout(() => writeLink(settings, false), RETRY_DELAY);
  }
}

/** @param {string[][]} settings */
export function copyOfPage(settings) {
  const copy = /** @type {HTMLElement} */ (BLANK_PAGE.cloneNode(true));
  copy.dataset.link = spellLink(settings);
  return new Blob([`<!DOCTYPE html>\n${copy.outerHTML}\n`], { type: "application/octet-stream" });
}
