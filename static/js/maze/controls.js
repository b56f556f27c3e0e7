/** What the maze's form does beyond sending its values. */

import { find, findAs, onClick } from "../page/dom.js";
import { acceptFiles } from "../page/files.js";
import { without } from "../plain/params.js";
import { TYPING_PAUSE_MS } from "../state/form.js";

/** @typedef {import("../plain/params.js").Params} Params */

/** @param {import("./main.js").MazeLesson} lesson */
export function setUpControls(lesson) {
  // The seed field keeps the focus, so that a seed just typed is not drawn and then replaced.
  find("#new-maze").addEventListener("mousedown", (event) => event.preventDefault());
  onClick("#new-maze", () => lesson.change("seed" in lesson.form.edits() ? {} : { seed: "" }));

  onClick("[data-resets]", ({ dataset: { resets = "" } }) => {
    lesson.form.write({ [resets]: "" });
    lesson.adjust({ [resets]: "" });
    find(`#${resets}`).focus();
  });
  setUpConfig(lesson);
}

/** @param {import("./main.js").MazeLesson} lesson */
function setUpConfig(lesson) {
  const field = findAs("#config", HTMLTextAreaElement);
  /** @param {string} config */
  const open = (config) =>
    lesson.open({ ...without(lesson.params, ["view", "zoom", "moves"]), config });
  let typing = 0;
  field.addEventListener("input", () => {
    clearTimeout(typing);
    if (field.value.trim()) typing = setTimeout(() => open(field.value), TYPING_PAUSE_MS);
    else lesson.form.clearErrors();
  });
  acceptFiles(
    ["config"],
    (_, text) => {
      field.value = text;
      open(text);
    },
    lesson.form,
  );
}

/** When the size changes, an exit in the corner stays in the corner. @param {Params} params @param {Params} edits @param {Params} shown */
export function followCorner(params, edits, shown) {
  if (params.width === shown.width && params.height === shown.height) return params;
  const corner = `${Number(shown.width) - 1},${Number(shown.height) - 1}`;
  const follows = shown.exit === corner && !("exit" in edits);
  return { ...without(params, ["zoom"]), exit: follows ? "" : params.exit };
}

/** @param {Params} state @param {"wall_color" | "pattern_color"} name */
export const colourOf = (state, name) => state[name] ?? find(`#${name}`).dataset.default ?? "";
