/** What /code shows of its problem: the card, and what the stage says before a run. */

import { element, find, findAs } from "../page/dom.js";
import { counted } from "../plain/numbers.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../records/code_page.js").CodeProblem} CodeProblem */

// A touch screen can paste only into a field.
const WHERE = matchMedia("(pointer: coarse)").matches ? "into the editor" : "anywhere on this page";
const HOW = `Paste it ${WHERE}.`;

/** @param {CodeProblem} problem */
export function showProblem({ title, statement, examples, constraints, params }) {
  find("#title").textContent = title;
  find("#statement-text").textContent = tidied(statement, title);
  find("#understood").textContent = examples.length ? summary(examples, constraints) : "";
  // What was not understood needs the user's eye, so it comes first.
  const lines = constraints.toSorted((one, other) => +one.understood - +other.understood);
  find("#constraints").replaceChildren(...lines.map(constraintItem));
  const input = findAs("#input", HTMLTextAreaElement);
  input.dataset.hint = `Such as ${examples[0]?.input ?? "nums = [1,2,3], k = 2"}`;
  if (params.problem) input.dataset.hint = "As LeetCode writes it";
}

/**
 * Returns the statement without its title, which the heading shows, and without repeated blank
 * lines.
 * @param {string} statement
 * @param {string} title
 */
function tidied(statement, title) {
  const lines = statement.split("\n").map((line) => line.trimEnd());
  const kept = lines.filter((line, place) => line !== title && (line || lines[place - 1]));
  return kept.join("\n").trim();
}

/** @param {CodeProblem["examples"]} examples @param {CodeProblem["constraints"]} constraints */
function summary(examples, constraints) {
  const read = `Wayout read ${counted(examples.length, "example")}`;
  if (!constraints.length) return `${read}, and found no constraints.`;
  const understood = constraints.filter((line) => line.understood).length;
  return `${read}, and understood ${understood} of ${counted(constraints.length, "constraint")}.`;
}

/** @param {CodeProblem["constraints"][number]} constraint */
function constraintItem({ read_as, understood }) {
  const sign = understood
    ? Object.assign(element("b", "", "✓"), { role: "img", ariaLabel: "Understood:" })
    : element("b", "", "? Not understood:");
  return element(
    "li",
    understood ? "understood" : "unread",
    sign,
    " ",
    element("code", "", read_as),
  );
}

/**
 * What Run would do with the parts that are there, and what one more paste would add.
 * @param {Params} input
 * @param {Params} example
 * @returns {import("./view.js").Notice | null} Null for the usual invitation.
 */
export function invitationFor(input, example) {
  const has = (/** @type {string} */ name) => Boolean(input[name]?.trim());
  if (has("problem")) return null;
  if (Object.keys(example).every((name) => input[name] === example[name]))
    return [
      "This code has one mistake. Press Run to find it",
      "For a problem of your own, paste its statement, your code and a solution that you trust, " +
        `one after another, ${WHERE}.`,
    ];
  if (!has("code") && has("statement"))
    return ["Now paste your code, or write it", `${HOW} Wayout runs Python.`];
  if (!has("code"))
    return [
      "Paste a problem's statement, or your code",
      `Copy the statement with its examples and constraints. ${HOW}`,
    ];
  if (!has("statement") && !has("input"))
    return [
      "Now paste the problem's statement, or an input",
      `Wayout plays your code on an input, and judges it on a statement's examples. ${HOW}`,
    ];
  if (!has("statement"))
    return [
      "Press Run to play your code on your input",
      "Paste the problem's statement too, and Wayout judges your code on its examples.",
    ];
  if (!has("reference"))
    return [
      "Press Run to try your code on the examples",
      "Paste a reference too, such as a brute force or a published solution, and Wayout " +
        "compares the two on hundreds of inputs.",
    ];
  return [
    "Press Run to compare your code with the reference",
    "Wayout makes inputs from the constraints, and plays the smallest on which the two differ.",
  ];
}
