/** What Tab, Enter and Backspace do to Python's indentation. */

/** @typedef {{text: string, start: number, end: number}} Selection */
/** @typedef {{from: number, to: number, insert: string, keepsSelected?: boolean}} Replacement */

const USUAL_INDENT = "    ";

/** The text's own unit, so that a paste keeps its style. @param {string} text */
const unitOf = (text) => /:[ \t]*\n+([ \t]+)\S/.exec(text)?.[1] ?? USUAL_INDENT;

/** @param {string} text @param {number} place */
const lineStart = (text, place) => text.slice(0, place).lastIndexOf("\n") + 1;

/** @param {Selection} selection @returns {Replacement} */
export function indent(selection) {
  const { text, start, end } = selection;
  const unit = unitOf(text);
  if (start === end) return { from: start, to: end, insert: unit };
  return eachLine(selection, (line) => line && unit + line);
}

/** @param {Selection} selection @returns {Replacement} */
export function outdent(selection) {
  const leading = new RegExp(`^(\t| {1,${unitOf(selection.text).length}})`);
  return eachLine(selection, (line) => line.replace(leading, ""));
}

/** @param {Selection} selection @returns {Replacement} */
export function newLine({ text, start, end }) {
  const before = text.slice(lineStart(text, start), start);
  const deeper = /^[^#]*:\s*$/.test(before) ? unitOf(text) : "";
  return { from: start, to: end, insert: `\n${/^[ \t]*/.exec(before)?.[0]}${deeper}` };
}

/** Null anywhere but in a line's indentation. @param {Selection} selection @returns {Replacement | null} */
export function backspace({ text, start, end }) {
  const before = text.slice(lineStart(text, start), start);
  if (start !== end || !/^ +$/.test(before)) return null;
  const width = unitOf(text).length;
  return { from: start - (before.length % width || width), to: start, insert: "" };
}

/** @param {Selection} selection @param {(line: string) => string} change @returns {Replacement} */
function eachLine({ text, start, end }, change) {
  const from = lineStart(text, start);
  const to = `${text}\n`.indexOf("\n", Math.max(start, end - 1));
  const insert = text.slice(from, to).split("\n").map(change).join("\n");
  return { from, to, insert, keepsSelected: start !== end };
}
