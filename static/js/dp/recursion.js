/** Recursion: the call tree grows beside the table, whose cells count how often they were asked for. */

import { element, showFigures } from "../page/dom.js";
import { counted, number } from "../plain/numbers.js";
import { showCode } from "../player/panels.js";
import { chip, listed, say } from "../player/words.js";
import { Calls } from "./calls.js";
import { highlighter, kindOfRead, readArrows } from "./moment.js";
import { working } from "./sentences.js";
import { isSame } from "./table.js";
import { Tree } from "./tree.js";

/** @typedef {import("./calls.js").Call} Call */
/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./moment.js").Moment} Moment */
/** @typedef {import("../records/dp_recursion.js").Run} Run */
/** @typedef {import("../records/dp_recursion.js").Calls} Counts */
/** @typedef {import("./main.js").Setting & {run: Run, counts: Counts, calls: Calls}} Recursion */

const tree = new Tree();

/** @param {import("./main.js").Setting} setting @returns {import("../player/player.js").Scene} */
export function recursionScene(setting) {
  const { lesson, stage, table, result } = setting;
  const [run, counts] = /** @type {[Run, Counts]} */ ([result.run, result.calls]);
  const calls = new Calls(run, table);
  const recursion = { ...setting, run, counts, calls };
  tree.onClick = (step) => lesson.player.seek(step);
  stage.full.onClick = (place) => {
    const asking = calls.all.filter((call) => isSame(call.place, place));
    const next = asking.find((call) => call.made > lesson.player.step) ?? asking[0];
    if (next) lesson.player.seek(next.made);
  };
  stage.full.caption("cells", run.memo ? "× times asked, # order finished" : "× times asked");
  showFigures("#calls", [
    ["Cells of the table", number(table.size)],
    ["Cells asked for", number(counts.reached)],
    ["Calls with a memo", grouped(counts.memo)],
    ["Plain calls", grouped(counts.plain)],
  ]);
  return { last: calls.length + 1, opening: "play", draw: (step) => draw(recursion, step) };
}

/** @param {Recursion} recursion @param {number} step */
function draw(recursion, step) {
  const { stage, table, run, calls } = recursion;
  const call = calls.at(step);
  const isRunning = step > 0 && step <= calls.length;
  const isKnown = run.memo && call.isRepeat;
  const isReturning = isRunning && step === call.returned && !isKnown;
  const { place } = call;
  const reads = isReturning ? table.reads(place) : [];
  const moment = { step, focus: place, current: isRunning ? place : null, reads, route: [] };
  const tally = calls.tally(step);
  stage.drawInput(moment);
  drawCells(recursion, moment, tally);
  tree.draw(call, step, (other) => ({
    value: other.returned <= step ? table.value(other.place) : "?",
    kind: `${other.isRepeat ? "repeat" : ""} ${kindOfCall(other, call, moment)}`,
  }));
  if (!isRunning) {
    const ending = run.is_whole ? "answer" : "";
    showCode(run.listing, step ? ending : "setup");
    return [step ? summary(recursion) : opening(run)];
  }
  showCode(run.listing, isKnown ? "known" : table.case(place).tag);
  return sentenceOf(recursion, call, isReturning, tally.asked.get(table.index(place)) ?? 0);
}

/** @param {Call} call @param {Call} current @param {Moment} moment */
function kindOfCall(call, current, moment) {
  if (call === current && moment.current) return "current";
  const read = call.parent === current && moment.reads[current.children.indexOf(call)];
  if (read) return kindOfRead(read);
  return call.returned > moment.step ? "waiting" : "";
}

/** @param {Recursion} recursion @param {Moment} moment @param {ReturnType<Calls["tally"]>} tally */
function drawCells({ stage, table, run }, moment, { asked, finished }) {
  const kindOf = highlighter(moment);
  stage.full.draw({
    focus: moment.focus,
    arrows: readArrows(moment),
    look(place) {
      const [times, rank] = [asked, finished].map((counts) => counts.get(table.index(place)));
      if (!times) return { text: "", kind: "unfilled" };
      return {
        text: rank ? table.value(place) : "?",
        kind: kindOf(place) || (times > 1 ? "repeat" : rank ? "" : "waiting"),
        corner: `×${times}`,
        note: run.memo && rank ? `#${rank}` : "",
      };
    },
  });
}

/** @param {Recursion} recursion @param {Call} call @param {boolean} isReturning @param {number} times */
function sentenceOf(recursion, { place, isRepeat }, isReturning, times) {
  const { table, run } = recursion;
  if (isReturning) return working(recursion, place, nameOfCall(place));
  const name = chip("current", nameOfCall(place));
  if (run.memo && isRepeat) {
    const value = element("b", "", table.value(place));
    return say`${name} is in the memo, so it returns ${value} at once and calls nothing.`;
  }
  const needs = listed(table.reads(place).map((read) => chip(read.role, nameOfCall(read.place))));
  if (!isRepeat) return say`${name} needs ${needs}.`;
  return say`This is call ${times} of ${name}. Nothing was kept, so it needs ${needs} again.`;
}

/** @param {Run} run */
function opening({ memo }) {
  return memo
    ? "The same function, but it keeps each value in a memo, and looks there first."
    : "f(i, j) works out one cell, and calls itself for the cells that it needs. It keeps nothing.";
}

/** @param {Recursion} recursion */
function summary({ run, counts, calls, result }) {
  const total = grouped(run.memo ? counts.memo : counts.plain);
  const cells = counted(counts.reached, "cell");
  if (!run.is_whole)
    return `The animation stops here, after ${number(calls.all.length)} calls. The whole run makes ${total}, for ${cells}.`;
  if (run.memo)
    return `Each cell was finished after those it reads. A loop in such an order needs no calls: that is the table. ${result.about.order}`;
  const made = counted(calls.all.length, "call");
  const repeats = number(calls.all.length - counts.reached);
  return repeats === "0"
    ? `${made} for ${cells}. No cell was asked for twice here: try a larger input.`
    : `${made} for ${cells}: ${repeats} only repeated earlier work. Turn the memo on to save it.`;
}

/** @param {Place} place */
const nameOfCall = ([i, j]) => `f(${i},\u00a0${j})`;

/** @param {string} digits */
const grouped = (digits) => number(BigInt(digits));
