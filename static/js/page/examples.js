/** The Examples list and the Random button. */

import { findAs, onClick } from "./dom.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {[title: string, inputs: Params]} Example */

const list = findAs("#examples", HTMLSelectElement);
const seedField = findAs("#seed", HTMLInputElement);

/** @type {Example[]} */
let offered = [];

/**
 * @template {{params: Params, seed?: string}} Result
 * @param {import("../state/lesson.js").Lesson<Result>} lesson
 * @param {string} sizeName The parameter, and the field, that says how large a random input is.
 * @param {() => Params} kept What stays when the input is replaced.
 */
export function setUpExamples(lesson, sizeName, kept) {
  const sizeField = findAs(`#${sizeName}`, HTMLInputElement);
  async function openRandom() {
    const asked = { ...kept(), [sizeName]: sizeField.value, seed: seedField.value };
    if (await lesson.open(asked)) seedField.placeholder = `last: ${lesson.result?.seed}`;
  }
  list.addEventListener("change", () => lesson.open({ ...kept(), ...offered[+list.value][1] }));
  onClick("#random", openRandom);
  for (const field of [sizeField, seedField]) {
    field.addEventListener("keydown", (event) => event.key === "Enter" && openRandom());
  }
}

/** Lists the examples, with the one on the stage selected. @param {Example[]} examples @param {Params} state */
export function offerExamples(examples, state) {
  offered = examples;
  const heading = Object.assign(new Option("Examples", "-1"), { disabled: true });
  list.replaceChildren(heading, ...examples.map(([title], place) => new Option(title, `${place}`)));
  const isShown = (/** @type {Example} */ [, inputs]) =>
    Object.keys(inputs).every((name) => inputs[name] === state[name]);
  list.value = String(examples.findIndex(isShown));
}
