// Makes an SVG file of what the screen shows of the charts. It holds only lines, shapes and words, each at its
// place, so that a word processor can show it too.
import { all } from "./page.js";

/** This many pixels of white lie around the picture. */
const MARGIN = 20;
const SHAPE_LOOKS = ["stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"];
const TEXT_LOOKS = ["font-family", "font-size", "font-weight"];

/** @type {(name: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => Element} */
function svgElement(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, typeof value === "number" ? value.toFixed(1) : value);
  }
  element.append(...children);
  return element;
}

/** @type {(style: CSSStyleDeclaration, looks: string[]) => Record<string, string>} */
const looksOf = (style, looks) => Object.fromEntries(looks.map((look) => [look, style.getPropertyValue(look)]));

/**
 * SVG 1.1 has no `rgba`, so a colour's opacity goes apart.
 * @type {(name: string, colour: string) => Record<string, string>}
 */
function paintOf(name, colour) {
  const [, channels, opacity] = colour.match(/^rgba\((.*), ([\d.]+)\)$/) ?? [];
  return channels ? { [name]: `rgb(${channels})`, [`${name}-opacity`]: opacity } : { [name]: colour };
}

/**
 * The outline of a mark, in the screen's coordinates. A chart's paths have no command but M, L, H, V and z.
 * @param {SVGGraphicsElement} mark
 */
function outlineOf(mark) {
  const matrix = mark.getScreenCTM() ?? undefined;
  let path = mark.getAttribute("d") ?? "";
  if (mark instanceof SVGLineElement) {
    const [x1, y1, x2, y2] = [mark.x1, mark.y1, mark.x2, mark.y2].map((length) => length.baseVal.value);
    path = `M${x1} ${y1}L${x2} ${y2}`;
  }
  const pen = new DOMPoint();
  return path.replace(/([MLHV])([-\d.]+) ?([-\d.]*)/g, (_, command, first, second) => {
    if (command !== "V") pen.x = Number(first);
    if (command !== "H") pen.y = Number(command === "V" ? first : second);
    const { x, y } = pen.matrixTransform(matrix);
    return `${command === "M" ? "M" : "L"}${x.toFixed(1)} ${y.toFixed(1)}`;
  });
}

/** @param {SVGGraphicsElement} mark */
function copyMark(mark) {
  const style = getComputedStyle(mark);
  const paints = { ...paintOf("fill", style.fill), ...paintOf("stroke", style.stroke) };
  return svgElement("path", { d: outlineOf(mark), ...paints, ...looksOf(style, SHAPE_LOOKS) });
}

/**
 * The words of a text node, line by line as the browser has broken them.
 * @param {Text} node
 */
function linesOf(node) {
  /** @type {{range: Range, top: number}[]} */
  const lines = [];
  for (const { 0: word, index = 0 } of node.data.matchAll(/[^ -]+-?|-/g)) {
    const range = document.createRange();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const { top, width } = range.getBoundingClientRect();
    const last = lines[lines.length - 1];
    if (last?.top === top) last.range.setEnd(node, range.endOffset);
    else if (width > 0) lines.push({ range, top });
  }
  return lines.map(({ range }) => range);
}

/** @param {Element} element */
function copyWords(element) {
  const style = getComputedStyle(element);
  const fill = element instanceof SVGElement ? style.fill : style.color;
  const nodes = [...element.childNodes].filter((node) => node instanceof Text);
  return nodes.flatMap(linesOf).map((line) => {
    const { left, top, width, height } = line.getBoundingClientRect();
    // The length is given, so that the words keep their place in another font.
    const place = { x: left, y: top + 0.8 * height, textLength: width, lengthAdjust: "spacingAndGlyphs" };
    return svgElement("text", { ...place, fill, ...looksOf(style, TEXT_LOOKS) }, line.toString());
  });
}

/** @param {HTMLElement} root */
export function pictureOf(root) {
  const box = root.getBoundingClientRect();
  const frame = {
    x: box.left - MARGIN,
    y: box.top - MARGIN,
    width: String(Math.ceil(box.width) + 2 * MARGIN),
    height: String(Math.ceil(box.height) + 2 * MARGIN),
  };
  const marks = [...root.querySelectorAll("path, line")].filter((mark) => mark instanceof SVGGraphicsElement);
  const picture = svgElement(
    "svg",
    { width: frame.width, height: frame.height, viewBox: Object.values(frame).join(" ") },
    svgElement("rect", { ...frame, fill: "#fff" }),
    ...marks.map(copyMark),
    ...all(":not(button)", root).flatMap(copyWords),
  );
  return new TextEncoder().encode(`${new XMLSerializer().serializeToString(picture)}\n`);
}
