/**
 * Stands in for the view of your code on a lesson's page. That view takes some thirty scripts,
 * so it is fetched only once it is needed.
 */

import { findAll, onClick } from "../page/dom.js";
import { isEmbedded } from "../page/shell.js";
import { warn } from "../state/notices.js";
import { acceptCode } from "./bring-in.js";

/** @typedef {import("../plain/params.js").Params} Params */

/** @template {{params: Params}} Result */
export class LazyCodeView {
  /** It is null until the view has been fetched. @type {import("./view.js").CodeView<Result> | null} */
  view = null;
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
  #lesson;
  #problem;
  #present;

  /**
   * @param {import("../state/lesson.js").Lesson<Result>} lesson
   * @param {string} problem For an input that names none.
   * @param {import("./view.js").Presenter} [present]
   */
  constructor(lesson, problem, present) {
    this.#lesson = lesson;
    this.#problem = problem;
    this.#present = present;
    if (!isEmbedded) acceptCode(lesson, async () => (await this.#fetched())?.card, !present);
    onClick("#run-code, #run-here", (button) => this.#repeatIfEarly(button));
  }

  /** For the page's `completeEdit`. @param {Params} input @param {Params} before @returns {Params} */
  completeEdit(input, before) {
    if (this.view) return this.view.completeEdit(input, before);
    if (input.view === "code" && before.view !== "code") this.#cameFrom = before;
    return input;
  }

  /** For the page's `showResult`. @param {Params} asked @returns {import("../player/player.js").Scene} */
  scene(asked) {
    this.#asked = asked;
    return this.view?.scene(asked) ?? { last: 0, opening: 0, draw: () => [] };
  }

  /** For the page's `showState`. */
  showState() {
    const { view, code } = this.#lesson.input;
    // In any view, a change of problem must save the link's code as a draft.
    if (view === "code" || code) this.#fetched();
    this.view?.showState();
  }

  async #fetched() {
    this.#loading ??= this.#load();
    await this.#loading;
    return this.view;
  }

  async #load() {
    for (const sheet of findAll("link[disabled]")) sheet.removeAttribute("disabled");
    const module = await import("./view.js").catch(() => null);
    if (!module)
      return warn("Your code could not be opened. Check that Wayout is running, and reload.");
    const lesson = this.#lesson;
    const view = new module.CodeView(lesson, this.#problem, undefined, this.#present);
    this.view = view;
    if (lesson.result && lesson.view === "code") lesson.player.load(view.scene(this.#asked));
    // The drafts can now be read, so the newest one comes back.
    if (this.#cameFrom && lesson.input.view === "code")
      lesson.edit({ code: view.completeEdit(lesson.input, this.#cameFrom).code ?? null });
    view.showState();
  }

  /** Run may be pressed before the view that listens to it has been fetched. @param {HTMLElement} button */
  async #repeatIfEarly(button) {
    if (!this.view && (await this.#fetched())) button.click();
  }
}
