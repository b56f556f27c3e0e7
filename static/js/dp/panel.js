/** A grid of rounded cells. Where they cannot all be read, it shows a window around one of them. */

import { arrowHead, dataOfCell, paint, shape, svgElement } from "../drawing/shapes.js";
import { element, find, remInPixels } from "../page/dom.js";
import { clamp, range } from "../plain/numbers.js";

/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("../drawing/shapes.js").Shape} Shape */
/** @typedef {{text: string, kind: string, corner?: string, cornerKind?: string}} Look */
/** @typedef {{from: Place, to: Place, kind: string}} Arrow */
/**
 * @typedef {object} Shaping
 * @property {number[]} lengths
 * @property {number} digits The length of its longest text.
 * @property {boolean} [isTriangle]
 * @property {(i: number) => string} [rowLabel]
 * @property {(j: number) => string} [columnLabel]
 * @property {boolean} [hasFooter]
 * @property {boolean} [isLettered]
 */
/**
 * @typedef {object} Picture
 * @property {Place} focus
 * @property {(place: Place) => Look} look
 * @property {number[]} [rowFocus] For rows that slide apart, the column to keep in sight in each.
 * @property {Arrow[]} [arrows]
 * @property {{from: number, to: number, text: string}[]} [footer] Captions under runs of columns.
 */

const MOST_CHARACTERS = 6;

/** A number that fits a cell; the sentence has all its digits. @param {string} text */
export function shortened(text) {
  if (text.length <= MOST_CHARACTERS) return text;
  const [sign, digits] = text.startsWith("-") ? ["-", text.slice(1)] : ["", text];
  return `${sign}${digits[0]}.${digits[1]}e${digits.length - 1}`;
}

export class Panel {
  /** @type {(place: Place, cell: Element) => void} */
  onClick = () => {};
  /** The columns and rows in the window, and a cell's size and the first cell's corner in pixels. */
  frame = { left: 0, top: 0, columns: 1, rows: 1, width: 0, height: 0, x: 0, y: 0, rem: 0 };
  #svg = svgElement("svg", "drawing");
  /** @type {Shaping} */
  #shaping = { lengths: [1], digits: 1 };
  #columns = 1;
  /** How far each row has slid to the left. @type {number[]} */
  #slides = [];

