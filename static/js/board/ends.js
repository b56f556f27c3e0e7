/** Moves the entry and the exit by mouse, finger or arrow key. */

import { svgElement } from "../drawing/shapes.js";
import { isPlain } from "../player/keys.js";
import { warn } from "../state/notices.js";
import { ENDS } from "./board.js";
import { ARROWS } from "./gestures.js";

/** @typedef {import("./board.js").End} End */

// In a larger maze a search cannot keep up with the pointer, so it runs only when the drag ends.
const MOST_CELLS_LIVE = 10_000;
const GRIP = { x: "-0.5", y: "-0.5", width: "1", height: "1", rx: "0.1" };

export class DraggableEnds {
  /** The end that is being dragged. @type {End | null} */
  #held = null;
  #home = 0;
  /** The cell last sent to the server in this drag. */
  #sent = 0;
  #hasHistoryEntry = false;

  /**
   * @param {import("./board.js").Board} board
   * @param {import("../state/lesson.js").Lesson<any>} lesson
   * @param {(end: End, cell: number) => string} whyNotOn Returns the reason, or "" if the end may
   *   go there.
   * @param {(end: End, cell: number, merge: boolean) => unknown} [move] Puts the moved end into the input.
   */
  constructor(board, lesson, whyNotOn, move = (...to) => this.#setParameter(...to)) {
    this.move = move;
    this.whyNotOn = whyNotOn;
    this.board = board;
    this.lesson = lesson;
    for (const end of ENDS) {
      const marker = board.markers[end];
      const grip = svgElement("rect", "grip");
      for (const [name, value] of Object.entries(GRIP)) grip.setAttribute(name, value);
      marker.append(grip);
      marker.addEventListener("pointerdown", (event) => this.#grab(end, event));
      marker.addEventListener("pointermove", (event) => this.#drag(end, event));
      marker.addEventListener("lostpointercapture", () => this.#drop(end));
      marker.addEventListener("keydown", (event) => this.#press(end, event));
      // Safari ignores `touch-action` inside an SVG.
      marker.addEventListener("touchstart", (event) => this.#held && event.preventDefault(), {
        passive: false,
      });
    }
  }

  get #isAllowed() {
    return ["solve", "race", "code"].includes(this.lesson.view);
  }

  /** Puts each marker where the result has it, unless the user is moving that marker. */
  show() {
    const { result, standing } = this.lesson;
    if (!result) return;
    for (const end of ENDS) {
      const isMoving =
        this.#held === end || (standing === "asking" && this.board.ends[end] !== null);
      if (!isMoving) this.board.placeEnd(end, this.board.grid.index(result[end]));
      const label = `Move the ${end} with the arrow keys; it is at ${result[end].join()}`;
      for (const [name, value] of Object.entries({
        role: "button",
        tabindex: "0",
        "aria-label": label,
      })) {
        if (this.#isAllowed) this.board.markers[end].setAttribute(name, value);
        else this.board.markers[end].removeAttribute(name);
      }
    }
  }

  /**
   * Returns the end that the pointer is really on, if any. A browser also sends a marker the
   * touches near it, but those belong to the neighbouring cells. If the cells are too small to aim
   * at, any touch of the marker counts.
   * @param {End} touched @param {PointerEvent} event
   */
  #endUnder(touched, event) {
    const { board } = this;
    if (!board.isDetailed) return touched;
    return [touched, ...ENDS].find((end) => board.ends[end] === board.cellAt(event));
  }

  /** @param {End} touched @param {PointerEvent} event */
  #grab(touched, event) {
    const end = this.#endUnder(touched, event);
    if (!end || !this.#isAllowed || event.button) return;
    event.stopPropagation();
    this.board.markers[end].setPointerCapture(event.pointerId);
    this.#held = end;
    this.#home = this.#sent = this.board.ends[end] ?? 0;
    this.#hasHistoryEntry = false;
  }

  /** @param {End} end @param {PointerEvent} event */
  #drag(end, event) {
    const cell = this.board.cellAt(event);
    if (this.#held !== end || cell === null) return;
    const isRefused = Boolean(this.#objection(end, cell));
    this.board.placeEnd(end, cell);
    this.board.markers[end].classList.toggle("refused", isRefused);
    if (!isRefused && this.board.grid.size <= MOST_CELLS_LIVE) this.#send(end, cell);
  }

  /** @param {End} end */
  async #drop(end) {
    if (this.#held !== end) return;
    this.#held = null;
    this.board.markers[end].classList.remove("refused");
    const cell = this.board.ends[end] ?? this.#home;
    const objection = this.#objection(end, cell);
    this.board.placeEnd(end, objection ? this.#home : cell);
    await this.#send(end, objection ? this.#home : cell);
    this.show();
    if (objection) warn(objection);
  }

  /** @param {End} end @param {KeyboardEvent} event */
  async #press(end, event) {
    const side = ARROWS[event.key];
    if (!side || event.shiftKey || !isPlain(event)) return;
    event.preventDefault();
    const { grid, ends } = this.board;
    const from = ends[end] ?? 0;
    const cell = grid.cellAt(grid.x(from) + side.x, grid.y(from) + side.y);
    if (cell === null) return;
    const objection = this.#objection(end, cell);
    if (objection) return warn(objection);
    [this.#sent, this.#hasHistoryEntry] = [from, event.repeat];
    this.board.placeEnd(end, cell);
    this.board.follow(cell);
    await this.#send(end, cell);
    this.show();
  }

  /** @param {End} end @param {number} cell */
  #objection(end, cell) {
    const other = this.board.ends[end === "entry" ? "exit" : "entry"];
    return cell === other ? "The entry and the exit must differ." : this.whyNotOn(end, cell);
  }

  /** A whole drag is one entry in the history. @param {End} end @param {number} cell */
  #send(end, cell) {
    if (cell === this.#sent) return;
    const merge = this.#hasHistoryEntry;
    [this.#sent, this.#hasHistoryEntry] = [cell, true];
    return this.move(end, cell, merge);
  }

  /** @param {End} end @param {number} cell @param {boolean} merge */
  #setParameter(end, cell, merge) {
    this.lesson.edit({ [end]: this.board.grid.name(cell) }, { step: Infinity, merge });
  }
}
