/** Draws a step of the user's search, with the marks and the colours of the lessons. */

import { pixel, ramp } from "../../drawing/colors.js";
import { arrowHead, shape } from "../../drawing/shapes.js";
import { drawGround } from "../../map/ground.js";
import { BLOCKED, PLAIN } from "../../map/sketch.js";
import { range } from "../../plain/numbers.js";

/** @typedef {import("../../board/pen.js").Pen} Pen */
/** @typedef {import("../../records/run_board.js").RunBoard} RunBoard */
/** @typedef {import("./replay.js").Replay} Replay */

// The smallest side, in pixels, at which a cell shows its value, shows its distance, or is drawn as
// a rounded tile.
const ROOM_FOR_A_VALUE = 12;
const ROOM_FOR_A_DISTANCE = 20;
const ROOM_FOR_A_TILE = 26;
const SMALLEST_DIGITS = 8.5;
/** Path data for a rounded square in a cell, from the cell's top left corner. */
const TILE =
  "m.15 .03h.7q.12 0 .12 .12v.7q0 .12 -.12 .12h-.7q-.12 0 -.12 -.12v-.7q0 -.12 .12 -.12z";

/** The grid and the two routes, with no search on them. @param {Pen} pen @param {RunBoard} board */
export function drawStill(pen, board) {
  drawGrid(pen, board);
  drawRoutes(pen, board, "");
  drawValues(pen, board, new Map(), null);
}

/** @param {Pen} pen @param {RunBoard} board @param {Replay} replay @param {number} step */
export function drawStep(pen, board, replay, step) {
  const [current, isLast] = [replay.current(step), step === replay.steps.length - 1];
  const cell = current?.cell ?? null;
  /** @param {string} role */
  const marksOf = (role) => {
    const marker = replay.search.markers.find((one) => one.role === role);
    return marker ? replay.marks(marker, step) : new Map();
  };
  drawReached(pen, replay, step);
  drawGrid(pen, board);
  if (cell !== null) drawCurrent(pen, board, cell);
  drawParents(pen, marksOf("parent"));
  drawRoutes(pen, board, isLast ? "" : "faint");
  if (!isLast || !board.route.length) pen.line(replay.trail(current));
  drawWaiting(pen, board, replay, step);
  drawValues(pen, board, marksOf("input"), cell);
  drawDistances(pen, marksOf("distance"), cell);
}

/** @param {Pen} pen @param {RunBoard} board */
function drawGrid(pen, { look, values, blocked }) {
  if (look === "walls") return;
  const costs = Uint8Array.from(values, (value) => (look === "costs" ? Number(value) : PLAIN));
  for (const cell of blocked) costs[cell] = BLOCKED;
  const isTiled = pen.scale >= ROOM_FOR_A_TILE;
  drawGround(pen, { costs, exits: [], hasThinWalls: isTiled });
  if (isTiled) drawTiles(pen);
}

/** Covers all but a rounded square of each cell, so that they look like the cells of a table. @param {Pen} pen */
function drawTiles({ grid, sight, pixels, shapes }) {
  const plain = pixel("well");
  for (const [cell, colour] of pixels.entries()) pixels[cell] = colour || plain;
  const holes = range(sight.top, sight.bottom).flatMap((y) =>
    range(sight.left, sight.right).map((x) => `M${x} ${y}${TILE}`),
  );
  // This rectangle winds the opposite way to the tiles, so the tiles become holes in it.
  const whole = `M-.1 -.1v${grid.height + 0.2}h${grid.width + 0.2}V-.1z`;
  shapes.push(shape("path", { class: "gutters", d: whole + holes.join("") }));
}

/**
 * Draws the current cell. It also gets an outline, except in a maze, where an outline would look
 * like walls.
 * @param {Pen} pen
 * @param {RunBoard} board
 * @param {number} cell
 */
