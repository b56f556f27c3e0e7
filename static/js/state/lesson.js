/** Ties a page together: the form and the address say what to ask for, the player shows it. */

import { onThemeChange } from "../drawing/colors.js";
import { showProgress } from "../page/banners.js";
import { embedded, find, onClick, pressOnly } from "../page/dom.js";
import { copyOnClick, setUpShell } from "../page/shell.js";
import { holdsInput } from "../plain/fragment.js";
import { changed, only, without } from "../plain/params.js";
import { Refusal } from "../plain/refusal.js";
import { Player } from "../player/player.js";
import { Quiz } from "../player/quiz.js";
import { Address, readAddress } from "./address.js";
import { postJson } from "./api.js";
import { Form, readControl } from "./form.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../player/player.js").Scene} Scene */
/** @typedef {{step?: number | "play", replace?: boolean}} Arrival `replace` adds nothing to the history. */
/**
 * @template Result
 * @typedef {object} Page
 * @property {string} name Its route, and that of its JSON under `api/`.
 * @property {string} defaultView
 * @property {(result: Result) => Scene} present
 * @property {string[]} [own] Parameters that the server knows nothing of.
 * @property {string[]} [instant] Parameters that it reads from a link, but that change without it.
 * @property {string[]} [fleeting] Parameters that mean nothing once the input has changed.
 * @property {(params: Params, edits: Params) => Params} [complete] Has the last word on a change.
 * @property {(name: string, value: string) => string} [spell] A value as its field shows it.
 * @property {(params: Params) => void} [prepare] Readies the form for these parameters.
 * @property {() => void} [dress] Follows the state, outside the picture.
 * @property {boolean} [alwaysPacked]
 */

/** @template {{params: Params}} Result */
export class Lesson {
  /** The parameters of the picture on the stage. @type {Params} */
  params = {};
  /** The same, with the changes that are still on their way. @type {Params} */
  wanted = {};
  /** @type {Result | null} */
  result = null;
  /** Adjustments made since the last request left. @type {Params} */
  #adjusted = {};
  #latest = new AbortController();
  #isWaiting = false;

