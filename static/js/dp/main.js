/** The DP page. */

import { embedded, find, findAll, onClick, pressOnly, showFigures, showList } from "../page/dom.js";
import { setUpExamples, showExamples } from "../page/examples.js";
import { changed, difference, only, without } from "../plain/params.js";
import { setUpMoveButtons } from "../player/walk.js";
import { Lesson } from "../state/lesson.js";
import { inputEditor } from "./editing.js";
import { predictScene } from "./predict.js";
import { Stage } from "./stage.js";
import { Table } from "./table.js";
import { tryScene } from "./try.js";
import { watchScene } from "./watch.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../plain/packed.js").Packed} Packed */
/**
 * @typedef {object} DpResult
 * @property {Params} params
 * @property {string} title
 * @property {"blank" | "obstacles" | "numbers" | "triangle" | "letters"} picture
 * @property {{meaning: string, order: string, combine: string}} words
 * @property {string} time
 * @property {import("./table.js").Source[]} sources
 * @property {boolean} upward
 * @property {boolean} leftward
 * @property {Record<string, {memory: string, listing: import("../player/panels.js").Listing}>} layouts
 * @property {string} answer
 * @property {string} conclusion
 * @property {string[]} warnings
 * @property {number[]} row_lengths
 * @property {Packed} own
 * @property {Packed} values
 * @property {Packed} case_numbers
 * @property {import("./table.js").Case[]} cases
 * @property {{place: import("./table.js").Place, label: string, sentence: string}[]} stops
 * @property {import("./try.js").Trial} [trial]
 */
/** @typedef {{lesson: Lesson<DpResult>, stage: Stage, table: Table, result: DpResult}} Setting */
/** @typedef {{examples: import("../page/examples.js").Example[], layouts: string[], can_try: boolean}} Entry */

/** @type {Record<string, (setting: Setting) => import("../player/player.js").Scene>} */
const SCENES = { watch: watchScene, predict: predictScene, try: tryScene };

/** @type {Map<string, Entry>} */
const catalog = new Map(Object.entries(embedded("#catalog")));
/** What was put in for each problem when the user left it. @type {Map<Entry, Params>} */
const drafts = new Map();

/** @type {Lesson<DpResult>} */
const lesson = new Lesson({
  name: "dp",
  defaultView: "watch",
  restyling: ["layout"],
  progress: ["route"],
  formatFields,
  completeEdit,
  showResult,
  showState,
});
const stage = new Stage(() => lesson.player.redraw());

setUpExamples(lesson, "size", () => fieldsOf(lesson.input));
setUpMoveButtons(lesson);
onClick("#layouts button", (tab) => {
  const layout = tab.getAttribute("value");
  lesson.edit({ layout: layout === "table" ? null : layout });
});
lesson.start();

/** An unknown problem has the default one's fields. @param {Params} input */
function entryOf({ problem }) {
  const fallback = find("#problem").dataset.fallback ?? "";
  return /** @type {Entry} */ (catalog.get(problem) ?? catalog.get(fallback));
}

/** @param {Params} input */
function fieldsOf(input) {
  return Object.keys(entryOf(input).examples[0][1]);
}

/** @param {Params} params */
function formatFields(params) {
  return changed(params, { grid: params.grid?.replaceAll("],[", "],\n [") ?? null });
}

/** @param {Params} input @param {Params} before */
function completeEdit(input, before) {
  if (input.problem !== before.problem) return switchProblem(input, before);
  const isNewInput = fieldsOf(input).some((name) => name in difference(before, input));
  return isNewInput ? without(input, ["route"]) : input;
}

/** The layout and the view stay if the new problem has them. @param {Params} input @param {Params} before */
function switchProblem(input, before) {
  drafts.set(entryOf(before), only(before, fieldsOf(before)));
  const entry = entryOf(input);
  return changed(without(input, [...fieldsOf(before), "route", "size", "seed"]), {
    ...formatFields(entry.examples[0][1]),
    ...drafts.get(entry),
    layout: entry.layouts.includes(input.layout) ? input.layout : null,
    view: input.view === "try" && !entry.can_try ? null : (input.view ?? null),
  });
}

/** @param {DpResult} result */
function showResult(result) {
  const table = new Table(result);
  const setting = { lesson, stage, table, result };
  const { title, words, answer, conclusion } = result;
  for (const [id, text] of Object.entries({ title, answer, conclusion, ...words })) {
    find(`#${id}`).textContent = text;
  }
  for (const tab of findAll("#layouts button"))
    tab.hidden = !((tab.getAttribute("value") ?? "") in result.layouts);
  showList("#warnings", result.warnings);
  stage.load(table);
  stage.input.onClick = inputEditor(setting);
  for (const view of [stage.full, stage.inPlace, stage.heat]) {
    view.onClick = (/** @type {import("./table.js").Place} */ place) =>
      lesson.player.seek(table.stepOf(place));
  }
  return SCENES[lesson.view](setting);
}

function showState() {
  const { input, link, result } = lesson;
  for (const group of findAll("[data-input]")) {
    group.toggleAttribute("disabled", !fieldsOf(input).includes(group.dataset.input ?? ""));
  }
  find("#views [value=try]").hidden = !entryOf(input).can_try;
  showExamples(entryOf(input).examples, link);
  if (result) showLayout(result);
}

/** @param {DpResult} result */
function showLayout(result) {
  const layout = lesson.params.layout ?? "table";
  pressOnly("#layouts", layout);
  for (const figure of findAll("#tables figure"))
    figure.classList.toggle("shown", figure.id === `${layout}-panel`);
  showFigures("#cost", [
    ["Time", result.time],
    ["Extra memory", result.layouts[layout].memory],
  ]);
}
