/** On /code, a statement, code or an input goes to its place wherever it is pasted or dropped. */

import { find } from "../page/dom.js";
import { THE_PASTE } from "../page/files.js";
import { changed } from "../plain/params.js";
import { TAKES_TEXT } from "../player/keys.js";
import { clearRemark, warn } from "../state/notices.js";
import { onFileDropped, onPaste } from "./bring-in.js";
import { tabIn } from "./editors.js";
import { definedIn, kindOf } from "./kinds.js";
import { languageOf } from "./languages.js";
import { makingWayForCode, makingWayForStatement, placeForCode } from "./placing.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../plain/params.js").Changes} Changes */

/** @type {Record<string, string>} */
const PLACES = {
  statement: "the statement",
  input: "your input",
  code: "your code",
  reference: "the reference",
  valid: "the check of allowed inputs",
};

export class Pasting {
  /** What has been pasted since the last run or the last statement. @type {Set<string>} */
  #recent = new Set();
  #lesson;
  #card;
  #example;

  /** @param {import("../state/lesson.js").Lesson<any>} lesson @param {import("./card.js").CodeCard} card @param {Params} example */
  constructor(lesson, card, example) {
    this.#lesson = lesson;
    this.#card = card;
    this.#example = example;
    onPaste((pasted) => {
      const text = pasted.replace(/\r\n?/g, "\n");
      this.#recent.add(text);
      if (!text.trim() || this.#staysInField(text)) return false;
      this.#place(text, THE_PASTE);
      return true;
    });
    onFileDropped(lesson, ({ text, name }) => {
      this.#recent.add(text);
      this.#place(text, name);
    });
  }

  /** After a run, the pasted texts belong to this problem, so a new statement will clear them. */
  noteRun() {
    this.#recent.clear();
    clearRemark();
  }

  /** @returns {Params} */
  get #input() {
    const { input } = this.#lesson;
    return { ...input, tab: tabIn(input) };
  }

  /** @param {string} field */
  #isNew = (field) => this.#recent.has(this.#input[field]);

  /** A field keeps what is pasted into it, unless that is plainly another whole part. @param {string} text */
  #staysInField(text) {
    const [focused, kind] = [document.activeElement, kindOf(text)];
    if (!focused?.matches(TAKES_TEXT) || kind === "statement") return false;
    if (!focused.matches(".code-editor")) return kind !== "code";
    if (kind === "input") return !/^\s*(Input|Example)\b/.test(text);
    return kind !== "code" || !this.#isSolutionOfItsOwn(text);
  }

  /**
   * Whether code that is pasted into an editor is a whole solution, and not an addition to the text
   * there.
   * @param {string} code
   */
  #isSolutionOfItsOwn(code) {
    const input = this.#input;
    const written = input[input.tab] ?? "";
    const wouldRepeat = definedIn(code).some((name) => definedIn(written).includes(name));
    const isOurs = written === this.#example[input.tab];
    return !written.trim() || isOurs || (wouldRepeat && !this.#card.editor?.hasSelection);
  }

  /** @param {string} text @param {string} source */
  #place(text, source) {
    const kind = kindOf(text);
    if (kind === "code") this.#placeCode(text, source);
    else if (kind === "input") this.#put("input", text, source, {});
    else if (kind) this.#placeStatement(text, source);
    else warn(`${source} was not opened: it does not look like a statement, code or an input.`);
  }

  /** @param {string} statement @param {string} source */
  #placeStatement(statement, source) {
    const cleared = makingWayForStatement(statement, this.#input, this.#isNew);
    this.#put("statement", statement, source, cleared);
    this.#recent.clear();
  }

  /** @param {string} code @param {string} source @param {string} [chosen] The field, if the user has said which. */
  #placeCode(code, source, chosen) {
    const cleared = makingWayForCode(code, this.#input, this.#example, this.#isNew);
    if (languageOf(code)) return this.#placeOtherLanguage(code, source, cleared);
    const field = chosen ?? placeForCode(code, changed(this.#input, cleared));
    const other = field === "code" ? "reference" : "code";
    const label = other === "code" ? "It is my code" : "It is the reference";
    const instead = this.#input.problem
      ? undefined
      : { label, run: () => this.#placeCode(code, source, other) };
    this.#card.keepAsDrafts(field === "code" ? code : "");
    /** @type {Changes} */
    const shown = field === "code" ? { tab: null, function: null } : { tab: field };
    this.#put(field, code, source, { ...cleared, ...shown }, instead);
  }

  /**
   * Places code that is not Python. A reference must be Python, so this is the user's own code. Any
   * Python that was pasted just before it is moved to the reference.
   * @param {string} code @param {string} source @param {Changes} cleared
   */
  #placeOtherLanguage(code, source, cleared) {
    const { code: earlier = "", reference, problem } = changed(this.#input, cleared);
    const isReference = !problem && !reference && this.#isNew("code") && definedIn(earlier).length;
    this.#card.keepAsDrafts(code);
    const others = { ...cleared, tab: null, function: null };
    this.#put("code", code, source, isReference ? { ...others, reference: earlier } : others);
  }

  /**
   * @param {string} field @param {string} text @param {string} source @param {Changes} others
   * @param {import("../state/notices.js").Action} [instead] Another place for it.
   */
  #put(field, text, source, others, instead) {
    this.#card.keepAsDrafts();
    this.#lesson.replace(
      { ...others, [field]: text },
      `${source} is now ${PLACES[field]}.`,
      instead,
    );
    // With the focus on Run, the next paste is not caught by a field, and Enter runs the code.
    find("#run-code").focus({ preventScroll: true });
  }
}
