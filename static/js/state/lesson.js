/** Ties a page together: every change goes into the store, and all that is seen is drawn from it. */

import { onThemeChange } from "../drawing/colors.js";
import { setUpExportMenu } from "../export/menu.js";
import { embedded, find, findAll, onClick, pressOnly } from "../page/dom.js";
import { copyOnClick, setUpShell } from "../page/shell.js";
import { Bookmarks } from "../plain/bookmarks.js";
import { holdsInput } from "../plain/fragment.js";
import { changed, without } from "../plain/params.js";
import { Refusal } from "../plain/refusal.js";
import { Store } from "../plain/store.js";
import { shownCode } from "../player/panels.js";
import { Player } from "../player/player.js";
import { Quiz } from "../player/quiz.js";
import { Address, readAddress } from "./address.js";
import { postJson } from "./api.js";
import { Form } from "./form.js";
import { clearRemark, remark, showProgress, showStanding, warn } from "./notices.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../plain/params.js").Changes} Changes */
/** @typedef {number | "play"} Opening */
/**
 * @template Result
 * @typedef {object} Hooks
 * @property {string} name Its route, and that of its JSON under `api/`.
 * @property {string} defaultView
 * @property {(result: Result, asked: Params) => import("../player/player.js").Scene} showResult
 * @property {() => void} [showState] Draws what else follows the state. It runs after every change.
 * @property {(input: Params, before: Params) => Params} [completeEdit] Adds what follows from an edit.
 * @property {(params: Params) => string} [runOf] What tells apart two runs in one view, such as a solver.
 * @property {boolean} [alwaysPacked] Whether even a short link keeps its input in the fragment.
 */
/** @template Result @typedef {import("../plain/store.js").Rules & Hooks<Result>} Page */

// A browser lets a click copy for only a few seconds.
const LONGEST_WAIT_TO_COPY_MS = 1000;

/** @template {{params: Params}} Result */
export class Lesson {
  #page;
  /** @type {Store<Result>} */
  #store;
  #address;
  #form;
  #bookmarks = new Bookmarks();
  /** Resolves when the latest request has been answered. */
  answered = Promise.resolve();

