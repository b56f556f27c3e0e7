/** Recursion: the call tree grows beside the table, whose cells count how often they were asked for. */

import { button, element, showFigures } from "../page/dom.js";
import { counted, number } from "../plain/numbers.js";
import { showCode } from "../player/panels.js";
import { chip, listed, say } from "../player/words.js";
import { CallTree } from "./calls.js";
import { shortened } from "./cells.js";
import { highlighter, kindOfRead, readArrows } from "./moment.js";
import { working } from "./sentences.js";
import { isSame } from "./table.js";
import { Tree } from "./tree.js";

/** @typedef {import("./calls.js").Call} Call */
/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./moment.js").Moment} Moment */
/** @typedef {import("../records/dp_recursion.js").PlayedCalls} PlayedCalls */
/** @typedef {import("../records/dp_recursion.js").Calls} Counts */
/** @typedef {import("./main.js").Setting & {run: PlayedCalls, counts: Counts, calls: CallTree}} Recursion */

const MOST_CALLS_NAMED = 6;
const MOST_DIGITS_SHOWN = 1000;
const tree = new Tree();

/** @param {import("./main.js").Setting} setting @returns {import("../player/player.js").Scene} */
export function recursionScene(setting) {
  const { lesson, stage, table, result } = setting;
  const [run, counts] = /** @type {[PlayedCalls, Counts]} */ ([result.run, result.calls]);
  const calls = new CallTree(run, table);
  const recursion = { ...setting, run, counts, calls };
  tree.title = `f(${table.record.indices.join(", ")})`;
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
  const candidates = isReturning ? table.candidates(place) : [];
  const moment = {
    step,
    candidates,
    focus: place,
    current: isRunning ? place : null,
    reads,
    route: [],
  };
  const tally = calls.tally(step);
  stage.drawInput(moment);
  drawCells(recursion, moment, tally);
  /** @type {import("./tree.js").CallLook} */
  const look = (other) => ({
    name: table.indices(other.place).join(","),
    value: other.returned <= step ? table.value(other.place) : "?",
    kind: `${other.isRepeat ? "repeat" : ""} ${kindOfCall(other, call, moment)}`,
  });
  if (step > calls.length && run.is_whole) tree.drawAll(calls.all, look);
  else tree.draw(call, step, look);
  if (!isRunning) {
    const lastTag = run.is_whole ? "answer" : "";
    showCode(run.listing, step ? lastTag : "setup");
    return step ? ending(recursion) : [opening(recursion)];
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

/** @param {Recursion} recursion @param {Moment} moment @param {ReturnType<CallTree["tally"]>} tally */
function drawCells({ stage, table, run }, moment, { asked, finished }) {
  const kindOf = highlighter(moment);
  stage.drawTable(stage.full, moment, {
    focus: moment.focus,
    arrows: readArrows(moment),
    look(place) {
      const [times, rank] = [asked, finished].map((counts) => counts.get(table.index(place)));
      if (!times) return { text: "", kind: "unfilled" };
      const kind = kindOf(place) || (times > 1 ? "repeat" : rank ? "" : "waiting");
      return {
        ...(rank ? table.look(place, kind) : { text: "?", kind }),
        corner: `×${times}`,
        note: run.memo && rank ? `#${rank}` : "",
      };
    },
  });
}

/** @param {Recursion} recursion @param {Call} call @param {boolean} isReturning @param {number} times */
function sentenceOf(recursion, { place, isRepeat }, isReturning, times) {
  const { table, run } = recursion;
  const nameOfCall = (/** @type {Place} */ cell) => `f(${table.indices(cell).join(",\u00a0")})`;
  if (isReturning) return working(recursion, place, nameOfCall(place));
  const name = chip("current", nameOfCall(place));
  if (run.memo && isRepeat) {
    const value = element("b", "", table.value(place));
    return say`${name} is in the memo, so it returns ${value} at once and calls nothing.`;
  }
  const chips = table.reads(place).map((read) => chip(read.role, nameOfCall(read.place)));
  const others = chips.length > MOST_CALLS_NAMED ? chips.splice(MOST_CALLS_NAMED - 1) : [];
  const needs = listed(others.length ? [...chips, `${number(others.length)} more`] : chips);
  if (!isRepeat) return say`${name} needs ${needs}.`;
  return say`This is call ${times} of ${name}. Nothing was kept, so it needs ${needs} again.`;
}

/** @param {Recursion} recursion */
function opening({ run }) {
  return run.memo
    ? "The same function, but it keeps each value in a memo, and looks there first."
    : `${tree.title} works out one cell, and calls itself for the cells that it needs. It keeps nothing.`;
}

/**
 * The run's summary, with a button that turns the memo on or shows the table.
 * @param {Recursion} recursion
 */
function ending(recursion) {
  const { lesson, run, counts } = recursion;
  const wayOn =
    run.memo || counts.memo === counts.plain
      ? button(
          () => lesson.edit({ view: null, memo: null }, { step: "play" }),
          "Watch the table fill",
        )
      : button(() => lesson.edit({ memo: "true" }, { step: "play" }), "Turn the memo on");
  wayOn.className = "slight way-on";
  return [summary(recursion), " ", wayOn];
}

/** @param {Recursion} recursion */
function summary({ run, counts, calls, result }) {
  const total = grouped(run.memo ? counts.memo : counts.plain);
  const cells = counted(counts.reached, "cell");
  if (!run.is_whole)
    return `The animation stops here, after ${number(calls.all.length)} calls. The whole run makes ${total}, for ${cells}.`;
  if (run.memo)
    return `Each cell was finished after those it reads. A loop in such an order needs no calls: that is the table. ${result.about.order}`;
  const made = `${counted(calls.all.length, "call")} for ${cells}`;
  const repeats = calls.all.length - counts.reached;
  const saved = calls.all.length - Number(counts.memo);
  if (!repeats) return `${made}. No cell was asked for twice here: try a larger input.`;
  if (!saved)
    return `${made}. Only base cases were asked for again, so a memo saves no call here: try a larger input.`;
  return `${made}: ${number(repeats)} only repeated earlier work. With a memo, a repeat returns at once, so only ${grouped(counts.memo)} calls are made.`;
}

/** @param {string} digits */
const grouped = (digits) =>
  digits.length > MOST_DIGITS_SHOWN ? `about ${shortened(digits)}` : number(BigInt(digits));
