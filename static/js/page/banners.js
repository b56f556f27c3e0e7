/** The two messages that float over the stage. An empty text takes one away. */

import { find } from "./dom.js";

/** @param {string} text */
export function showProgress(text) {
  find("#progress").textContent = text;
}

/** @param {string} text */
export function showTrouble(text) {
  find("#trouble").textContent = text;
}
