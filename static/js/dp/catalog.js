/** The form's side of the problems: their fields and examples, and changing from one to another. */

import { embedded, find, findAll } from "../page/dom.js";
import { showExamples } from "../page/examples.js";
import { areEqual, changed, difference, only, without } from "../plain/params.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../records/dp_catalog.js").CatalogEntry} Entry */

/** @type {Map<string, Entry>} */
const catalog = new Map(Object.entries(embedded("#catalog")));
/** What was put in for each problem when the user left it. @type {Map<Entry, Params>} */
const drafts = new Map();

/** @param {Params} input */
export const fieldsOf = (input) => Object.keys(entryOf(input).fields);

/**
 * Formats the fields for the form, with each row of a grid on a line of its own.
 * @param {Params} params
 * @returns {Params}
 */
export function formatFields(params) {
  const { fields } = entryOf(params);
  const formatted = Object.entries(params).map(([name, text]) => [
    name,
    fields[name]?.kind === "grid" ? text.replaceAll("],[", "],\n [") : text,
  ]);
  return Object.fromEntries(formatted);
}

/** @param {Params} input @param {Params} before */
export function completeEdit(input, before) {
  if (input.problem !== before.problem) return forRecursion(switchProblem(input, before));
  if (input.view !== before.view) return forRecursion(input);
  const isNewInput = fieldsOf(input).some((name) => name in difference(before, input));
  return isNewInput ? without(input, ["route"]) : input;
}

/** Shows the fields, views and examples that the chosen problem has. @param {Params} input @param {Params} link */
export function showChoices(input, link) {
  const { examples, views, fields } = entryOf(input);
  const names = Object.keys(examples).length > 1 ? [...fieldsOf(input), "goal"] : fieldsOf(input);
  for (const group of findAll("[data-input]"))
    group.toggleAttribute("disabled", !names.includes(group.dataset.input ?? ""));
  for (const [name, { label }] of Object.entries(fields))
    find(`label[for=${name}]`).textContent = label;
  for (const tab of findAll("#views button"))
    tab.hidden = !views.includes(tab.getAttribute("value") ?? "");
  showExamples(examplesOf(input), link);
}

/** An unknown problem has the default one's fields. @param {Params} input */
function entryOf({ problem }) {
  const fallback = find("#problem").dataset.fallback ?? "";
  return /** @type {Entry} */ (catalog.get(problem) ?? catalog.get(fallback));
}

/** @param {Params} input */
function examplesOf(input) {
  const byGoal = Object.entries(entryOf(input).examples);
  return (byGoal.find(([goal]) => goal === input.goal) ?? byGoal[0])[1];
}

/**
 * In Recursion, replaces the first example with one on which a memo saves calls.
 * @param {Params} input
 */
function forRecursion(input) {
  const [[, opening]] = examplesOf(input);
  const inFields = (/** @type {Params} */ example) =>
    formatFields({ ...only(input, ["problem"]), ...example });
  const isUntouched = areEqual(input, { ...input, ...inFields(opening) });
  if (input.view !== "recursion" || !isUntouched) return input;
  return { ...input, ...inFields(entryOf(input).recursion_example) };
}

/** The layout and the view stay if the new problem has them. @param {Params} input @param {Params} before */
function switchProblem(input, before) {
  const left = [...fieldsOf(before), "goal"];
  drafts.set(entryOf(before), only(before, left));
  const entry = entryOf(input);
  const [[, example]] = examplesOf(input);
  return changed(without(input, [...left, "route", "size", "seed", "input"]), {
    ...formatFields({ problem: input.problem, ...example }),
    ...drafts.get(entry),
    layout: entry.layouts.includes(input.layout) ? input.layout : null,
    view: entry.views.includes(input.view) ? input.view : null,
  });
}
