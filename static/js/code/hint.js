/**
 * The hint under a failing verdict. It is asked for after the verdict has come, and is shown in
 * stages, so that a learner can stop early: that there is one, its line, and then the change.
 */

import { button, element, find } from "../page/dom.js";
import { Refusal } from "../plain/refusal.js";
import { postJsonQuietly } from "../state/api.js";
import { drawChoices, drawDiff } from "./hint-drawings.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../records/hint.js").HintResult} HintResult */
/**
 * @typedef {object} Situation
 * @property {Params | null} asked The request whose verdict is shown. Each run has its own.
 * @property {boolean} hasFailed
 * @property {boolean} isCurrent It is false once the user has edited anything, or left the view.
 * @property {boolean} showsFailure Whether the stage plays the failing input.
 * @property {{message: string}[]} traps The traps that are named above the hint.
 */

/** @type {Situation} */
const NO_VERDICT = {
  asked: null,
  hasFailed: false,
  isCurrent: false,
  showsFailure: false,
  traps: [],
};

export class HintBox {
  #situation = NO_VERDICT;
  /** @type {AbortController | null} */
  #request = null;
  /** @type {HintResult | Refusal | null} */
  #reply = null;
  /** @type {"hidden" | "line" | "change"} */
  #stage = "hidden";
  /** The last change that was applied. @type {{before: string, after: string} | null} */
  #applied = null;
  #choices = element("div", "choices");
  /** What the box was last drawn from. @type {unknown[]} */
  #drawn = [];
  #runInstead;
  #onLineShown;

  /** @param {(code: string) => void} runInstead @param {() => void} onLineShown */
  constructor(runInstead, onLineShown) {
    this.#runInstead = runInstead;
    this.#onLineShown = onLineShown;
  }

  /** The line to mark in the editor, once the user has asked for it. */
  get line() {
    return this.#stage === "hidden" ? null : (this.#hint?.line ?? null);
  }

  /** Starts or stops the search, and draws the box. @param {Situation} [situation] */
  follow(situation = NO_VERDICT) {
    const isAnotherRun = situation.asked !== this.#situation.asked;
    this.#situation = situation;
    if (isAnotherRun || !situation.isCurrent) {
      this.#request?.abort();
      this.#request = null;
    }
    if (isAnotherRun) {
      this.#reply = null;
      this.#stage = "hidden";
    }
    if (situation.hasFailed && situation.isCurrent && !this.#reply && !this.#request) this.#ask();
    this.#draw();
  }

  get #hint() {
    return this.#reply instanceof Refusal ? null : this.#reply;
  }

  async #ask() {
    this.#request = new AbortController();
    const { signal } = this.#request;
    const asked = this.#situation.asked ?? {};
    const reply = await postJsonQuietly("api/hint", asked, signal).catch((error) => {
      if (error instanceof Refusal || signal.aborted) return error;
      throw error;
    });
    if (signal.aborted) return;
    this.#request = null;
    this.#reply = reply;
    this.#choices.replaceChildren(...drawChoices(this.#hint?.choices ?? []));
    this.#draw();
  }

  #draw() {
    const { asked, isCurrent, showsFailure } = this.#situation;
    const hint = this.#hint;
    const showsChoices = showsFailure && hint && (!hint.kind || this.#stage !== "hidden");
    if (!showsChoices || !hint.choices.length) this.#choices.remove();
    else if (!this.#choices.isConnected) find("#run-tables").prepend(this.#choices);
    const [words, ...actions] = this.#content();
    // Drawing it again would take the focus from its button, and make a screen reader repeat it.
    const state = [asked, isCurrent, this.#reply, this.#stage, words];
    if (state.every((part, place) => part === this.#drawn[place])) return;
    this.#drawn = state;
    const hadFocus = find("#hint").contains(document.activeElement);
    find("#hint").hidden = !words && !this.#undo().length;
    find("#hint").ariaBusy = String(this.#request !== null);
    find("#hint").classList.toggle("revealed", this.#stage !== "hidden");
    find("#hint-words").replaceChildren(words || "The change has been applied.");
    find("#hint-actions").replaceChildren(...actions, ...this.#undo());
    const diff = this.#stage === "change" ? (hint?.diff ?? []) : [];
    find("#hint-diff").replaceChildren(...drawDiff(diff));
    if (hadFocus) (find("#hint-actions").querySelector("button") ?? find("#hint")).focus();
  }

  /** @returns {[words: string, ...actions: HTMLElement[]]} */
  #content() {
    const [reply, { hasFailed, isCurrent }] = [this.#reply, this.#situation];
    if (!hasFailed) return [""];
    if (!reply) return [isCurrent ? "Looking for a hint…" : "Run it again to get a hint."];
    if (reply instanceof Refusal) return [`There is no hint: ${reply.message}`];
    if (!reply.kind) return [reply.message];
    if (this.#stage === "hidden") {
      const label = reply.line ? "Show the line" : "Show it";
      return ["Wayout has a hint.", button(() => this.#reveal("line"), label)];
    }
    const [code, message] = [reply.code, withoutRepeat(reply, this.#situation.traps)];
    if (code && this.#stage === "line")
      return [message, button(() => this.#reveal("change"), "Show the change")];
    // Applying it to code that has been edited since would throw those edits away.
    return code && isCurrent ? [message, button(() => this.#apply(code), "Apply")] : [message];
  }

  #undo() {
    const [applied, { asked, isCurrent }] = [this.#applied, this.#situation];
    if (!applied || !isCurrent || applied.after !== asked?.code) return [];
    return [button(() => this.#runInstead(applied.before), "Undo the change")];
  }

  /** @param {"line" | "change"} stage */
  #reveal(stage) {
    this.#stage = stage;
    this.#draw();
    this.#onLineShown();
  }

  /** @param {string} code */
  #apply(code) {
    this.#applied = { before: this.#situation.asked?.code ?? "", after: code };
    this.#runInstead(code);
  }
}

/** A hint may quote a trap whose sentence is on the page already. @param {HintResult} hint @param {Situation["traps"]} traps */
function withoutRepeat({ message, line, code }, traps) {
  const quoted = traps.find((trap) => message.includes(trap.message));
  if (!quoted) return message;
  // A hint with a change goes on to name the line itself.
  if (code) return message.replace(`${quoted.message} `, "");
  return message.replace(quoted.message, `The mistake that is named above starts on line ${line}.`);
}
