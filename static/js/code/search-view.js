/**
 * Your code on /maze and /map. The stage shows the page's own board, which is the user's input,
 * until a run takes its place. The rest of the view is fetched only when it is first opened.
 */

import { find, findAll, onClick } from "../page/dom.js";
import { isEmbedded } from "../page/shell.js";
import { areEqual, without } from "../plain/params.js";
import { warn } from "../state/notices.js";
import { CODE_PARAMS } from "./params.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../player/player.js").Scene} Scene */
/** @typedef {import("../records/run.js").RunResult} RunResult */

/** The parameters of the maze or the map itself. @param {Params} params */
const subjectOf = (params) => without(params, [...CODE_PARAMS, "view", "zoom", "step"]);

/** @template {{params: Params, unplayable?: string}} Result */
export class SearchCodeView {
  /** @type {import("./view.js").CodeView<Result> | null} */
  #view = null;
  /** @type {Promise<void> | null} */
  #loading = null;
  /**
   * The page's input from before the user opened this view. It is kept while the view is being
   * fetched.
   * @type {Params | null}
   */
  #cameFrom = null;
  /** The request whose result is on the stage. @type {Params} */
  #asked = {};
  /** @type {Params} */
  #subject = {};
  /** The last run, if it has something to play. @type {RunResult | null} */
  #run = null;
  #wantsInput = false;
  #drawInput = () => {};
  #lesson;
  #problem;
  #advice;

  /**
   * @param {import("../state/lesson.js").Lesson<Result>} lesson
   * @param {string} problem
   * @param {string} advice A sentence on how the input can be changed on this page.
   */
  constructor(lesson, problem, advice) {
    this.#lesson = lesson;
    this.#problem = problem;
    this.#advice = advice;
    onClick("#edit-input", () => this.#turn(true, "#back-to-run"));
    onClick("#back-to-run", () => this.#turn(false, "#edit-input"));
    onClick("#run-code, #run-here", (button) => this.#repeatIfEarly(button));
  }

  /** For the page's `completeEdit`. @param {Params} input @param {Params} before @returns {Params} */
  completeEdit(input, before) {
    if (!this.#view) {
      if (input.view === "code" && before.view !== "code") this.#cameFrom = before;
      return input;
    }
    const completed = this.#view.completeEdit(input, before);
    // Whoever changes the input after a run wants to see the next run on that input.
    const isChanged = input.view === "code" && !areEqual(subjectOf(input), subjectOf(before));
    return isChanged && this.#run ? { ...completed, play: "own" } : completed;
  }

  /** For the page's `showResult`. @param {Params} asked @param {() => void} drawInput Draws the page's own board. @returns {Scene} */
  scene(asked, drawInput) {
    const subject = subjectOf(this.#lesson.params);
    if (!areEqual(subject, this.#subject)) this.#wantsInput = true;
    [this.#asked, this.#subject, this.#drawInput] = [asked, subject, drawInput];
    const waiting = { last: 0, opening: 0, draw: () => [this.#sentence] };
    return this.#view?.scene(asked) ?? this.#withInput(waiting);
  }

  /** For the page's `showState`. */
  showState() {
    if (this.#lesson.input.view === "code") this.#loading ??= this.#load();
    this.#view?.showState();
  }

  get #sentence() {
    if (isEmbedded) return "This is the input that the code would be given.";
    return this.#lesson.result?.unplayable || this.#advice;
  }

  async #load() {
    for (const sheet of findAll("link[disabled]")) sheet.removeAttribute("disabled");
    const module = await import("./view.js").catch(() => null);
    if (!module)
      return warn("Your code could not be opened. Check that Wayout is running, and reload.");
    const lesson = this.#lesson;
    const view = new module.CodeView(lesson, this.#problem, undefined, this.#present);
    this.#view = view;
    if (lesson.result && lesson.view === "code") lesson.player.load(view.scene(this.#asked));
    // Now that the drafts can be read, the newest one comes back, as it does on the other pages.
    if (this.#cameFrom && lesson.input.view === "code")
      lesson.edit({ code: view.completeEdit(lesson.input, this.#cameFrom).code ?? null });
    view.showState();
  }

  /** Run may be pressed before the view that listens to it has been fetched. @param {HTMLElement} button */
  async #repeatIfEarly(button) {
    if (this.#view) return;
    await this.#loading;
    if (this.#view) button.click();
  }

  /** @param {boolean} wantsInput @param {string} wayBack The button that appears in place of the one pressed. */
  #turn(wantsInput, wayBack) {
    this.#wantsInput = wantsInput;
    if (this.#view) this.#lesson.player.load(this.#view.scene({}));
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
