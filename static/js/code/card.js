/**
 * The card with the editor. The code in it is the link's `code`. Whatever the user writes is also
 * saved as a draft at once, so nothing that later replaces it in the editor can lose it.
 */

import { find, findAll, onClick } from "../page/dom.js";
import { visit } from "../page/visit.js";
import { changed } from "../plain/params.js";
import { clearRemark } from "../state/notices.js";
import { Chooser } from "./chooser.js";
import { Drafts, LONGEST_DRAFT } from "./drafts.js";
import { Editors } from "./editors.js";
import { JudgeOffer } from "./judge-offer.js";
import { ProblemOffer } from "./offer.js";
import { PASTED } from "./samples.js";

/** @typedef {import("../plain/params.js").Params} Params */

export class CodeCard {
  #drafts = new Drafts();
  #chooser = new Chooser((code) => this.#choose(code));
  #editors = new Editors();
  /** @type {Promise<void> | null} */
  #loading = null;
  #offer;
  #judgeOffer;
  #lesson;
  #samples;
  #run;

  /** @param {import("../state/lesson.js").Lesson<any>} lesson @param {import("./samples.js").Samples} samples @param {() => void} run */
  constructor(lesson, samples, run) {
    this.#lesson = lesson;
    this.#samples = samples;
    this.#run = run;
    this.#judgeOffer = new JudgeOffer(lesson, samples);
    this.#offer = new ProblemOffer(
      samples,
      (choice, isElsewhere) =>
        isElsewhere ? this.#takeCodeAway(choice) : this.#moveCodeTo(choice),
      run,
    );
    onClick("#show-input", (toggle) => unfoldInput(toggle.ariaExpanded !== "true"));
    onClick("#back-to-draft", () => {
      this.#replace(this.#drafts.of(this.#task)[0].code);
      this.editor?.focus();
    });
  }

  /** The visible editor, once it has been loaded. */
  get editor() {
    return this.#editors.shown;
  }

  /**
   * Chooses the editor's code after an edit. A newly chosen problem gets its newest draft. If it
   * has none, the user's code is carried over from the previous problem.
   * @param {Params} input
   * @param {Params} before
   */
  carryCode(input, before) {
    const [left, reached] = [before, input].map((params) => this.#samples.of(params).task);
    const [wasInView, isInView] = [before, input].map((one) => this.#lesson.viewIn(one) === "code");
    const newest = () => this.#draftsToResume(reached)[0]?.code;
    if (left === reached) {
      const isEntering = isInView && !wasInView;
      return isEntering ? changed(input, { code: input.code ?? newest() ?? null }) : input;
    }
    const theirs = before.code && !this.#samples.includes(before.code) ? before.code : null;
    // Save the code as a draft of the problem that is being left, unless it was carried over from
    // another problem and has not been edited.
    const owners = this.#drafts.tasksWith(theirs ?? "");
    if (theirs && (!owners.length || owners.includes(left))) this.#drafts.add(left, theirs);
    if (input.code !== before.code) return input;
    // A link to another view should not hold code that the user has not seen in this visit.
    return changed(input, { code: isInView || theirs ? (newest() ?? theirs) : null });
  }

  /** Draws the card from the page's input. */
  show() {
    this.load();
    const { input, standing } = this.#lesson;
    this.#editors.show(this.#samples.completed(input));
    if (standing === "refused") unfoldInput(true);
    this.#chooser.show(this.#samples.of(input), this.#drafts.of(this.#task), input.code ?? "");
    this.#offer.show(input);
    this.#judgeOffer.show(input);
    const drafts = this.#draftsToResume(this.#task);
    find("#back-to-draft").hidden =
      !drafts.length || !this.#code.trim() || drafts.some(({ code }) => code === this.#code);
  }

  /** The first call fetches the editor. */
  load() {
    this.#loading ??= this.#editors
      .load(() => this.#samples.completed(this.#lesson.input), {
        edit: (field, edit) => this.#takeEdit(field, edit),
        run: this.#run,
      })
      // A run that ended before the editor came has lines to mark.
      .then(() => this.#lesson.player.redraw());
    return this.#loading;
  }

  /** @param {import("./editors.js").FieldMarks} marks */
  mark(marks) {
    this.#editors.mark(marks);
  }

  /** Saves the code in the editor before it is replaced. @param {string} [next] The code that replaces it. */
  keepAsDrafts(next = "") {
    // Code that came from a link or from another problem is no draft here yet.
    if (!this.#drafts.tasksWith(this.#code).includes(this.#task)) this.#save(this.#code);
    this.#save(next);
  }

  /** Runs other code in place of what the editor holds. Both are kept as drafts. @param {string} code */
  runInstead(code) {
    this.keepAsDrafts(code);
    this.#lesson.edit({ code });
    this.#run();
  }

  get #task() {
    return this.#samples.of(this.#lesson.input).task;
  }

  get #code() {
    return this.#samples.completed(this.#lesson.input).code;
  }

  /**
   * All pasted problems share their drafts, so none of those is brought back automatically.
   * @param {string} task
   */
  #draftsToResume(task) {
    return task === PASTED.task ? [] : this.#drafts.of(task);
  }

  /** @param {string} field @param {import("./editor.js").TextEdit} edit */
  #takeEdit(field, edit) {
    // Remove the notice, because its Undo button would now also undo what has just been typed.
    clearRemark();
    if (field === "code") this.#takeEditOfCode(edit);
    else this.#lesson.edit({ [field]: edit.after || null });
  }

  /** An edit that removes most of the text begins a new draft. @param {import("./editor.js").TextEdit} edit */
  #takeEditOfCode({ before, after, removed }) {
    const isRewrite = removed > Math.max(1, before.length / 2);
    if (isRewrite || after.length > LONGEST_DRAFT) this.keepAsDrafts();
    else this.#drafts.remove(this.#task, this.#code);
    this.#save(after);
    this.#lesson.edit(isRewrite ? { code: after, function: null } : { code: after });
  }

  /** @param {string} code */
  #choose(code) {
    this.keepAsDrafts();
    this.#replace(code);
    const { mistakes } = this.#samples.of(this.#lesson.input);
    if (mistakes.some(([, mistake]) => mistake === code)) this.#run();
  }

  /** The code goes to the problem that it was meant for, even if that has drafts. @param {Params} choice */
  #moveCodeTo(choice) {
    const [task, code] = [this.#task, this.#code];
    this.#lesson.edit(choice);
    this.#drafts.remove(task, code);
    this.#save(code);
    this.#replace(code);
    find("#run-code").focus({ preventScroll: true });
  }

  /** Like `#moveCodeTo`, for a problem that only /code has. @param {Params} choice */
  #takeCodeAway(choice) {
    const code = this.#code;
    this.#drafts.remove(this.#task, code);
    this.#drafts.add(this.#samples.of(choice).task, code);
    visit("code", { ...choice, code });
  }

  /** @param {string} code */
  #replace(code) {
    this.#lesson.edit({ code, function: null });
  }

  /** @param {string} code */
  #save(code) {
    if (!this.#samples.includes(code)) this.#drafts.add(this.#task, code);
  }
}

/**
 * The input's fields are hidden to make room for the editor, until the user opens them or one has
 * an error.
 * @param {boolean} isUnfolded
 */
function unfoldInput(isUnfolded) {
  find("#inputs").classList.toggle("unfolded", isUnfolded);
  for (const toggle of findAll("#show-input")) toggle.ariaExpanded = String(isUnfolded);
}
