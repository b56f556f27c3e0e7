/** Changing the input by clicking on it. */

import { asOneCell, editCell } from "../cell-editor.js";
import { range } from "../dom.js";
import { isSame, nameOf } from "./table.js";

/** @param {import("./main.js").Setting} setting @returns {import("./panel.js").Panel["onClick"]} */
export function inputEditor({ lesson, table, result }) {
  /** The step stays, so that the effect of an edit can be seen at once. @param {import("../address.js").Params} changes */
  function keep(changes) {
    const { step, scene } = lesson.player;
    lesson.change(changes, { step: step === scene?.last ? Infinity : step });
  }
  /** @param {import("./table.js").Place} place @param {string} text */
  function setCell(place, text) {
    const row = (/** @type {number} */ i) =>
      range(0, table.lengths[i]).map((j) => (isSame([i, j], place) ? text : table.own([i, j])));
    keep({ grid: `[${range(0, table.rows).map((i) => `[${row(i)}]`)}]` });
  }
  /** @param {import("./table.js").Place} place @param {Element} cell */
  function editLetter([text, position], cell) {
    const name = text ? "b" : "a";
    const letters = table.letters[name];
    editCell(cell, `Letter ${position} of ${name}`, letters[position] ?? "", (typed) =>
      keep({ [name]: letters.toSpliced(position, 1, typed).join("") }),
    );
  }

  return (place, cell) => {
    lesson.player.pause();
    if (result.picture === "blank") lesson.player.seek(table.stepOf(place));
    else if (result.picture === "letters") editLetter(place, cell);
    else if (result.picture === "obstacles") setCell(place, table.own(place) === "1" ? "0" : "1");
    else
      editCell(cell, `Value at ${nameOf(place)}`, table.own(place), (typed) =>
        setCell(place, asOneCell(typed)),
      );
  };
}
