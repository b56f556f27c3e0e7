/** The boards of the maze and map pages: one, or in a race two, under one camera. */

import { find } from "../page/dom.js";
import { Board, ENDS } from "./board.js";
import { Camera } from "./camera.js";

// Beyond these proportions, two boards are larger one above the other.
const WIDEST_SIDE_BY_SIDE = 2;
const NARROW = matchMedia("(width < 720px)");

export class Lanes {
  /** What decides the walls that each board shows. @type {string[]} */
  #shownWalls = [];

  /** @param {import("../state/lesson.js").Lesson<any>} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.camera = new Camera((zoom) => lesson.edit({ zoom: zoom || null }));
    this.boards = ["#board", "#rival-board"].map((host) => new Board(find(host), this.camera));
    NARROW.addEventListener("change", () => {
      this.#arrange();
      lesson.player.redraw();
    });
  }

  /**
   * @param {import("./grid.js").Grid} grid
   * @param {{svg?: string, entry: number[], exit: number[]}} result
   * @param {string} walls While this stays the same, so do the walls, which are slow to draw.
   */
  load(grid, result, walls) {
    this.camera.restore(grid, this.lesson.params.zoom);
    this.boards.slice(0, this.lesson.view === "race" ? 2 : 1).forEach((board, lane) => {
      const isDrawn = walls === this.#shownWalls[lane];
      board.load(grid, isDrawn ? "" : (result.svg ?? this.boards[0].served));
      this.#shownWalls[lane] = walls;
      board.onTap = board.onSwipe = null;
      if (lane) for (const end of ENDS) board.placeEnd(end, grid.index(result[end]));
    });
    this.#arrange();
  }

  #arrange() {
    const { width, height } = this.boards[0].grid;
    const isStacked = NARROW.matches || width > WIDEST_SIDE_BY_SIDE * height;
    find(".boards").classList.toggle("stacked", isStacked);
    find(".boards").classList.toggle("cramped", isStacked || height > width);
  }
}
