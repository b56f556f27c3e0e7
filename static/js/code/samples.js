/** Each problem's starter and classic mistakes, and the code that the user has left in it. */

import { changed } from "../plain/params.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../records/run.js").CodeSamples} CodeSamples */

export class Samples {
  /** By task. @type {Map<string, string>} */
  #drafts = new Map();
  #all;
  #problem;

  /** @param {Record<string, CodeSamples>} all @param {string} problem For an input that names none. */
  constructor(all, problem) {
    this.#all = all;
    this.#problem = problem;
  }

  /** @param {Params} params */
  of({ problem = this.#problem, goal = "" }) {
    const all = this.#all;
    return all[`${problem}/${goal}`] ?? all[`${problem}/`] ?? all[`${this.#problem}/`];
  }

  /** What a run is of. Until the user has put in code, it is the first mistake. @param {Params} params @returns {Params} */
  completed(params) {
    return { problem: this.#problem, code: this.of(params).mistakes[0][1], ...params };
  }

  /**
   * A problem gets back the code that was left in it. Otherwise the user's code comes along.
   * @param {Params} input
   * @param {Params} before
   */
  carryCode(input, before) {
    const [left, reached] = [this.of(before), this.of(input)];
    if (left.task === reached.task) return input;
    const isOurs = [left.starter, ...left.mistakes.map(([, code]) => code)].includes(before.code);
    const theirs = isOurs ? null : (before.code ?? null);
    if (theirs === null) this.#drafts.delete(left.task);
    else this.#drafts.set(left.task, theirs);
    return changed(input, { code: this.#drafts.get(reached.task) ?? theirs });
  }
}
