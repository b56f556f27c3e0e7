/** Predict: which cells does the next one read, and what is its value? */

import { typedInteger } from "../plain/numbers.js";
import { chip, listed, say } from "../player/words.js";
import { moved, nameOf, ROLES } from "./table.js";
import { momentAt, sentenceAt } from "./watch.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("../player/quiz.js").Question} Question */

const AROUND = [
  { name: "above", down: -1, right: 0 },
  { name: "left", down: 0, right: -1 },
  { name: "above left", down: -1, right: -1 },
  { name: "below", down: 1, right: 0 },
  { name: "right", down: 0, right: 1 },
];
const AROUND_IN_A_TRIANGLE = [
  { name: "above left", down: -1, right: -1 },
  { name: "above right", down: -1, right: 0 },
  { name: "left", down: 0, right: -1 },
  { name: "below left", down: 1, right: 0 },
  { name: "below right", down: 1, right: 1 },
];

/** @param {import("./main.js").Setting} setting @returns {import("../player/player.js").Scene} */
export function predictScene({ lesson: { quiz }, stage, table, result }) {
  stage.full.onClick = (place) => quiz.part === 0 && quiz.pick(String(place));
  stage.input.onClick = stage.inPlace.onClick = () => {};
  return {
    last: table.size + result.stops.length,
    opening: "start",
    ask(step) {
      if (step >= table.size) return [];
      const place = table.placeAt(step + 1);
      return [whichCells(table, place), whatValue(table, place)];
    },
    draw(step) {
      const moment = momentAt(table, step);
      if (step < table.size) {
        moment.focus = moment.current = table.placeAt(step + 1);
        moment.reads = quiz.isAt(step) && quiz.part ? table.reads(moment.focus) : [];
        // Which of them wins is half of the answer.
        for (const read of moment.reads) read.wins = false;
        moment.isChosen = (place) => quiz.isAt(step) && quiz.chosen.has(String(place));
      }
      stage.draw(table, moment);
      return sentenceAt(table, step);
    },
  };
}

/** @param {Table} table @param {Place} place @returns {Question} */
function whichCells(table, place) {
  const reads = table.reads(place);
  const choices = (table.isTriangle ? AROUND_IN_A_TRIANGLE : AROUND)
    .filter((source) => table.holds(moved(place, source)))
    .map((source) => ({ id: String(moved(place, source)), label: source.name }));
  const names = listed(reads.map((read) => read.name)).join("");
  return {
    prompt: say`Which cells does ${chip("current", `dp${nameOf(place)}`)} read, if any?`,
    choices,
    several: true,
    hint: table.result.words.combine,
    solution: reads.length ? `It reads ${names}.` : "It is a base case, and reads no cell.",
    judge: (answer) => whyNotThese(table, place, answer.split(" ").filter(Boolean)),
  };
}

/** @param {Table} table @param {Place} place @param {string[]} chosen */
function whyNotThese(table, place, chosen) {
  const right = table.reads(place).map((read) => String(read.place));
  const extra = chosen.find((id) => !right.includes(id));
  if (!extra) {
    if (chosen.length === right.length) return null;
    return chosen.length
      ? "That one is read, but so is another."
      : "This is no base case: it builds on the table.";
  }
  const other = /** @type {Place} */ (extra.split(",").map(Number));
  if (table.stepOf(other) >= table.stepOf(place))
    return `dp${nameOf(other)} is not filled yet, so it cannot be read.`;
  if (!right.length) return "This cell is a base case: its value needs no other cell.";
  if (table.result.picture !== "letters")
    return `No single move joins ${nameOf(other)} and this cell.`;
  const [a, b] = [table.letters.a[place[0] - 1], table.letters.b[place[1] - 1]];
  const advice = a === b ? "match, so both are used up" : "differ, so just one of them is dropped";
  return `Not dp${nameOf(other)}. The letters “${a}” and “${b}” ${advice}.`;
}

/** @param {Table} table @param {Place} place @returns {Question} */
function whatValue(table, place) {
  const { formula, slips } = table.case(place);
  const name = (/** @type {string} */ term) =>
    table.result.sources[ROLES.indexOf(/** @type {import("./table.js").Role} */ (term))]?.name ??
    "its own value";
  return {
    prompt: say`What is the value of ${chip("current", `dp${nameOf(place)}`)}?`,
    typed: true,
    hint: formula.includes("{")
      ? `It is ${formula.replace(/\{(\w+)\}/g, (_, term) => name(term))}.`
      : table.result.words.meaning,
    solution: `dp${nameOf(place)} is ${table.value(place)}.`,
    judge(answer) {
      const typed = typedInteger(answer);
      if (typed === null) return "Answer with a whole number.";
      if (typed === BigInt(table.value(place))) return null;
      const terms = termsOf(table, place);
      const slip = slips.find(([sum]) => evaluate(sum, terms) === typed);
      return (
        slip?.[1] ??
        `That is too ${typed > BigInt(table.value(place)) ? "high" : "low"}. ${table.result.words.combine}`
      );
    },
  };
}

/** The values that a case's slips are written in. @param {Table} table @param {Place} place */
function termsOf(table, place) {
  const terms = new Map([["own", BigInt(table.own(place))]]);
  table.result.sources.forEach((source, which) => {
    const near = moved(place, source);
    terms.set(ROLES[which], table.holds(near) ? BigInt(table.value(near)) : 0n);
  });
  for (const read of table.reads(place))
    terms.set(read.wins ? "winner" : "loser", BigInt(table.value(read.place)));
  return terms;
}

/** A sum such as "own + loser"; null if it names what this cell lacks. @param {string} sum @param {Map<string, bigint>} terms */
function evaluate(sum, terms) {
  let total = 0n;
  for (const [, sign, name] of sum.matchAll(/([+-]?) ?(\w+)/g)) {
    const value = typedInteger(name) ?? terms.get(name);
    if (value === undefined) return null;
    total += sign === "-" ? -value : value;
  }
  return total;
}
