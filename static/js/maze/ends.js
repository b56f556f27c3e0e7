/** Moves the entry and the exit by mouse, finger or arrow key. */

import { ENDS } from "../board/board.js";
import { ARROWS } from "../board/gestures.js";
import { svgElement } from "../drawing/shapes.js";
import { showTrouble } from "../page/banners.js";

/** @typedef {import("../board/board.js").End} End */

// Beyond this a search takes too long to follow the pointer, and the path waits for the drop.
const MOST_CELLS_LIVE = 10_000;

export class DraggableEnds {
  /** The end that is being dragged. @type {End | null} */
  held = null;
  #isAllowed = false;
  #home = 0;
  /** The cell last sent to the server in this drag. */
  #sent = 0;
  #hasHistoryEntry = false;

  /** @param {import("../board/board.js").Board} board @param {import("./main.js").MazeLesson} lesson */
  constructor(board, lesson) {
    this.board = board;
    this.lesson = lesson;
    for (const end of ENDS) {
      const marker = board.markers[end];
      const grip = svgElement("circle", "grip");
      grip.setAttribute("r", "0.6");
      marker.append(grip);
      marker.addEventListener("pointerdown", (event) => this.#grab(end, event));
      marker.addEventListener("pointermove", (event) => this.#drag(end, event));
      marker.addEventListener("lostpointercapture", () => this.#drop(end));
      marker.addEventListener("keydown", (event) => this.#press(end, event));
      // Safari ignores `touch-action` inside an SVG.
      marker.addEventListener("touchstart", (event) => this.#isAllowed && event.preventDefault(), {
        passive: false,
      });
    }
  }

  /** @param {boolean} isAllowed */
  allow(isAllowed) {
    this.#isAllowed = isAllowed;
    for (const end of ENDS) {
      const label = `Move the ${end} with the arrow keys; it is at ${this.lesson.params[end]}`;
      for (const [name, value] of Object.entries({
        role: "button",
        tabindex: "0",
        "aria-label": label,
      })) {
        if (isAllowed) this.board.markers[end].setAttribute(name, value);
        else this.board.markers[end].removeAttribute(name);
      }
    }
  }

  /** @param {End} end @param {PointerEvent} event */
  #grab(end, event) {
    if (!this.#isAllowed || event.button) return;
    event.stopPropagation();
    this.board.markers[end].setPointerCapture(event.pointerId);
    this.held = end;
    this.#home = this.#sent = this.board.ends[end] ?? 0;
    this.#hasHistoryEntry = false;
  }

  /** @param {End} end @param {PointerEvent} event */
  #drag(end, event) {
    const cell = this.board.cellAt(event);
    if (this.held !== end || cell === null) return;
    const isRefused = Boolean(this.#objection(end, cell));
    this.board.placeEnd(end, cell);
    this.board.markers[end].classList.toggle("refused", isRefused);
    if (!isRefused && this.board.grid.size <= MOST_CELLS_LIVE) this.#send(end, cell);
  }

  /** @param {End} end */
  async #drop(end) {
    if (this.held !== end) return;
    this.held = null;
    this.board.markers[end].classList.remove("refused");
    const cell = this.board.ends[end] ?? this.#home;
    const objection = this.#objection(end, cell);
    this.board.placeEnd(end, objection ? this.#home : cell);
    await this.#send(end, objection ? this.#home : cell);
    if (objection) showTrouble(objection);
  }

  /** @param {End} end @param {KeyboardEvent} event */
  #press(end, event) {
    const side = ARROWS[event.key];
    if (!side || event.shiftKey) return;
    event.preventDefault();
    const { grid, ends } = this.board;
    const from = ends[end] ?? 0;
    const cell = grid.cellAt(grid.x(from) + side.x, grid.y(from) + side.y);
    if (cell === null) return;
    const objection = this.#objection(end, cell);
    if (objection) return showTrouble(objection);
    [this.#sent, this.#hasHistoryEntry] = [from, event.repeat];
    this.board.placeEnd(end, cell);
    this.board.follow(cell);
    this.#send(end, cell);
  }

  /** @param {End} end @param {number} cell */
  #objection(end, cell) {
    if (this.board.grid.isClosed(cell)) return `The ${end} cannot go on the “42”.`;
    const other = this.board.ends[end === "entry" ? "exit" : "entry"];
    return cell === other ? "The entry and the exit must differ." : "";
  }

  /** A whole drag is one entry in the history. @param {End} end @param {number} cell */
  async #send(end, cell) {
    if (cell === this.#sent) return;
    this.#sent = cell;
    const arrival = { step: Infinity, replace: this.#hasHistoryEntry };
    if (await this.lesson.change({ [end]: this.board.grid.name(cell) }, arrival)) {
      this.#hasHistoryEntry = true;
    }
  }
}
