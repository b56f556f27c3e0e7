/** The shapes of a panel: cells, arrows, labels, and the marks that show where it scrolls. */

import { arrowHead, shape } from "../drawing/shapes.js";
import { clamp } from "../plain/numbers.js";
import { MOST_CHARACTERS } from "./frame.js";

/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("../drawing/shapes.js").Shape} Shape */
/** @typedef {{text: string, kind: string, corner?: string, cornerKind?: string, note?: string, initial?: string}} Look `initial` stands for the text in a narrow cell. */
/** @typedef {{from: Place, to: Place, kind: string}} Arrow */
/** @typedef {{from: number, to: number, text: string}} Footnote A caption under a run of columns. */
/** @typedef {{text: string, half: number, x: number, least: number, most: number}} PlacedFootnote Half its width, its centre, and the bounds of its centre. */

const CHARACTER_WIDTH = 0.61;
const LOW_CELL = 40;

/** A number that fits a cell; the sentence has all its digits. @param {string} text */
export function shortened(text) {
  if (text.length <= MOST_CHARACTERS) return text;
  const [, mark, digits] = /^(\D*)(.*)/.exec(text) ?? [];
  return digits ? `${mark}${digits[0]}.${digits[1]}e${digits.length - 1}` : text;
}

/** The largest font, up to `size`, in which a text fits. @param {string} text @param {number} width @param {number} size */
export const fitted = (text, width, size) =>
  Math.min(size, width / (CHARACTER_WIDTH * [...text].length));

/**
 * A cell's shape. It is placed by coordinates, because a transform on each cell slows down
 * painting.
 * @param {Frame} frame
 * @param {Place} place
 * @param {Look} look
 */
export function cellShape(frame, place, look) {
  const { text, initial, kind, corner = "", cornerKind = "", note = "" } = look;
  const { x, y } = frame.centre(place);
  const gap = clamp(frame.cell.y / 14, 2, 5);
  const [width, height] = [frame.cell.x - gap, frame.cell.y - gap];
  const [left, top] = [x - width / 2, y - height / 2];
  const value = initial && width < 2.9 * frame.rem ? initial : shortened(text);
  const largest = Math.max(height * 0.38, Math.min(height * 0.62, frame.rem));
  const size = fitted(value, initial ? width * 0.72 : width - 3, largest);
  // In a low cell the note goes to the top as well, so that the value has the rest to itself.
  const isNoteOnTop = note && height < LOW_CELL;
  const small = fitted(
    isNoteOnTop ? `${shortened(corner)} ${note}` : shortened(corner) || note,
    width - 3,
    clamp(height * 0.24, 10, 1.3 * frame.rem),
  );
  const lowered = corner && (note ? isNoteOnTop : height < 50) ? height * 0.14 : 0;
  const inCorner = { x: left + 3, y: top + 2 + small / 2, "font-size": small };
  const noteY = isNoteOnTop ? inCorner.y : top + height - 1 - small / 2;
  const inOpposite = { x: left + width - 3, y: noteY, "font-size": small };
  return shape("g", { class: `cell ${kind}`, "data-i": place[0], "data-j": place[1] }, [
    shape("rect", { x: left, y: top, width, height, rx: Math.min(8, height / 6) }),
    shape("text", { class: "value", x, y: y + lowered, "font-size": size }, value),
    ...(corner
      ? [shape("text", { class: `corner ${cornerKind}`, ...inCorner }, shortened(corner))]
      : []),
    ...(note ? [shape("text", { class: "note", ...inOpposite }, note)] : []),
  ]);
}

/**
 * An arrow that avoids the numbers. A long one runs between two rows, or arches over its own row.
 * @param {Frame} frame @param {Arrow} arrow
 */
export function arrowShape(frame, { from, to, kind }) {
  const [down, across] = [0, 1].map((axis) => Math.abs(from[axis] - to[axis]));
  const isLong = across > 1 || (frame.shaping.isStrip && frame.arch);
  const way = isLong ? longWay : down > 1 && !across ? besideTheColumn : shortWay;
  const [tail, bend, tip] = way(frame, from, to);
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
  const rows = Math.max(1, Math.abs(from[0] - to[0]));
  return [0.29 / rows, 0.3, 1 - 0.26 / rows].map((share) => ({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share + lowered,
  }));
}

