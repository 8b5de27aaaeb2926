// Part 5: the slider, and the choice of a heat map.
import { moveCursor } from "./chart.js";
import { data } from "./data.js";
import { chance, decimal, find, findAll, onStrategy, setValue } from "./page.js";

/** @param {HTMLElement} section */
export function setUpAlways(section) {
  if (data.walkers.textbook.mean === null) return;
  const slider = find(section, "[type=range]", HTMLInputElement);
  const update = () => {
    const k = slider.valueAsNumber;
    setValue(section, "k", decimal(k));
    for (const [name, { atMost }] of Object.entries(data.walkers)) setValue(section, name, chance(atMost[k]));
    moveCursor(section, k / Number(slider.max));
  };
  slider.addEventListener("input", update);
  update();
  onStrategy(section, (name) => {
    for (const map of findAll(section, ".heat-map", HTMLElement)) map.hidden = map.dataset.strategy !== name;
  });
}
