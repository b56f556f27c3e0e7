/** Draws a call tree as far as it has grown. */

import { paint, shape, svgElement } from "../drawing/shapes.js";
import { element, find, remInPixels } from "../page/dom.js";
import { clamp, counted, number } from "../plain/numbers.js";
import { fitted, shortened } from "./cells.js";
import { fold, unfold } from "./fold.js";

/** @typedef {import("./calls.js").Call} Call */
/** @typedef {import("./fold.js").TreeNode} TreeNode */
/** @typedef {import("../drawing/shapes.js").Point} Point */
/** @typedef {ReturnType<typeof fold>} Plan */
/** @typedef {(call: Call) => {name: string, value: string, kind: string}} CallLook */

/** The least and the most room for a call, in rem. */
const SMALLEST = { x: 2.9, y: 2.7 };
const LARGEST = { x: 5.4, y: 5.4 };

export class Tree {
  /** @type {(step: number) => void} */
  onClick = () => {};
  /** The function, with its parameters. */
  title = "";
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

  /** The calls around the current one. @param {Call} current @param {number} step @param {CallLook} look */
  draw(current, step, look) {
    this.#drawBoxes(fold(current, this.#room), step, look);
  }

  /** The finished run. If its calls cannot all be read, they are dots. @param {Call[]} calls @param {CallLook} look */
  drawAll(calls, look) {
    const [plan, room] = [unfold(calls), this.#room];
    if (plan.columns <= room.columns && plan.rows <= room.rows)
      this.#drawBoxes(plan, Infinity, look);
    else this.#drawDots(plan);
  }

  /** How many calls fit across and down. */
  get #room() {
    const rem = remInPixels();
    const { clientWidth, clientHeight } = this.#host;
    return {
      columns: Math.floor(clientWidth / (SMALLEST.x * rem)),
      rows: Math.floor((clientHeight - 0.8 * rem) / (SMALLEST.y * rem)),
    };
  }

  /** The room for one call, in pixels. @param {Plan} plan */
  #pitch({ columns, rows }) {
    const rem = remInPixels();
    return {
      x: Math.min(this.#host.clientWidth / columns, LARGEST.x * rem),
      y: Math.min((this.#host.clientHeight - 0.8 * rem) / rows, LARGEST.y * rem),
    };
  }

  /**
   * Draws every call as a dot. It uses only three SVG paths, since there may be ten thousand calls.
   * @param {Plan} plan
   */
  #drawDots(plan) {
    const pitch = this.#pitch(plan);
    const thickness = clamp(0.8 * Math.min(pitch.x, pitch.y), 3, 14);
    const middle = this.#host.clientWidth / 2;
    const at = (/** @type {TreeNode} */ { column, row }) =>
      `${middle + (column + 0.5 - plan.columns / 2) * pitch.x} ${thickness + row * pitch.y}`;
    const branches = plan.nodes.flatMap((node) =>
      node.children.map((child) => `M${at(node)}L${at(child)}`),
    );
    const dots = [true, false].map((isRepeat) => {
      const nodes = plan.nodes.filter((node) => node.call.isRepeat === isRepeat);
      const d = nodes.map((node) => `M${at(node)}h0`).join("");
      return shape("path", {
        class: isRepeat ? "dots repeat" : "dots",
        d,
        "stroke-width": thickness,
      });
    });
    const text = `all ${counted(plan.nodes.length, "call")}; a square is a repeat`;
    this.#show([shape("path", { class: "branch", d: branches.join("") }), ...dots], text);
  }

  /** @param {Plan} plan @param {number} step @param {CallLook} look */
  #drawBoxes(plan, step, look) {
    const { nodes, columns } = plan;
    const [rem, width, pitch] = [remInPixels(), this.#host.clientWidth, this.#pitch(plan)];
    const size = { x: Math.min(pitch.x - 4, 4.2 * rem), y: Math.min(pitch.y * 0.72, 3.2 * rem) };
    const centre = (/** @type {TreeNode} */ { column, row }) => ({
      x: width / 2 + (column + 0.5 - columns / 2) * pitch.x,
      y: 2 + size.y / 2 + row * pitch.y,
    });
    const isMade = (/** @type {TreeNode} */ node) => node.call.made <= step;
    const made = nodes.filter(isMade);
    const branches = made.flatMap((node) =>
      node.children.filter(isMade).map((child) => {
        const [from, to] = [centre(node), centre(child)];
        const d = `M${from.x} ${from.y + size.y / 2}L${to.x} ${to.y - size.y / 2}`;
        return shape("path", { class: `branch ${look(child.call).kind}`, d });
      }),
    );
    const boxes = made.map((node) => callShape(node, centre(node), size, step, look));
    this.#show([shape("g", {}, branches), shape("g", {}, boxes)], captionOf(nodes));
  }

  /** @param {import("../drawing/shapes.js").Shape[]} shapes @param {string} caption */
  #show(shapes, caption) {
    const { clientWidth, clientHeight } = this.#host;
    Object.assign(this.#svg.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
    paint(this.#svg, shapes);
    find("figcaption", this.#figure).replaceChildren(element("b", "", this.title), ` · ${caption}`);
  }
}

/** @param {TreeNode[]} nodes */
function captionOf(nodes) {
  let above = 0;
  for (let call = nodes[0].call.parent; call; call = call.parent) above++;
  if (above) return `folded, ${counted(above, "caller")} above`;
  return nodes.some((node) => node.isFolded) ? "folded" : "the call tree";
}

/**
 * A call's box, with its arguments above its value. Under a folded call is the number of calls that
 * it hides.
 * @param {TreeNode} node
 * @param {Point} centre
 * @param {Point} size
 * @param {number} step
 * @param {CallLook} look
 */
function callShape({ call, isFolded, children }, { x, y }, size, step, look) {
  const { name, value, kind } = look(call);
  /** @param {string} part @param {string} text @param {number} drop @param {number} share */
  function line(part, text, drop, share) {
    const font = fitted(text, size.x - 4, size.y * share);
    return shape("text", { class: part, x, y: y + size.y * drop, "font-size": font }, text);
  }
  const box = { x: x - size.x / 2, y: y - size.y / 2, width: size.x, height: size.y, rx: 6 };
  const hidesCalls = isFolded && !children.length && call.returned <= step;
  return shape("g", { class: `cell call ${kind}`, "data-step": call.made }, [
    shape("rect", box),
    line("arguments", name, -0.24, 0.33),
    line("value", shortened(value), 0.2, 0.45),
    ...(hidesCalls ? [line("folded", `+${number(call.size - 1)}`, 0.69, 0.32)] : []),
  ]);
}
