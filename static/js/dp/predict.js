/** Predict: which cells does the next one read, and what is its value? */

import { typedInteger } from "../plain/numbers.js";
import { chip, fill, listed, say } from "../player/words.js";
import { momentAt } from "./moment.js";
import { sentenceAt, slotsAt } from "./sentences.js";
import { isSame, moved } from "./table.js";

/** @typedef {import("./main.js").Subject} Subject */
/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("../player/quiz.js").Question} Question */

/** If a cell reads more cells than this, Predict shows them and asks only for its value. */
const MOST_CELLS_ASKED_FOR = 6;
/** @type {Record<string, string[]>} */
const TYPED_INFINITIES = { "∞": ["inf", "infinity"], "−∞": ["-inf", "-infinity", "-∞"] };

/** @param {import("./main.js").Setting} setting @returns {import("../player/player.js").Scene} */
export function predictScene(setting) {
  const { lesson, stage, table } = setting;
  const { quiz } = lesson;
  /**
   * Whether to ask which cells are read. It is not asked if there are none to choose from, or too
   * many.
   * @param {number} step
   */
  function asksForCells(step) {
    if (step >= table.size || (table.isStrip && step < table.rows)) return false;
    const place = table.placeAt(step + 1);
    return around(setting, place).length > 0 && table.reads(place).length <= MOST_CELLS_ASKED_FOR;
  }
  const isChoosingCells = (/** @type {number} */ step) =>
    asksForCells(step) && !(quiz.isAt(step) && quiz.part);
  stage.full.onClick = (place) => isChoosingCells(lesson.player.step) && quiz.pick(String(place));
  stage.full.onHeaderClick = () => {};
  for (const panel of stage.inputs) panel.onClick = () => {};
  return {
    last: table.lastStep,
    opening: "start",
    ask(step) {
      if (step >= table.size) return [];
      const place = table.placeAt(step + 1);
      const value = (table.holdsTruths ? whichTruth : whatValue)(setting, place);
      return asksForCells(step) ? [whichCells(setting, place), value] : [value];
    },
    draw(step) {
      const moment = momentAt(table, step);
      if (step < table.size) {
        moment.focus = moment.current = table.placeAt(step + 1);
        const reads = isChoosingCells(step) ? [] : table.reads(moment.focus);
        // Showing which of them wins would give away half of the answer.
        moment.reads = reads.map((read) => ({ ...read, wins: false, loses: false }));
        moment.candidates = [];
        moment.isChosen = (place) => quiz.isAt(step) && quiz.chosen.has(String(place));
      }
      stage.draw(setting, moment);
      return sentenceAt(setting, step);
    },
  };
}

/** The problem's neighbours that this cell has, and any other cell that it reads. @param {Subject} subject @param {Place} place */
function around(subject, place) {
  const { table, result } = subject;
  const slots = slotsAt(subject, place);
  const neighbours = result.about.neighbours.map(({ name, down, right, stride }) => ({
    name: inWords(name, slots),
    place: moved(place, { down, right: stride ? right * Number(slots[stride]) : right }),
  }));
  const near = [
    ...neighbours,
    ...table.reads(place).map((read) => ({ name: "", place: read.place })),
  ]
    .filter((one) => table.holds(one.place) && !isSame(one.place, place))
    .filter((one, at, kept) => kept.findIndex((other) => isSame(other.place, one.place)) === at);
  const hasNames = near.some((one) => one.name);
  return hasNames
    ? near
    : near.sort((one, other) => table.index(one.place) - table.index(other.place));
}

/** @param {Subject} subject @param {Place} place @returns {Question} */
function whichCells(subject, place) {
  const { table } = subject;
  const near = around(subject, place);
  const read = near.filter((one) => table.reads(place).some((at) => isSame(at.place, one.place)));
  const inFull = read.map((one) => `dp${table.name(one.place)}${one.name && ` (${one.name})`}`);
  const names = listed(inFull).join("");
  const readsNone = isBaseCase(table, place)
    ? "It is a base case, and reads no cell."
    : "It reads no cell.";
  const hint = inWords(table.case(place).hint, slotsAt(subject, place));
  return {
    prompt: say`Which cells does ${chip("current", `dp${table.name(place)}`)} read, if any?`,
    choices: near.map((one) => ({
      id: String(one.place),
      label: one.name || table.name(one.place),
    })),
    several: true,
    hint,
    solution: read.length ? `It reads ${names}.` : readsNone,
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
      ? "It reads what you chose, but also another cell."
      : "This is not a base case, so it reads other cells.";
  }
  const other = /** @type {Place} */ (extra.split(",").map(Number));
  if (table.stepOf(other) >= table.stepOf(place))
    return `dp${table.name(other)} is not filled yet, so it cannot be read.`;
  if (!right.size && !isBaseCase(table, place)) return `This cell reads no other. ${hint}`;
  if (!right.size) return "This cell is a base case: its value needs no other cell.";
  return `Not dp${table.name(other)}. ${hint}`;
}