function drawCurrent(pen, { look }, cell) {
  pen.current(cell);
  if (look === "walls" || !pen.isDetailed) return;
  const d = `M${pen.grid.x(cell)} ${pen.grid.y(cell)}${TILE}`;
  pen.shapes.push(shape("path", { class: "held", "stroke-width": 2 / pen.scale, d }));
}

/**
 * The later a cell was reached, the bluer it is.
 * @param {Pen} pen
 * @param {Replay} replay
 * @param {number} step
 */
function drawReached(pen, replay, step) {
  const wave = ramp("wave");
  for (const [cell, at] of replay.reached(step))
    pen.pixels[cell] = wave[Math.floor((255 * at) / replay.steps.length)];
}

/** @param {Pen} pen @param {RunBoard} board @param {Replay} replay @param {number} step */
function drawWaiting(pen, { look }, replay, step) {
  const cells = new Set(replay.waiting(step).map(({ cell }) => cell));
  if (replay.search.takes === "calls") cells.delete(replay.current(step)?.cell ?? null);
  if (!pen.isDetailed) {
    for (const cell of cells) if (cell !== null) pen.pixels[cell] = pixel("second");
  }
  const kind = look === "walls" ? "queued" : "queued hollow";
  pen.dots((cell) => (cells.has(cell) ? kind : ""), look === "walls" ? undefined : 0.3);
}

/** @param {Pen} pen @param {RunBoard} board @param {string} kind */
function drawRoutes(pen, { route, best_route }, kind) {
  if (route.length) pen.line(route, kind);
  if (best_route.length) pen.line(best_route, "best", "third");
}

/** Each cell points at its parent. @param {Pen} pen @param {Map<number, import("./replay.js").Mark>} marks */
function drawParents(pen, marks) {
  const { grid } = pen;
  const heads = [...marks].flatMap(([cell, { parent }]) => {
    if (parent === null || parent === cell || pen.scale < ROOM_FOR_A_VALUE) return [];
    const way = { x: grid.x(parent) - grid.x(cell), y: grid.y(parent) - grid.y(cell) };
    const tip = { x: grid.x(cell) + 0.5 + 0.5 * way.x, y: grid.y(cell) + 0.5 + 0.5 * way.y };
    return [arrowHead(tip, way, 0.18).attributes.d];
  });
  pen.shapes.push(shape("path", { class: "parents", d: heads.join("") }));
}

/**
 * A maze and a map show only the values that the code has written over their own.
 * @param {Pen} pen
 * @param {RunBoard} board
 * @param {Map<number, import("./replay.js").Mark>} written
 * @param {number | null} current
 */
function drawValues(pen, { look, values, blocked }, written, current) {
  if (look !== "values" || pen.scale < ROOM_FOR_A_VALUE) return;
  const isBlocked = new Set(blocked);
  const kindOf = (/** @type {number} */ cell) =>
    cell === current ? "on-current" : isBlocked.has(cell) ? "on-block" : "";
  const textOf = (/** @type {number} */ cell) => written.get(cell)?.value ?? values[cell];
  const style = { "font-size": Math.max(0.34, SMALLEST_DIGITS / pen.scale) };
  for (const kind of ["", "on-block", "on-current"])
    pen.labels(`value ${kind}`, (cell) => (kindOf(cell) === kind ? textOf(cell) : ""), style);
}

/** @param {Pen} pen @param {Map<number, import("./replay.js").Mark>} marks @param {number | null} current */
function drawDistances(pen, marks, current) {
  if (!marks.size || pen.scale < ROOM_FOR_A_DISTANCE) return;
  const style = { "font-size": Math.max(0.2, SMALLEST_DIGITS / pen.scale) };
  const textOf = (/** @type {number} */ cell) => marks.get(cell)?.value ?? "";
  pen.labels("distance", (cell) => (cell === current ? "" : textOf(cell)), style);
  pen.labels("distance on-current", (cell) => (cell === current ? textOf(cell) : ""), style);
}
