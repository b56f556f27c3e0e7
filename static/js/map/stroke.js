/** One stroke of a tool across a sketch. */

import { SIDES } from "../board/grid.js";
import { BLOCKED, PLAIN } from "./sketch.js";

/** @typedef {import("../drawing/shapes.js").Point} Point In cells. */
/** @typedef {{name: string, cost: number}} Tool The cost is that of mud. */

// In cells: how near a moving pointer must pass to a thin wall, and how often it is sampled.
const REACH = 0.25;

export class Stroke {
  /** @type {Point | null} */
  #last = null;
  /** Whether it closes thin walls. The first wall that it meets decides. @type {boolean | null} */
  #closes = null;

  /** @param {import("./sketch.js").Sketch} sketch @param {Tool} tool */
  constructor(sketch, tool) {
    this.sketch = sketch;
    this.tool = tool;
  }

  /** Draws from where it last was, so that a quick hand leaves no gaps. @param {Point} to */
  drawTo(to) {
    const from = this.#last ?? to;
    const samples = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / REACH));
    for (let sample = 1; sample <= samples; sample++) {
      const share = sample / samples;
      this.#dab({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    }
    this.#last = to;
  }

  /** @param {Point} point */
  #dab({ x, y }) {
    const { sketch, tool } = this;
    const cell = sketch.grid.cellAt(x, y);
    if (cell === null) return;
    if (!sketch.hasThinWalls)
      return sketch.setCost(cell, { wall: BLOCKED, mud: tool.cost }[tool.name] ?? PLAIN);
    const distances = [y % 1, 1 - (x % 1), 1 - (y % 1), x % 1];
    // Near a corner or the middle of a cell, it is not clear which wall a moving pointer means.
    if (this.#last && distances.filter((distance) => distance < REACH).length !== 1) return;
    const side = SIDES[distances.indexOf(Math.min(...distances))];
    this.#closes ??= tool.name !== "erase" && !sketch.hasWall(cell, side);
    sketch.setWall(cell, side, this.#closes);
  }
}