  /** @param {Page<Result>} page */
  constructor(page) {
    this.#page = page;
    this.route = `api/${page.name}`;
    this.#form = new Form({
      type: (changes) => this.#type(changes),
      choose: (changes) => this.edit(changes),
      pause: () => this.#answer("edit"),
      enter: () => this.#askAgain(),
    });
    const rules = { ...page, isTyped: (/** @type {string} */ name) => this.#form.isTyped(name) };
    this.#store = new Store(rules, (params, signal) => postJson(this.route, params, signal));
    this.#address = new Address(document.body.dataset.root + page.name, page.alwaysPacked ?? false);
    this.player = new Player((isSettled) => this.#followPlayer(isSettled));
    this.quiz = new Quiz(this.player);
    this.#listen();
  }

  /** What the user has put in, as they wrote it. */
  get input() {
    return this.#store.input;
  }

  /**
   * The input for a link or an export. Once the server has accepted it, it is in the server's
   * spelling.
   */
  get link() {
    return this.#store.link;
  }

  /** The parameters of the picture on the stage, which may be out of date. */
  get params() {
    return this.#store.params;
  }

  get result() {
    return this.#store.shown?.result ?? null;
  }

  get standing() {
    return this.#store.standing;
  }

  /** The view on the stage. */
  get view() {
    return this.viewIn(this.params);
  }

  /** @param {Params} params */
  viewIn({ view }) {
    return view || this.#page.defaultView;
  }

  /** Shows what the server put into the page, or else fetches what the address asks for. */
  start() {
    if (holdsInput(location.hash)) {
      this.answered = this.#openAddress();
      return;
    }
    const { result, error, input } = embedded("#opening");
    this.#store.put(without(input, ["embed"]));
    if (result) {
      this.#store.accept(result, input, "link");
      this.#showResult();
    } else if (error) this.#store.refuse(Refusal.from(error));
    this.#answer("link");
  }

  /**
   * Changes the input, and asks for a new result if it needs one.
   * @param {Changes} changes
   * @param {{step?: Opening, merge?: boolean}} [options] `merge` adds nothing to the history.
   */
  edit(changes, { step, merge = false } = {}) {
    const before = this.standing;
    this.#store.edit(this.#edited(changes));
    const needsResult = this.standing === "typing";
    const isNewInput = needsResult || this.standing !== before;
    if (isNewInput && !merge) this.#address.beginEntry();
    if (isNewInput) clearRemark();
    this.#answer("edit", step);
    if (step !== undefined && !needsResult && this.player.scene)
      this.player.load(this.player.scene, step);
    else this.player.redraw();
  }

  /**
   * An edit that is announced, and that Undo or the browser's Back takes back.
   * @param {Changes} changes
   * @param {string} announcement
   * @param {import("./notices.js").Action} [instead] Something to offer in its place.
   */
  replace(changes, announcement, instead) {
    const before = this.input;
    this.#address.beginEntry();
    this.edit(changes, { merge: true });
    const undo = () => this.#revert(before);
    const other = instead && {
      label: instead.label,
      run() {
        undo();
        instead.run();
      },
    };
    remark(announcement, { label: "Undo", run: undo }, other);
  }

  /**
   * Changes the input only if the server accepts the change. This is for files and pastes.
   * @param {Changes} changes
   * @param {string} [source] Its name in the notice, which offers Undo or "Edit it here".
   * @param {Changes | Promise<Changes>} [asEdit] The same change in the form's own fields. It is
   *   made if another field is at fault, or if the user wants to mend the change there.
   */
  async offer(changes, source, asEdit = changes) {
    const before = this.input;
    const offering = this.#store.offer(this.#edited(changes), changes);
    this.answered = offering.then(() => {});
    const outcome = await offering;
    if (outcome === "overtaken") return false;
    if (outcome instanceof Refusal) {
      const takeIt = { label: "Edit it here", run: async () => this.edit(await asEdit) };
      if (source)
        warn(`${source} was not opened: ${outcome.message}`, outcome.field ? takeIt : null);
      else warn(outcome.message);
    } else {
      this.#address.beginEntry();
      if (outcome === "shown") this.#showResult();
      else this.edit(await asEdit, { merge: true });
      if (source)
        remark(`${source} was opened.`, { label: "Undo", run: () => this.#revert(before) });
      else clearRemark();
    }
    this.#showState();
    return outcome === "shown";
  }

  /** The whole link, paused at its step. It waits a moment for a result, which may bring a seed. */
  async url() {
    if (this.standing === "typing") this.#answer("edit");
    const patience = new Promise((resume) => setTimeout(resume, LONGEST_WAIT_TO_COPY_MS));
    await Promise.race([this.answered, patience]);
    this.player.pause();
    return this.#address.link();
  }

  /**
   * Whether the stage shows what was put in, once any answer has come. If not, the user is told.
   * Ask before a result leaves the page.
   * @param {string} failure What to say first, such as "Nothing was copied".
   */
  async isUpToDate(failure) {
    if (this.standing === "typing") this.#answer("edit");
    await this.answered;
    if (this.standing !== "agrees")
      warn(`${failure}: the picture does not show what is in the form.`);
    return this.standing === "agrees";
  }

  /** Makes a button copy a part of the result, unless that is out of date. @param {HTMLElement} trigger @param {() => string} text */
  copyOnClick(trigger, text) {
    copyOnClick(trigger, async () =>
      (await this.isUpToDate("Nothing was copied")) ? text() : null,
    );
  }

  #listen() {
    setUpShell();
    setUpExportMenu(this, this.#page.name);
    copyOnClick(find("#copy-link"), () => this.url());
    for (const trigger of findAll("#copy-code")) this.copyOnClick(trigger, shownCode);
    onClick("#views button", (tab) => {
      const view = tab.getAttribute("value");
      this.edit({ view: view === this.#page.defaultView ? null : view });
    });
    onClick("#try-again", () => this.#askAgain());
    onClick("#fix", () => this.edit(this.#store.refusal?.fix?.params ?? {}));
    onClick("#show-field", () => this.#form.reveal(this.#store.refusal?.field ?? ""));
    onClick("#revert", () => this.#revert(this.#store.shown?.input ?? this.input));
    onThemeChange(() => this.player.redraw());
    addEventListener("popstate", () => {
      this.answered = this.#openAddress();
    });
  }

  /** @param {Changes} changes */
  #edited(changes) {
    const dropped = [...this.#beyondMending(), ...this.#overriding(changes)];
    const input = changed(without(this.input, dropped), changes);
    return this.#page.completeEdit?.(input, this.input) ?? input;
  }

  /** A link may be refused for a parameter that has no field. The first edit then drops it. */
  #beyondMending() {
    const field = this.#store.refusal?.field;
    return !this.result && field && !this.#form.has(field) ? [field] : [];
  }

  /**
   * An imported text stays in the input while it is refused. If it has no field, it would override
   * what is typed without being seen.
   * @param {Changes} changes
   */
  #overriding(changes) {
    const isTyping = Object.keys(changes).some((name) => this.#form.isTyped(name));
    return isTyping ? (this.#page.imported ?? []).filter((name) => !this.#form.has(name)) : [];
  }

  /**
   * Handles a keystroke. All the typing up to the next result is one entry in the history.
   * @param {Changes} changes
   */
  #type(changes) {
    const didAgree = this.standing === "agrees";
    this.#store.edit(this.#edited(changes));
    if (didAgree && this.standing !== "agrees") this.#address.beginEntry();
    clearRemark();
    this.#showState();
  }

  /** @param {Params} input */
  #revert(input) {
    this.#address.beginEntry();
    this.#store.put(input);
    clearRemark();
    this.#answer("edit");
    this.player.redraw();
  }

  #askAgain() {
    this.#store.edit(this.#edited({}));
    this.#store.forgetRefusal();
    this.#answer("edit");
  }

  async #openAddress() {
    this.#address.forget();
    this.player.stop();
    clearRemark();
    try {
      this.#store.put(without(await readAddress(), ["embed"]));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showProgress("");
      this.#store.put({});
      this.#store.refuse(error);
      return this.#showInput();
    }
    if (this.result && this.standing === "agrees") {
      this.#store.accept(this.result, this.input, "link");
      this.#showResult();
    }
    this.#answer("link");
  }

  /** @param {import("../plain/store.js").Source} source @param {Opening} [step] */
  #answer(source, step) {
    if (this.standing === "typing") {
      this.answered = this.#store.answer(source).then((isShown) => {
        if (isShown) this.#showResult(step);
        this.#showState();
      });
    }
    this.#showState();
  }

  /** @param {Opening} [step] */
  #showResult(step) {
    if (!this.#store.shown) return;
    const { result, asked, isNewSubject } = this.#store.shown;
    if (isNewSubject) {
      this.#bookmarks.clear();
      this.quiz.forgetScore();
    }
    const run = this.#run();
    const resumed = this.#bookmarks.turnTo(run, this.player);
    this.quiz.timeline = run.timeline;
    document.body.dataset.view = this.view;
    find("#lesson").classList.remove("empty");
    const scene = this.#page.showResult(result, asked);
    this.#showState();
    this.player.load(scene, step ?? stepIn(asked) ?? resumed);
  }

  /** Predict asks about the steps of the default view. */
  #run() {
    const { view } = this;
    const steps = view === "predict" ? this.#page.defaultView : view;
    return { view, timeline: `${steps} ${this.#page.runOf?.(this.params)}` };
  }

  #showState() {
    this.#showInput();
    if (this.standing === "typing") return;
    this.#address.show(this.link, this.standing === "agrees" ? this.player.step : null);
  }

  #showInput() {
    const { input, standing, refusal, shown } = this.#store;
    find("#lesson").classList.toggle("empty", !shown);
    pressOnly("#views", this.viewIn(input));
    this.#page.showState?.();
    this.#form.show(input);
    showStanding(standing, refusal, this.#form.showRefusal(refusal));
  }

  /** @param {boolean} isSettled */
  #followPlayer(isSettled) {
    this.quiz.follow();
    if (this.standing === "agrees") this.#address.showStep(this.player.step, isSettled);
  }
}

/** @param {Params} params */
function stepIn({ step = "" }) {
  return /^\s*\+?\d+\s*$/.test(step) ? Number(step) : undefined;
}
