/** A field laid over a drawn cell. Enter or leaving it keeps the value; Escape does not. */

import { element } from "./dom.js";

const NARROWEST = 56;

/** @param {Element} cell @param {string} label @param {string} value @param {(typed: string) => void} keep */
export function editCell(cell, label, value, keep) {
  const box = cell.getBoundingClientRect();
  const width = Math.max(box.width, NARROWEST, value.length * 12);
  const field = Object.assign(element("input", "cell-editor"), { value, ariaLabel: label });
  Object.assign(field.style, {
    left: `${box.left + (box.width - width) / 2}px`,
    top: `${box.top}px`,
    width: `${width}px`,
    height: `${Math.max(box.height, 30)}px`,
  });
  field.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") field.value = value;
    if (key === "Escape" || key === "Enter") field.blur();
  });
  field.addEventListener("blur", () => {
    field.remove();
    if (field.value !== value && field.value.trim()) keep(field.value.trim());
  });
  cell.closest(".stage")?.append(field);
  field.focus();
  field.select();
}

/**
 * The cells as an edit must see them: from the field's text while that is a list of as many, since
 * it may hold an earlier edit that was refused or is still on its way.
 * @param {string} text
 * @param {ArrayLike<number>} shown
 */
export function latestCells(text, shown) {
  const cells = /^\[[^;{(=]*\]$/.test(text) ? text.match(/[^[\],\s]+/g) : null;
  return cells?.length === shown.length ? [...cells] : Array.from(shown, String);
}

/** What was typed, as one cell: a comma or a space in it would shift all those after it. @param {string} typed */
export const asOneCell = (typed) => typed.replace(/[\s,;]+/g, "_");
