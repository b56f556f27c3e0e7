/**
 * The stage as it looks, as a standalone SVG. It goes by what the browser has laid out, so a new
 * scene needs nothing, and it writes plain attributes, so that drawing programs show it.
 */

import { paint, shape } from "../drawing/shapes.js";
import { find } from "../page/dom.js";
import { copyDrawing, portableText } from "./drawing-copy.js";
import { boxOf, copyBackground, copyCanvas, copyText } from "./html-copy.js";

/** @typedef {import("../drawing/shapes.js").Shape} Shape */
/** @typedef {{markup: string, width: number, height: number}} Snapshot */

const LEFT_OUT = [
  "button:not(#sentence *), .verdict a, select, input, label, #quiz-score",
  ".segments, .notices, .banners, .player, .visually-hidden, #hint:not(.revealed)",
  ".stage:not(:has(.ring.fault)) .explanation",
].join(", ");

/** @returns {Snapshot} */
export function takeSnapshot() {
  const stage = find(".stage");
  for (const animation of stage.getAnimations({ subtree: true })) animation.finish();
  const { x, y, width } = boxOf(stage, 1);
  const sentence = find("#sentence");
  const height = Math.ceil(boxOf(sentence).y + sentence.scrollHeight - y);
  const frame = { x, y, width: Math.floor(width), height };
  const paper = shape("rect", { ...frame, fill: getComputedStyle(stage).backgroundColor });
  const title = shape("title", {}, portableText(sentence.textContent ?? ""));
  const viewBox = Object.values(frame).join(" ");
  const holder = document.createElementNS("http://www.w3.org/2000/svg", "g");
  const layers = [title, paper, ...[...stage.children].flatMap(new Copier().copy)];
  paint(holder, [shape("svg", { width: frame.width, height, viewBox }, layers)]);
  const markup = new XMLSerializer().serializeToString(holder.children[0]);
  return { markup, width: frame.width, height };
}

class Copier {
  #clips = 0;

  /** @param {Node} node @returns {Shape[]} */
  copy = (node) => {
    if (node instanceof Text) return copyText(node);
    if (!(node instanceof Element) || node.matches(LEFT_OUT)) return [];
    const style = getComputedStyle(node);
    if (style.display === "none" || style.visibility !== "visible") return [];
    if (node instanceof SVGSVGElement) return [copyDrawing(node)];
    if (node instanceof HTMLCanvasElement) return copyCanvas(node);
    const inside = [...node.childNodes].flatMap(this.copy);
    const isClipped = style.overflow !== "visible" && node.id !== "sentence";
    const shapes = [
      ...copyBackground(node, style),
      ...(isClipped ? this.#clip(node, inside) : inside),
    ];
    return style.opacity === "1" ? shapes : [shape("g", { opacity: style.opacity }, shapes)];
  };

  /** @param {Element} frame @param {Shape[]} inside */
  #clip(frame, inside) {
    const id = `clip-${++this.#clips}`;
    return [
      shape("clipPath", { id }, [shape("rect", boxOf(frame))]),
      shape("g", { "clip-path": `url(#${id})` }, inside),
    ];
  }
}
