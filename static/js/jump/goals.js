/** What follows from the choice of a goal: its examples, its fields and its parts of the page. */

import { embedded, findAll, findAs } from "../page/dom.js";
import { showExamples } from "../page/examples.js";
import { only, without } from "../plain/params.js";

/** @typedef {import("../plain/params.js").Params} Params */

/** @type {Record<string, import("../records/jump.js").JumpExampleRecord[]>} */
const EXAMPLES = embedded("#example-arrays");
/** @type {Record<string, import("../page/examples.js").Example[]>} */
const OFFERED = Object.fromEntries(
  Object.entries(EXAMPLES).map(([goal, examples]) => [
    goal,
    examples.map(({ title, params }) => [title, params]),
  ]),
);

/** The user's own array and its start, from before the change to the goal `last`. @type {Params | null} */
let setAside = null;

/** @param {Params} params */
export const goalIn = ({ goal }) => (Object.hasOwn(EXAMPLES, goal) ? goal : "out");

/**
 * The fields that the goal needs. The goal `last` has no start, because it always begins at index
 * 0.
 * @param {Params} params
 */
export const fieldsFor = (params) => (goalIn(params) === "last" ? ["a"] : ["a", "start"]);

/** @param {Params} params */
export const exampleIn = (params) =>
  EXAMPLES[goalIn(params)].find(
    ({ params: { a, start } }) => a === params.a && start === params.start,
  );

/**
 * The goal `last` is a different puzzle from the other two. On a change to or from it, an example
 * is replaced with one for the new goal. The user's own array is kept, and gets its start back
 * if it has not changed in the meantime.
 * @param {Params} input @param {Params} before
 */
export function completeChangeOfGoal(input, before) {
  const [isLast, wasLast] = [input, before].map((params) => goalIn(params) === "last");
  if (isLast === wasLast) return input;
  const kept = without(input, isLast ? ["start"] : ["start", "problem"]);
  if (isLast) setAside = exampleIn(before) ? null : only(before, ["a", "start"]);
  else if (setAside && setAside.a === input.a) return { ...kept, ...setAside };
  if (exampleIn(before)) return { ...kept, ...EXAMPLES[goalIn(input)][0].params };
  return isLast ? kept : { ...kept, start: "0" };
}

/** Shows the examples and fields of the goal that the user has chosen. @param {Params} link */
export function showGoalsForm(link) {
  showExamples(OFFERED[goalIn(link)], link);
  findAs("#start-field", HTMLFieldSetElement).disabled = !fieldsFor(link).includes("start");
  findAs("#problem-field", HTMLFieldSetElement).disabled = goalIn(link) !== "last";
}

/**
 * Shows the parts of the page that belong to the goal of the result on the stage.
 * @param {string} goal
 */
export function showGoalsParts(goal) {
  for (const part of findAll("[data-goals]")) {
    part.hidden = !part.dataset.goals?.split(" ").includes(goal);
  }
}
