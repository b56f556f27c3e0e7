/** Predict: which cell leaves the queue next? */

import { drawSearch, drawWave } from "../board/search-picture.js";
import { SearchRecord } from "../board/search-record.js";
import { narrate } from "../board/search-words.js";

const MOST_CHOICES = 6;

/** @param {import("./main.js").Setting} setting @returns {import("../player/player.js").Scene} */
export function predictScene({ lesson, boards: [board], grid, result }) {
  const record = new SearchRecord(grid, result.searches[0]);
  board.onTap = (cell) => lesson.quiz.pick(String(cell));
  return {
    last: record.last,
    opening: "start",
    ask: (step) => (step < record.taken.length ? [nextFromQueue(record, step)] : []),
    draw(step) {
      board.draw((pen) => {
        drawWave(pen, record, step);
        drawSearch(pen, record, step, lesson.params.path !== "false");
      });
      return narrate(record, step, result.figures.moves);
    },
  };
}

/** @param {SearchRecord} record @param {number} step @returns {import("../player/quiz.js").Question} */
function nextFromQueue(record, step) {
  const { grid, entered } = record;
  const queue = record.waiting(step, Infinity);
  const offered = [...new Set([...queue.slice(0, MOST_CHOICES - 1), queue[queue.length - 1]])];
  // In reading order, since the queue's own order is the answer.
  offered.sort((one, other) => one - other);
  const joined = offered.map((cell) => `${grid.name(cell)} at ${entered[cell]}`).join("; ");
  return {
    prompt: ["Which cell leaves the queue next?"],
    choices: offered.map((cell) => ({ id: String(cell), label: grid.name(cell) })),
    hint: `First in, first out; in a tie, N, E, S, W. The steps they joined at: ${joined}.`,
    solution: `${grid.name(queue[0])} had waited longest, since step ${entered[queue[0]]}.`,
    judge: (answer) => whyNot(record, step, queue, Number(answer)),
  };
}

/** @param {SearchRecord} record @param {number} step @param {number[]} queue @param {number} cell */
function whyNot({ grid, entered, left }, step, queue, cell) {
  const name = grid.name(cell);
  if (cell === queue[0]) return null;
  if (left[cell] <= step) return `${name} already left the queue, at step ${left[cell]}.`;
  if (entered[cell] > step) return `${name} is not in the queue: the search has not reached it.`;
  if (entered[cell] === entered[queue[0]]) {
    return `${name} joined in the right step, but behind another: the order is north, east, south, west.`;
  }
  if (cell === queue[queue.length - 1]) {
    return `You took the newest cell, not the oldest. That is a stack; in a queue ${name} waits its turn.`;
  }
  return `${name} joined at step ${entered[cell]}, and another cell has waited longer.`;
}
