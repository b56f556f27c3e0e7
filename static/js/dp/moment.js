/** What is lit at one step, whichever panel shows it. */

import { isSame } from "./table.js";

/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("../records/dp_table.js").StopRecord} Stop */
/** @typedef {import("./cells.js").Arrow} Arrow */
/**
 * @typedef {object} Moment
 * @property {number} step How many cells are written.
 * @property {Place} focus
 * @property {Place | null} current
 * @property {import("./table.js").Read[]} reads
 * @property {ReturnType<import("./table.js").Table["candidates"]>} [candidates]
 * @property {(Pick<Stop, "place"> & Partial<Stop>)[]} route
 * @property {(place: Place) => boolean} [isChosen]
 */

/** @param {import("./table.js").Table} table @param {number} step @returns {Moment} */
export function momentAt(table, step) {
  const route = table.record.stops.slice(0, Math.max(0, step - table.size));
  const focus = route.at(-1)?.place ?? table.placeAt(Math.max(1, step));
  const isFilling = step > 0 && !route.length;
  return {
    step,
    focus,
    route,
    current: isFilling ? focus : null,
    reads: isFilling ? table.reads(focus) : [],
    candidates: isFilling ? table.candidates(focus) : [],
  };
}

/** @param {import("./table.js").Read} read */
export const kindOfRead = ({ role, wins }) => (wins ? `${role} winner` : role);

/** A cell's classes. @param {Moment} moment @returns {(place: Place) => string} */
export function highlighter({ current, reads, route, isChosen }) {
  const onRoute = new Set(route.map((stop) => String(stop.place)));
  const last = route.at(-1);
  return (place) => {
    const read = reads.find((candidate) => isSame(place, candidate.place));
    if (read) return kindOfRead(read);
    if (isSame(place, current)) return "current";
    if (isChosen?.(place)) return "chosen";
    const isInBlock = last?.spans_to && isBetween(place, last.place, last.spans_to);
    return isInBlock || onRoute.has(String(place)) ? "route" : "";
  };
}

/**
 * The arrows from the cells that are read. If each candidate reads two cells, only the winner gets
 * arrows.
 * @param {Moment} moment
 * @returns {Arrow[]}
 */
export function readArrows({ reads, focus, candidates = [] }) {
  const isCrowded = candidates.length > 1 && reads.length > candidates.length;
  return reads
    .filter(({ wins }) => wins || !isCrowded)
    .map(({ role, place, loses }) => ({
      from: place,
      to: focus,
      kind: `${role} ${loses ? "dashed" : "bold"}`,
    }));
}

/**
 * The route's arrows. They point in the direction of travel, even if the route was traced
 * backwards.
 * @param {import("./table.js").Table} table
 * @param {Moment} moment
 * @returns {Arrow[]}
 */
export function routeArrows(table, { route }) {
  if (route.at(-1)?.spans_to) return [];
  const places = route.map((stop) => stop.place);
  if (table.record.kind !== "rows") return arrowsToReaders(table, places);
  return places.slice(1).map((place, before) => {
    const [from, to] = [places[before], place].sort(
      (one, other) => one[0] + one[1] - other[0] - other[1],
    );
    return { from, to, kind: "route bold" };
  });
}

/**
 * Draws an arrow from each stop of the traceback to the latest earlier stop whose value was made
 * from it. This also works when the stops form a tree.
 * @param {import("./table.js").Table} table
 * @param {Place[]} places
 * @returns {Arrow[]}
 */
function arrowsToReaders(table, places) {
  /** @type {Map<number, Place>} */
  const readers = new Map();
  return places.flatMap((from) => {
    const to = readers.get(table.index(from));
    for (const read of table.reads(from))
      if (!read.loses) readers.set(table.index(read.place), from);
    return to ? [{ from, to, kind: "route bold" }] : [];
  });
}

/** @param {Place} place @param {Place} topLeft @param {Place} bottomRight */
const isBetween = (place, topLeft, bottomRight) =>
  place.every((index, axis) => topLeft[axis] <= index && index <= bottomRight[axis]);
