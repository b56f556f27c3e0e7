/** The Example list, and the line that says what the example on the stage is for. */

import { embedded, find, findAs } from "../page/dom.js";
import { removing } from "../plain/params.js";
import { MAP } from "./editor.js";

/** @type {import("../records/map.js").MapExample[]} */
const EXAMPLES = embedded("#example-maps");
const REPLACED = [...MAP, "view", "solver", "rival", "heuristic", "weight", "zoom"];
const list = findAs("#examples", HTMLSelectElement);

/** @param {import("./main.js").MapLesson} lesson */
export function setUpExamples(lesson) {
  list.addEventListener("change", () =>
    lesson.edit({ ...removing(REPLACED), ...EXAMPLES[Number(list.value)].params }),
  );
}

/** @param {import("../plain/params.js").Params} input @param {boolean} hasThinWalls */
export function showExample({ map, entry, exit }, hasThinWalls) {
  const place = EXAMPLES.findIndex(({ params }) => params.map === map && !entry && !exit);
  list.value = String(place);
  const invitation = hasThinWalls
    ? "Click between two cells to open or close a wall, or drag E and X. The search follows."
    : "Draw walls and mud, or drag E and X. The search follows.";
  find("#example-note").textContent = EXAMPLES[place]?.note ?? invitation;
}
