/** Draws a call tree as far as it has grown. */

import { paint, shape, svgElement } from "../drawing/shapes.js";
import { element, find, remInPixels } from "../page/dom.js";
import { counted, number } from "../plain/numbers.js";
import { fitted, shortened } from "./cells.js";
import { fold } from "./fold.js";

/** @typedef {import("./calls.js").Call} Call */
/** @typedef {import("./fold.js").Node} Node */
/** @typedef {import("../drawing/shapes.js").Point} Point */
/** @typedef {(call: Call) => {value: string, kind: string}} Look */

/** The least and the most room for a call, in rem. */
const SMALLEST = { x: 2.9, y: 2.7 };
const LARGEST = { x: 5.4, y: 5.4 };

export class Tree {
  /** @type {(step: number) => void} */
  onClick = () => {};
  #figure = find("#tree-panel");
  #host = find(".cells", this.#figure);
  #svg = svgElement("svg", "drawing");

  constructor() {
    this.#host.append(this.#svg);
    this.#svg.addEventListener("click", ({ target }) => {
      const call = target instanceof Element && target.closest(".call");
      if (call) this.onClick(Number(call.getAttribute("data-step")));
    });
  }

  /** @param {Call} current @param {number} step @param {Look} look */
  draw(current, step, look) {
    const rem = remInPixels();
    const { clientWidth: width, clientHeight: height } = this.#host;
    const down = height - 0.8 * rem;
    const room = {
      columns: Math.floor(width / (SMALLEST.x * rem)),
      rows: Math.floor(down / (SMALLEST.y * rem)),
    };
    const { nodes, columns, rows } = fold(current, room);
    const pitch = {
      x: Math.min(width / columns, LARGEST.x * rem),
      y: Math.min(down / rows, LARGEST.y * rem),
    };
    const size = { x: Math.min(pitch.x - 4, 4.2 * rem), y: Math.min(pitch.y * 0.72, 3.2 * rem) };
    const centre = (/** @type {Node} */ { column, row }) => ({
      x: width / 2 + (column + 0.5 - columns / 2) * pitch.x,
      y: 2 + size.y / 2 + row * pitch.y,
    });
    const isMade = (/** @type {Node} */ node) => node.call.made <= step;
    const made = nodes.filter(isMade);
    const branches = made.flatMap((node) =>
      node.children.filter(isMade).map((child) => {
        const [from, to] = [centre(node), centre(child)];
        const d = `M${from.x} ${from.y + size.y / 2}L${to.x} ${to.y - size.y / 2}`;
        return shape("path", { class: `branch ${look(child.call).kind}`, d });
      }),
    );
    const boxes = made.map((node) => callShape(node, centre(node), size, step, look));
    Object.assign(this.#svg.style, { width: `${width}px`, height: `${height}px` });
    paint(this.#svg, [shape("g", {}, branches), shape("g", {}, boxes)]);
    this.#caption(nodes);
  }

  /** @param {Node[]} nodes */
  #caption(nodes) {
    let above = 0;
    for (let call = nodes[0].call.parent; call; call = call.parent) above++;
    const isFolded = nodes.some((node) => node.isFolded);
    const folded = above ? `folded, ${counted(above, "caller")} above` : "folded";
    const text = above || isFolded ? folded : "the call tree";
    find("figcaption", this.#figure).replaceChildren(element("b", "", "f(i, j)"), ` · ${text}`);
  }
}

/** Its arguments over its value, and under a folded one how many calls that hides. @param {Node} node @param {Point} centre @param {Point} size @param {number} step @param {Look} look */
function callShape({ call, isFolded }, { x, y }, size, step, look) {
  const { value, kind } = look(call);
  /** @param {string} name @param {string} text @param {number} drop @param {number} share */
  function line(name, text, drop, share) {
    const font = fitted(text, size.x - 4, size.y * share);
    return shape("text", { class: name, x, y: y + size.y * drop, "font-size": font }, text);
  }
  const box = { x: x - size.x / 2, y: y - size.y / 2, width: size.x, height: size.y, rx: 6 };
  const hidesCalls = isFolded && call.returned <= step;
  return shape("g", { class: `cell call ${kind}`, "data-step": call.made }, [
    shape("rect", box),
    line("arguments", call.place.join(","), -0.24, 0.33),
    line("value", shortened(value), 0.2, 0.45),
    ...(hidesCalls ? [line("folded", `+${number(call.size - 1)}`, 0.69, 0.32)] : []),
  ]);
}
