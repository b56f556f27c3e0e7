/** Where a panel's cells lie, and which of them are in sight when they do not all fit. */

import { clamp, range } from "../plain/numbers.js";

/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("../drawing/shapes.js").Point} Point */
/**
 * @typedef {object} Shaping
 * @property {number[]} ends The column after the last of each row.
 * @property {number[]} [starts] The first column of each row, where that is not 0.
 * @property {{name: string, start: number, end: number}} [header] The input, as row -1.
 * @property {boolean} [isStrip] It has few rows, stands in the middle, and is numbered below.
 * @property {number} digits The length of its longest text.
 * @property {boolean} [isCentred] Short rows are centred, as in a triangle.
 * @property {(i: number) => string} [rowLabel] Its index, as the sentences give it.
 * @property {(j: number) => string} [columnLabel]
 * @property {string[]} [rowNames] What each row stands for, written beside its index.
 * @property {string[]} [columnNames]
 * @property {boolean} [hasNotes] Its cells need room for notes in their corners.
 * @property {boolean} [isLoneRow] It needs room for arrows above it and captions below.
 */

export const MOST_CHARACTERS = 6;

export class Frame {
  /** How far the cells are scrolled, in pixels. */
  scroll = { x: 0, y: 0 };

  /** @param {Shaping} shaping @param {{width: number, height: number}} room @param {number} rem */
  constructor(shaping, room, rem) {
    const { ends, rowLabel, columnLabel, rowNames, columnNames, isLoneRow, header, isStrip } =
      shaping;
    this.shaping = shaping;
    this.rem = rem;
    this.rows = ends.length;
    this.firstRow = header ? -1 : 0;
    this.columns = Math.max(...ends);
    /** @param {string[]} texts */
    const widthOf = (texts) =>
      rem * (0.6 + 0.55 * Math.max(...texts.map((text) => [...text].length)));
    /** The width of the row indices. `margin` also includes the row names. */
    this.indexWidth = rowLabel ? widthOf(ends.map((_, i) => rowLabel(i))) : 0;
    const names = [...(rowNames ?? []), ...(header ? [header.name] : [])];
    this.margin = Math.min(this.indexWidth + (names.length ? widthOf(names) : 0), room.width / 3);
    const labels = (columnLabel ? 1.3 * rem : 0) + (columnNames ? 0.9 * rem : 0);
    const [top, below] = isStrip ? [1, labels] : [Math.max(1, labels), isLoneRow ? 1.4 * rem : 1];
    const across = Math.max(0, room.width - this.margin - 2);
    const down = Math.max(0, room.height - top - below);
    /** The room above a lone row, in which its arrows arch. */
    this.arch = isLoneRow ? (isStrip ? clamp(down / 4, 1.3 * rem, 4 * rem) : 1.3 * rem) : 0;
    const gap = this.arch || (header ? 0.7 * rem : 0);
    this.cell = this.#cellSize(across, down - gap);
    /** How far down row 0 begins. */
    this.above = gap + (header ? this.cell.y : 0);
    /** The size of all the cells together. */
    this.whole = { x: this.columns * this.cell.x, y: this.above + this.rows * this.cell.y };
    /** The size of the part in sight. */
    this.sight = { x: Math.min(across, this.whole.x), y: Math.min(down, this.whole.y) };
    /** Where that part lies in the panel. */
    this.corner = {
      x: this.margin + (across - this.sight.x) / 2,
      y: top + (isStrip ? Math.min((down - this.sight.y) / 2, 3 * rem) : 0),
    };
    /** How far they can be scrolled. */
    this.slack = {
      x: Math.round(this.whole.x - this.sight.x),
      y: Math.round(this.whole.y - this.sight.y),
    };
    /** The width of the mark along an edge beyond which there is more. */
    this.band = Math.round(0.9 * rem);
  }

  /** The part in sight, in cells. */
  get window() {
    const { scroll, sight, cell } = this;
    return {
      x: scroll.x / cell.x,
      y: scroll.y / cell.y,
      width: sight.x / cell.x,
      height: sight.y / cell.y,
    };
  }

