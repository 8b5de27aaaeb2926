// Saves a chart as a PNG: what the screen shows of it, on white, over the settings that it was made with.
//
// Its drawings are copied into one SVG image, and its words are written on the canvas. A foreignObject could hold
// both, but not every browser lets a canvas that has shown one be read.
import { shape } from "./board.js";
import { find, findAll, saveFile, sentence } from "./page.js";

/** In pixels of the file. */
const [PICTURE_WIDTH, PICTURE_MARGIN, NOTE_SIZE, NOTE_LEADING] = [1600, 50, 32, 44];
/** An image does not see the page's style sheet, so each shape takes these with it. */
const LOOKS = `fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity vector-effect overflow
  font-family font-size font-weight letter-spacing text-anchor dominant-baseline`.split(/\s+/);

export function offerPictures() {
  const main = find(document, "main", HTMLElement);
  for (const figure of findAll(main, ".chart, .heat-map, .tree", HTMLElement)) {
    const title = find(figure, "figcaption", HTMLElement).textContent ?? "";
    const button = Object.assign(document.createElement("button"), { className: "control save", textContent: "PNG" });
    button.setAttribute("aria-label", (button.title = sentence(main, "save", title)));
    button.addEventListener("click", async () => {
      const name = title.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\w+/g)?.join("-");
      (await paint(figure)).toBlob((png) => png && saveFile(`${name}.png`, png));
    });
    figure.append(button);
  }
}

/** @type {(figure: HTMLElement) => Promise<HTMLCanvasElement>} */
async function paint(figure) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const box = figure.getBoundingClientRect();
  const zoom = (PICTURE_WIDTH - 2 * PICTURE_MARGIN) / box.width;
  const noteFont = (pen.font = `${NOTE_SIZE}px ${getComputedStyle(figure).fontFamily}`);
  const notes = notesOf(figure).flatMap((note) => wrap(pen, note));
  const notesTop = Math.ceil(zoom * box.height + 1.5 * PICTURE_MARGIN);
  canvas.width = PICTURE_WIDTH;
  canvas.height = notesTop + NOTE_LEADING * notes.length + PICTURE_MARGIN / 2;

  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  [pen.font, pen.fillStyle, pen.textBaseline] = [noteFont, getComputedStyle(figure).color, "middle"];
  notes.forEach((note, line) => pen.fillText(note, PICTURE_MARGIN, notesTop + NOTE_LEADING * (line + 0.5)));

  // From here on, places are the screen's.
  const [left, top] = [box.left - PICTURE_MARGIN / zoom, box.top - PICTURE_MARGIN / zoom];
  pen.setTransform(zoom, 0, 0, zoom, -left * zoom, -top * zoom);
  writeWords(pen, figure);
  pen.resetTransform();

  const { width, height } = canvas;
  const viewBox = [left, top, width / zoom, height / zoom].join(" ");
  const whole = shape("svg", { width, height, viewBox }, ...drawings(figure, zoom));
  const svg = new XMLSerializer().serializeToString(whole);
  const image = new Image();
  await new Promise((onload, onerror) => {
    Object.assign(image, { onload, onerror, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  });
  pen.drawImage(image, 0, 0);
  return canvas;
}

/**
 * Its score, the settings that stand above it on paper, and the board unless it is of the race.
 * @type {(figure: HTMLElement) => string[]}
 */
function notesOf(figure) {
  const score = figure.parentElement?.querySelector(":scope > .score")?.childNodes ?? [];
  const settings = figure.closest(".with-settings")?.querySelector(".settings");
  const board = figure.closest("#race") ? null : document.getElementById("board-words");
  return [...score, settings, board].map((note) => note?.textContent ?? "").filter(Boolean);
}

/** @type {(pen: CanvasRenderingContext2D, text: string) => string[]} */
function wrap(pen, text) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    const fits = lines.length > 0 && pen.measureText(longer).width <= PICTURE_WIDTH - 2 * PICTURE_MARGIN;
    if (fits) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** @type {(pen: CanvasRenderingContext2D, element: Element) => void} */
function writeWords(pen, element) {
  const { fontWeight, fontSize, fontFamily, color } = getComputedStyle(element);
  const range = document.createRange();
  for (const node of element.childNodes) {
    if (node instanceof HTMLElement && !node.matches(".control")) writeWords(pen, node);
    if (!(node instanceof Text)) continue;
    [pen.font, pen.fillStyle] = [`${fontWeight} ${fontSize} ${fontFamily}`, color];
    for (const { 0: word, index = 0 } of node.data.matchAll(/[^ ]+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const { left, top, width, height } = range.getBoundingClientRect();
      pen.fillText(word, left, top + 0.53 * height, width);
    }
  }
}

/**
 * Copies of the figure's drawings and shades, each at its place on the screen.
 * @type {(figure: HTMLElement, zoom: number) => Element[]}
 */
function drawings(figure, zoom) {
  const outermost = findAll(figure, "svg", SVGSVGElement).filter((svg) => !svg.ownerSVGElement);
  return [...outermost, ...findAll(figure, ".shades i", HTMLElement)].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const fill = getComputedStyle(element).backgroundColor;
    const copy = element instanceof HTMLElement ? shape("rect", { fill }) : styledCopy(element, zoom);
    for (const [name, value] of Object.entries({ x, y, width, height })) copy.setAttribute(name, String(value));
    return copy;
  });
}

/** @type {(element: Element, zoom: number) => Element} */
function styledCopy(element, zoom) {
  const [copy, style] = [/** @type {SVGElement} */ (element.cloneNode()), getComputedStyle(element)];
  // Such a stroke is measured in pixels of the image.
  const isFixed = style.getPropertyValue("vector-effect") === "non-scaling-stroke";
  for (const look of LOOKS) {
    const value = style.getPropertyValue(look);
    const zooms = isFixed && /^stroke-(width|dash)/.test(look);
    copy.style.setProperty(look, zooms ? value.replace(/[\d.]+/g, (length) => String(zoom * Number(length))) : value);
  }
  for (const node of element.childNodes) {
    copy.append(node instanceof Element ? styledCopy(node, zoom) : node.cloneNode());
  }
  return copy;
}
