/** The search of a jump array, unpacked so that any step of it can be looked up. */

import { unpack } from "../plain/packed.js";

/** @typedef {"new" | "seen" | "stuck" | "out"} Outcome */
/** @typedef {{from: number, to: number, outcome: Outcome}} Jump */

/** @type {Outcome[]} */
const OUTCOMES = ["new", "seen", "stuck", "out"];

export class JumpRecord {
  /** @param {import("./main.js").JumpResult} result */
  constructor(result) {
    this.start = result.start;
    this.values = unpack(result.values);
    this.taken = unpack(result.taken);
    this.outcomes = unpack(result.outcomes);
    const { length } = this.values;
    /** The step at which each index entered the queue, and the step at which it left. */
    this.entered = new Float64Array(length).fill(Infinity);
    this.left = new Float64Array(length).fill(Infinity);
    this.parent = new Int32Array(length).fill(-1);
    /** The indices in the order they entered, and how many had by each step. */
    this.arrivals = [this.start];
    this.arrived = [1];
    this.entered[this.start] = 0;
    for (let step = 1; step <= this.taken.length; step++) this.#replay(step);
  }

  /** @param {number} index */
  holds(index) {
    return index >= 0 && index < this.values.length;
  }

  /** The forward and the backward jump of a step. @param {number} step @returns {Jump[]} */
  jumps(step) {
    const from = this.taken[step - 1];
    return [1, -1].map((sign, which) => ({
      from,
      to: from + sign * this.values[from],
      outcome: OUTCOMES[this.outcomes[2 * (step - 1) + which]],
    }));
  }

  /** @param {number} step */
  queue(step) {
    const searched = Math.min(step, this.taken.length);
    return this.arrivals.slice(searched, this.arrived[searched]);
  }

  /** The way from the start to an index. @param {number} index */
  trail(index) {
    const indices = [];
    for (let at = index; at >= 0; at = this.parent[at]) indices.push(at);
    return indices.reverse();
  }

  /** @param {number} step */
  #replay(step) {
    this.left[this.taken[step - 1]] = step;
    for (const { from, to, outcome } of this.jumps(step)) {
      if (outcome !== "new") continue;
      [this.entered[to], this.parent[to]] = [step, from];
      this.arrivals.push(to);
    }
    this.arrived.push(this.arrivals.length);
  }
}