  /** @param {string} name */
  constructor(name) {
    this.figure = find(`#${name}-panel`);
    this.host = find(".cells", this.figure);
    this.host.append(this.#svg);
    this.#svg.addEventListener("click", (event) => {
      const [i, j] = [dataOfCell(event, "i"), dataOfCell(event, "j")];
      const cell = this.#svg.querySelector(`[data-i="${i}"][data-j="${j}"] rect`);
      if (i !== null && j !== null && cell) this.onClick([i, j], cell);
    });
  }

  get isWhole() {
    return this.frame.columns >= this.#columns && this.frame.rows >= this.#shaping.lengths.length;
  }

  /** @param {string} name @param {string} text */
  caption(name, text) {
    find("figcaption", this.figure).replaceChildren(element("b", "", name), ` · ${text}`);
  }

  /** @param {Shaping} shaping */
  load(shaping) {
    this.#shaping = shaping;
    this.#columns = Math.max(...shaping.lengths);
  }

  /** Chooses the size of the cells. */
  layOut() {
    const { lengths, digits, rowLabel, columnLabel, hasFooter } = this.#shaping;
    const { clientWidth, clientHeight } = this.host;
    const rem = remInPixels();
    const left = rowLabel ? rem * (0.7 + 0.45 * [...rowLabel(lengths.length - 1)].length) : 0;
    const top = columnLabel ? 1.3 * rem : 0;
    const across = Math.max(0, clientWidth - left - 2);
    const down = Math.max(0, clientHeight - top - (hasFooter ? 1.4 * rem : 2));
    const narrowest = rem * Math.max(1.45, 0.55 + 0.47 * Math.min(digits, MOST_CHARACTERS + 1));
    const columns = countThatFits(this.#columns, across, narrowest, narrowest + 0.6 * rem);
    const rows = countThatFits(lengths.length, down, 1.4 * rem, 2.2 * rem);
    const height = Math.min(across / columns, down / rows, (hasFooter ? 4.6 : 6.5) * rem);
    const width = Math.min(across / columns, Math.max(height, narrowest + 0.6 * rem));
    const x = left + (across - columns * width) / 2;
    this.frame = { left: 0, top: 0, columns, rows, width, height, x, y: top + 1, rem };
    this.#svg.setAttribute("width", String(clientWidth));
    this.#svg.setAttribute("height", String(clientHeight));
  }

  /** @param {Picture} picture */
  draw({ focus, rowFocus = [], look, arrows = [], footer = [] }) {
    const { frame } = this;
    if (!frame.width || !frame.height) return;
    const { lengths } = this.#shaping;
    this.#slides = rowFocus.map((j, i) =>
      clamp(j - Math.floor(frame.columns / 2), 0, Math.max(0, lengths[i] - frame.columns)),
    );
    const centre = Math.floor(focus[1] + this.#indent(focus[0]));
    frame.top = clamp(focus[0] - Math.floor(frame.rows / 2), 0, lengths.length - frame.rows);
    frame.left = clamp(centre - Math.floor(frame.columns / 2), 0, this.#columns - frame.columns);
    const places = range(frame.top, frame.top + frame.rows).flatMap((i) => {
      const first = Math.ceil(frame.left - this.#indent(i));
      const inRow = range(first, first + frame.columns).map((j) => /** @type {Place} */ ([i, j]));
      return inRow.filter((place) => this.#shows(place));
    });
    const inSight = arrows.filter(({ from, to }) => this.#shows(from) && this.#shows(to));
    paint(this.#svg, [
      shape(
        "g",
        {},
        places.map((place) => this.#cell(place, look(place))),
      ),
      shape("g", {}, this.#labels()),
      shape(
        "g",
        {},
        inSight.map((arrow) => this.#arrow(arrow)),
      ),
      shape(
        "g",
        {},
        footer.flatMap((run) => this.#footnote(run)),
      ),
    ]);
  }

  /** How many cells a row is set in by. @param {number} i */
  #indent(i) {
    if (this.#shaping.isTriangle) return (this.#columns - this.#shaping.lengths[i]) / 2;
    return -(this.#slides[i] ?? 0);
  }

  /** @param {Place} place */
  #shows([i, j]) {
    const { left, top, columns, rows } = this.frame;
    if (i < top || i >= top + rows || j < 0 || j >= this.#shaping.lengths[i]) return false;
    return j + this.#indent(i) >= left && j + this.#indent(i) <= left + columns - 1;
  }

  /** @param {Place} place */
  #centre([i, j]) {
    const { x, y, left, top, width, height } = this.frame;
    return { x: x + (j + this.#indent(i) - left + 0.5) * width, y: y + (i - top + 0.5) * height };
  }

  /** @param {Place} place @param {Look} look */
  #cell(place, { text, kind, corner = "", cornerKind = "" }) {
    const { x, y } = this.#centre(place);
    const gap = clamp(this.frame.height / 14, 2, 5);
    const [width, height] = [this.frame.width - gap, this.frame.height - gap];
    const fitted = (/** @type {string} */ words, /** @type {number} */ size) =>
      Math.min(size, (width - 3) / (0.61 * [...words].length));
    const [value, note] = [shortened(text), shortened(corner)];
    const size = fitted(value, Math.max(height * 0.38, Math.min(height * 0.62, this.frame.rem)));
    const noteSize = fitted(note, clamp(height * 0.27, 8, this.frame.rem));
    const [left, top] = [x - width / 2, y - height / 2];
    const notePlace = { x: left + 3, y: top + 2 + noteSize / 2, "font-size": noteSize };
    const lowered = note && height < 50 ? height * 0.14 : 0;
    // Placed by coordinates, because a transform on each cell slows down painting.
    return shape("g", { class: `cell ${kind}`, "data-i": place[0], "data-j": place[1] }, [
      shape("rect", { x: left, y: top, width, height, rx: Math.min(8, height / 6) }),
      shape("text", { class: "value", x, y: y + lowered, "font-size": size }, value),
      ...(note ? [shape("text", { class: `corner ${cornerKind}`, ...notePlace }, note)] : []),
    ]);
  }

  #labels() {
    const { rowLabel, columnLabel, isLettered } = this.#shaping;
    const { x, y, left, top, columns, rows, width, height, rem } = this.frame;
    const style = {
      class: isLettered ? "letter" : "",
      "font-size": Math.min(0.9 * rem, width / 2.1),
    };
    const edge = x - rem * (0.35 + 0.22 * [...(rowLabel?.(top + rows - 1) ?? "")].length);
    return [
      ...range(0, rowLabel ? rows : 0).map((row) =>
        shape("text", { ...style, x: edge, y: y + (row + 0.5) * height }, rowLabel?.(top + row)),
      ),
      ...range(0, columnLabel ? columns : 0).map((column) =>
        shape(
          "text",
          { ...style, x: x + (column + 0.5) * width, y: y - 0.6 * rem },
          columnLabel?.(left + column),
        ),
      ),
    ];
  }

  /** It bridges the gap between two cells, and stays clear of their numbers. @param {Arrow} arrow */
  #arrow({ from, to, kind }) {
    const [start, end] = [this.#centre(from), this.#centre(to)];
    const direction = { x: end.x - start.x, y: end.y - start.y };
    if (!direction.y && this.#shaping.digits > 3) start.y += this.frame.height * 0.32;
    const at = (/** @type {number} */ share) => ({
      x: start.x + direction.x * share,
      y: start.y + direction.y * share,
    });
    const [tail, neck] = [at(0.29), at(0.62)];
    return shape("g", { class: `arrow ${kind}` }, [
      shape("path", { class: "shaft", d: `M${tail.x} ${tail.y}L${neck.x} ${neck.y}` }),
      arrowHead(at(0.74), direction, clamp(this.frame.height / 5.5, 6.5, 14)),
    ]);
  }

  /** @param {{from: number, to: number, text: string}} run @returns {Shape[]} */
  #footnote({ from, to, text }) {
    const { left, columns, y, height, rem } = this.frame;
    const [first, last] = [Math.max(from, left), Math.min(to, left + columns - 1)];
    if (first > last) return [];
    const x = (this.#centre([0, first]).x + this.#centre([0, last]).x) / 2;
    const half = text.length * 0.22 * rem;
    const inside = clamp(x, half, Number(this.#svg.getAttribute("width")) - half);
    return [shape("text", { x: inside, y: y + height + 0.7 * rem, "font-size": 0.86 * rem }, text)];
  }
}

/** All of them if they fit at their smallest, else as many as fit comfortably. @param {number} count @param {number} room @param {number} smallest @param {number} comfortable */
function countThatFits(count, room, smallest, comfortable) {
  return count * smallest <= room
    ? count
    : clamp(Math.floor(room / comfortable), Math.min(3, count), count);
}
