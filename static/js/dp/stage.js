/** The input and the three memory layouts, drawn from one moment of the fill. */

import { find } from "../page/dom.js";
import { counted } from "../plain/numbers.js";
import { HeatMap } from "./heat.js";
import { Panel } from "./panel.js";
import { rollingPicture } from "./rolling.js";
import { isSame } from "./table.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./panel.js").Look} Look */
/**
 * @typedef {object} Moment
 * @property {number} step How many cells are written.
 * @property {Place} focus
 * @property {Place | null} current
 * @property {import("./table.js").Read[]} reads
 * @property {{place: Place, label: string}[]} route
 * @property {(place: Place) => boolean} [isChosen]
 */

const LONG_NUMBER = 15;

export class Stage {
  input = new Panel("input");
  full = new Panel("table");
  inPlace = new Panel("in-place");
  rolling = new Panel("rolling");
  heat = new HeatMap();
  /** @type {Table | null} */
  #table = null;
  #isLarge = false;

  /** @param {() => void} redraw */
  constructor(redraw) {
    new ResizeObserver(() => {
      this.layOut();
      redraw();
    }).observe(find("#tables"));
  }

  /** @param {Table} table */
  load(table) {
    this.#table = table;
    const { lengths, isTriangle, columns, size, result } = table;
    const digits = longest(table.values);
    find("#sentence").classList.toggle("roomy", digits > LONG_NUMBER);
    this.input.load(inputShaping(table));
    this.input.caption(result.picture === "letters" ? "a, b" : "grid", "the input");
    this.full.load({ lengths, isTriangle, digits, ...labelsOf(table) });
    this.full.caption("dp", `full table · ${counted(size, "cell")} of memory`);
    this.inPlace.load({ lengths, isTriangle, digits: Math.max(digits, longest(table.owns)) });
    this.inPlace.caption("grid", "in place · no extra memory, but destroys the input");
    this.inPlace.figure.hidden = !("in-place" in result.layouts);
    this.rolling.load({ lengths: [columns], digits, hasFooter: true });
    const spare = result.sources.length > 2 ? ", and one for the diagonal" : "";
    this.rolling.caption("row", `rolling row · ${counted(columns, "cell")} of memory${spare}`);
    this.layOut();
  }

