/** The boards of the maze and map pages: one, or in a race two, under one camera. */

import { find, remInPixels } from "../page/dom.js";
import { Board, ENDS } from "./board.js";
import { Camera } from "./camera.js";

// Both are in rem. The first is the room that a lane's text takes. The second is the smallest stage
// that has room for the heaps' tables.
const LANE_TEXT = { beside: 4.7, stacked: 3.3 };
const ROOM_FOR_TABLES = { width: 40, height: 28 };
// Boards are easier to compare side by side, so they are stacked only if that makes them this much
// larger.
const CLEARLY_LARGER = 1.25;

export class Lanes {
  /** For each board, a key that identifies the walls that it shows. @type {string[]} */
  #shownWalls = [];

  /** @param {import("../state/lesson.js").Lesson<any>} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.camera = new Camera((zoom) => lesson.edit({ zoom: zoom || null }));
    this.boards = ["#board", "#rival-board"].map((host) => new Board(find(host), this.camera));
    new ResizeObserver(() => this.#arrange() && lesson.player.redraw()).observe(find(".boards"));
  }

  /**
   * @param {import("./grid.js").Grid} grid
   * @param {{svg?: string, entry: number[], exit: number[]}} result
   * @param {string} walls A key for the walls. They are slow to draw, so they are redrawn only if
   *   it changes.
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

  /**
   * Puts a race's boards side by side or stacked, whichever makes the cells larger. Returns whether
   * that changed.
   */
  #arrange() {
    const boards = find(".boards");
    const before = boards.className;
    const [width, height] = [boards.clientWidth, boards.clientHeight].map(
      (pixels) => pixels / remInPixels(),
    );
    const { grid } = this.boards[0];
    const beside = Math.min(width / 2 / grid.width, (height - LANE_TEXT.beside) / grid.height);
    const stacked = Math.min(width / grid.width, (height / 2 - LANE_TEXT.stacked) / grid.height);
    const isStacked = stacked > CLEARLY_LARGER * beside;
    const isSmall = width < ROOM_FOR_TABLES.width || height < ROOM_FOR_TABLES.height;
    boards.classList.toggle("stacked", isStacked);
    boards.classList.toggle("cramped", isStacked || isSmall || grid.height > grid.width);
    return boards.className !== before;
  }
}
