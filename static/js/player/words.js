/** Sentences: text with coloured chips in it. What a user typed only ever becomes a text node. */

import { element } from "../page/dom.js";
import { number } from "../plain/numbers.js";

/** @typedef {import("../page/dom.js").Content} Content */
/** @typedef {Content[]} Sentence */

// What a line holds on the narrowest phone. A longer chip has to wrap.
const LONGEST_UNBROKEN_CHIP = 24;

/** @param {string} colour @param {string | number} text */
export function chip(colour, text) {
  const made = element("span", `chip ${colour}`, String(text));
  made.classList.toggle("unbroken", String(text).length <= LONGEST_UNBROKEN_CHIP);
  return made;
}

/**
 * A tag for template strings that may hold elements and other sentences.
 * @param {TemplateStringsArray} texts
 * @param {(Content | Sentence | number)[]} values
 * @returns {Sentence}
 */
export function say(texts, ...values) {
  return texts.flatMap((text, place) => {
    const value = values[place] ?? [];
    return [text, typeof value === "number" ? number(value) : value].flat();
  });
}

/**
 * Fills in a template from the server, such as "Carve {side} from {cell}."
 * @param {string} template
 * @param {(name: string) => Content} lookUp
 * @returns {Sentence}
 */
export function fill(template, lookUp) {
  return template.split(/\{(\w+)\}/).map((part, place) => (place % 2 ? lookUp(part) : part));
}

/** "a", "a and b", "a, b and c". @param {Content[]} items @returns {Sentence} */
export function listed(items) {
  const before = (/** @type {number} */ place) => (place === items.length - 1 ? " and " : ", ");
  return items.flatMap((item, place) => (place ? [before(place), item] : [item]));
}
