/** Draws a step of a search. */

import { pixel, ramp } from "../drawing/colors.js";
import { measure } from "./frontier.js";

/** @typedef {import("./record.js").SearchRecord} SearchRecord */
/** @typedef {import("../board/pen.js").Pen} Pen */

// The smallest side, in pixels, at which a waiting cell shows its rank, and the side at which cells
// show their other numbers too.
const ROOM_FOR_RANK = 18;
const ROOM_FOR_MORE = 44;
// Diagonal moves give nearly every number two decimals.
const EXTRA_ROOM_FOR_DECIMALS = 1.5;

/** @type {WeakMap<SearchRecord, {near: Uint32Array, colours: Uint32Array}>} */
const coloured = new WeakMap();

/** Each cell's colour once it is taken, by its distance. @param {SearchRecord} record */
function coloursOf(record, token = "wave") {
  const ramps = [ramp(token), ramp("far-wave")];
  const known = coloured.get(record);
  if (known?.near === ramps[0]) return known.colours;
  const { left, last, depth, origin, deepest } = record;
  const colours = new Uint32Array(record.graph.size);
  for (let cell = 0; cell < colours.length; cell++) {
    if (left[cell] > last) continue;
    colours[cell] = ramps[origin[cell]][Math.floor((255 * depth[cell]) / deepest)];
  }
  coloured.set(record, { near: ramps[0], colours });
  return colours;
}

/** A whole step, on a maze or a map. @param {Pen} pen @param {SearchRecord} record @param {number} step @param {import("./scenes.js").Setting} setting */
export function drawStep(pen, record, step, { lesson, wave, ground }) {
  if (wave) wave(pen);
  else drawWave(pen, record, step);
  ground?.(pen);
  drawSearch(pen, record, step, lesson.params.path !== "false");
}

/** Every cell by its distance from the entry. @param {Pen} pen @param {SearchRecord} flood */
export function drawDistances(pen, flood) {
  pen.pixels.set(coloursOf(flood, "distance"));
}

/** The cells taken so far. @param {Pen} pen @param {SearchRecord} record @param {number} step */
export function drawWave(pen, record, step) {
  const { pixels } = pen;
  const { entered, left } = record;
  const colours = coloursOf(record);
  const waiting = pen.isDetailed ? 0 : pixel("second");
  for (let cell = 0; cell < pixels.length; cell++) {
    if (left[cell] <= step) pixels[cell] = colours[cell];
    else if (entered[cell] <= step) pixels[cell] = waiting;
  }
}

/** The frontier, the current cell and its route. @param {Pen} pen @param {SearchRecord} record @param {number} step @param {boolean} withRoute */
export function drawSearch(pen, record, step, withRoute) {
  const { taken, route } = record;
  const drawn = step - taken.length;
  drawFrontier(pen, record, step);
  if (step === 0) return;
  if (withRoute && drawn <= 0) pen.line(record.trail(taken[step - 1]));
  if (withRoute && drawn > 0) {
    pen.line(route.subarray(drawn - 1), "faint");
    pen.line(route.subarray(0, drawn));
  }
  if (drawn <= 0) pen.current(taken[step - 1]);
}

/** @param {Pen} pen @param {number} pixels */
function hasRoom({ scale, grid }, pixels) {
  return scale >= pixels * (grid.hasDiagonals ? EXTRA_ROOM_FOR_DECIMALS : 1);
}

/** @param {Pen} pen @param {SearchRecord} record @param {number} step */
function drawFrontier(pen, record, step) {
  const isNumbered = record.solver.reasons && hasRoom(pen, ROOM_FOR_RANK);
  /** @param {number} cell */
  function kindOf(cell) {
    if (!record.isWaiting(cell, step)) return "";
    if (record.solver.reasons && record.isRequeued(cell, step)) return "cheaper";
    return record.entered[cell] === step ? "fresh" : "queued";
  }
  pen.dots(kindOf, isNumbered ? 0.38 : undefined);
  if (isNumbered) drawNumbers(pen, record, step);
}

/** @param {Pen} pen @param {SearchRecord} record @param {number} step */
function drawNumbers(pen, record, step) {
  /** @param {string} kind @param {(cell: number) => boolean} shows @param {(reason: import("./record.js").Reason) => string} write */
  const label = (kind, shows, write) =>
    pen.labels(kind, (cell) => {
      const reason = shows(cell) && record.reason(cell, step);
      return reason ? write(reason) : "";
    });
  const waits = (/** @type {number} */ cell) => record.isWaiting(cell, step);
  label("rank", waits, ({ rank }) => measure(rank));
  if (!hasRoom(pen, ROOM_FOR_MORE)) return;
  label(
    "past-rank",
    (cell) => record.left[cell] < step && record.depth[cell] > 0,
    ({ rank }) => measure(rank),
  );
  if (record.solver.takes !== "sum") return;
  if (pen.grid.hasDiagonals) {
    label("terms above", waits, ({ cost }) => measure(cost));
    label("terms", waits, ({ estimate }) => `+${measure(estimate)}`);
  } else label("terms", waits, ({ cost, estimate }) => `${cost}+${measure(estimate)}`);
}
