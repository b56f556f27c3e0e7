/** The Examples list and the Random button. */

import { removing } from "../plain/params.js";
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
 * @param {() => string[]} replaced The parameters that an example or a random input replaces.
 */
export function setUpExamples(lesson, sizeName, replaced) {
  const sizeField = findAs(`#${sizeName}`, HTMLInputElement);
  /** @param {Params} inputs */
  const replace = (inputs) =>
    lesson.offer({ ...removing([...replaced(), sizeName, "seed"]), ...inputs });
  async function drawRandom() {
    const isShown = await replace({ [sizeName]: sizeField.value, seed: seedField.value });
    if (isShown) seedField.placeholder = `last: ${lesson.result?.seed}`;
  }
  list.addEventListener("change", () => replace(offered[Number(list.value)][1]));
  onClick("#random", drawRandom);
  for (const field of [sizeField, seedField]) {
    field.addEventListener("keydown", (event) => event.key === "Enter" && drawRandom());
  }
}

/** Lists the examples, and selects the one that has been put in. @param {Example[]} examples @param {Params} link */
export function showExamples(examples, link) {
  if (examples !== offered) {
    offered = examples;
    const heading = Object.assign(new Option("Examples", "-1"), { disabled: true });
    list.replaceChildren(
      heading,
      ...examples.map(([title], place) => new Option(title, `${place}`)),
    );
  }
  const isPutIn = (/** @type {Example} */ [, inputs]) =>
    Object.keys(inputs).every((name) => inputs[name] === link[name]);
  list.value = String(examples.findIndex(isPutIn));
}
