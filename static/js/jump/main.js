/** The jump-array page. */

import { asOneCell, editCell, latestCells } from "../page/cell-editor.js";
import { embedded, find } from "../page/dom.js";
import { setUpExamples, showExamples } from "../page/examples.js";
import { setUpMoveButtons } from "../player/walk.js";
import { Lesson } from "../state/lesson.js";
import { listEscapes, showEscape } from "./escapes.js";
import { predictScene } from "./predict.js";
import { JumpRecord } from "./record.js";
import { Strip } from "./strip.js";
import { walkScene } from "./walk.js";
import { watchScene } from "./watch.js";

/** @typedef {import("../records/jump.js").JumpResult} JumpResult */
/** @typedef {{lesson: Lesson<JumpResult>, strip: Strip, record: JumpRecord, result: JumpResult}} Setting */

/** @type {Record<string, (setting: Setting) => import("../player/player.js").Scene>} */
const SCENES = { watch: watchScene, walk: walkScene, predict: predictScene };
const DOUBLE_CLICK_MS = 280;

/** @type {import("../page/examples.js").Example[]} */
const examples = Object.entries(embedded("#example-arrays")).map(([title, a]) => [title, { a }]);

/** @type {Lesson<JumpResult>} */
const lesson = new Lesson({
  name: "jump",
  defaultView: "watch",
  browserOnly: ["pick", "one_based", "moves"],
  progress: ["pick", "moves"],
  showResult,
  showState,
});
const strip = new Strip(find("#strip"));

setUpExamples(lesson, "length", () => ["a", "start"]);
setUpMoveButtons(lesson);
// An escape that has just been picked is there to be seen.
find("#pick").addEventListener("change", () => lesson.player.seek(Infinity));
lesson.start();

/** @param {JumpResult} result */
function showResult(result) {
  const record = new JumpRecord(result);
  strip.load(record);
  strip.onClick = startOrEdit(record);
  listEscapes(result);
  return SCENES[lesson.view]({ lesson, strip, record, result });
}

function showState() {
  showExamples(examples, lesson.link);
  if (lesson.result) showEscape(lesson.result, lesson.params);
}

/** One click moves the start; a second, soon after, edits the cell instead. @param {JumpRecord} record @returns {Strip["onClick"]} */
function startOrEdit(record) {
  /** @type {{index: number, timer: number} | null} */
  let firstClick = null;
  return (index, cell) => {
    if (!record.holds(index)) return;
    lesson.player.pause();
    clearTimeout(firstClick?.timer);
    if (firstClick?.index === index) {
      firstClick = null;
      return editValue(record, index, cell);
    }
    const moveStart = () => {
      firstClick = null;
      lesson.edit({ start: String(index) });
    };
    firstClick = { index, timer: setTimeout(moveStart, DOUBLE_CLICK_MS) };
  };
}

/** @param {JumpRecord} record @param {number} index @param {Element} cell */
function editValue({ values }, index, cell) {
  const cells = () => latestCells(lesson.input.a ?? "", values);
  editCell(cell, `Value at index ${index}`, cells()[index], (typed) => {
    lesson.edit({ a: `[${cells().with(index, asOneCell(typed))}]` });
  });
}
