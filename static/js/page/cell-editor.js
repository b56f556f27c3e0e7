/** A field laid over a drawn cell. Enter or leaving it keeps the value; Escape does not. */

import { clamp } from "../plain/numbers.js";
import { element, find } from "./dom.js";

const NARROWEST = 56;
const GROUPED_THOUSANDS = /^[+\-−]?\d{1,3}([,\s]\d{3})+$/;

/** @param {Element} cell @param {string} label @param {string} value @param {(typed: string) => void} keep */
export function editCell(cell, label, value, keep) {
  // The field is placed inside the picture, so that it moves with it when the page scrolls.
  const picture = find("#picture");
  const [box, origin] = [cell, picture].map((one) => one.getBoundingClientRect());
  const width = Math.max(box.width, NARROWEST, value.length * 12);
  const field = Object.assign(element("input", "cell-editor"), { value, ariaLabel: label });
  const left = box.left - origin.left + (box.width - width) / 2;
  Object.assign(field.style, {
    left: `${clamp(left, 0, origin.width - width)}px`,
    top: `${box.top - origin.top}px`,
    width: `${width}px`,
    height: `${Math.max(box.height, 30)}px`,
  });
  const closed = new AbortController();
  for (const type of ["wheel", "touchmove"]) {
    // The drawing is about to scroll from under the field.
    cell.closest("svg.drawing")?.addEventListener(type, () => field.blur(), {
      passive: true,
      signal: closed.signal,
    });
  }
  field.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") field.value = value;
    if (key === "Escape" || key === "Enter") field.blur();
  });
  field.addEventListener("blur", () => {
    closed.abort();
    field.remove();
    if (field.value !== value && field.value.trim()) keep(field.value.trim());
  });
  picture.append(field);
  field.focus();
  field.select();
}

/**
 * Returns the cells that an edit starts from. The field's text may hold an earlier edit that was
 * refused or not yet answered, so it is preferred to the cells on the stage if it has as many.
 * @param {string} text
 * @param {ArrayLike<number | string>} shown
 */
export function latestCells(text, shown) {
  const cells = /^\[[^;{(=]*\]$/.test(text) ? text.match(/"[^"]*"|[^[\],\s]+/g) : null;
  return cells?.length === shown.length ? [...cells] : Array.from(shown, String);
}

/**
 * Makes typed text safe to use as one cell. A comma or a space in it would shift all the later
 * cells.
 * @param {string} typed
 */
export function asOneCell(typed) {
  if (GROUPED_THOUSANDS.test(typed)) return typed.replace(/[,\s]/g, "");
  const word = typed.replace(/\s/g, "␣");
  return /[,;]/.test(word) ? `"${word}"` : word;
}
