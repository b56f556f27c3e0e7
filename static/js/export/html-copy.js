/** Boxes, words and canvases as SVG shapes, each where the browser has put it. */

import { shape } from "../drawing/shapes.js";
import { element } from "../page/dom.js";
import { clamp } from "../plain/numbers.js";
import { BELOW_CENTRE_EM, plainValue, portableText } from "./drawing-copy.js";

/** @typedef {import("../drawing/shapes.js").Shape} Shape */
/** @typedef {{x: number, y: number, width: number, height: number}} Rectangle */
/** @typedef {{text: string, left: number, right: number, middle: number}} TextLine */

const CLEAR = "rgba(0, 0, 0, 0)";
const SIDES = ["top", "right", "bottom", "left"];
const LONGEST_CANVAS_SIDE = 2048;
const TAKES_ROOM = /[\p{L}\p{N}\p{P}]/u;

/** @param {Element} part */
export const boxOf = (part, inset = 0) => shrunk(part.getBoundingClientRect(), inset);

/** @param {Rectangle} box @param {number} inset */
function shrunk({ x, y, width, height }, inset) {
  return { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset };
}

/** @param {Element} part @param {CSSStyleDeclaration} style @returns {Shape[]} */
export function copyBackground(part, style) {
  const bands = style.backgroundImage.match(/rgb\([^)]*\)/g) ?? [
    plainValue(style, "background-color"),
  ];
  return [...part.getClientRects()].flatMap(({ x, y, width, height }) => {
    const rx = Math.min(Number.parseFloat(style.borderTopLeftRadius), height / 2);
    // A gradient is only ever a key in a legend, so a band for each of its colours will do.
    const fills = bands.map((fill, band) => {
      const before = (width * band) / bands.length;
      return shape("rect", { x: x + before, y, width: width - before, height, rx, fill });
    });
    return [
      ...(bands[0] === CLEAR ? [] : fills),
      ...copyBorder({ x, y, width, height, rx }, style),
    ];
  });
}

/** @param {Rectangle & {rx: number}} box @param {CSSStyleDeclaration} style */
function copyBorder(box, style) {
  const drawn = SIDES.filter((side) => plainValue(style, `border-${side}-width`) !== "0");
  /** @param {string} side */
  const pen = (side) => ({
    fill: "none",
    stroke: plainValue(style, `border-${side}-color`),
    "stroke-width": plainValue(style, `border-${side}-width`),
    "stroke-dasharray": /dashed|dotted/.test(plainValue(style, `border-${side}-style`))
      ? "3 2"
      : "none",
  });
  if (drawn.length === SIDES.length)
    return ringsOf(box, style).map((ring) => shape("rect", { ...pen("top"), ...ring }));
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const corners = [
    `${box.x} ${box.y}`,
    `${right} ${box.y}`,
    `${right} ${bottom}`,
    `${box.x} ${bottom}`,
  ];
  return drawn.map((side) => {
    const from = SIDES.indexOf(side);
    return shape("path", { d: `M${corners[from]}L${corners[(from + 1) % 4]}`, ...pen(side) });
  });
}

/**
 * A border lies inside its box, whereas a stroke lies astride its line.
 * @param {Rectangle & {rx: number}} box
 * @param {CSSStyleDeclaration} style
 */
function ringsOf(box, style) {
  const whole = Number(plainValue(style, "border-top-width"));
  const isDouble = style.borderTopStyle === "double";
  const width = isDouble ? Math.round(whole / 3) : whole;
  const insets = isDouble ? [width / 2, whole - width / 2] : [width / 2];
  return insets.map((inset) => ({
    ...shrunk(box, inset),
    rx: Math.max(0, box.rx - inset),
    "stroke-width": width,
  }));
}

/** @param {Text} node @returns {Shape[]} */
export function copyText(node) {
  if (!node.parentElement || !node.data.trim()) return [];
  const style = getComputedStyle(node.parentElement);
  const keepsSpaces = ["preserve", "break-spaces"].includes(style.whiteSpaceCollapse);
  const looks = {
    fill: plainValue(style, "color"),
    "font-family": style.fontFamily,
    "font-size": plainValue(style, "font-size"),
    "font-weight": style.fontWeight,
    ...(style.textDecorationLine !== "none" && { "text-decoration": style.textDecorationLine }),
    ...(keepsSpaces && { "xml:space": "preserve" }),
  };
  const drop = BELOW_CENTRE_EM * Number(looks["font-size"]);
  return linesOf(node, keepsSpaces).map(({ text, left, right, middle }) => {
    const shown = style.textTransform === "uppercase" ? text.toUpperCase() : text;
    // The viewer may use another font. `textLength` then keeps the words from overlapping.
    const place = { x: left, y: middle + drop, textLength: right - left };
    return shape("text", { ...place, ...looks }, portableText(shown));
  });
}

/**
 * The text as the browser has wrapped it, each line without the space around it.
 * @param {Text} node @param {boolean} keepsSpaces
 */
function linesOf(node, keepsSpaces) {
  const oneSpace = keepsSpaces ? /\s/g : /\s+/g;
  /** @type {TextLine[]} */
  const lines = [];
  const range = new Range();
  for (const { 0: spaced, 1: letter, index } of node.data.matchAll(/\s*(\S)/gu)) {
    range.setStart(node, index + spaced.length - letter.length);
    range.setEnd(node, index + spaced.length);
    const { left, right, y, height } = [...range.getClientRects()].at(-1) ?? new DOMRect();
    const [line, middle] = [lines.at(-1), y + height / 2];
    if (!height) continue;
    if (!line || Math.abs(middle - line.middle) > height / 2)
      lines.push({ text: letter, left, right, middle });
    else if (left === right && TAKES_ROOM.test(letter)) return withEllipsis(lines, line);
    else Object.assign(line, { text: line.text + spaced.replace(oneSpace, " "), right });
  }
  return lines;
}

/**
 * WebKit gives no width to the letters that an ellipsis hides, so the copy ends where they begin.
 * @param {TextLine[]} lines
 * @param {TextLine} last
 */
function withEllipsis(lines, last) {
  const letter = (last.right - last.left) / last.text.length;
  return lines.with(-1, { ...last, text: `${last.text}…`, right: last.right + letter });
}

/**
 * Copies a canvas enlarged, because a viewer may blur an image with one pixel for each cell.
 * @param {HTMLCanvasElement} canvas
 */
export function copyCanvas(canvas) {
  const box = boxOf(canvas);
  if (!box.width || !canvas.width || !canvas.height) return [];
  const most = Math.floor(LONGEST_CANVAS_SIDE / Math.max(canvas.width, canvas.height));
  const factor = clamp(Math.ceil(box.width / canvas.width), 1, most);
  const size = { width: canvas.width * factor, height: canvas.height * factor };
  const enlarged = Object.assign(element("canvas"), size);
  const pen = Object.assign(enlarged.getContext("2d") ?? {}, { imageSmoothingEnabled: false });
  if (pen instanceof CanvasRenderingContext2D) pen.drawImage(canvas, 0, 0, size.width, size.height);
  const look = { preserveAspectRatio: "none", "image-rendering": "optimizeSpeed" };
  return [shape("image", { ...box, ...look, href: enlarged.toDataURL() })];
}
