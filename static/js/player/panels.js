/** The code panel and the frontier, which follow the step. */

import { element, find } from "../page/dom.js";
import { copyOnClick } from "../page/shell.js";
import { number } from "../plain/numbers.js";
import { chip } from "./words.js";

/** @typedef {import("../records/packing.js").CodeLine} Line */
/** @typedef {import("../records/packing.js").Code} Listing */

export const FRONTIER_CHIPS = 9;

/** @type {Listing | null} */
let shown = null;
copyOnClick(find("#copy-code"), () => shown?.code ?? "");

/** Lights the lines that have one of `tags`. @param {Listing} listing @param {string[]} tags */
export function showCode(listing, ...tags) {
  const code = find("#code");
  if (listing !== shown) {
    shown = listing;
    find("#code-title").textContent = listing.title;
    code.replaceChildren(...listing.lines.map(drawLine));
  }
  listing.lines.forEach((line, place) => {
    const isLit = line.tags.some((tag) => tags.includes(tag));
    code.children[place].classList.toggle("lit", isLit);
  });
}

/** @param {string} title @param {string[]} first The next to leave comes first. @param {number} size */
export function showFrontier(title, first, size) {
  find("#frontier-title").textContent = `${title} · ${number(size)}`;
  const rest = size > first.length ? "…" : size ? "" : "empty";
  find("#frontier").replaceChildren(...first.map((name) => chip("second", name)), rest);
}

/** @param {Line} line */
function drawLine({ parts: [opening, ...rest] }) {
  const text = opening.trimStart();
  const indent = element("span", "indent", " ".repeat(opening.length - text.length));
  const line = element("span", "line", indent, text);
  for (let place = 0; place < rest.length; place += 3) {
    line.append(element("span", `term ${rest[place]}`, rest[place + 1]), rest[place + 2]);
  }
  return line;
}