  get rowsInSight() {
    if (this.shaping.isStrip) return range(this.firstRow, this.rows);
    const { y, height } = this.window;
    return range(Math.floor(y), Math.min(this.rows, Math.ceil(y + height)));
  }

  /** @param {number} i */
  columnsInSight(i) {
    const { x, width } = this.window;
    const left = x - this.#indent(i);
    const { start, end } = this.#span(i);
    return range(Math.max(start, Math.floor(left)), Math.min(end, Math.ceil(left + width)));
  }

  /** The cell that lies nearest to a place. @param {Place} place @returns {Place} */
  nearest([i, j]) {
    const row = clamp(i, this.firstRow, this.rows - 1);
    const { start, end } = this.#span(row);
    return [row, clamp(j, start, end - 1)];
  }

  /**
   * A cell's centre, measured from the top left corner of the visible part.
   * @param {Place} place
   * @returns {Point}
   */
  centre([i, j]) {
    const { cell, scroll } = this;
    return {
      x: (j + this.#indent(i) + 0.5) * cell.x - scroll.x,
      y: (i < 0 ? 0.5 * cell.y : this.above + (i + 0.5) * cell.y) - scroll.y,
    };
  }

  /** Whether any of the box between two cells is in sight. @param {Place} one @param {Place} other */
  touches(one, other) {
    const [start, end] = [this.centre(one), this.centre(other)];
    return AXES.every(
      (axis) =>
        Math.max(start[axis], end[axis]) > -this.cell[axis] &&
        Math.min(start[axis], end[axis]) < this.sight[axis] + this.cell[axis],
    );
  }

  /**
   * Scrolls no further than it takes to see a cell, and what lies next to it.
   * @param {Place} place
   * @param {boolean} isFar It is put in the middle.
   */
  reveal(place, isFar) {
    const centre = this.centre(place);
    for (const axis of AXES) {
      const middle = this.sight[axis] / 2;
      const border = isFar ? middle : Math.min(1.5 * this.cell[axis], middle);
      const beyond = centre[axis] - clamp(centre[axis], border, this.sight[axis] - border);
      if (!beyond) continue;
      // Scroll by whole cells. Then only their texts change, and the browser need not lay them out
      // again.
      const cells = Math.round((this.scroll[axis] + beyond + this.band) / this.cell[axis]);
      this.scroll[axis] = clamp(cells * this.cell[axis] - this.band, 0, this.slack[axis]);
    }
  }

  /** The columns that a row has. @param {number} i */
  #span(i) {
    const { header, starts, ends } = this.shaping;
    return header && i < 0 ? header : { start: starts?.[i] ?? 0, end: ends[i] };
  }

  /** How far a row is indented, in cells. @param {number} i */
  #indent(i) {
    return this.shaping.isCentred ? (this.columns - this.shaping.ends[i]) / 2 : 0;
  }

  /**
   * The size at which all the cells fit, if they are readable at it. Otherwise a comfortable size,
   * with scrolling.
   * @param {number} across
   * @param {number} down
   */
  #cellSize(across, down) {
    const { rem, shaping } = this;
    const least = (shaping.hasNotes ? 2.4 : 1.45) * rem;
    const characters = Math.min(shaping.digits, MOST_CHARACTERS + 1);
    const narrowest = Math.max(least, rem * (0.55 + 0.47 * characters));
    const roomy = narrowest + 0.7 * rem;
    const widest = across / this.columns >= narrowest ? across / this.columns : roomy;
    const share = down / (this.rows - this.firstRow);
    const tallest = share >= least || shaping.isStrip ? Math.max(share, rem) : least + 0.6 * rem;
    const height = Math.min(widest, tallest, (shaping.isStrip ? 5 : 7) * rem);
    return { x: Math.floor(Math.min(widest, Math.max(height, roomy))), y: Math.floor(height) };
  }
}

export const AXES = /** @type {const} */ (["x", "y"]);
