/** The jump-array page. */

import { LazyCodeView } from "../code/lazy-view.js";
import { CODE_PARAMS } from "../code/params.js";
import { find } from "../page/dom.js";
import { setUpExamples } from "../page/examples.js";
import { showWarnings } from "../page/warnings.js";
import { acceptWholeInput, spreadRefusedLink } from "../page/whole-input.js";
import { setUpMoveButtons } from "../player/walk.js";
import { showWorksheetLink } from "../print/worksheet-link.js";
import { Lesson } from "../state/lesson.js";
import { editOnly, startOrEdit } from "./editing.js";
import { listEscapes, setUpCopyButtons, showEscape } from "./escapes.js";
import {
  completeChangeOfGoal,
  exampleIn,
  fieldsFor,
  goalIn,
  showGoalsForm,
  showGoalsParts,
} from "./goals.js";
import { predictScene as predictSweep } from "./last/predict.js";
import { SweepRecord } from "./last/record.js";
import { walkScene as walkToLast } from "./last/walk.js";
import { watchScene as watchSweep } from "./last/watch.js";
import { predictScene } from "./predict.js";
import { JumpRecord } from "./record.js";
import { JumpStrip } from "./strip.js";
import { walkScene } from "./walk.js";
import { watchScene } from "./watch.js";

/** @typedef {import("../records/jump.js").JumpResult} JumpResult */
/** @typedef {import("../player/player.js").Scene} Scene */
/**
 * @template [Played=JumpRecord]
 * @typedef {{lesson: Lesson<JumpResult>, strip: JumpStrip, record: Played, result: JumpResult}} Setting
 */

/** @type {Record<string, (setting: Setting) => Scene>} */
const SEARCH_SCENES = { watch: watchScene, walk: walkScene, predict: predictScene };
/** @type {Record<string, (setting: Setting<SweepRecord>) => Scene>} */
const SWEEP_SCENES = { watch: watchSweep, walk: walkToLast, predict: predictSweep };

/** @type {Lesson<JumpResult>} */
const lesson = new Lesson({
  name: "jump",
  defaultView: "watch",
  browserOnly: ["pick", "one_based", "moves", ...CODE_PARAMS],
  viewing: ["problem"],
  progress: ["pick", "moves"],
  imported: ["input"],
  completeEdit: (input, before) =>
    codeView.completeEdit(completeChangeOfGoal(input, before), before),
  showResult,
  showState,
});
/** @type {LazyCodeView<JumpResult>} */
const codeView = new LazyCodeView(lesson, "jump");
const strip = new JumpStrip(find("#strip"));
const clickToEdit = startOrEdit(lesson, strip);

setUpExamples(lesson, "length", () => ["a", "start"]);
acceptWholeInput(lesson, () => fieldsFor(lesson.input));
setUpMoveButtons(lesson);
setUpCopyButtons(lesson);
// Go to the last step, so that the chosen escape is shown.
find("#pick").addEventListener("change", () => lesson.player.seek(Infinity));
lesson.start();
spreadRefusedLink(lesson, () => fieldsFor(lesson.input));

/** @param {JumpResult} result @param {import("../plain/params.js").Params} asked */
function showResult(result, asked) {
  const { search } = result;
  const record =
    "ends" in search ? new SweepRecord(result, search) : new JumpRecord(result, search);
  showGoalsParts(result.goal);
  strip.load(record);
  strip.onClick = record instanceof SweepRecord ? editOnly(lesson, strip) : clickToEdit;
  listEscapes(result);
  showWarnings(lesson, result);
  if (lesson.view === "code") return codeView.scene(asked);
  return record instanceof SweepRecord
    ? SWEEP_SCENES[lesson.view]({ lesson, strip, record, result })
    : SEARCH_SCENES[lesson.view]({ lesson, strip, record, result });
}

function showState() {
  const { link, result, params } = lesson;
  showGoalsForm(link);
  showWorksheetLink({ problem: "jump", goal: goalIn(link) });
  find("#example-note").textContent = exampleIn(link)?.note ?? "";
  if (result) showEscape(result, params);
  codeView.showState();
}
