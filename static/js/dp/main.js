/** The DP page. */

import { CodeView } from "../code/view.js";
import { find, findAll, onClick, pressOnly, showFigures } from "../page/dom.js";
import { setUpExamples } from "../page/examples.js";
import { showWarnings } from "../page/warnings.js";
import { acceptWholeInput } from "../page/whole-input.js";
import { setUpMoveButtons } from "../player/walk.js";
import { showWorksheetLink } from "../print/worksheet-link.js";
import { Lesson } from "../state/lesson.js";
import { completeEdit, fieldsOf, formatFields, showChoices } from "./catalog.js";
import { inputEditor } from "./editing.js";
import { inputOf } from "./input.js";
import { predictScene } from "./predict.js";
import { recursionScene } from "./recursion.js";
import { Stage } from "./stage.js";
import { Table } from "./table.js";
import { tryScene } from "./try.js";
import { watchScene } from "./watch.js";

/** @typedef {import("../records/dp.js").DpResult} DpResult */
/** @typedef {{result: DpResult, table: Table, input: import("./input.js").Input}} Subject */
/** @typedef {Subject & {lesson: Lesson<DpResult>, stage: Stage}} Setting */

/** @type {Record<string, (setting: Setting) => import("../player/player.js").Scene>} */
const SCENES = {
  watch: watchScene,
  recursion: recursionScene,
  predict: predictScene,
  try: tryScene,
};
const LONG_NUMBER = 15;

/** @type {Lesson<DpResult>} */
const lesson = new Lesson({
  name: "dp",
  defaultView: "watch",
  browserOnly: ["compare", "code"],
  restyling: ["layout"],
  viewing: ["memo"],
  progress: ["route"],
  imported: ["input"],
  runOf: ({ memo }) => memo,
  formatFields,
  completeEdit: (input, before) => codeView.completeEdit(completeEdit(input, before), before),
  showResult,
  showState,
});
/** @type {CodeView<DpResult>} */
const codeView = new CodeView(lesson, find("#problem").dataset.fallback ?? "");
const stage = new Stage(() => lesson.player.redraw());

setUpExamples(lesson, "size", () => fieldsOf(lesson.input));
acceptWholeInput(lesson, () => fieldsOf(lesson.input));
setUpMoveButtons(lesson);
onClick("#layouts button", (tab) => {
  const layout = tab.getAttribute("value");
  lesson.edit({ layout: layout === "table" ? null : layout });
});
onClick("#memos button", (tab) => {
  lesson.edit({ memo: tab.getAttribute("value") === "true" ? "true" : null });
});
lesson.start();

/** @param {DpResult} result @param {import("../plain/params.js").Params} asked */
function showResult(result, asked) {
  const table = new Table(result.table);
  const input = inputOf(result.input, table);
  const setting = { lesson, stage, table, input, result };
  showWords(result);
  showWarnings(lesson, result);
  if (lesson.view === "code") return codeView.scene(asked);
  find("#sentence").classList.toggle("roomy", input.tableShaping.digits > LONG_NUMBER);
  stage.load(setting);
  input.parts.forEach((part, which) => {
    stage.inputs[which].onClick = inputEditor(setting, part);
  });
  for (const view of [stage.full, stage.inPlace, stage.heat]) {
    view.onClick = (/** @type {import("./table.js").Place} */ place) =>
      lesson.player.seek(table.stepOf(place));
  }
  return SCENES[lesson.view](setting);
}

/** @param {DpResult} result */
function showWords({ about, answer, catches, table }) {
  const { title, statement, meaning, order, combine, legend } = about;
  const texts = { title, statement, meaning, order, combine, answer, catches };
  for (const [id, text] of Object.entries({ ...texts, conclusion: table.conclusion }))
    find(`#${id}`).textContent = text;
  find("#card-statement").textContent = statement;
  for (const role of ["first", "second", "third"])
    find(`#key-${role}`).textContent = legend[role] ?? "";
}

function showState() {
  const { input, link, result } = lesson;
  showChoices(input, link);
  showWorksheetLink(link);
  pressOnly("#memos", input.memo ?? "false");
  if (result) showLayout(result);
  codeView.showState();
}

/** @param {DpResult} result */
function showLayout({ layouts, about }) {
  const { layout = "table", compare } = lesson.params;
  for (const tab of findAll("#layouts button"))
    tab.hidden = !((tab.getAttribute("value") ?? "") in layouts);
  pressOnly("#layouts", layout);
  const chosen = compare === "true" ? Object.keys(layouts) : [layout];
  stage.show(lesson.view === "watch" ? chosen : ["table"]);
  showFigures("#cost", [
    ["Time", about.time],
    ["Extra memory", layouts[layout].memory],
  ]);
}
