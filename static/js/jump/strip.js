/** The row of cells with its arcs. It draws only what is in sight, and follows the current cell. */

import { arrowHead, dataOfCell, paint, shape, svgElement } from "../drawing/shapes.js";
import { element, remInPixels } from "../page/dom.js";
import { clamp, range } from "../plain/numbers.js";

/** @typedef {{from: number, to: number, kind: string}} Arc */
/** @typedef {{first: number, last: number, kind: string, labels: string[]}} Bracket It shows the first label that fits. */
/**
 * @typedef {object} Row
 * @property {ArrayLike<number>} values
 * @property {number} start
 * @property {(index: number) => boolean} isGoal
 * @property {string} outsideMark What stands past either end. If it is blank, nothing does.
 */
/**
 * @typedef {object} StripPicture
 * @property {number} focus The index to keep in sight.
 * @property {(index: number) => string} kindOf
 * @property {(inSight: number[], isSeen: (from: number, to: number) => boolean) => Arc[]} arcs
 * @property {(inSight: number[]) => Bracket[]} [brackets]
 */

export class JumpStrip {
  /**
   * Called when a cell is clicked. The index of an "out" slot is -1 or the array's length.
   * @type {(index: number, cell: Element) => void}
   */
  onClick = () => {};
  /** @type {Row} */
  #row = { values: [], start: 0, isGoal: () => false, outsideMark: "" };
  /** Where a click is about to move the start. @type {number | null} */
  #aimedStart = null;
  #digits = 1;
  /** @type {StripPicture | null} */
  #picture = null;
  #svg = svgElement("svg", "drawing");
  #spacer = element("div", "spacer");
  /** The room that a cell takes, the strip's size, and where its first slot begins; all in pixels. */
  #size = { pitch: 0, width: 0, height: 0, margin: 0, rem: 0 };
  #scrolled = 0;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    host.append(this.#svg, this.#spacer);
    host.addEventListener("scroll", () => {
      if (Math.abs(host.scrollLeft - this.#scrolled) < 1) return;
      this.#scrolled = host.scrollLeft;
      this.#paint();
    });
    host.addEventListener("click", (event) => {
      const index = dataOfCell(event, "index");
      const cell = this.#svg.querySelector(`[data-index="${index}"] rect`);
      if (index !== null && cell) this.onClick(index, cell);
    });
    new ResizeObserver(() => this.#layOut()).observe(host);
  }

  get values() {
    return this.#row.values;
  }

  /** @param {Row} row */
  load(row) {
    [this.#row, this.#picture] = [row, null];
    const { values } = row;
    const largest = Array.from(values).reduce((one, other) => Math.max(one, other));
    this.#digits = Math.max(String(largest).length, String(values.length).length * 0.6);
    this.#layOut();
  }

  /** @param {number} index */
  holds(index) {
    return index >= 0 && index < this.values.length;
  }

  /** @param {number | null} index */
  aimStart(index) {
    this.#aimedStart = index;
    this.#paint();
  }

  /** @param {StripPicture} picture */
  draw(picture) {
    this.#picture = picture;
    const { pitch, width } = this.#size;
    const x = this.#centre(picture.focus);
    if (x < width * 0.2 || x > width * 0.8) {
      const furthest = Math.max(0, this.#slots * pitch - width);
      this.#scrolled = Math.round(clamp(this.#scrolled + x - width / 2, 0, furthest));
      this.host.scrollLeft = this.#scrolled;
    }
    this.#paint();
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.host;
    const rem = remInPixels();
    const slots = this.#slots;
    const narrowest = rem * (1 + 0.75 * this.#digits);
    const fit = Math.floor(width / slots);
    const pitch =
      fit >= narrowest ? Math.min(fit, narrowest + 4 * rem) : Math.ceil(narrowest + rem);
    this.#size = { pitch, width, height, margin: Math.max(0, (width - slots * pitch) / 2), rem };
    this.#spacer.style.width = `${slots * pitch}px`;
    this.#svg.setAttribute("width", String(width));
    this.#svg.setAttribute("height", String(height));
    this.#scrolled = this.host.scrollLeft;
    if (this.#picture) this.draw(this.#picture);
  }

  /**
   * Where an index is on screen. Every index past an end is drawn at that end's "out" slot.
   * @param {number} index
   */
  #centre(index) {
    const slot = clamp(index, -1, this.values.length) + this.#slotsOutside;
    return this.#size.margin + (slot + 0.5) * this.#size.pitch - this.#scrolled;
  }

  /** How many slots are drawn beyond each end of the array. */
  get #slotsOutside() {
    return this.#row.outsideMark ? 1 : 0;
  }

  get #slots() {
    return this.values.length + 2 * this.#slotsOutside;
  }

  get #cellHeight() {
    return clamp(this.#size.pitch * 1.1, 3 * this.#size.rem, 4.6 * this.#size.rem);
  }

  #paint() {
    const { pitch, width, height, rem } = this.#size;
    if (!this.#picture || !width) return;
    const { kindOf, arcs, brackets } = this.#picture;
    const { length } = this.values;
    const first = Math.floor(this.#scrolled / pitch) - this.#slotsOutside;
    const last = Math.min(length, first + Math.ceil(width / pitch));
    const isNear = (/** @type {number} */ index) =>
      clamp(index, -1, length) >= first && clamp(index, -1, length) <= last;
    const indices = range(first, last + 1);
    const inside = indices.filter((index) => this.holds(index));
    const seen = arcs(inside, (from, to) => isNear(from) || isNear(to));
    const startLabel = {
      x: this.#centre(this.#aimedStart ?? this.#row.start),
      y: (height + this.#cellHeight) / 2 + 0.75 * rem,
    };
    paint(this.#svg, [
      shape(
        "g",
        {},
        (this.#row.outsideMark ? indices : inside).map((index) => this.#cell(index, kindOf(index))),
      ),
      shape(
        "g",
        {},
        seen.map((arc) => this.#arc(arc)),
      ),
      shape("text", { class: "start", "font-size": 0.85 * rem, ...startLabel }, "start"),
      shape(
        "g",
        {},
        (brackets?.(inside) ?? []).map((bracket) => this.#bracket(bracket)),
      ),
      shape("g", { class: "cut-off" }, this.#signsOfMore(startLabel.y)),
    ]);
  }

  /** Marks each edge at which cells are cut off. @param {number} y */
  #signsOfMore(y) {
    const { width, rem } = this.#size;
    const pointer = (/** @type {number} */ x, /** @type {number} */ way) =>
      arrowHead({ x, y }, { x: way, y: 0 }, 0.7 * rem);
    return [
      ...(this.#centre(0) < 0 ? [pointer(2, -1)] : []),
      ...(this.#centre(this.values.length - 1) > width ? [pointer(width - 2, 1)] : []),
    ];
  }

  /** Draws a bracket under a range of cells. @param {Bracket} bracket */
  #bracket({ first, last, kind, labels }) {
    const { pitch, width, height, rem } = this.#size;
    const ends = [this.#centre(first) - pitch / 2 + 3, this.#centre(last) + pitch / 2 - 3];
    const [left, right] = ends.map((x) => clamp(x, -rem, width + rem));
    const y = (height + this.#cellHeight) / 2 + 1.5 * rem;
    const room = Math.min(right, width) - Math.max(left, 0);
    const label = labels.find((text) => text.length * 0.55 * rem <= room + 6) ?? "";
    const labelAt = { x: Math.max(left, 0) + room / 2, y: y + 1.3 * rem };
    return shape("g", { class: `bracket ${kind}` }, [
      shape("path", { d: `M${left} ${y}v${0.45 * rem}H${right}V${y}` }),
      shape("text", { ...labelAt, "font-size": rem }, label),
    ]);
  }

  /** @param {number} index @param {string} kind */
  #cell(index, kind) {
    const { pitch, rem } = this.#size;
    const [width, height] = [pitch - Math.min(5, pitch / 9), this.#cellHeight];
    const isOut = !this.holds(index);
    const isGoal = this.#row.isGoal(index);
    const text = isOut ? this.#row.outsideMark : String(this.values[index]);
    const size = Math.min(isOut ? 1.1 * rem : height * 0.42, (width - 4) / (0.62 * text.length));
    const transform = `translate(${this.#centre(index)} ${this.#size.height / 2})`;
    const corner = { x: 4 - width / 2, y: 0.7 * rem - height / 2, "font-size": 0.76 * rem };
    return shape(
      "g",
      {
        class: `cell ${isOut ? "out" : ""} ${isGoal ? "goal" : ""} ${kind}`,
        "data-index": index,
        transform,
      },
      [
        shape("rect", { x: -width / 2, y: -height / 2, width, height, rx: Math.min(8, width / 5) }),
        shape("text", { class: "value", y: isOut ? 0 : height * 0.12, "font-size": size }, text),
        shape("text", { class: "corner", ...corner }, isOut ? "" : String(index)),
      ],
    );
  }

  /** Forward jumps arc above the row, and backward jumps below. @param {Arc} arc */
  #arc({ from, to, kind }) {
    const { pitch, width, height, rem } = this.#size;
    const sign = Math.sign(to - from);
    const ends = [this.#centre(from) + sign * pitch * 0.15, this.#centre(to) - sign * pitch * 0.15];
    const [x1, x2] = ends.map((x) => clamp(x, -width / 4, width * 1.25));
    const underStart = (/** @type {number} */ index) =>
      sign < 0 && index === this.#row.start ? 1.2 * rem : 0;
    const edge = height / 2 - sign * (this.#cellHeight / 2 + 3);
    const [y1, y2] = [edge + underStart(from), edge + underStart(to)];
    const room = (height - this.#cellHeight) / 2 - 2 * rem;
    const rise = room * (0.2 + 0.8 * Math.tanh(Math.abs(x2 - x1) / (2.2 * room)));
    const pull = edge - (sign * rise * 4) / 3;
    const isFar = this.holds(to) && (ends[1] < 0 || ends[1] > width);
    const label = `${sign > 0 ? "+" : "−"}${Math.abs(to - from)}${isFar ? ` → ${to}` : ""}`;
    const labelAt = {
      x: clamp((x1 + x2) / 2, 2 * rem, width - 2 * rem),
      y: edge - sign * (rise + 0.9 * rem),
    };
    return shape("g", { class: `arrow ${kind}` }, [
      shape("path", {
        class: "shaft",
        d: `M${x1} ${y1}C${x1} ${pull} ${x2} ${pull} ${x2} ${y2 - sign * 7}`,
      }),
      arrowHead({ x: x2, y: y2 }, { x: 0, y: sign }, kind.includes("bold") ? 11 : 8),
      shape("text", { ...labelAt, "font-size": rem }, kind ? label : ""),
    ]);
  }
}
