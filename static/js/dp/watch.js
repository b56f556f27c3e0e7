/** Watch: the fill, then the traceback. */

import { element } from "../page/dom.js";
import { showCode } from "../player/panels.js";
import { chip, fill, say } from "../player/words.js";
import { nameOf } from "./table.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Place} Place */

/** @param {import("./main.js").Setting} setting @returns {import("../player/player.js").Scene} */
export function watchScene({ lesson, stage, table, result }) {
  return {
    last: table.size + result.stops.length,
    opening: "play",
    draw(step) {
      stage.draw(table, momentAt(table, step));
      const { listing } = result.layouts[lesson.params.layout ?? "table"];
      const tag =
        step === 0 ? "setup" : step > table.size ? "answer" : table.case(table.placeAt(step)).tag;
      showCode(listing, tag);
      return sentenceAt(table, step);
    },
  };
}

/** @param {Table} table @param {number} step @returns {import("./stage.js").Moment} */
export function momentAt(table, step) {
  const route = table.result.stops.slice(0, Math.max(0, step - table.size));
  const focus = route.at(-1)?.place ?? table.placeAt(Math.max(1, step));
  const isFilling = step > 0 && !route.length;
  return {
    step,
    focus,
    route,
    current: isFilling ? focus : null,
    reads: isFilling ? table.reads(focus) : [],
  };
}

/** @param {Table} table @param {number} step */
export function sentenceAt(table, step) {
  const { stops, conclusion, words } = table.result;
  if (step === 0)
    return [
      `The table is empty. A cell will hold: ${words.meaning[0].toLowerCase()}${words.meaning.slice(1)}`,
    ];
  const ending = step === table.size + stops.length ? ` ${conclusion}` : "";
  if (step <= table.size) return [...recurrence(table, table.placeAt(step)), ending];
  const { place, sentence } = stops[step - table.size - 1];
  return say`${chip("route", nameOf(place))}: ${sentence}${ending}`;
}

/** The recurrence with the real numbers, in the cells' colours. @param {Table} table @param {Place} place */
function recurrence(table, place) {
  const { formula, sentence } = table.case(place);
  /** @param {string} name */
  function term(name) {
    if (name === "own") return chip("current", table.own(place).replace(/^-.*/, "($&)"));
    if (name === "a" || name === "b")
      return chip("current", table.letters[name][place[name === "a" ? 0 : 1] - 1]);
    const read = table.reads(place).find(({ role }) => role === name);
    return chip(name, read ? table.value(read.place) : "");
  }
  const value = table.value(place);
  const result = /^\{?\w+\}?$/.test(formula) ? [] : [" =\u00a0", element("b", "", value)];
  const equation = element(
    "span",
    "formula",
    `dp${nameOf(place)} = `,
    ...fill(formula, term),
    ...result,
  );
  return [equation, " ", ...fill(sentence, term)];
}
