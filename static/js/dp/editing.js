/** Changing the input by clicking on it. */

import { editCell } from "../page/cell-editor.js";

/** @param {import("./main.js").Setting} setting @param {import("./input.js").Part} part @returns {import("./panel.js").Panel["onClick"]} */
export function inputEditor({ lesson, table, result }, part) {
  /**
   * Applies the edit. The player stays at its step, so that the effect is seen at once.
   * @param {import("./input.js").CellEdit} edit
   * @param {string} typed
   */
  function keep({ name, write }, typed) {
    const { step, last } = lesson.player;
    const text = write(lesson.input[name] ?? "", typed);
    lesson.edit({ [name]: text }, { step: step === last ? Infinity : step });
  }

  return (place, cell) => {
    const edit = part.edit(place);
    if (!edit)
      return result.run || result.input.shape === "strips"
        ? undefined
        : lesson.player.seek(table.stepOf(place));
    lesson.player.pause();
    const value = edit.read(lesson.input[edit.name] ?? "");
    if (edit.toggles) keep(edit, value === "1" ? "0" : "1");
    else editCell(cell, edit.label, value, (typed) => keep(edit, typed));
  };
}