/** @param {Frame} frame @param {Place} from @param {Place} to */
function besideTheColumn(frame, from, to) {
  const [start, end] = [frame.centre(from), frame.centre(to)];
  const x = end.x + frame.cell.x * 0.3;
  return [
    { x, y: start.y },
    { x: x + frame.cell.x * 0.33, y: (start.y + end.y) / 2 },
    { x, y: end.y + frame.cell.y * 0.2 },
  ];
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
  // The top row has no room above it, so there the arch hangs below.
  const up = to[0] === 0 && !frame.above ? -1 : 1;
  const y = end.y - up * frame.cell.y * 0.42;
  // A longer arch is a higher one, so that the arches into one cell can be told apart.
  const across = Math.abs(from[1] - to[1]);
  const rise = frame.arch ? (2.2 * frame.arch * across) / (across + 1.3) : edge;
  return [
    { x: start.x, y },
    { x: middle, y: y - up * rise },
    { x: end.x, y },
  ];
}

/**
 * The row and column labels, which stay in place while the cells scroll.
 * @param {Frame} frame
 * @returns {Shape[]}
 */
export function labelShapes(frame) {
  const { shaping, corner, sight, cell, margin, indexWidth, rem } = frame;
  const { rowLabel, columnLabel, rowNames, columnNames, header, isStrip } = shaping;
  /** @param {string} kind @param {string | undefined} text @param {number} x @param {number} y @param {number} width */
  function label(kind, text, x, y, width) {
    if (text === undefined) return [];
    return [
      shape("text", { class: kind, x, y, "font-size": fitted(text, width, 0.9 * rem) }, text),
    ];
  }
  const nameWidth = margin - indexWidth;
  const rows = frame.rowsInSight.flatMap((i) => {
    const { y } = frame.centre([i, 0]);
    if (y <= 0 || y >= sight.y) return [];
    return [
      ...label(
        "label",
        rowLabel?.(i),
        corner.x - margin + indexWidth / 2,
        corner.y + y,
        indexWidth - 4,
      ),
      ...label(
        "named",
        i < 0 ? header?.name : rowNames?.[i],
        corner.x - nameWidth / 2,
        corner.y + y,
        nameWidth - 4,
      ),
    ];
  });
  const indexRise = isStrip ? -sight.y - 0.7 * rem : (columnNames ? 1.55 : 0.6) * rem;
  const columns = frame.columnsInSight(0).flatMap((j) => {
    const { x } = frame.centre([0, j]);
    if (x <= 0 || x >= sight.x) return [];
    return [
      ...label("label", columnLabel?.(j), corner.x + x, corner.y - indexRise, cell.x - 3),
      ...label("named", columnNames?.[j], corner.x + x, corner.y - 0.6 * rem, cell.x - 3),
    ];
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

/** @param {Frame} frame @param {Footnote[]} footnotes @returns {Shape[]} */
export function footnoteShapes(frame, footnotes) {
  const { corner, sight, rem } = frame;
  const placed = footnotes.flatMap((footnote) => underItsColumns(frame, footnote));
  const y = corner.y + sight.y + 0.7 * rem;
  return movedApart(placed, 0.6 * rem).map(({ x, text }) =>
    shape("text", { x, y, "font-size": 0.86 * rem }, text),
  );
}

/** @param {Frame} frame @param {Footnote} footnote @returns {PlacedFootnote[]} */
function underItsColumns(frame, { from, to, text }) {
  const { corner, sight, rem } = frame;
  const inRun = frame.columnsInSight(0).filter((j) => from <= j && j <= to);
  if (!inRun.length) return [];
  const middle = corner.x + frame.centre([0, (inRun[0] + inRun[inRun.length - 1]) / 2]).x;
  const half = text.length * 0.22 * rem;
  const [least, most] = [half, sight.x + 2 * corner.x - half];
  return [{ text, half, least, most, x: clamp(middle, least, most) }];
}

/**
 * Under narrow cells two footnotes would overlap. Each then gives way as far as the panel allows.
 * @param {PlacedFootnote[]} placed @param {number} gap
 */
function movedApart(placed, gap) {
  if (placed.length < 2) return placed;
  const [left, right] = placed.toSorted((one, other) => one.x - other.x);
  const needed = left.half + gap + right.half;
  const overlap = needed - (right.x - left.x);
  if (overlap <= 0) return placed;
  const x = Math.max(left.least, Math.min(left.x - overlap / 2, right.most - needed));
  return [
    { ...left, x },
    { ...right, x: x + needed },
  ];
}
