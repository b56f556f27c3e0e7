/** A step of a search in words: its sentence, its line of code and its frontier. */

import { counted, number } from "../plain/numbers.js";
import { showCode } from "../player/panels.js";
import { listed, say } from "../player/words.js";
import { cellChip, frontierName, measure, showWaiting } from "./frontier.js";

/** @typedef {import("./record.js").SearchRecord} SearchRecord */

/** Updates the panels, and returns the sentence. @param {SearchRecord} record @param {number} step @param {number | null} least What the cheapest route costs. */
export function narrate(record, step, least) {
  showLine(record, step);
  showWaiting(record, step);
  if (step === 0) return opening(record);
  if (step <= record.taken.length) return say`${taking(record, step)} ${consequence(record, step)}`;
  if (step < record.last) return tracing(record, step);
  const { graph, route, solver } = record;
  return say`${verdict(graph, route.length - 1, solver.cost, least)} The search visited ${counted(record.taken.length, "cell")}.`;
}

/** Lights the step's line in the code panel. @param {SearchRecord} record @param {number} step */
export function showLine(record, step) {
  showCode(record.solver.listing, tagOf(record, step));
}

/**
 * Whether a route is as good as any.
 * @param {import("../board/grid.js").Grid} grid
 * @param {number} length In moves.
 * @param {number | null} cost
 * @param {number | null} least
 */
export function verdict(grid, length, cost, least) {
  if (cost === null || least === null) return "There is no way from the entry to the exit.";
  const moves = counted(length, "move");
  if (grid.hasCosts) {
    return cost === least
      ? `This route is the cheapest: it costs ${number(cost)}, in ${moves}.`
      : `This route costs ${number(cost)}, in ${moves}, so it is not the cheapest, which costs ${number(least)}.`;
  }
  return cost === least
    ? `The shortest path has ${moves}.`
    : `This route has ${moves}, so it is not the shortest, which has ${number(least)}.`;
}

/** @param {SearchRecord} record @param {number} step */
function tagOf({ taken, queued, route }, step) {
  if (step === 0) return "start";
  if (step > taken.length) return "route";
  if (step === taken.length && route.length) return "arrive";
  return queued[step - 1] ? "queue" : "seen";
}

/** @param {SearchRecord} record */
function opening(record) {
  const [entry, exit] = record.solver.starts.map((cell) => cellChip("second", record, cell));
  if (record.solver.starts.length > 2) return say`Search from ${entry} and every exit at once.`;
  if (exit) return say`Search from both ends at once: ${entry} and ${exit}.`;
  return say`Start with only the entry, ${entry}, in the ${frontierName(record).toLowerCase()}.`;
}

/** Which cell is taken, and why that one. @param {SearchRecord} record @param {number} step */
function taking(record, step) {
  const cell = record.taken[step - 1];
  const name = cellChip("current", record, cell);
  const reason = record.reason(cell, step);
  if (reason) {
    const [cost, estimate, sum] = [reason.cost, reason.estimate, reason.rank].map(measure);
    if (record.solver.takes === "cost")
      return say`Take ${name}: cost so far ${cost}, the least in the heap.`;
    if (record.solver.takes === "estimate")
      return say`Take ${name}: estimate ${estimate}, the least in the heap. Its cost so far, ${cost}, does not count.`;
    return say`Take ${name}: cost so far ${cost} + estimate ${estimate} = ${sum}, the least in the heap.`;
  }
  const start = record.origin[cell] ? "exit" : "entry";
  if (!record.depth[cell]) return say`Take ${name}, the ${start}.`;
  return say`Take ${name}, ${counted(record.depth[cell], "move")} from the ${start}.`;
}

/** @param {SearchRecord} record @param {number} step */
function consequence(record, step) {
  const { solver, taken, route } = record;
  if (step === taken.length) {
    if (route.length)
      return [solver.starts.length > 1 ? "It touches the other search." : "It is the exit."];
    if (solver.starts.length > 1)
      return ["The other search has nothing left to take, so there is no way out."];
    return say`Nothing is left to take, so there is no way out. The search reached ${counted(taken.length, "cell")}.`;
  }
  const queued = record.queuedAt(step);
  if (!queued.length) return ["It has no new neighbour."];
  const again = queued.filter((cell) => record.isRequeued(cell, step));
  const fresh = queued.filter((cell) => !again.includes(cell));
  return [...queueing(record, fresh), ...again.flatMap((cell) => requeueing(record, cell, step))];
}

/** @param {SearchRecord} record @param {number[]} cells */
function queueing(record, cells) {
  if (!cells.length) return [];
  const names = listed(cells.map((cell) => cellChip("second", record, cell)));
  if (record.solver.reasons) return say`Add ${names}.`;
  return record.solver.takes === "newest" ? say`Push ${names}.` : say`Queue ${names}.`;
}

/** @param {SearchRecord} record @param {number} cell @param {number} step */
function requeueing(record, cell, step) {
  const [before, now] = [record.reason(cell, step - 1), record.reason(cell, step)];
  if (!before || !now) return say` Push ${cellChip("second", record, cell)} again, from here.`;
  return say` This is a cheaper way to ${cellChip("third", record, cell)}: ${now.cost} instead of ${before.cost}.`;
}

/** @param {SearchRecord} record @param {number} step */
function tracing(record, step) {
  const { graph, route, taken } = record;
  const move = step - taken.length - 1;
  const cell = cellChip("route", record, route[move]);
  if (move === 0)
    return say`Each cell remembers where it came from, which gives the route. It starts at ${cell}.`;
  const side = graph.sideToward(route[move - 1], route[move]);
  return say`Move ${move} of ${route.length - 1}: ${side.name} to ${cell}.`;
}
