/** What each step of the user's code does, in a sentence. */

import { chip, listed, say } from "../player/words.js";

/** @typedef {import("../records/run_play.js").RunStep} Step */
/** @typedef {import("../records/run_tables.js").RunAccess} Access */
/** @typedef {import("../player/words.js").Sentence} Sentence */

const MOST_NAMED = 4;

/** @param {string} colour @param {Access} access */
const named = (colour, { name, value }) =>
  chip(colour, value === null ? name : `${name} = ${value}`);

/** @param {string} colour @param {Access[]} accesses */
function list(colour, accesses) {
  const more = accesses.length - MOST_NAMED;
  const chips = accesses.slice(0, MOST_NAMED).map((access) => named(colour, access));
  return listed(more > 0 ? [...chips, `${more} more`] : chips);
}

/** @param {Step} step */
const assignments = ({ assigned, variables }) =>
  assigned.map((name) => ({ name, value: variables[name], cells: [] }));

/** @param {Step} step @returns {Sentence} */
const withReads = ({ reads }) => (reads.length ? say` It reads ${list("first", reads)}.` : []);

/** @type {Record<Step["kind"], (step: Step) => Sentence>} */
const SENTENCES = {
  call: ({ calls, depth }) => {
    const call = chip("", calls[calls.length - 1]);
    return depth > 1 ? say`${call} is called, ${depth} calls deep.` : say`${call} is called.`;
  },
  loop: (step) => {
    const variables = assignments(step);
    if (!variables.length) return say`The loop on line ${step.line} takes a turn.`;
    return say`The loop on line ${step.line} takes a turn, with ${list("", variables)}.`;
  },
  test: (step) => say`The test on line ${step.line} is ${chip("", step.value)}.${withReads(step)}`,
  line: (step) => {
    const { line, reads, printed } = step;
    const written = [...step.writes, ...assignments(step)];
    if (printed) return say`Line ${line} prints ${chip("", printed.trim().slice(0, 80))}.`;
    if (!written.length) return say`Line ${line} runs.${withReads(step)}`;
    if (!reads.length) return say`Line ${line} writes ${list("current", written)}.`;
    return say`Line ${line} writes ${list("current", written)} from ${list("first", reads)}.`;
  },
  return: (step) =>
    say`Line ${step.line} returns ${chip("current", step.value)}.${withReads(step)}`,
  crash: (step) => say`Line ${step.line} crashes: ${chip("fault", step.value)}.${withReads(step)}`,
};

/** @param {Step} step */
export const describe = (step) => SENTENCES[step.kind](step);

/** @param {Step} step @param {import("../records/run_play.js").RunBlame} blame @returns {Sentence} */
export function describeBlame(step, { is_written, wrong, right, sources }) {
  const value = chip("third", right.value ?? "");
  const cell = named("fault", wrong);
  const happens = is_written
    ? describe(step)
    : say`By line ${step.line}, nothing has updated ${cell}.`;
  const names = (/** @type {typeof sources} */ some) =>
    listed(some.map(({ name }) => chip("second words", name)));
  const unread = sources.filter((source) => source.is_unread);
  if (unread.length) {
    return say`${happens} The right value is ${value}: it needs ${names(unread)}, which your code did not read for this cell.`;
  }
  if (!sources.length)
    return say`${happens} The right value is ${value}, which needs no other cell.`;
  return say`${happens} The right value is ${value}, from ${names(sources)} in the right table.`;
}
