/** Changing the input by clicking on it. */

import { asOneCell, editCell, latestCells } from "../page/cell-editor.js";
import { nameOf } from "./table.js";

/** @typedef {import("./table.js").Place} Place */

/** @param {import("./main.js").Setting} setting @returns {import("./panel.js").Panel["onClick"]} */
export function inputEditor({ lesson, table, result }) {
  const cells = () => latestCells(lesson.input.grid ?? "", table.owns);

  /** The step stays, so that the effect of an edit is seen at once. @param {string} name @param {string} text */
  function keep(name, text) {
    const { step, scene } = lesson.player;
    lesson.edit({ [name]: text }, { step: step === scene?.last ? Infinity : step });
  }

  /** @param {Place} place @param {string} text */
  function setCell(place, text) {
    const edited = cells().with(table.index(place), asOneCell(text));
    const rows = table.lengths.map((_, i) => `[${edited.slice(...table.offsets.slice(i, i + 2))}]`);
    keep("grid", `[${rows}]`);
  }

  /** @param {Place} place @param {Element} cell */
  function editLetter([text, position], cell) {
    const name = text ? "b" : "a";
    const letters = () => [...(lesson.input[name] ?? "")];
    editCell(cell, `Letter ${position} of ${name}`, letters()[position] ?? "", (typed) =>
      keep(name, letters().toSpliced(position, 1, typed).join("")),
    );
  }

  return (place, cell) => {
    lesson.player.pause();
    if (result.picture === "blank") return lesson.player.seek(table.stepOf(place));
    if (result.picture === "letters") return editLetter(place, cell);
    const value = cells()[table.index(place)];
    if (result.picture === "obstacles") return setCell(place, value === "1" ? "0" : "1");
    editCell(cell, `Value at ${nameOf(place)}`, value, (typed) => setCell(place, typed));
  };
}
