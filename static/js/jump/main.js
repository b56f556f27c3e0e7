/** The jump-array page. */

import { CodeView } from "../code/view.js";
import { embedded, find, findAll } from "../page/dom.js";
import { setUpExamples, showExamples } from "../page/examples.js";
import { showWarnings } from "../page/warnings.js";
import { acceptWholeInput } from "../page/whole-input.js";
import { setUpMoveButtons } from "../player/walk.js";
import { showWorksheetLink } from "../print/worksheet-link.js";
import { Lesson } from "../state/lesson.js";
import { startOrEdit } from "./editing.js";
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

/** @type {Record<string, import("../records/jump.js").JumpExample[]>} */
const EXAMPLES = embedded("#example-arrays");
/** @type {Record<string, import("../page/examples.js").Example[]>} */
const OFFERED = Object.fromEntries(
  Object.entries(EXAMPLES).map(([goal, examples]) => [
    goal,
    examples.map(({ title, params }) => [title, params]),
  ]),
);

/** @type {Lesson<JumpResult>} */
const lesson = new Lesson({
  name: "jump",
  defaultView: "watch",
  browserOnly: ["pick", "one_based", "moves", "code"],
  progress: ["pick", "moves"],
  imported: ["input"],
  completeEdit: (input, before) => codeView.completeEdit(input, before),
  showResult,
  showState,
});
/** @type {CodeView<JumpResult>} */
const codeView = new CodeView(lesson, "jump");
const strip = new Strip(find("#strip"));
const clickToEdit = startOrEdit(lesson, strip);

setUpExamples(lesson, "length", () => ["a", "start"]);
acceptWholeInput(lesson, () => ["a", "start"]);
setUpMoveButtons(lesson);
// An escape that has just been picked is there to be seen.
find("#pick").addEventListener("change", () => lesson.player.seek(Infinity));
lesson.start();

/** @param {JumpResult} result @param {import("../plain/params.js").Params} asked */
function showResult(result, asked) {
  const record = new JumpRecord(result);
  strip.load(record);
  strip.onClick = clickToEdit;
  listEscapes(result);
  showWarnings(lesson, result);
  for (const part of findAll("[data-goal]")) part.hidden = part.dataset.goal !== result.goal;
  if (lesson.view === "code") return codeView.scene(asked);
  return SCENES[lesson.view]({ lesson, strip, record, result });
}

function showState() {
  const { link, result, params } = lesson;
  const goal = link.goal in EXAMPLES ? link.goal : "out";
  showExamples(OFFERED[goal], link);
  showWorksheetLink({ problem: "jump", goal });
  const example = EXAMPLES[goal].find(
    ({ params: { a, start } }) => a === link.a && start === link.start,
  );
  find("#example-note").textContent = example?.note ?? "";
  if (result) showEscape(result, params);
  codeView.showState();
}
