/** Draws a step of a search. */

import { pixel, ramp } from "../drawing/colors.js";

/** @typedef {import("./record.js").SearchRecord} SearchRecord */
/** @typedef {import("../board/pen.js").Pen} Pen */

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
  const { taken, route, entered } = record;
  const drawn = step - taken.length;
  pen.dots((cell) => {
    if (!record.isWaiting(cell, step)) return "";
    return entered[cell] === step ? "fresh" : "queued";
  });
  if (step === 0) return;
  if (withRoute && drawn <= 0) pen.line(record.trail(taken[step - 1]));
  if (withRoute && drawn > 0) {
    pen.line(route.subarray(drawn - 1), "faint");
    pen.line(route.subarray(0, drawn));
  }
  if (drawn <= 0) pen.current(taken[step - 1]);
}
