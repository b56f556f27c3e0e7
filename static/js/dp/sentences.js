/** What is said of a step of the fill or the traceback. */

import { element } from "../page/dom.js";
import { chip, fill, say } from "../player/words.js";
import { nameOf } from "./table.js";

/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./main.js").Subject} Subject */

/** @param {Subject} subject @param {number} step */
export function sentenceAt(subject, step) {
  const { table, result } = subject;
  const { stops, conclusion } = table.record;
  if (step === 0) return [`The table is empty. What will a cell hold? ${result.about.meaning}`];
  const ending = step === table.lastStep ? ` ${conclusion}` : "";
  if (step <= table.size) {
    const place = table.placeAt(step);
    return [...working(subject, place, `dp${nameOf(place)}`), ending];
  }
  const { place, sentence } = stops[step - table.size - 1];
  return say`${chip("route", nameOf(place))}: ${sentence}${ending}`;
}

/** The recurrence with the real numbers, and under it the reason. @param {Subject} subject @param {Place} place @param {string} name */
export function working(subject, place, name) {
  const { table } = subject;
  const { formula, sentence } = table.case(place);
  const isOneTerm = /^\{?[\w∞]+\}?$/.test(formula);
  const outcome = isOneTerm ? [] : [" =\u00a0", element("b", "", table.value(place))];
  const terms = inColours(subject, place, formula);
  const equation = element("span", "formula", `${name} = `, ...terms, ...outcome);
  return [equation, " ", ...inColours(subject, place, sentence)];
}

/** A text of a cell's case, with each value in the colour of where it comes from. @param {Subject} subject @param {Place} place @param {string} template */
export function inColours({ table, input }, place, template) {
  const slots = input.slots(place);
  return fill(template, (name) => {
    const read = table.reads(place).find(({ role }) => role === name);
    if (read) return chip(name, table.value(read.place));
    return chip("current", slots[name].replace(/^-\d+$/, "($&)"));
  });
}
