/** The box above the tables, which says how the code did. */

import { button, element, find, findAll, pressOnly } from "../page/dom.js";
import { fill } from "../player/words.js";

/** @typedef {import("../records/run.js").RunResult} RunResult */
/** @typedef {import("../records/run.js").RunWords} RunWords */

/** @type {Record<string, string>} */
const SIGNS = { agrees: "✓ ", wrong: "✗ ", crashes: "✗ ", slow: "✗ ", refused: "✗ " };

/** @param {RunResult["verdict"] | "none" | "refused"} kind @param {RunWords} words */
function show(kind, { headline, slots, details }) {
  const sign = Object.assign(element("span", "", SIGNS[kind] ?? ""), { ariaHidden: "true" });
  find("#verdict").dataset.verdict = kind;
  find("#verdict-headline").replaceChildren(
    sign,
    ...fill(headline, (name) => element("code", "", slots[name])),
  );
  find("#verdict-details").textContent = details.join(" ");
}

/** In place of a verdict. @param {"none" | "refused"} kind @param {string} headline @param {string} [detail] */
export function showNotice(kind, headline, detail = "") {
  show(kind, { headline: "", slots: {}, details: [detail] });
  find("#verdict-headline").append(headline);
  find("#plays").hidden = true;
  find("#traps").replaceChildren();
}

/** @param {RunResult} result @param {string} shown The play's name. @param {(step: number) => void} seek */
export function showVerdict(result, shown, seek) {
  const { plays, verdict, words, warnings } = result;
  const play = plays[shown];
  if (shown === "own" && plays.failing)
    show(play.verdict === "agrees" ? "none" : play.verdict, play.words);
  else show(verdict, { ...words, details: [...words.details, ...warnings] });
  find("#plays").hidden = !plays.failing;
  for (const tab of findAll("#plays button")) tab.hidden = !plays[tab.getAttribute("value") ?? ""];
  pressOnly("#plays", shown);
  const traps = (play?.record.traps ?? []).map(({ message, step }) => {
    const showIt = button(() => seek(step), "Show me");
    showIt.className = "slight";
    return element("li", "", `${message} `, showIt);
  });
  find("#traps").replaceChildren(...traps);
}

/** @param {string} why Blank if the verdict is for what the page now holds. */
export function showStale(why) {
  const mark = find("#verdict-stale");
  if (mark.textContent !== why) mark.textContent = why;
  mark.hidden = !why;
  find("#run").classList.toggle("stale", Boolean(why));
}
