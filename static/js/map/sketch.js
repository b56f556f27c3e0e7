/** A map that can be drawn on, and written as text that the server reads back the same. */

import { Grid, opposite, SIDES } from "../board/grid.js";
import { clamp, range } from "../plain/numbers.js";
import { unpack } from "../plain/packed.js";

/** @typedef {import("../board/grid.js").Side} Side */

export const BLOCKED = 0;
export const PLAIN = 1;
const [NORTH, EAST, SOUTH, WEST] = SIDES;

export class Sketch {
  /**
   * Makes an empty map in the `blocks` format, with its ends in opposite corners.
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.grid = new Grid(Array(height).fill("0".repeat(width)));
    /** @type {"blocks" | "hex" | "micromouse"} */
    this.format = "blocks";
    this.costs = new Uint8Array(this.grid.size).fill(PLAIN);
    /** Each cell's thin walls, without the border. */
    this.walls = new Uint8Array(this.grid.size);
    this.entry = 0;
    this.exits = [this.grid.size - 1];
  }

  /** @param {import("../records/map.js").MapResult} result */
  static of({ width, height, format, rows, costs, entry, exits }) {
    const sketch = new Sketch(width, height);
    sketch.costs.set(unpack(costs));
    [sketch.entry, sketch.exits] = [sketch.grid.index(entry), exits];
    if (format !== "hex" && format !== "micromouse") return sketch;
    const given = new Grid(rows);
    sketch.format = format;
    sketch.walls = sketch.walls.map((_, cell) => given.walls(cell) & ~sketch.#border(cell));
    return sketch;
  }

  get hasThinWalls() {
    return this.format !== "blocks";
  }

  /**
   * Sets a cell's cost, but never blocks an entry or an exit.
   * @param {number} cell
   * @param {number} cost
   */
  setCost(cell, cost) {
    const isEnd = cell === this.entry || this.exits.includes(cell);
    if (cost !== BLOCKED || !isEnd) this.costs[cell] = cost;
  }

  /** @param {number} cell @param {Side} side */
  hasWall(cell, side) {
    return Boolean((this.walls[cell] | this.#border(cell)) & side.bit);
  }

  /**
   * Opens or closes a thin wall. A wall of the border is never opened.
   * @param {number} cell
   * @param {Side} side
   * @param {boolean} isClosed
   */
  setWall(cell, side, isClosed) {
    if (this.#border(cell) & side.bit || this.hasWall(cell, side) === isClosed) return;
    this.walls[cell] ^= side.bit;
    this.walls[this.grid.beside(cell, side)] ^= opposite(side).bit;
  }

  /**
   * Returns a copy that is cut or extended at the right and the bottom. An end that is cut off
   * moves inside.
   * @param {number} width
   * @param {number} height
   */
  resized(width, height) {
    const [old, made] = [this.grid, new Sketch(width, height)];
    const moved = (/** @type {number} */ cell) =>
      made.grid.index([clamp(old.x(cell), 0, width - 1), clamp(old.y(cell), 0, height - 1)]);
    made.format = this.format;
    for (let cell = 0; cell < old.size; cell++) {
      if (old.x(cell) >= width || old.y(cell) >= height) continue;
      made.costs[moved(cell)] = this.costs[cell];
      made.walls[moved(cell)] = this.walls[cell] & ~made.#border(moved(cell));
    }
    made.exits = [...new Set(this.exits.map(moved))];
    made.entry = moved(this.entry);
    if (made.exits.includes(made.entry)) made.entry = made.entry ? 0 : made.grid.size - 1;
    for (const end of [made.entry, ...made.exits]) made.costs[end] ||= PLAIN;
    return made;
  }

  /** Open ground of the same size, with the same ends. */
  cleared() {
    const made = new Sketch(this.grid.width, this.grid.height);
    return Object.assign(made, { entry: this.entry, exits: this.exits.slice(0, 1) });
  }

  /** @param {string} [path] For the last line of a maze file. */
  text(path = "") {
    if (this.format === "hex") return asText(this.#hex(path));
    return asText(this.format === "blocks" ? this.#blocks() : this.#micromouse());
  }

  #blocks() {
    const { grid, costs, entry } = this;
    const letters = Array.from(costs, (cost) => "#."[cost] ?? String(cost));
    const footer = [];
    for (const [name, letter, cell] of /** @type {const} */ ([
      ["entry", "S", entry],
      ["exit", "E", this.exits[0]],
    ])) {
      if (letters[cell] === ".") letters[cell] = letter;
      else footer.push(`${name}: ${grid.name(cell)}`);
    }
    return [...this.#rows((cell) => letters[cell]), ...footer];
  }

  /** @param {string} path */
  #hex(path) {
    const rows = this.#rows((cell) => (this.walls[cell] | this.#border(cell)).toString(16));
    const ends = [this.entry, this.exits[0]].map((cell) => this.grid.name(cell));
    return [...rows, "", ...ends, ...(path ? [path] : [])];
  }

  #micromouse() {
    const goals = new Set(this.exits);
    const posts = (/** @type {Side} */ side) =>
      this.#rows((cell) => (this.hasWall(cell, side) ? "---o" : "   o"));
    const mark = (/** @type {number} */ cell) =>
      `${cell === this.entry ? "S" : ""}${goals.has(cell) ? "G" : ""}`.padEnd(2);
    const cells = this.#rows((cell) => ` ${mark(cell)}${this.hasWall(cell, EAST) ? "|" : " "}`);
    const under = posts(SOUTH);
    return [`o${posts(NORTH)[0]}`, ...cells.flatMap((row, y) => [`|${row}`, `o${under[y]}`])];
  }

  /** @param {(cell: number) => string} write */
  #rows(write) {
    const { width, height } = this.grid;
    return range(0, height).map((y) =>
      range(y * width, (y + 1) * width)
        .map(write)
        .join(""),
    );
  }

  /** The sides of a cell that are part of the border. @param {number} cell */
  #border(cell) {
    const { grid } = this;
    const [x, y] = [grid.x(cell), grid.y(cell)];
    const upright = (x === 0 ? WEST.bit : 0) | (x === grid.width - 1 ? EAST.bit : 0);
    return upright | (y === 0 ? NORTH.bit : 0) | (y === grid.height - 1 ? SOUTH.bit : 0);
  }
}

/** @param {string[]} lines */
const asText = (lines) => `${lines.join("\n")}\n`;
