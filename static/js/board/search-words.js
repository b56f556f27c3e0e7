/** A step of a search in words: its sentence, its line of code and its frontier. */

import { counted, number } from "../plain/numbers.js";
import { FRONTIER_CHIPS, showCode, showFrontier } from "../player/panels.js";
import { chip, listed, say } from "../player/words.js";

/** @typedef {import("./search-record.js").SearchRecord} SearchRecord */

/** Updates the panels, and returns the sentence. @param {SearchRecord} record @param {number} step @param {number} shortest In moves. */
export function narrate(record, step, shortest) {
  const { solver, grid } = record;
  showCode(solver.listing, tagOf(record, step));
  const first = record.waiting(step, FRONTIER_CHIPS).map((cell) => grid.name(cell));
  showFrontier(solver.frontier, first, record.waitingCount(step));
  if (step === 0) return opening(record);
  if (step <= record.taken.length) return taking(record, step);
  return step < record.last ? tracing(record, step) : [outcome(record, shortest)];
}

/** @param {SearchRecord} record @param {number} shortest */
function outcome({ route, taken }, shortest) {
  const moves = route.length - 1;
  const verdict =
    moves === shortest
      ? `The shortest path has ${counted(moves, "move")}`
      : `This route has ${number(moves)} moves, so it is not the shortest, which has ${number(shortest)}`;
  return `${verdict}. The search visited ${counted(taken.length, "cell")}.`;
}

/** @param {SearchRecord} record @param {number} step */
function tagOf({ taken, queued, route }, step) {
  if (step === 0) return "start";
  if (step > taken.length) return "route";
  if (step === taken.length && route.length) return "arrive";
  return queued[step - 1] ? "queue" : "seen";
}

/** @param {SearchRecord} record */
function opening({ solver, grid }) {
  const starts = listed(solver.starts.map((cell) => chip("second", grid.name(cell))));
  if (solver.starts.length > 1) return say`Search from both ends at once: ${starts}.`;
  return say`Start with only the entry, ${starts}, in the ${solver.frontier.toLowerCase()}.`;
}

/** @param {SearchRecord} record @param {number} step */
function taking(record, step) {
  const cell = record.taken[step - 1];
  const start = record.origin[cell] ? "exit" : "entry";
  const where = record.depth[cell]
    ? `${counted(record.depth[cell], "move")} from the ${start}`
    : `the ${start}`;
  return say`Take ${chip("current", record.grid.name(cell))}, ${where}. ${consequence(record, step)}`;
}

/** @param {SearchRecord} record @param {number} step */
function consequence(record, step) {
  const { solver, grid, taken, route } = record;
  if (step === taken.length) {
    if (!route.length) return ["Nothing is left to take, and no exit was reached."];
    return [solver.starts.length > 1 ? "It touches the other search." : "It is the exit."];
  }
  const queued = record.queuedAt(step);
  if (!queued.length) return ["It has no new neighbour."];
  const again = queued.some((cell) => record.entered[cell] < step)
    ? ", now by way of this cell"
    : "";
  return say`${solver.verb} ${listed(queued.map((cell) => chip("second", grid.name(cell))))}${again}.`;
}

/** @param {SearchRecord} record @param {number} step */
function tracing({ grid, route, taken }, step) {
  const move = step - taken.length - 1;
  const cell = chip("route", grid.name(route[move]));
  if (move === 0)
    return say`Each cell remembers where it came from, which gives the route. It starts at ${cell}.`;
  const side = grid.sideToward(route[move - 1], route[move]);
  return say`Move ${move} of ${route.length - 1}: ${side.name} to ${cell}.`;
}
