/**
 * Your code on /maze and /map. The stage shows the page's own board, which is the user's input,
 * until a run takes its place.
 */

import { find, onClick } from "../page/dom.js";
import { isEmbedded } from "../page/shell.js";
import { areEqual, without } from "../plain/params.js";
import { LazyCodeView } from "./lazy-view.js";
import { CODE_PARAMS } from "./params.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../player/player.js").Scene} Scene */
/** @typedef {import("../records/run.js").RunResult} RunResult */

/** The parameters of the maze or the map itself. @param {Params} params */
const subjectOf = (params) => without(params, [...CODE_PARAMS, "view", "zoom", "step"]);

/** @template {{params: Params, unplayable?: string}} Result */
export class SearchCodeView {
  /** @type {Params} */
  #subject = {};
  /** The last run, if it has something to play. @type {RunResult | null} */
  #run = null;
  #wantsInput = false;
  #drawInput = () => {};
  #lesson;
  #lazy;
  #advice;

  /**
   * @param {import("../state/lesson.js").Lesson<Result>} lesson
   * @param {string} problem
   * @param {string} advice A sentence on how the input can be changed on this page.
   */
  constructor(lesson, problem, advice) {
    this.#lesson = lesson;
    this.#lazy = new LazyCodeView(lesson, problem, this.#present);
    this.#advice = advice;
    onClick("#edit-input", () => this.#turn(true, "#back-to-run"));
    onClick("#back-to-run", () => this.#turn(false, "#edit-input"));
  }

  /** For the page's `completeEdit`. @param {Params} input @param {Params} before @returns {Params} */
  completeEdit(input, before) {
    const completed = this.#lazy.completeEdit(input, before);
    // Whoever changes the input after a run wants to see the next run on that input.
    const isChanged = input.view === "code" && !areEqual(subjectOf(input), subjectOf(before));
    return isChanged && this.#run ? { ...completed, play: "own" } : completed;
  }

  /** For the page's `showResult`. @param {Params} asked @param {() => void} drawInput Draws the page's own board. @returns {Scene} */
  scene(asked, drawInput) {
    const subject = subjectOf(this.#lesson.params);
    if (!areEqual(subject, this.#subject)) this.#wantsInput = true;
    [this.#subject, this.#drawInput] = [subject, drawInput];
    const scene = this.#lazy.scene(asked);
    return this.#lazy.view ? scene : this.#withInput({ ...scene, draw: () => [this.#sentence] });
  }

  /** For the page's `showState`. */
  showState() {
    this.#lazy.showState();
  }

  get #sentence() {
    if (isEmbedded) return "This is the input that the code would be given.";
    return this.#lesson.result?.unplayable || this.#advice;
  }

  /** @param {boolean} wantsInput @param {string} wayBack The button that appears in place of the one pressed. */
  #turn(wantsInput, wayBack) {
    this.#wantsInput = wantsInput;
    if (this.#lazy.view) this.#lesson.player.load(this.#lazy.view.scene({}));
    find(wayBack).focus();
  }

  /** @type {import("./view.js").Presenter} */
  #present = (scene, result, still) => {
    const run = result && Object.keys(result.plays).length ? result : null;
    if (run !== this.#run) this.#wantsInput = false;
    this.#run = run;
    if (!run || this.#wantsInput) return this.#withInput(still(this.#sentence));
    find("#lesson").dataset.shows = "run";
    return scene;
  };

  /** @param {Scene} scene @returns {Scene} */
  #withInput(scene) {
    find("#lesson").dataset.shows = this.#run ? "input-after-run" : "input";
    const draw = (/** @type {number} */ step) => {
      this.#drawInput();
      return scene.draw(step);
    };
    return { ...scene, draw };
  }
}
