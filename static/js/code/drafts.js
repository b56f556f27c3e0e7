/** The code that the user has written for each problem, kept in the browser's local storage. */

import { StoredList } from "./stored-list.js";

/** @typedef {{task: string, code: string, time: number}} Draft */

const MOST_DRAFTS = 200;
// This is five times the longest code that can be run. Without a limit, one huge paste would fill
// the storage and leave no room for other drafts.
export const LONGEST_DRAFT = 100_000;

export class Drafts {
  /** @type {StoredList<Draft>} */
  #stored = new StoredList("wayout.drafts.v1", MOST_DRAFTS);

  /** The newest first. @param {string} task */
  of(task) {
    return this.#stored.read().filter((draft) => draft.task === task);
  }

  /** The problems that have this code among their drafts. @param {string} code */
  tasksWith(code) {
    return this.#stored.read().flatMap((draft) => (draft.code === code ? [draft.task] : []));
  }

  /** Makes this the problem's newest draft. @param {string} task @param {string} code */
  add(task, code) {
    if (!code.trim() || code.length > LONGEST_DRAFT) return;
    this.#stored.write([{ task, code, time: Date.now() }, ...this.#without(task, code)]);
  }

  /** @param {string} task @param {string} code */
  remove(task, code) {
    this.#stored.write(this.#without(task, code));
  }

  /** @param {string} task @param {string} code */
  #without(task, code) {
    return this.#stored.read().filter((draft) => draft.task !== task || draft.code !== code);
  }
}
