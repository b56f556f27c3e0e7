/** Turns drawing into edits of the map's text. */

import { number } from "../plain/numbers.js";
import { areEqual, only, removing } from "../plain/params.js";
import { warn } from "../state/notices.js";
import { Sketch } from "./sketch.js";
import { Stroke } from "./stroke.js";

/** @typedef {import("../drawing/shapes.js").Point} Point */

/** The parameters that say what the map is. */
export const MAP = ["map", "format", "walls", "entry", "exit"];

export class MapEditor {
  /** The map on the stage, with any strokes that are still on their way to the server. */
  sketch = new Sketch(1, 1);
  /** The input that the sketch stands for. @type {import("../plain/params.js").Params | null} */
  #input = null;
  /** @type {Stroke | null} */
  #stroke = null;
  /** The sketch's text when the stroke began, or was last sent. */
  #sent = "";
  #hasHistoryEntry = false;
  #turn = Promise.resolve();

  /** @param {import("./main.js").MapLesson} lesson @param {() => import("./stroke.js").Tool} chosenTool @param {number} longestSide */
  constructor(lesson, chosenTool, longestSide) {
    this.lesson = lesson;
    this.chosenTool = chosenTool;
    this.longestSide = longestSide;
  }

  get isTooLarge() {
    return Math.max(this.sketch.grid.width, this.sketch.grid.height) > this.longestSide;
  }

  /**
   * Updates the sketch from the result. During a stroke the sketch is newer, so it is sent instead.
   */
  follow() {
    const { result, standing, input } = this.lesson;
    if (!result || standing !== "agrees") return;
    if (this.#stroke) queueMicrotask(() => this.#send());
    else if (!this.#isCurrent) [this.sketch, this.#input] = [Sketch.of(result), only(input, MAP)];
  }

  /** @param {Point} point */
  draw(point) {
    return this.#inTurn(() => {
      if (!this.#isReady()) return;
      if (!this.#stroke) this.#sent = this.sketch.text();
      this.#stroke ??= new Stroke(this.sketch, this.chosenTool());
      this.#stroke.drawTo(point);
      // Send one request at a time. Cancelled ones would still keep the server busy, and delay the
      // last.
      if (this.lesson.standing !== "asking") this.#send();
      this.lesson.player.seek(Infinity, false);
    });
  }

  lift() {
    return this.#inTurn(() => {
      this.#send();
      [this.#stroke, this.#hasHistoryEntry] = [null, false];
    });
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    return this.#inTurn(() => this.#isReady() && this.#replace(this.sketch.resized(width, height)));
  }

  /**
   * Writes a moved end into the text, so that the text and the board agree.
   * @param {import("../board/board.js").End} end @param {number} cell @param {boolean} merge
   */
  moveEnd(end, cell, merge) {
    return this.#inTurn(() => {
      if (!this.#isOnStage()) return;
      if (end === "entry") this.sketch.entry = cell;
      else this.sketch.exits = [cell];
      this.#write(this.sketch.text(), merge);
    });
  }

  clear() {
    const keepsShape = this.#isCurrent && !this.isTooLarge;
    this.#replace(keepsShape ? this.sketch.cleared() : new Sketch(20, 14));
  }

  get #isCurrent() {
    return this.#input !== null && areEqual(this.#input, only(this.lesson.input, MAP));
  }

  /**
   * Queues an action. After an undo or typing, it waits until the server has read the new text.
   * @param {() => unknown} action
   */
  #inTurn(action) {
    this.#turn = this.#turn.then(async () => {
      if (!this.#isCurrent) await this.lesson.answered;
      action();
    });
    return this.#turn;
  }

  #isOnStage() {
    if (!this.#isCurrent)
      warn("Drawing would replace your text, which the map does not show. Fix it, or press Undo.");
    return this.#isCurrent;
  }

  #isReady() {
    if (!this.#isOnStage()) return false;
    if (this.isTooLarge)
      warn(`Drawing works on maps of up to ${number(this.longestSide)} cells a side.`);
    return !this.isTooLarge;
  }

  /** @param {Sketch} sketch */
  #replace(sketch) {
    this.lesson.edit({ ...removing([...MAP, "zoom"]), map: sketch.text() }, { step: Infinity });
  }

  /** A whole stroke is one entry in the history. */
  #send() {
    const map = this.#stroke ? this.sketch.text() : this.#sent;
    if (map === this.#sent) return;
    const merge = this.#hasHistoryEntry;
    [this.#sent, this.#hasHistoryEntry] = [map, true];
    this.#write(map, merge);
  }

  /** @param {string} map The sketch's own text. @param {boolean} merge */
  #write(map, merge) {
    this.#input = { map };
    this.lesson.edit({ ...removing(MAP), map }, { step: Infinity, merge });
  }
}
