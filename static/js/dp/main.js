/** The DP page. */

import { LazyCodeView } from "../code/lazy-view.js";
import { CODE_PARAMS } from "../code/params.js";
import { find, findAll, onClick, pressOnly, showFigures } from "../page/dom.js";
import { setUpExamples } from "../page/examples.js";
import { showWarnings } from "../page/warnings.js";
import { acceptWholeInput, spreadRefusedLink } from "../page/whole-input.js";
import { showCode } from "../player/panels.js";
import { setUpMoveButtons } from "../player/walk.js";
import { showWorksheetLink } from "../print/worksheet-link.js";
import { Lesson } from "../state/lesson.js";
import { completeEdit, fieldsOf, formatFields, showChoices } from "./catalog.js";
import { inputEditor } from "./editing.js";
import { inputOf } from "./input.js";
import { setUpSearch } from "./picker.js";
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
  browserOnly: ["compare", ...CODE_PARAMS],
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
/** @type {LazyCodeView<DpResult>} */
const codeView = new LazyCodeView(lesson, find("#problem").dataset.fallback ?? "");
const stage = new Stage(() => lesson.player.redraw());

setUpExamples(lesson, "size", () => fieldsOf(lesson.input));
acceptWholeInput(lesson, () => fieldsOf(lesson.input));
setUpMoveButtons(lesson);
setUpSearch((problem) => lesson.edit({ problem }));
onClick("#layouts button", (tab) => {
  const layout = tab.getAttribute("value");
  lesson.edit({ layout: layout === "table" ? null : layout });
});
onClick("#memos button", (tab) => {
  lesson.edit({ memo: tab.getAttribute("value") === "true" ? "true" : null });
});
lesson.start();
spreadRefusedLink(lesson, () => fieldsOf(lesson.input));

/** @param {DpResult} result @param {import("../plain/params.js").Params} asked */
function showResult(result, asked) {
  showWords(result);
  showWarnings(lesson, result);
  if (lesson.view === "code") return codeView.scene(asked);
  Object.assign(find("#too-large"), {
    hidden: !result.too_large,
    textContent: result.too_large ?? "",
  });
  if (!result.table) return answerOnly(result);
  const table = new Table(result.table);
  const input = inputOf(result.input, table);
  const setting = { lesson, stage, table, input, result };
  find("#sentence").classList.toggle("roomy", input.tableShaping.digits > LONG_NUMBER);
  stage.load(setting);
  input.parts.forEach((part, which) => {
    stage.inputs[which].onClick = inputEditor(setting, part);
  });
  if (input.header) {
    const [edit, start] = [
      inputEditor(setting, input.header),
      input.tableShaping.header?.start ?? 0,
    ];
    for (const panel of [stage.full, stage.rolling])
      panel.onHeaderClick = ([, j], cell) => edit([0, j - start], cell);
  }
  for (const view of [stage.full, stage.inPlace, stage.heat]) {
    view.onClick = (/** @type {import("./table.js").Place} */ place) =>
      lesson.player.seek(table.stepOf(place));
  }
  return SCENES[lesson.view](setting);
}

/** For a table that is too large to be played. @param {DpResult} result @returns {import("../player/player.js").Scene} */
function answerOnly({ answer, conclusion, layouts }) {
  stage.clear();
  showFigures("#calls", []);
  return {
    last: 0,
    opening: "start",
    ask: () => [],
    draw() {
      showCode(layouts[lesson.params.layout ?? "table"].listing, "answer");
      return [`The answer is ${answer}. ${conclusion}`];
    },
  };
}

/** @param {DpResult} result */
function showWords({ about, answer, catches, conclusion }) {
  const { title, statement, meaning, order, combine, legend } = about;
  const texts = { title, statement, meaning, order, combine, answer, catches, conclusion };
  for (const [id, text] of Object.entries(texts)) find(`#${id}`).textContent = text;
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
  find("#layouts button[value=rolling]").textContent = layouts.rolling?.columns_kept
    ? "Last values"
    : "Rolling";
  find(".layout-tools").classList.toggle("one-layout", Object.keys(layouts).length === 1);
  const chosen = compare === "true" ? Object.keys(layouts) : [layout];
  stage.show(lesson.view === "watch" ? chosen : ["table"]);
  showFigures("#time-and-memory", [
    ["Time", about.time],
    ["Extra memory", layouts[layout].memory],
  ]);
}
