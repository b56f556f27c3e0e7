/** A whole large table at a pixel a cell, with the window's place on it. */

import { ramp } from "../drawing/colors.js";
import { paint, shape, svgElement } from "../drawing/shapes.js";
import { element, find } from "../page/dom.js";
import { clamp } from "../plain/numbers.js";
import { shortened } from "./panel.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Place} Place */

const THINNEST = 24;

export class HeatMap {
  /** @type {(place: Place) => void} */
  onClick = () => {};
  #host = find(".heat");
  #canvas = element("canvas");
  #svg = svgElement("svg", "");
  #scale = element("p", "scale");
  /** @type {Table | null} */
  #painted = null;

  constructor() {
    this.#svg.setAttribute("preserveAspectRatio", "none");
    this.#host.append(this.#canvas, this.#svg, this.#scale);
    this.#canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      const table = this.#painted;
      if (!table) return;
      const i = clamp(
        Math.floor((offsetY / this.#canvas.clientHeight) * table.rows),
        0,
        table.rows - 1,
      );
      const x = Math.floor((offsetX / this.#canvas.clientWidth) * table.columns);
      this.onClick([i, clamp(x - indent(table, i), 0, table.lengths[i] - 1)]);
    });
  }

  /** @param {Table} table */
  layOut({ rows, columns }) {
    const { clientWidth: across, clientHeight } = this.#host;
    const scale = Math.min(across / columns, (clientHeight - 2 * THINNEST) / rows);
    const [width, height] = [columns, rows].map((count) => Math.max(THINNEST, count * scale));
    const box = {
      left: `${(across - width) / 2}px`,
      top: "4px",
      width: `${width}px`,
      height: `${height}px`,
    };
    for (const layer of [this.#canvas, this.#svg]) Object.assign(layer.style, box);
    this.#scale.style.top = `${height + 10}px`;
    this.#svg.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
  }

  /** @param {Table} table @param {number} step @param {import("./panel.js").Panel["frame"]} frame @param {Place[]} route */
  draw(table, step, { left, top, columns, rows }, route) {
    if (this.#painted !== table) this.#paint(table);
    const points = route.map(([i, j]) => `${j + indent(table, i) + 0.5},${i + 0.5}`);
    paint(this.#svg, [
      shape("path", { class: "cover", d: unfilled(table, step) }),
      shape("polyline", { class: "trail", points: points.join(" ") }),
      shape("rect", { class: "window", x: left, y: top, width: columns, height: rows }),
    ]);
  }

  /** @param {Table} table */
  #paint(table) {
    this.#painted = table;
    const colours = ramp("heat");
    const { values, rows, columns, lengths, offsets } = table;
    // Counts grow by orders of magnitude, so they are shaded by their length.
    const grows = ["blank", "obstacles"].includes(table.result.picture);
    const heat = new Float64Array(table.size).map((_, cell) =>
      grows ? Math.log1p(Number(values[cell])) : Number(values[cell]),
    );
    let [coolest, hottest] = [0, 0];
    for (let cell = 0; cell < heat.length; cell++) {
      if (heat[cell] < heat[coolest]) coolest = cell;
      if (heat[cell] > heat[hottest]) hottest = cell;
    }
    const stretch = 255 / (heat[hottest] - heat[coolest] || 1);
    const image = new ImageData(columns, rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < rows; i++) {
      for (let j = 0, start = i * columns + indent(table, i); j < lengths[i]; j++) {
        pixels[start + j] = colours[Math.floor((heat[offsets[i] + j] - heat[coolest]) * stretch)];
      }
    }
    Object.assign(this.#canvas, { width: columns, height: rows });
    this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
    // The largest value is often the answer, which Predict must not show.
    const hides = table.result.params.view === "predict";
    const [low, high] = hides
      ? ["low", "high"]
      : [coolest, hottest].map((cell) => shortened(String(values[cell])));
    this.#scale.replaceChildren(low, element("i", "key"), high);
  }
}

/** @param {Table} table @param {number} i */
const indent = (table, i) => Math.floor((table.columns - table.lengths[i]) / 2);

/** Path data over the cells that are still to be written. @param {Table} table @param {number} step */
function unfilled(table, step) {
  if (step >= table.size) return "";
  const { rows, columns, result } = table;
  const [i, j] = table.placeAt(step + 1);
  const x = j + indent(table, i);
  const laterRows = result.upward ? `M0 0H${columns}V${i}H0z` : `M0 ${i + 1}H${columns}V${rows}H0z`;
  return `${laterRows}M${result.leftward ? x + 1 : x} ${i}H${result.leftward ? 0 : columns}v1H${result.leftward ? x + 1 : x}z`;
}
