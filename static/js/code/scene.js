/** A run of the user's code, as a scene for the player. */

import { element, find } from "../page/dom.js";
import { number } from "../plain/numbers.js";
import { chip, say } from "../player/words.js";
import { describe, describeBlame } from "./sentences.js";

/** @typedef {import("../records/run_play.js").RunRecord} RunRecord */
/** @typedef {import("../records/run_play.js").RunStep} Step */
/** @typedef {import("../player/player.js").Scene} Scene */
/** @typedef {import("./tables.js").Tables} Tables */

const FAR = 1e6;

/** With nothing to play. @param {Tables} tables @param {string} sentence @returns {Scene} */
export function stillScene(tables, sentence) {
  tables.load(null);
  find("#run-state").replaceChildren();
  return { last: 0, opening: "start", draw: () => [sentence] };
}

/**
 * @param {Tables} tables
 * @param {RunRecord} record
 * @param {string} code
 * @param {(line: number) => void} lightLine
 * @returns {Scene}
 */
export function runScene(tables, record, code, lightLine) {
  const { steps, blame, fixed } = record;
  const last = steps.length - 1;
  const lines = code.split(/\r\n?|\n/);
  tables.load(record);
  return {
    last,
    opening: record.opening,
    draw(index) {
      const [step, soFar] = [steps[index], steps.slice(0, index + 1)];
      tables.write([...fixed, ...soFar.flatMap(({ changes }) => changes)]);
      tables.mark(marksAt(record, index));
      showState(steps, index, lines[step.line - 1] ?? "");
      lightLine(step.line);
      const sentence = index === blame?.step ? describeBlame(step, blame) : describe(step);
      if (index < last || !record.is_cut) return sentence;
      return say`${sentence} The run goes on, but only its first ${steps.length} steps are played.`;
    },
  };
}

/** @param {RunRecord} record @param {number} index */
function marksAt({ steps, blame, wrong_answers }, index) {
  const { reads, writes, echoes } = steps[index];
  const blamed = index === blame?.step ? blame : null;
  return {
    wrong: [...wrong_answers, ...(blame && index >= blame.step ? blame.wrong.cells : [])],
    source: blamed?.sources.map(({ cell }) => cell) ?? [],
    right: blamed?.right.cells ?? [],
    echo: echoes,
    read: reads.flatMap(({ cells }) => cells),
    written: writes.flatMap(({ cells }) => cells),
  };
}

/**
 * Under the tables. A row is there for the whole run or not at all, so that the tables keep still.
 * @param {Step[]} steps
 * @param {number} index
 * @param {string} source The text of the step's line.
 */
function showState(steps, index, source) {
  const { line, variables, calls, depth } = steps[index];
  const values = Object.entries(variables).map(([name, value]) => chip("", `${name} = ${value}`));
  const rows = [
    row("line", `Line ${line}`, chip("", source.trim())),
    row("variables", "Variables", ...values),
  ];
  if (steps.some((step) => step.depth > 1)) {
    const outer = depth > calls.length ? [`${number(depth - calls.length)} more`] : [];
    rows.push(row("calls", "Calls", ...outer, ...calls.map((call) => chip("", call))));
  }
  if (steps.some((step) => step.printed)) {
    const printed = steps.slice(0, index + 1).map((step) => step.printed);
    rows.push(row("printed", "Printed", element("pre", "", printed.join(""))));
  }
  find("#run-state").replaceChildren(...rows.flat());
  // The innermost call and the latest line printed matter most.
  document.querySelector("dd[data-row=calls]")?.scrollTo(FAR, 0);
  document.querySelector("dd[data-row=printed]")?.scrollTo(0, FAR);
}

/** @param {string} kind @param {string} title @param {import("../page/dom.js").Content[]} content */
function row(kind, title, ...content) {
  const parts = [element("dt", "", title), element("dd", "", ...content)];
  for (const part of parts) part.dataset.row = kind;
  parts[1].tabIndex = 0;
  return parts;
}
