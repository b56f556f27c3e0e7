/** A filled table, unpacked so that any step of it can be looked up. */

import { unpack, unpackExact } from "../plain/packed.js";

/** @typedef {[i: number, j: number]} Place */
/** @typedef {"first" | "second" | "third"} Role */
/** @typedef {{name: string, down: number, right: number}} Source */
/** @typedef {{tag: string, formula: string, sentence: string, reads: Role[], winner: Role | null, slips: [string, string][]}} Case */
/** @typedef {{role: Role, name: string, place: Place, wins: boolean}} Read */

/** @type {Role[]} */
export const ROLES = ["first", "second", "third"];

/** @param {Place} place */
export const nameOf = ([i, j]) => `[${i}][${j}]`;

/** @param {Place} one @param {Place | null | undefined} other */
export const isSame = (one, other) => one[0] === other?.[0] && one[1] === other[1];

/** @param {Place} place @param {Source} source @returns {Place} */
export const moved = ([i, j], { down, right }) => [i + down, j + right];

export class Table {
  /** @param {import("./main.js").DpResult} result */
  constructor(result) {
    this.result = result;
    this.lengths = result.row_lengths;
    this.rows = this.lengths.length;
    this.columns = Math.max(...this.lengths);
    this.isTriangle = result.picture === "triangle";
    /** How many cells come before each row. */
    this.offsets = [0];
    for (const length of this.lengths) this.offsets.push(length + (this.offsets.at(-1) ?? 0));
    this.size = this.offsets[this.rows];
    this.owns = unpack(result.own);
    this.values = unpackExact(result.values);
    this.caseNumbers = unpack(result.case_numbers);
    /** The two texts of a problem that has texts, by code point. */
    this.letters = { a: [...(result.params.a ?? "")], b: [...(result.params.b ?? "")] };
  }

  /** @param {Place} place */
  holds([i, j]) {
    return j >= 0 && j < this.lengths[i];
  }

  /** @param {Place} place */
  index([i, j]) {
    return this.offsets[i] + j;
  }

  /** @param {Place} place */
  own(place) {
    return String(this.owns[this.index(place)]);
  }

  /** With every digit. @param {Place} place */
  value(place) {
    return String(this.values[this.index(place)]);
  }

  /** @param {Place} place */
  case(place) {
    return this.result.cases[this.caseNumbers[this.index(place)]];
  }

  /** @param {Place} place @returns {Read[]} */
  reads(place) {
    const { reads, winner } = this.case(place);
    return reads.map((role) => {
      const source = this.result.sources[ROLES.indexOf(role)];
      return { role, name: source.name, place: moved(place, source), wins: role === winner };
    });
  }

  /** The step that writes a cell. @param {Place} place */
  stepOf([i, j]) {
    const before = this.result.upward ? this.size - this.offsets[i + 1] : this.offsets[i];
    return before + (this.result.leftward ? this.lengths[i] - j : j + 1);
  }

  /** The cell that a step writes. @param {number} step @returns {Place} */
  placeAt(step) {
    const { upward, leftward } = this.result;
    const i = this.offsets.findLastIndex(
      (offset) => offset <= (upward ? this.size - step : step - 1),
    );
    const along = step - 1 - (upward ? this.size - this.offsets[i + 1] : this.offsets[i]);
    return [i, leftward ? this.lengths[i] - 1 - along : along];
  }

  /** The cell whose value a slot of the rolling row holds after a step. @param {number} slot @param {number} step */
  inSlot(slot, step) {
    if (step < 1) return null;
    const back = this.result.upward ? 1 : -1;
    for (let [i] = this.placeAt(Math.min(step, this.size)); i >= 0 && i < this.rows; i += back) {
      /** @type {Place} */
      const place = [i, slot];
      if (this.holds(place) && this.stepOf(place) <= step) return place;
    }
    return null;
  }
}
