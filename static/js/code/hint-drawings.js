/** Draws what a hint shows: its change as a diff, and choices marked on the input. */

import { element } from "../page/dom.js";

/** @typedef {import("../records/hint.js").DiffLine} DiffLine */
/** @typedef {import("../records/hint.js").ChoiceRecord} Choice */
/** @typedef {import("../records/hint.js").MarkedGrid} MarkedGrid */

/** The indentation that all the lines share is left out. @param {DiffLine[]} lines */
export function drawDiff(lines) {
  const shared = Math.min(...lines.map(({ parts: [start] }) => start.search(/\S|$/)));
  return lines.map(({ sign, number, parts: [start, middle, end] }) =>
    element(
      sign === "-" ? "del" : "ins",
      "",
      element("span", "place", `${sign === "-" ? "−" : "+"} ${number}`),
      element("code", "", start.slice(shared), element("mark", "", middle), end),
    ),
  );
}

/** @param {Choice[]} choices */
export const drawChoices = (choices) => choices.map(drawChoice);

/** @param {Choice} choice */
function drawChoice({ is_best, answer, sentence, inputs }) {
  const yours = answer ? "✗ yours is " : "✗ yours gives no answer";
  const title = is_best ? "✓ the right answer is " : yours;
  return element(
    "figure",
    is_best ? "best" : "worse",
    element("figcaption", "", title, element("b", "", answer)),
    ...inputs.map(drawGrid),
    element("p", "quiet", sentence),
  );
}

/** @param {MarkedGrid} grid */
function drawGrid({ name, rows }) {
  const heading = name ? [Object.assign(element("th", "", name), { scope: "row" })] : [];
  const body = rows.map((row) => element("tr", "", ...heading, ...row.map(drawCell)));
  const scroller = element("div", "scroller", element("table", "", element("tbody", "", ...body)));
  scroller.tabIndex = 0;
  return scroller;
}

/** @param {[value: string, note: string | null]} cell */
function drawCell([value, note]) {
  if (note === null) return element("td", "", value);
  return element("td", "chosen", element("mark", "", value), element("small", "", note));
}
