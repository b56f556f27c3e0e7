/** Predict: which cells does the next one read, and what is its value? */

import { typedInteger } from "../plain/numbers.js";
import { chip, fill, listed, say } from "../player/words.js";
import { momentAt } from "./moment.js";
import { sentenceAt } from "./sentences.js";
import { INFINITY, isSame, moved, nameOf } from "./table.js";

/** @typedef {import("./main.js").Subject} Subject */
/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("../player/quiz.js").Question} Question */

/** @param {import("./main.js").Setting} setting @returns {import("../player/player.js").Scene} */
export function predictScene(setting) {
  const { lesson, stage, table } = setting;
  const { quiz } = lesson;
  stage.full.onClick = (place) => quiz.part === 0 && quiz.pick(String(place));
  for (const panel of stage.inputs) panel.onClick = () => {};
  return {
    last: table.lastStep,
    opening: "start",
    ask(step) {
      if (step >= table.size) return [];
      const place = table.placeAt(step + 1);
      return [whichCells(setting, place), whatValue(setting, place)];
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
      stage.draw(setting, moment);
      return sentenceAt(setting, step);
    },
  };
}

/** The problem's neighbours that this cell has, by name. @param {Subject} subject @param {Place} place */
function around({ table, input, result }, place) {
  const slots = input.slots(place);
  const all = result.about.neighbours.map(({ name, down, right, stride }) => ({
    name: inWords(name, slots),
    place: moved(place, { down, right: stride ? right * Number(slots[stride]) : right }),
  }));
  return all
    .filter((near) => table.holds(near.place) && !isSame(near.place, place))
    .filter((near, at, kept) => kept.findIndex((one) => isSame(one.place, near.place)) === at);
}

/** @param {Subject} subject @param {Place} place @returns {Question} */
function whichCells(subject, place) {
  const { table, input } = subject;
  const near = around(subject, place);
  const read = near.filter((one) => table.reads(place).some((at) => isSame(at.place, one.place)));
  const names = listed(read.map((one) => `dp${nameOf(one.place)} (${one.name})`)).join("");
  const hint = inWords(table.case(place).hint, input.slots(place));
  return {
    prompt: say`Which cells does ${chip("current", `dp${nameOf(place)}`)} read, if any?`,
    choices: near.map((one) => ({ id: String(one.place), label: one.name })),
    several: true,
    hint,
    solution: read.length ? `It reads ${names}.` : "It is a base case, and reads no cell.",
    judge: (answer) => whyNotThese(table, place, answer.split(" ").filter(Boolean), hint),
  };
}

/** @param {Subject["table"]} table @param {Place} place @param {string[]} chosen @param {string} hint */
function whyNotThese(table, place, chosen, hint) {
  const right = new Set(table.reads(place).map((read) => String(read.place)));
  const extra = chosen.find((id) => !right.has(id));
  if (!extra) {
    if (chosen.length === right.size) return null;
    return chosen.length
      ? "What you chose is read, but so is another cell."
      : "This is no base case: it builds on the table.";
  }
  const other = /** @type {Place} */ (extra.split(",").map(Number));
  if (table.stepOf(other) >= table.stepOf(place))
    return `dp${nameOf(other)} is not filled yet, so it cannot be read.`;
  if (!right.size) return "This cell is a base case: its value needs no other cell.";
  return `Not dp${nameOf(other)}. ${hint}`;
}

/** @param {Subject} subject @param {Place} place @returns {Question} */
function whatValue(subject, place) {
  const { table, input } = subject;
  const value = table.value(place);
  const hint = valueHint(subject, place);
  const mayBeInfinite = table.record.infinity !== null;
  return {
    prompt: say`What is the value of ${chip("current", `dp${nameOf(place)}`)}?`,
    typed: true,
    choices: mayBeInfinite ? [{ id: INFINITY, label: INFINITY }] : [],
    words: mayBeInfinite ? ["inf", "infinity"] : [],
    hint,
    solution: `dp${nameOf(place)} is ${value}.`,
    judge(answer) {
      const typed = typedInteger(answer);
      // The quiz lets nothing through but a number or a word for ∞.
      if (typed === null) return value === INFINITY ? null : `That is too high. ${hint}`;
      if (String(typed) === value) return null;
      const terms = termsOf(subject, place);
      const slip = table.case(place).slips.find(([sum]) => evaluate(sum, terms) === typed);
      if (slip) return inWords(slip[1], input.slots(place));
      const isLow = value === INFINITY || typed < BigInt(value);
      return isLow ? `That is too low. ${hint}` : `That is too high. ${hint}`;
    },
  };
}

/** The formula, but for a base case its reason: the general rule does not hold there. @param {Subject} subject @param {Place} place */
function valueHint({ table, input }, place) {
  const { formula, hint } = table.case(place);
  const reads = table.reads(place);
  if (!reads.length) return inWords(hint, input.slots(place));
  const names = Object.fromEntries(reads.map((read) => [read.role, `dp${nameOf(read.place)}`]));
  return `It is ${inWords(formula, { ...input.slots(place), own: "its own value", ...names })}.`;
}

/** The values that a case's slips are written in. @param {Subject} subject @param {Place} place */
function termsOf(subject, place) {
  const { table, input, result } = subject;
  const terms = input.slots(place);
  for (const { name } of result.about.neighbours) terms[name] = "0";
  for (const near of around(subject, place)) terms[near.name] = table.value(near.place);
  for (const read of table.reads(place))
    terms[read.wins ? "winner" : "loser"] = table.value(read.place);
  return terms;
}

/** A sum such as "own + loser"; null if it names what this cell lacks. @param {string} sum @param {Record<string, string>} terms */
function evaluate(sum, terms) {
  let total = 0n;
  for (const [, sign, name] of sum.matchAll(/([+-]?) ?(\w+)/g)) {
    const value = typedInteger(terms[name] ?? name);
    if (value === null) return null;
    total += sign === "-" ? -value : value;
  }
  return total;
}

/** @param {string} template @param {Record<string, string>} slots */
const inWords = (template, slots) => fill(template, (name) => slots[name]).join("");
