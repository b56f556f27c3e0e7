/** The box above the tables, which says how the code did. */

import { button, element, find, findAll, pressOnly } from "../page/dom.js";
import { fill } from "../player/words.js";
import { showCall } from "./call.js";
import { hasSteps } from "./scene.js";
import { addLessonLink } from "./verdict-links.js";

/** @typedef {import("../records/run.js").RunResult} RunResult */
/** @typedef {import("../records/run.js").RunWords} RunWords */

// An input is cut later than an answer, because the ends of a route hide their cells on the board.
const LONG_INPUT = 52;
const LONG_ANSWER = 11;
/** @type {Record<string, string>} */
const SIGNS = {
  agrees: "✓ ",
  wrong: "✗ ",
  crashes: "✗ ",
  slow: "✗ ",
  refused: "✗ ",
  differs: "≠ ",
};
/** What the page calls each part of a run. @type {Record<string, string>} */
const PARTS = {
  statement: "statement",
  code: "code",
  function: "function",
  reference: "reference",
  valid: "check of allowed inputs",
};

/** @param {RunResult["verdict"] | "partial" | "none" | "refused"} kind @param {RunWords} words */
function show(kind, { headline, slots, details }) {
  const sign = Object.assign(element("span", "", SIGNS[kind] ?? ""), { ariaHidden: "true" });
  find("#verdict").dataset.verdict = kind;
  find("#verdict-headline").replaceChildren(
    sign,
    ...fill(headline, (name) =>
      valueInHeadline(slots[name], name === "input" ? LONG_INPUT : LONG_ANSWER),
    ),
  );
  find("#verdict-details").textContent = details.join(" ");
}

/** A long value may be cut short where there is little room. @param {string} text @param {number} longest */
function valueInHeadline(text, longest) {
  return element("code", text.length > longest ? "long" : "", text);
}

/**
 * Shows a message in place of a verdict.
 * @param {"none" | "refused"} kind
 * @param {string} headline
 * @param {string} [detail]
 */
export function showNotice(kind, headline, detail = "") {
  show(kind, { headline: "", slots: {}, details: [detail] });
  find("#verdict-headline").append(headline);
  find("#plays").hidden = true;
  find("#sides").hidden = true;
  find("#verdict-tally").replaceChildren();
  find("#traps").replaceChildren();
  showCall({});
}

/** @param {import("../plain/refusal.js").Refusal} refusal */
export function showRefusal({ message, field, line }) {
  const where = line && field && field !== "code" ? `in the ${PARTS[field]}, ` : "";
  showNotice("refused", `Not run: ${where}${message}`);
}

/** The play that the verdict itself is about. @param {RunResult} result */
export const firstPlay = ({ plays }) => ["failing", "own"].find((name) => plays[name]) ?? "example";

/**
 * @param {RunResult} result
 * @param {string} shown The play's name.
 * @param {string} side Whose run is played: "code" or "reference".
 * @param {(step: number) => void} seek
 */
export function showVerdict(result, shown, side, seek) {
  const { plays, words, warnings } = result;
  const verdict = result.verdict === "agrees" && !result.complete ? "partial" : result.verdict;
  const play = plays[shown];
  // Being right on one input is no verdict, so that is not shown in green.
  if (shown !== firstPlay(result))
    show(play.verdict === "agrees" ? "none" : play.verdict, play.words);
  else {
    const headline = `${verdict === "partial" ? "Only partly tested. " : ""}${words.headline}`;
    show(verdict, { headline, slots: words.slots, details: [...words.details, ...warnings] });
  }
  find("#verdict-tally").textContent = play?.record.board?.tally ?? "";
  find("#plays").hidden = !plays.failing && Object.keys(plays).length < 2;
  const isDoubted = result.verdict === "differs";
  find("#plays [value=failing]").textContent = isDoubted ? "Differing input" : "Failing input";
  for (const tab of findAll("#plays button")) tab.hidden = !plays[tab.getAttribute("value") ?? ""];
  pressOnly("#plays", shown);
  find("#sides").hidden = !hasSteps(play?.reference);
  pressOnly("#sides", side);
  const traps = (play?.record.traps ?? []).map(({ message, step }) => {
    const showIt = button(() => seek(step), "Show me");
    showIt.className = "slight";
    return element("li", "", `${message} `, showIt);
  });
  find("#traps").replaceChildren(...traps);
  showCall(result);
  if (play?.lesson) addLessonLink(play.lesson);
}

/** @param {import("../plain/params.js").Changes} changes What has changed since the run. */
export function showStale(changes) {
  const names = Object.keys(changes);
  const what = Object.entries(PARTS).find(([name]) => names.includes(name))?.[1] ?? "input";
  const why = names.length ? `Out of date: the ${what} has changed.` : "";
  const mark = find("#verdict-stale");
  if (mark.textContent !== why) mark.textContent = why;
  find("#run").classList.toggle("stale", Boolean(why));
}
