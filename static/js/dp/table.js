/** A filled table, unpacked so that any step of it can be looked up. */

import { unpack, unpackExact } from "../plain/packed.js";

/** @typedef {[i: number, j: number]} Place */
/** @typedef {import("../records/dp_table.js").Case["roles"][number]} Role */
/** @typedef {{role: Role, place: Place, wins: boolean}} Read */

export const INFINITY = "∞";

/** @param {Place} place */
export const nameOf = ([i, j]) => `[${i}][${j}]`;

/** @param {Place} one @param {Place | null | undefined} other */
export const isSame = (one, other) => one[0] === other?.[0] && one[1] === other[1];

/** @param {Place} place @param {{down: number, right: number}} offset @returns {Place} */
export const moved = ([i, j], { down, right }) => [i + down, j + right];

export class Table {
  /** @param {import("../records/dp_table.js").TableRecord} record */
  constructor(record) {
    this.record = record;
    this.lengths = record.lengths;
    this.rows = this.lengths.length;
    this.columns = Math.max(...this.lengths);
    /** How many cells come before each row. */
    this.offsets = [0];
    for (const length of this.lengths) this.offsets.push(length + (this.offsets.at(-1) ?? 0));
    this.size = this.offsets[this.rows];
    this.values = unpackExact(record.values);
    this.workingNumbers = unpack(record.working_numbers);
  }

  /** The fill, then the traceback. */
  get lastStep() {
    return this.size + this.record.stops.length;
  }

  /** @param {Place} place */
  holds([i, j]) {
    return j >= 0 && j < this.lengths[i];
  }

  /** @param {Place} place */
  index([i, j]) {
    return this.offsets[i] + j;
  }

  /** With every digit. @param {Place} place */
  value(place) {
    const value = this.values[this.index(place)];
    return value === this.record.infinity ? INFINITY : String(value);
  }

  /** @param {Place} place */
  case(place) {
    return this.record.cases[this.#working(place).case];
  }

  /** @param {Place} place @returns {Read[]} */
  reads(place) {
    const { roles, winner } = this.case(place);
    return this.#working(place).offsets.map(([down, right], which) => ({
      role: roles[which],
      place: moved(place, { down, right }),
      wins: roles[which] === winner,
    }));
  }

  /** The step that writes a cell. @param {Place} place */
  stepOf([i, j]) {
    const before = this.record.upward ? this.size - this.offsets[i + 1] : this.offsets[i];
    return before + (this.record.leftward ? this.lengths[i] - j : j + 1);
  }

  /** The cell that a step writes. @param {number} step @returns {Place} */
  placeAt(step) {
    const { upward, leftward } = this.record;
    const i = this.offsets.findLastIndex(
      (offset) => offset <= (upward ? this.size - step : step - 1),
    );
    const along = step - 1 - (upward ? this.size - this.offsets[i + 1] : this.offsets[i]);
    return [i, leftward ? this.lengths[i] - 1 - along : along];
  }

  /** The cell whose value a slot of the rolling row holds after a step. @param {number} slot @param {number} step */
  inSlot(slot, step) {
    if (step < 1) return null;
    const back = this.record.upward ? 1 : -1;
    for (let [i] = this.placeAt(Math.min(step, this.size)); i >= 0 && i < this.rows; i += back) {
      /** @type {Place} */
      const place = [i, slot];
      if (this.holds(place) && this.stepOf(place) <= step) return place;
    }
    return null;
  }

  /** @param {Place} place */
  #working(place) {
    return this.record.workings[this.workingNumbers[this.index(place)]];
  }
}

/** The length of the longest of these, as text. @param {import("../plain/packed.js").Numbers | string[]} values */
export function longest(values) {
  if (Array.isArray(values)) return Infinity;
  let [low, high] = [0, 0];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return Math.max(String(low).length, String(high).length);
}
