/** The shapes of a panel: cells, arrows, labels, and the marks that say that it goes on. */

import { arrowHead, shape } from "../drawing/shapes.js";
import { clamp } from "../plain/numbers.js";
import { MOST_CHARACTERS } from "./frame.js";

/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("../drawing/shapes.js").Shape} Shape */
/** @typedef {{text: string, kind: string, corner?: string, cornerKind?: string, note?: string}} Look */
/** @typedef {{from: Place, to: Place, kind: string}} Arrow */
/** @typedef {{from: number, to: number, text: string}} Footnote A caption under a run of columns. */

const CHARACTER_WIDTH = 0.61;

/** A number that fits a cell; the sentence has all its digits. @param {string} text */
export function shortened(text) {
  if (text.length <= MOST_CHARACTERS) return text;
  const [, mark, digits] = /^(\D*)(.*)/.exec(text) ?? [];
  return digits ? `${mark}${digits[0]}.${digits[1]}e${digits.length - 1}` : text;
}

/** The largest font, up to `size`, in which a text fits. @param {string} text @param {number} width @param {number} size */
export const fitted = (text, width, size) =>
  Math.min(size, width / (CHARACTER_WIDTH * [...text].length));

/** Placed by coordinates, because a transform on each cell slows down painting. @param {Frame} frame @param {Place} place @param {Look} look */
export function cellShape(frame, place, { text, kind, corner = "", cornerKind = "", note = "" }) {
  const { x, y } = frame.centre(place);
  const gap = clamp(frame.cell.y / 14, 2, 5);
  const [width, height] = [frame.cell.x - gap, frame.cell.y - gap];
  const [left, top] = [x - width / 2, y - height / 2];
  const value = shortened(text);
  const largest = Math.max(height * 0.38, Math.min(height * 0.62, frame.rem));
  const size = fitted(value, width - 3, largest);
  const small = fitted(shortened(corner), width - 3, clamp(height * 0.24, 10, 1.3 * frame.rem));
  const lowered = corner && !note && height < 50 ? height * 0.14 : 0;
  const inCorner = { x: left + 3, y: top + 2 + small / 2, "font-size": small };
  const inOpposite = { x: left + width - 3, y: top + height - 1 - small / 2, "font-size": small };
  return shape("g", { class: `cell ${kind}`, "data-i": place[0], "data-j": place[1] }, [
    shape("rect", { x: left, y: top, width, height, rx: Math.min(8, height / 6) }),
    shape("text", { class: "value", x, y: y + lowered, "font-size": size }, value),
    ...(corner
      ? [shape("text", { class: `corner ${cornerKind}`, ...inCorner }, shortened(corner))]
      : []),
    ...(note ? [shape("text", { class: "note", ...inOpposite }, note)] : []),
  ]);
}

/** It stays clear of the numbers: a long one runs between the rows, or arches over its own. @param {Frame} frame @param {Arrow} arrow */
export function arrowShape(frame, { from, to, kind }) {
  const isLong = Math.abs(from[1] - to[1]) > 1;
  const [tail, bend, tip] = (isLong ? longWay : shortWay)(frame, from, to);
  const size = clamp(frame.cell.y / 5.5, 6.5, 14);
  const direction = { x: tip.x - bend.x, y: tip.y - bend.y };
  const back = (0.7 * size) / Math.hypot(direction.x, direction.y);
  const neck = { x: tip.x - direction.x * back, y: tip.y - direction.y * back };
  const d = `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`;
  return shape("g", { class: `arrow ${kind}` }, [
    shape("path", { class: "shaft", d }),
    arrowHead(tip, direction, size),
  ]);
}

/** @param {Frame} frame @param {Place} from @param {Place} to */
function shortWay(frame, from, to) {
  const [start, end] = [frame.centre(from), frame.centre(to)];
  const lowered = start.y === end.y && frame.shaping.digits > 3 ? frame.cell.y * 0.32 : 0;
  return [0.29, 0.3, 0.74].map((share) => ({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share + lowered,
  }));
}