/** @param {Subject} subject @param {Place} place @returns {Question} */
function whatValue(subject, place) {
  const { table } = subject;
  const value = table.value(place);
  const hint = valueHint(subject, place);
  const infinities = Object.values(table.record.words);
  return {
    prompt: say`What is the value of ${chip("current", `dp${table.name(place)}`)}?`,
    typed: true,
    choices: infinities.map((word) => ({ id: word, label: word })),
    words: infinities.flatMap((word) => TYPED_INFINITIES[word]),
    hint,
    solution: `dp${table.name(place)} is ${value}.`,
    judge(answer) {
      const typed = typedInteger(answer);
      // The quiz lets nothing through but a number or a word for ∞.
      if (typed === null && infinities.includes(value)) return null;
      if (typed === null)
        return `That is too ${infinities.includes("∞") ? "high" : "low"}. ${hint}`;
      if (String(typed) === value) return null;
      const terms = termsOf(subject, place);
      const slip = table.case(place).slips.find(([sum]) => evaluate(sum, terms) === typed);
      if (slip) return inWords(slip[1], slotsAt(subject, place));
      const isLow = infinities.includes(value) ? value === "∞" : typed < BigInt(value);
      return isLow ? `That is too low. ${hint}` : `That is too high. ${hint}`;
    },
  };
}

/** @param {Subject} subject @param {Place} place @returns {Question} */
function whichTruth(subject, place) {
  const [name, value] = [`dp${subject.table.name(place)}`, subject.table.value(place)];
  const hint = valueHint(subject, place);
  return {
    prompt: say`Is ${chip("current", name)} true or false?`,
    choices: ["true", "false"].map((truth) => ({ id: truth, label: truth })),
    hint,
    solution: `${name} is ${value}.`,
    judge: (answer) => (answer === value ? null : hint),
  };
}

/**
 * The hint is the cell's formula. For a base case, where the general rule does not hold, it is the
 * reason.
 * @param {Subject} subject
 * @param {Place} place
 */
function valueHint(subject, place) {
  const { table } = subject;
  const { formula, hint } = table.case(place);
  const reads = table.reads(place);
  if (!reads.length || table.candidates(place).length)
    return inWords(hint, slotsAt(subject, place));
  const names = Object.fromEntries(reads.map((read) => [read.role, `dp${table.name(read.place)}`]));
  return `It is ${inWords(formula, { ...slotsAt(subject, place), own: "its own value", ...names })}.`;
}

/**
 * The value of each name that the formula of a common slip may use.
 * @param {Subject} subject
 * @param {Place} place
 */
function termsOf(subject, place) {
  const { table, result } = subject;
  const terms = slotsAt(subject, place);
  for (const { name } of result.about.neighbours) terms[name] = "0";
  for (const near of around(subject, place)) terms[near.name] = table.value(near.place);
  for (const read of table.reads(place))
    terms[read.role] = terms[read.wins ? "winner" : "loser"] = table.value(read.place);
  return terms;
}

/**
 * Works out a sum such as "own + loser". Returns null if this cell has no value for one of the
 * names.
 * @param {string} sum
 * @param {Record<string, string>} terms
 */
function evaluate(sum, terms) {
  let total = 0n;
  for (const [, sign, name] of sum.matchAll(/([+-]?) ?(\w+)/g)) {
    const value = typedInteger(terms[name] ?? name);
    if (value === null) return null;
    total += sign === "-" ? -value : value;
  }
  return total;
}

/**
 * Whether the cell is a base case. It is not enough that it reads no other cell: in Word break, a
 * cell where no word ends also reads none.
 * @param {Subject["table"]} table
 * @param {Place} place
 */
const isBaseCase = (table, place) => table.case(place).sentence.startsWith("A base case");

/** @param {string} template @param {Record<string, string>} slots */
const inWords = (template, slots) => fill(template, (name) => slots[name]).join("");
