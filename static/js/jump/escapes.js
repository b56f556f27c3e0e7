/** The card that lists the shortest escapes, in their three notations. */

import { find, findAll, findAs } from "../page/dom.js";
import { copyOnClick } from "../page/shell.js";
import { counted, number } from "../plain/numbers.js";

/** @typedef {{jumps: number[], indices: number[], signs: number[]}} Escape */
/** @typedef {import("./main.js").JumpResult} JumpResult */
/** @typedef {import("../plain/params.js").Params} Params */

const MOST_SHOWN = 200;
const picker = findAs("#pick", HTMLSelectElement);

/** @type {Record<string, string>} */
let notations = {};
for (const trigger of findAll("[data-copies]")) {
  copyOnClick(trigger, () => notations[trigger.dataset.copies ?? ""]);
}

/** @param {JumpResult} result @param {Params} state @returns {Escape | undefined} */
export const chosenEscape = ({ escapes }, state) => escapes[Number(state.pick) - 1] ?? escapes[0];

/** @param {JumpResult} result */
export function listEscapes({ escapes, count }) {
  const jumps = escapes[0]?.jumps.length;
  find("#escape-title").textContent = jumps
    ? `Shortest escape · ${counted(jumps, "jump")}`
    : "No escape";
  find("#escape-count").textContent = aboutCount(count, escapes.length);
  find("#escape").hidden = !jumps;
  picker.hidden = escapes.length < 2;
  picker.replaceChildren(
    ...escapes.map((_, place) => new Option(`Escape ${place + 1}`, `${place + 1}`)),
  );
}

/** @param {JumpResult} result @param {Params} state */
export function showEscape(result, state) {
  const way = chosenEscape(result, state);
  if (!way) return;
  const indices = way.indices.map((index) => index + Number(state.one_based === "true"));
  notations = { jumps: `[${way.jumps}]`, indices: `[${indices}]`, signs: `[${way.signs}]` };
  for (const name in notations) find(`#${name}`).textContent = notations[name].slice(0, MOST_SHOWN);
}

/** @param {string} count @param {number} listed */
function aboutCount(count, listed) {
  if (count === "0")
    return "Every jump from a cell that can be reached lands on another such cell.";
  if (count === "1") return "";
  const choice = count === String(listed) ? "Pick one." : `Pick from the first ${listed}.`;
  return `There are ${number(BigInt(count))} shortest escapes. ${choice}`;
}
