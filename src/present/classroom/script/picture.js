// Saves a chart as a PNG: what the screen shows of it, on white, over the settings that it was made with.
//
// Its drawings are copied into one SVG image, and its words are written on the canvas. A foreignObject could hold
// both, but not every browser lets a canvas that has shown one be read.
import { shape } from "./board.js";
import { download, find, findAll, sentence } from "./page.js";

// These lengths are in pixels of the saved file.
const PICTURE_WIDTH = 1600;
const PICTURE_MARGIN = 50;
const NOTE_SIZE = 32;
const NOTE_LEADING = 44;
/** An image does not see the page's style sheet, so each shape takes these properties with it. */
const LOOKS = `fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity vector-effect overflow
  font-family font-size font-weight letter-spacing text-anchor dominant-baseline`.split(/\s+/);

export function offerPictures() {
  const main = find(document, "main", HTMLElement);
  for (const figure of findAll(main, ".chart, .heat-map, .tree", HTMLElement)) {
    const title = find(figure, "figcaption", HTMLElement).textContent ?? "";
    const button = document.createElement("button");
    button.className = "control save";
    button.textContent = "PNG";
    button.title = sentence(main, "save", title);
    button.setAttribute("aria-label", button.title);
    button.addEventListener("click", async () => {
      const name = title.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\w+/g)?.join("-");
      const canvas = await paint(figure);
      canvas.toBlob((png) => {
        if (png) download(`${name}.png`, png);
      });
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
  const noteFont = `${NOTE_SIZE}px ${getComputedStyle(figure).fontFamily}`;
  pen.font = noteFont;
  const notes = notesOf(figure).flatMap((note) => wrap(pen, note));
  const notesTop = Math.ceil(zoom * box.height + 1.5 * PICTURE_MARGIN);
  canvas.width = PICTURE_WIDTH;
  canvas.height = notesTop + NOTE_LEADING * notes.length + PICTURE_MARGIN / 2;

  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  // Sizing the canvas has reset its font.
  pen.font = noteFont;
  pen.fillStyle = getComputedStyle(figure).color;
  pen.textBaseline = "middle";
  notes.forEach((note, line) => pen.fillText(note, PICTURE_MARGIN, notesTop + NOTE_LEADING * (line + 0.5)));

  // The figure's words are placed by their coordinates on the screen.
  const left = box.left - PICTURE_MARGIN / zoom;
  const top = box.top - PICTURE_MARGIN / zoom;
  pen.setTransform(zoom, 0, 0, zoom, -left * zoom, -top * zoom);
  writeWords(pen, figure);
  pen.resetTransform();

  const { width, height } = canvas;
  const viewBox = [left, top, width / zoom, height / zoom].join(" ");
  const whole = shape("svg", { width, height, viewBox }, ...drawings(figure, zoom));
  const svg = new XMLSerializer().serializeToString(whole);
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
  pen.drawImage(image, 0, 0);
  return canvas;
}

/**
 * The lines under a picture: the figure's score, its settings, and the board, which a race's figures leave out.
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
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    pen.fillStyle = color;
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
  const copy = /** @type {SVGElement} */ (element.cloneNode());
  const style = getComputedStyle(element);
  // A non-scaling stroke is measured in pixels of the image, so it must be zoomed here.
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
