/** Predict: which cell does this solver take next? */

import { frontierName, measure, measureApart } from "./frontier.js";

/** @typedef {import("./record.js").SearchRecord} SearchRecord */
/** @typedef {import("./record.js").Reason} Reason */
/**
 * What is said about one way of choosing the next cell.
 * @typedef {object} Advice
 * @property {(offered: number[]) => string} hint
 * @property {string} solution
 * @property {(cell: number) => string} whyNot For a waiting cell that is not the next.
 */

const MOST_CHOICES = 6;
const MOST_NUMBERED_CHOICES = 4;
const RANK_NAMES = { cost: "cost so far", estimate: "estimate", sum: "sum" };

/** @param {SearchRecord} record @param {number} step @returns {import("../player/quiz.js").Question} */
export function nextCellQuestion(record, step) {
  const { graph, entered, left, solver } = record;
  const waiting = record.waiting(step);
  const frontier = solver.takes === "oldest" ? "queue" : frontierName(record).toLowerCase();
  const advice = adviceFor(record, step, waiting);
  const most = solver.reasons ? MOST_NUMBERED_CHOICES : MOST_CHOICES;
  const offered = [...new Set([...waiting.slice(0, most - 1), ...waiting.slice(-1)])];
  // Sort them in reading order, because the frontier's own order would give the answer away.
  offered.sort((one, other) => one - other);
  const key = showsSums(record) ? " (sum;\u00a0estimate)" : "";
  return {
    prompt: [`Which cell${key} leaves the ${frontier} next?`],
    choices: offered.map((cell) => ({ id: String(cell), label: labelOf(record, cell, step) })),
    hint: advice.hint(offered),
    solution: advice.solution,
    judge(answer) {
      const cell = Number(answer);
      const name = graph.name(cell);
      if (cell === waiting[0]) return null;
      if (left[cell] <= step) return `${name} already left the ${frontier}, at step ${left[cell]}.`;
      if (entered[cell] > step)
        return `${name} is not in the ${frontier}: the search has not reached it.`;
      return advice.whyNot(cell);
    },
  };
}

/**
 * A choice's label. It includes the cell's numbers in a heap, since the board may be too small to
 * show them.
 * @param {SearchRecord} record
 * @param {number} cell
 * @param {number} step
 */
function labelOf(record, cell, step) {
  const [name, reason] = [record.graph.name(cell), record.reason(cell, step)];
  if (!reason) return name;
  const [cost, estimate, rank] = [reason.cost, reason.estimate, reason.rank].map(measure);
  if (record.solver.takes !== "sum") return `${name} (${rank})`;
  if (showsSums(record)) return `${name} (${rank};\u00a0${estimate})`;
  return `${name} (${cost}+${estimate})`;
}

/**
 * Whether to show cost plus estimate as one number. With diagonals both are rounded, so adding them
 * by hand could hide a tie.
 * @param {SearchRecord} record
 */
const showsSums = ({ graph, solver }) => graph.hasDiagonals && solver.takes === "sum";

/** The order in which a cell's neighbours are tried, as letters and in words. @param {SearchRecord["graph"]} grid */
function orderOfMoves({ moves, hasDiagonals }) {
  const letters = moves.map(({ letter }) => letter).join(", ");
  return { letters, words: hasDiagonals ? letters : moves.map(({ name }) => name).join(", ") };
}

/** @param {SearchRecord} record @param {number} step @param {number[]} waiting */
function adviceFor(record, step, waiting) {
  const { takes } = record.solver;
  if (takes === "oldest") return aboutQueue(record, waiting);
  if (takes === "newest") return aboutStack(record, step, waiting);
  return aboutHeap(record, step, waiting[0], RANK_NAMES[takes]);
}

/** @param {SearchRecord} record @param {number[]} queue @returns {Advice} */
function aboutQueue({ graph, entered }, queue) {
  const order = orderOfMoves(graph);
  const joined = (/** @type {number} */ cell) => `${graph.name(cell)} at ${entered[cell]}`;
  return {
    hint: (offered) =>
      `First in, first out. Ties go in the order ${order.letters}. Each joined at this step: ${offered.map(joined).join("; ")}.`,
    solution: `${graph.name(queue[0])} had waited longest, since step ${entered[queue[0]]}.`,
    whyNot(cell) {
      const name = graph.name(cell);
      if (!entered[cell]) return `${name} waits its turn: the search begins at the entry.`;
      if (entered[cell] === entered[queue[0]])
        return `${name} joined in the right step, but behind another: the order is ${order.words}.`;
      if (cell === queue.at(-1))
        return `You took the newest cell, not the oldest. That is a stack; in a queue ${name} waits its turn.`;
      return `${name} joined at step ${entered[cell]}, and another cell has waited longer.`;
    },
  };
}

/** @param {SearchRecord} record @param {number} step @param {number[]} stack @returns {Advice} */
function aboutStack(record, step, stack) {
  const { graph } = record;
  const order = orderOfMoves(graph);
  return {
    hint: () => `Last in, first out. A cell's neighbours are pushed in the order ${order.letters}.`,
    solution: `${graph.name(stack[0])} was pushed last, so it was on top.`,
    whyNot(cell) {
      const name = graph.name(cell);
      if (record.queuedAt(step).includes(cell))
        return `${name} was pushed in the last step, but another went on top of it: the order is ${order.words}.`;
      if (cell === stack.at(-1))
        return `You took the oldest cell, not the newest. That is a queue; in a stack ${name} lies at the bottom.`;
      return `Another cell was pushed after ${name}, and lies on top of it.`;
    },
  };
}

/** @param {SearchRecord} record @param {number} step @param {number} next @param {string} rankName @returns {Advice} */
function aboutHeap(record, step, next, rankName) {
  const { graph } = record;
  const reasonOf = (/** @type {number} */ cell) =>
    /** @type {Reason} */ (record.reason(cell, step));
  const best = reasonOf(next);
  const ties =
    record.solver.takes === "sum"
      ? "A tie goes to the least estimate, and then to the first in reading order."
      : "A tie goes to the first in reading order.";
  const ranked = (/** @type {number} */ cell) =>
    `${graph.name(cell)} has ${measure(reasonOf(cell).rank)}`;
  return {
    hint: (offered) =>
      `The least ${rankName} leaves first: ${offered.map(ranked).join("; ")}. ${ties}`,
    solution: `${graph.name(next)} had the least ${rankName}, ${measure(best.rank)}.`,
    whyNot(cell) {
      const [name, { rank, estimate }] = [graph.name(cell), reasonOf(cell)];
      if (rank > best.rank)
        return `The ${rankName} of ${name} is ${measureApart(rank, best.rank)[0]}, and another cell's is less.`;
      if (estimate > best.estimate)
        return `${name} ties for the least sum, but a tie goes to the cell with the least estimate.`;
      return `${name} ties for the least, but a tie goes to the first in reading order: the top row, then the left.`;
    },
  };
}