  layOut() {
    if (!this.#table) return;
    const tables = find("#tables");
    tables.classList.remove("large");
    this.full.layOut();
    this.#isLarge = tables.classList.toggle("large", !this.full.isWhole);
    for (const panel of [this.input, this.full, this.inPlace, this.rolling]) panel.layOut();
    this.heat.layOut(this.#table);
  }

  /** @param {Table} table @param {Moment} moment */
  draw(table, moment) {
    const { step, focus, current, reads, route } = moment;
    const kindOf = highlighter(moment);
    const isWritten = (/** @type {Place} */ place) => table.stepOf(place) <= step;
    const trail = route.map((stop) => stop.place);
    const arrows = reads.map(({ role, place, wins }) => ({
      from: place,
      to: focus,
      kind: `${role} ${wins || !reads.some((read) => read.wins) ? "bold" : "dashed"}`,
    }));
    this.drawInput(table, moment);
    this.full.draw({
      focus,
      arrows: [...arrows, ...routeArrows(trail)],
      look: (place) => ({
        text: isWritten(place) ? table.value(place) : isSame(place, current) ? "?" : "",
        kind: kindOf(place) || (isWritten(place) ? "" : "unfilled"),
      }),
    });
    this.inPlace.draw({
      focus,
      look: (place) =>
        isWritten(place)
          ? { text: table.value(place), kind: kindOf(place) }
          : { text: table.own(place), kind: "old" },
    });
    this.rolling.draw(rollingPicture(table, moment));
    if (this.#isLarge) this.heat.draw(table, step, this.full.frame, trail);
  }

  /** @param {Table} table @param {Moment} moment @param {(place: Place) => string} [ownKind] */
  drawInput(table, moment, ownKind = () => "") {
    const { focus, route } = moment;
    if (table.result.picture === "letters") return this.input.draw(lettersPicture(table, moment));
    const kindOf = highlighter({ ...moment, reads: [], isChosen: undefined });
    const labels = new Map(route.map(({ place, label }) => [String(place), label]));
    this.input.draw({
      focus,
      arrows: routeArrows(route.map((stop) => stop.place)),
      look(place) {
        const { text, kind } = inputLook(table, place);
        return {
          text,
          kind: `${kind} ${ownKind(place) || kindOf(place)}`,
          corner: labels.get(String(place)),
        };
      },
    });
  }
}

/** @param {Table} table @returns {import("./panel.js").Shaping} */
function inputShaping(table) {
  const { lengths, isTriangle, letters, owns, result } = table;
  if (result.picture !== "letters")
    return { lengths, isTriangle, digits: longest(owns), ...labelsOf(table) };
  return {
    lengths: [letters.a.length || 1, letters.b.length || 1],
    digits: 1,
    rowLabel: (i) => "ab"[i],
  };
}

/** @param {Table} table @returns {Partial<import("./panel.js").Shaping>} */
function labelsOf({ isTriangle, letters, result }) {
  if (result.picture !== "letters")
    return { rowLabel: String, columnLabel: isTriangle ? undefined : String };
  return {
    rowLabel: (i) => letters.a[i - 1] ?? "∅",
    columnLabel: (j) => letters.b[j - 1] ?? "∅",
    isLettered: true,
  };
}

/** @param {Moment} moment @returns {(place: Place) => string} */
function highlighter({ current, reads, route, isChosen }) {
  const onRoute = new Set(route.map((stop) => String(stop.place)));
  return (place) => {
    const read = reads.find((candidate) => isSame(place, candidate.place));
    if (read) return `${read.role} ${read.wins ? "winner" : ""}`;
    if (isSame(place, current)) return "current";
    if (isChosen?.(place)) return "chosen";
    return onRoute.has(String(place)) ? "route" : "";
  };
}

/** They point the way the route is travelled, whichever way it was traced. @param {Place[]} places */
export function routeArrows(places) {
  return places.slice(1).map((place, before) => {
    const pair = [places[before], place].sort(
      (one, other) => one[0] + one[1] - other[0] - other[1],
    );
    return { from: pair[0], to: pair[1], kind: "route bold" };
  });
}

/** @param {Table} table @param {Place} place @returns {Look} */
function inputLook(table, place) {
  const { picture } = table.result;
  if (picture !== "blank") {
    return {
      text: table.own(place),
      kind: picture === "obstacles" && table.own(place) === "1" ? "obstacle" : "",
    };
  }
  const isFinish = isSame(place, [table.rows - 1, table.columns - 1]);
  return { text: isSame(place, [0, 0]) ? "S" : isFinish ? "F" : "", kind: "" };
}

/** The two texts, one above the other. @param {Table} table @param {Moment} moment @returns {import("./panel.js").Picture} */
function lettersPicture({ letters }, { focus, current, route }) {
  const kept = route.filter((stop) => stop.label);
  return {
    focus: [0, 0],
    rowFocus: focus.map((position) => position - 1),
    look([text, position]) {
      const isKept = kept.some(({ place }) => place[text] === position + 1);
      const kind = isKept ? "route" : current?.[text] === position + 1 ? "current" : "";
      const letter = (text ? letters.b : letters.a)[position];
      return { text: letter ?? "", kind: letter ? kind : "unfilled" };
    },
  };
}

/** The length of the longest of these, as text. @param {import("../plain/packed.js").Numbers | string[]} values */
function longest(values) {
  if (Array.isArray(values)) return Infinity;
  let [low, high] = [0, 0];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return Math.max(String(low).length, String(high).length);
}
