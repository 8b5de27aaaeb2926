// Part 9: the program, and its version to fill in, as files.
import { download, find, findAll, onPress } from "./page.js";

/** @param {HTMLElement} section */
export function setUpProgram(section) {
  for (const listing of findAll(section, ".listing", HTMLElement)) {
    const source = find(listing, "pre", HTMLElement).textContent ?? "";
    onPress(listing, "[data-file]", (button) => {
      download(button.dataset.file ?? "", new Blob([source], { type: "text/x-python" }));
    });
  }
}