/** @param {Frame} frame @param {Place} from @param {Place} to */
function longWay(frame, from, to) {
  const [start, end] = [frame.centre(from), frame.centre(to)];
  const edge = 0.33 * frame.cell.y;
  const middle = (start.x + end.x) / 2;
  if (start.y !== end.y) {
    const tail = { x: start.x + 0.15 * frame.cell.x, y: start.y + edge };
    const tip = { x: end.x - 0.15 * frame.cell.x, y: end.y - edge };
    return [tail, { x: middle, y: (start.y + end.y) / 2 }, tip];
  }
  const y = end.y - frame.cell.y * 0.42;
  const rise = frame.above ? 2 * frame.above : edge;
  return [
    { x: start.x, y },
    { x: middle, y: y - rise },
    { x: end.x, y },
  ];
}

/** They stay in place while the cells scroll. @param {Frame} frame @returns {Shape[]} */
export function labelShapes(frame) {
  const { shaping, corner, sight, cell, margin, rem } = frame;
  const { rowLabel, columnLabel, hasNamedLabels } = shaping;
  /** @param {string} text @param {number} x @param {number} y @param {number} width */
  function label(text, x, y, width) {
    const kind = hasNamedLabels ? "label named" : "label";
    return shape("text", { class: kind, x, y, "font-size": fitted(text, width, 0.9 * rem) }, text);
  }
  const rows = frame.rowsInSight.flatMap((i) => {
    const { y } = frame.centre([i, 0]);
    const isShown = rowLabel && y > 0 && y < sight.y;
    return isShown ? [label(rowLabel(i), corner.x - margin / 2, corner.y + y, margin - 4)] : [];
  });
  const columns = frame.columnsInSight(0).flatMap((j) => {
    const { x } = frame.centre([0, j]);
    const isShown = columnLabel && x > 0 && x < sight.x;
    return isShown ? [label(columnLabel(j), corner.x + x, corner.y - 0.6 * rem, cell.x - 3)] : [];
  });
  return [...rows, ...columns];
}

/** A band with an arrowhead, along each edge beyond which there is more. @param {Frame} frame @returns {Shape[]} */
export function moreShapes({ scroll, slack, sight, band }) {
  const [upright, flat] = [
    { y: 0, width: band, height: sight.y },
    { x: 0, width: sight.x, height: band },
  ];
  const edges = [
    { hidden: scroll.x, box: { ...upright, x: 0 }, way: { x: -1, y: 0 } },
    { hidden: slack.x - scroll.x, box: { ...upright, x: sight.x - band }, way: { x: 1, y: 0 } },
    { hidden: scroll.y, box: { ...flat, y: 0 }, way: { x: 0, y: -1 } },
    { hidden: slack.y - scroll.y, box: { ...flat, y: sight.y - band }, way: { x: 0, y: 1 } },
  ];
  return edges
    .filter(({ hidden }) => hidden > 1)
    .map(({ box, way }) => {
      const tip = {
        x: box.x + box.width / 2 + way.x * band * 0.4,
        y: box.y + box.height / 2 + way.y * band * 0.4,
      };
      return shape("g", { class: "more" }, [shape("rect", box), arrowHead(tip, way, band * 0.8)]);
    });
}

/** @param {Frame} frame @param {Footnote} footnote @returns {Shape[]} */
export function footnoteShapes(frame, { from, to, text }) {
  const { corner, sight, rem } = frame;
  const inRun = frame.columnsInSight(0).filter((j) => from <= j && j <= to);
  if (!inRun.length) return [];
  const middle = frame.centre([0, (inRun[0] + inRun[inRun.length - 1]) / 2]).x;
  const half = text.length * 0.22 * rem;
  const x = corner.x + clamp(middle, half - corner.x, sight.x + corner.x - half);
  return [shape("text", { x, y: corner.y + sight.y + 0.7 * rem, "font-size": 0.86 * rem }, text)];
}
