/** The DP page. */

import {
  embedded,
  find,
  findAll,
  findAs,
  onClick,
  pressOnly,
  showFigures,
  showList,
} from "../page/dom.js";
import { offerExamples, setUpExamples } from "../page/examples.js";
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

/** @type {Record<string, Entry>} */
const catalog = embedded("#catalog");
const chooser = findAs("#problem", HTMLSelectElement);
/** What the form held for each problem when the user left it. @type {Map<string, Params>} */
const drafts = new Map();
let formProblem = chooser.value;

// Before the form's own listener, so that the change it sends has the new problem's inputs.
chooser.addEventListener("change", switchProblem);

/** @type {Lesson<DpResult>} */
const lesson = new Lesson({
  name: "dp",
  defaultView: "watch",
  instant: ["layout"],
  fleeting: ["route"],
  spell: (name, value) => (name === "grid" ? value.replaceAll("],[", "],\n [") : value),
  complete: (params) => ({ ...params, ...lesson.form.values(), ...kept(params) }),
  prepare: ({ problem }) => showFieldsFor(problem in catalog ? problem : formProblem),
  present,
  dress,
});
const stage = new Stage(() => lesson.player.redraw());

showFieldsFor(formProblem);
setUpExamples(lesson, "size", () => kept({ ...lesson.params, problem: formProblem }));
setUpMoveButtons(lesson);
onClick("#layouts button", (tab) => {
  const layout = tab.getAttribute("value") ?? "";
  lesson.adjust({ layout: layout === "table" ? "" : layout });
});
lesson.start();

/** The problem, and its layout and view if it has them. @param {Params} params @returns {Params} */
function kept({ problem, layout, view }) {
  const { layouts, can_try } = catalog[problem];
  return {
    problem,
    layout: layouts.includes(layout) ? layout : "",
    view: view === "try" && !can_try ? "" : (view ?? ""),
  };
}

function switchProblem() {
  drafts.set(formProblem, { ...lesson.form.values(), problem: formProblem });
  showFieldsFor(chooser.value);
  lesson.form.write(drafts.get(formProblem) ?? catalog[formProblem].examples[0][1]);
}

/** @param {string} problem */
function showFieldsFor(problem) {
  formProblem = problem;
  const { examples } = catalog[problem];
  for (const group of findAll("[data-input]")) {
    group.toggleAttribute("disabled", !((group.dataset.input ?? "") in examples[0][1]));
  }
  offerExamples(examples, lesson.params);
}

/** @param {DpResult} result */
function present(result) {
  const table = new Table(result);
  const setting = { lesson, stage, table, result };
  const { title, words, answer, conclusion } = result;
  for (const [id, text] of Object.entries({ title, answer, conclusion, ...words })) {
    find(`#${id}`).textContent = text;
  }
  for (const tab of findAll("#layouts button"))
    tab.hidden = !((tab.getAttribute("value") ?? "") in result.layouts);
  find("#views [value=try]").hidden = !catalog[result.params.problem].can_try;
  showList("#warnings", result.warnings);
  stage.load(table);
  stage.input.onClick = inputEditor(setting);
  for (const view of [stage.full, stage.inPlace, stage.heat]) {
    view.onClick = (/** @type {import("./table.js").Place} */ place) =>
      lesson.player.seek(table.stepOf(place));
  }
  return SCENES[lesson.view](setting);
}

function dress() {
  if (!lesson.result) return;
  const layout = lesson.params.layout ?? "table";
  pressOnly("#layouts", layout);
  for (const figure of findAll("#tables figure"))
    figure.classList.toggle("shown", figure.id === `${layout}-panel`);
  showFigures("#cost", [
    ["Time", lesson.result.time],
    ["Extra memory", lesson.result.layouts[layout].memory],
  ]);
}
