/** A solver's record, unpacked so that any step of it can be looked up. */

import { unpack } from "../plain/packed.js";
import { SIDES } from "./grid.js";

/**
 * @typedef {object} PackedSearch
 * @property {number[]} starts
 * @property {import("../plain/packed.js").Packed | null} taken Null if it is the order of arrival.
 * @property {import("../plain/packed.js").Packed} queued
 * @property {import("../plain/packed.js").Packed} route
 * @property {string} title
 * @property {string} frontier
 * @property {string} verb
 * @property {import("../player/panels.js").Listing} listing
 */

const NEVER = 2 ** 31 - 1;

export class SearchRecord {
  /** @param {import("./grid.js").Grid} grid @param {PackedSearch} solver */
  constructor(grid, solver) {
    this.grid = grid;
    this.solver = solver;
    const arrivals = new Uint32Array(grid.size);
    this.queued = unpack(solver.queued);
    this.taken = solver.taken ? unpack(solver.taken) : arrivals.subarray(0, this.queued.length);
    this.route = unpack(solver.route);
    this.last = this.taken.length + this.route.length;
    /** The step at which each cell first entered the frontier, and the step at which it left. */
    this.entered = new Int32Array(grid.size).fill(NEVER);
    this.left = new Int32Array(grid.size).fill(NEVER);
    this.parent = new Int32Array(grid.size).fill(-1);
    this.depth = new Int32Array(grid.size);
    this.deepest = 1;
    /** Which of the starts each cell was reached from. */
    this.origin = new Uint8Array(grid.size);
    /** How many cells have entered by each step. */
    this.arrived = new Int32Array(this.taken.length + 1);
    /** The cells that were never taken, in the order they would have been. */
    this.leftOver = this.#replay(arrivals).filter((cell) => this.left[cell] === NEVER);
    if (solver.frontier === "Stack") this.leftOver.reverse();
  }

  /** The neighbours that a step put into the frontier. @param {number} step */
  queuedAt(step) {
    const sides = SIDES.filter((side) => this.queued[step - 1] & side.bit);
    return sides.map((side) => this.grid.beside(this.taken[step - 1], side));
  }

  /** @param {number} cell @param {number} step */
  isWaiting(cell, step) {
    return this.entered[cell] <= step && this.left[cell] > step;
  }

  /** @param {number} step */
  waitingCount(step) {
    const searched = Math.min(step, this.taken.length);
    return this.arrived[searched] - searched;
  }

  /** The first few in the frontier, the next to leave first. @param {number} step @param {number} most */
  waiting(step, most) {
    const wanted = Math.min(most, this.waitingCount(step));
    const cells = [];
    for (const candidates of [this.taken.subarray(step), this.leftOver]) {
      for (let place = 0; place < candidates.length && cells.length < wanted; place++) {
        if (this.entered[candidates[place]] <= step) cells.push(candidates[place]);
      }
    }
    return cells;
  }

  /** The way from a cell back to its start. @param {number} cell */
  trail(cell) {
    const cells = new Int32Array(this.depth[cell] + 1);
    for (let place = 0, at = cell; at >= 0; at = this.parent[at]) cells[place++] = at;
    return cells;
  }

  /** Fills in the arrays, and returns the cells in the order they entered. @param {Uint32Array} arrivals */
  #replay(arrivals) {
    const { taken, queued, entered, left, parent, depth, origin } = this;
    const steps = SIDES.map((side) => this.grid.beside(0, side));
    let count = 0;
    for (const start of this.solver.starts) {
      entered[start] = 0;
      origin[start] = count;
      arrivals[count++] = start;
    }
    this.arrived[0] = count;
    for (let step = 1; step <= taken.length; step++) {
      const cell = taken[step - 1];
      left[cell] = step;
      this.deepest = Math.max(this.deepest, depth[cell]);
      for (let side = 0; side < 4; side++) {
        if (!(queued[step - 1] & (1 << side))) continue;
        const near = cell + steps[side];
        if (entered[near] === NEVER) arrivals[count++] = near;
        entered[near] = Math.min(entered[near], step);
        parent[near] = cell;
        depth[near] = depth[cell] + 1;
        origin[near] = origin[cell];
      }
      this.arrived[step] = count;
    }
    return arrivals.subarray(0, count);
  }
}
