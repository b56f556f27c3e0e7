/** Drawing by keyboard: the arrows move a cursor over the board, and Enter uses the tool there. */

import { ARROWS, sideOfLetterKey } from "../board/gestures.js";
import { SIDES } from "../board/grid.js";
import { find } from "../page/dom.js";
import { clamp } from "../plain/numbers.js";
import { isPlain } from "../player/keys.js";
import { BLOCKED } from "./sketch.js";

/** @typedef {import("../board/grid.js").Side} Side */

export class BoardCursor {
  #x = 0;
  #y = 0;
  #isShown = false;

  /** @param {import("../board/board.js").Board} board @param {import("./editor.js").MapEditor} editor */
  constructor(board, editor) {
    this.board = board;
    this.editor = editor;
    const { element } = board;
    element.addEventListener("focus", () => element.matches(":focus-visible") && this.#move());
    element.addEventListener("blur", () => this.#hide());
    element.addEventListener("keydown", (event) => {
      const isMine = event.target === element && board.brush && isPlain(event) && !event.shiftKey;
      if (isMine && this.#press(event.key)) event.preventDefault();
    });
  }

  /** True if it took the key. @param {string} key */
  #press(key) {
    const { hasThinWalls } = this.editor.sketch;
    const wall = sideOfLetterKey(key);
    if (ARROWS[key]) this.#move(ARROWS[key]);
    else if (this.#isShown && hasThinWalls && wall) this.#dab(wall);
    else if (this.#isShown && !hasThinWalls && key === "Enter") this.#dab();
    else return false;
    return true;
  }

  /** @param {Side} [side] */
  #move(side) {
    const { board } = this;
    if (!board.brush) return;
    this.#x = clamp(this.#x + (side?.x ?? 0), 0, board.grid.width - 1);
    this.#y = clamp(this.#y + (side?.y ?? 0), 0, board.grid.height - 1);
    this.#isShown = true;
    const cell = board.grid.index([this.#x, this.#y]);
    board.pointOut(cell);
    find("#cursor").textContent = this.#describe(cell);
  }

  #hide() {
    this.#isShown = false;
    this.board.pointOut(null);
    find("#cursor").textContent = "";
  }

  /** Uses the tool on the cursor's cell, or on one of its thin walls. @param {Side} [side] */
  async #dab(side) {
    const [x, y] = [this.#x + 0.5 + 0.4 * (side?.x ?? 0), this.#y + 0.5 + 0.4 * (side?.y ?? 0)];
    this.editor.draw({ x, y });
    await this.editor.lift();
    this.#move();
  }

  /** @param {number} cell */
  #describe(cell) {
    const { sketch } = this.editor;
    const name = sketch.grid.name(cell);
    if (sketch.hasThinWalls) {
      const walls = SIDES.filter((side) => sketch.hasWall(cell, side)).map((side) => side.letter);
      return `${name}, walls: ${walls.join(" ") || "none"}. W, A, S or D toggles a wall.`;
    }
    const cost = sketch.costs[cell];
    return cost === BLOCKED
      ? `${name} is blocked. Press Enter to draw.`
      : `${name} costs ${cost}. Press Enter to draw.`;
  }
}