  /** @param {Page<Result>} page */
  constructor(page) {
    this.page = page;
    this.address = new Address(document.body.dataset.root + page.name, page.alwaysPacked ?? false);
    this.form = new Form((control) => this.#edited(control), page.spell ?? ((_, value) => value));
    this.player = new Player((isSettled) => {
      this.quiz.follow();
      this.address.setStep(this.player.step, isSettled);
    });
    this.quiz = new Quiz(this.player);
    setUpShell();
    copyOnClick(find("#copy-link"), () => {
      this.player.pause();
      return this.address.link();
    });
    onClick("#views button", (tab) => this.#switchView(tab.getAttribute("value") ?? ""));
    onThemeChange(() => this.player.redraw());
    addEventListener("popstate", () => this.#followAddress());
  }

  get #local() {
    return [...(this.page.own ?? []), ...(this.page.instant ?? [])];
  }

  get view() {
    return this.params.view || this.page.defaultView;
  }

  /** Shows what the server put into the page, or else fetches what the address asks for. */
  async start() {
    const { result, error } = embedded("#opening");
    if (holdsInput(location.hash) || (!result && !error)) {
      find("#lesson").classList.add("empty");
      return this.#followAddress();
    }
    const asked = await readAddress();
    if (error) return this.#buildOn(asked, error.field ?? "");
    this.#show(result, asked, arrivalAt(asked));
    this.form.writeAll(this.params);
  }

  /** Asks for the present state with these changes. @param {Params} changes @param {Arrival} [arrival] */
  async change(changes, arrival = {}) {
    this.form.write(changes);
    const edits = { ...without(this.form.edits(), this.#local), ...changes };
    const merged = { ...without(this.wanted, this.page.fleeting), ...edits };
    const asked = this.page.complete?.(merged, edits) ?? merged;
    const [sent, before] = [this.form.values(), this.params];
    this.wanted = asked;
    if (!(await this.#fetch(asked, this.result ? arrival : arrivalAt(asked)))) return false;
    this.form.accept(sent, asked, before, this.params);
    return true;
  }

  /** Asks for a whole new state, which replaces what the form holds. @param {Params} params @param {Arrival} [arrival] */
  async open(params, arrival = {}) {
    if (!(await this.#fetch(params, arrival))) return false;
    this.form.writeAll(this.params);
    return true;
  }

  /** Changes own or instant parameters; a blank one is dropped. @param {Params} changes @param {number} [step] */
  adjust(changes, step) {
    Object.assign(this.#adjusted, changes);
    this.params = changed(this.params, changes);
    this.wanted = changed(this.wanted, changes);
    if (!this.result) return;
    this.address.setState(this.params, this.player.step, false);
    this.page.dress?.();
    if (step === undefined) this.player.redraw();
    else this.player.seek(step);
  }

  /** @param {import("./form.js").Control} control */
  #edited(control) {
    const value = readControl(control);
    if (this.#local.includes(control.name)) {
      this.adjust({ [control.name]: value === control.dataset.default ? "" : value });
    } else if (control.name in this.form.edits() || this.#isWaiting || !this.result) {
      if (value !== this.wanted[control.name] || !this.#isWaiting) this.change({});
    } else this.form.clearErrors();
  }

  /** Predict follows the default view's steps, so a step that was paused at carries over. @param {string} view */
  #switchView(view) {
    if (view === (this.wanted.view || this.page.defaultView)) return;
    const { step, scene, isPlaying } = this.player;
    const inStep = [view, this.view].every((name) =>
      [this.page.defaultView, "predict"].includes(name),
    );
    const isMidway = scene !== null && !isPlaying && step > 0 && step < scene.last;
    this.change({ view }, inStep && isMidway ? { step } : {});
  }

  /** Until its picture has come, the next change builds on what was asked for. @param {Params} asked @param {string[]} dropped Names for which only the form counts. */
  #buildOn(asked, ...dropped) {
    const typed = without(this.form.values(), this.#local);
    this.wanted = { ...typed, ...without(asked, dropped) };
  }

  async #followAddress() {
    this.address.forget();
    this.player.pause();
    try {
      const asked = await readAddress();
      this.page.prepare?.(asked);
      this.form.writeAll(asked);
      this.#buildOn(asked, "config");
      await this.open(asked, arrivalAt(asked));
    } catch (error) {
      showProgress("");
      this.#refuse(error, {});
    }
  }

  /** False if it was refused, or overtaken by a later request. @param {Params} asked @param {Arrival} arrival */
  async #fetch(asked, arrival) {
    this.#latest.abort();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    [this.#adjusted, this.#isWaiting] = [{}, true];
    try {
      const result = await postJson(`api/${this.page.name}`, asked, signal);
      if (signal.aborted) return false;
      this.#show(result, asked, arrival);
      return true;
    } catch (error) {
      if (!signal.aborted) this.#refuse(error, asked);
      return false;
    } finally {
      if (!signal.aborted) this.#isWaiting = false;
    }
  }

  /** @param {unknown} error @param {Params} asked */
  #refuse(error, asked) {
    if (!(error instanceof Refusal)) throw error;
    if (this.result) this.wanted = this.params;
    else this.#buildOn(asked, "config", error.field ?? "");
    this.form.showError(error);
    find("#refusal").textContent = `Nothing can be drawn: ${error.message}`;
    find(".start-again").hidden = false;
  }

  /** @param {Result} result @param {Params} asked @param {Arrival} arrival */
  #show(result, asked, { step, replace = false }) {
    const state = { ...result.params, ...only(asked, this.page.own) };
    this.params = this.wanted = changed(state, this.#adjusted);
    this.result = result;
    this.address.setState(this.params, 0, !replace);
    this.form.clearErrors();
    this.page.prepare?.(this.params);
    find("#lesson").classList.remove("empty");
    document.body.dataset.view = this.view;
    pressOnly("#views", this.view);
    const scene = this.page.present(result);
    this.page.dress?.();
    this.player.load(scene, step);
  }
}

/** @param {Params} params @returns {Arrival} */
function arrivalAt(params) {
  const step = /^\s*\+?\d+\s*$/.test(params.step ?? "") ? Number(params.step) : undefined;
  return { step, replace: true };
}
