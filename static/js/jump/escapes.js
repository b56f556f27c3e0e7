/** The card that lists the shortest escapes, in their three notations. */

import { find, findAll, findAs } from "../page/dom.js";
import { counted, number } from "../plain/numbers.js";

/** @typedef {import("../records/jump.js").EscapeRecord} Escape */
/** @typedef {import("./main.js").JumpResult} JumpResult */
/** @typedef {import("../plain/params.js").Params} Params */

// A browser takes too long to lay out more characters than this; Copy has them all.
const MOST_SHOWN = 50_000;
/** @type {Record<string, {noun: string, none: string, why: string}>} */
const WORDS = {
  out: {
    noun: "escape",
    none: "No escape",
    why: "No cell that can be reached has a jump that leaves the array.",
  },
  zero: {
    noun: "route",
    none: "No route to a 0",
    why: "None of the cells that can be reached holds 0.",
  },
  last: {
    noun: "route",
    none: "No route to the last index",
    why: "The cells that can be reached end at a 0, and no jump from any of them passes it.",
  },
};
const picker = findAs("#pick", HTMLSelectElement);

/** @type {Record<string, string>} */
let notations = {};

/** @param {import("./main.js").Setting["lesson"]} lesson */
export function setUpCopyButtons(lesson) {
  for (const trigger of findAll("[data-copies]")) {
    lesson.copyOnClick(trigger, () => notations[trigger.dataset.copies ?? ""]);
  }
}

/** @param {JumpResult} result @param {Params} state @returns {Escape | undefined} */
export const chosenEscape = ({ escapes }, state) => escapes[Number(state.pick) - 1] ?? escapes[0];

/** @param {JumpResult} result */
export function listEscapes({ escapes, count, goal }) {
  const { noun, none, why } = WORDS[goal];
  const jumps = escapes[0]?.jumps.length;
  find("#escape-title").textContent = escapes.length
    ? `Shortest ${noun} · ${counted(jumps, "jump")}`
    : none;
  find("#escape-count").textContent = escapes.length
    ? aboutCount(count, escapes.length, noun)
    : why;
  find("#escape").hidden = !escapes.length;
  picker.hidden = escapes.length < 2;
  picker.replaceChildren(
    ...escapes.map((_, place) => new Option(`${place + 1} of ${escapes.length}`, `${place + 1}`)),
  );
}

/** @param {JumpResult} result @param {Params} state */
export function showEscape(result, state) {
  const way = chosenEscape(result, state);
  if (!way) return;
  const indices = way.indices.map((index) => index + Number(state.one_based === "true"));
  notations = { jumps: `[${way.jumps}]`, indices: `[${indices}]`, signs: `[${way.signs}]` };
  for (const [name, text] of Object.entries(notations)) {
    const shown =
      text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}… (Copy gives the rest)` : text;
    // Writing it again would lose the place that it is scrolled to.
    if (find(`#${name}`).textContent !== shown) find(`#${name}`).textContent = shown;
  }
}

/** @param {string} count @param {number} listed @param {string} noun */
function aboutCount(count, listed, noun) {
  if (count === "1") return "";
  const choice = count === String(listed) ? "Pick one." : `Pick from the first ${listed}.`;
  return `There are ${number(BigInt(count))} shortest ${noun}s. ${choice}`;
}
