/** Marks each index variable on the row or the column that it points at. */

import { element, findAs } from "../page/dom.js";

/** @typedef {import("../records/run_tables.js").RunPointer} Pointer */

const ARROWS = ["→", "↓"];

export class Pointers {
  /** By table, axis and place. @type {HTMLElement[][][]} */
  #slots = [];
  /** @type {HTMLElement[]} */
  #filled = [];

  /**
   * A table that is pointed at in any step has room for that in every step.
   * @param {HTMLElement[]} figures
   * @param {{pointers: Pointer[]}[]} steps
   */
  makeRoom(figures, steps) {
    const all = steps.flatMap(({ pointers }) => labelsOf(pointers));
    // If any table needs a row for column pointers, all get one, so that neighbouring tables line
    // up.
    const needsRow = all.some(({ axis }) => axis === 1);
    this.#slots = figures.map((figure, number) => {
      const grid = findAs("table", HTMLTableElement, figure);
      const ofRows = all.filter(({ table, axis }) => table === number && axis === 0);
      const letters = ofRows.reduce((most, { text }) => Math.max(most, text.length), 0);
      figure.style.setProperty("--pointer-letters", String(letters));
      const columns = needsRow ? addRowOnTop(grid) : [];
      return [ofRows.length ? addColumnOnTheLeft(grid) : [], columns];
    });
  }

  /** @param {Pointer[]} pointers */
  show(pointers) {
    for (const slot of this.#filled) slot.replaceChildren();
    this.#filled = labelsOf(pointers).map(({ table, axis, place, text, isShared }) => {
      const slot = this.#slots[table][axis][place];
      slot.append(element("span", isShared ? "several" : "", text));
      return slot;
    });
  }
}

/** Variables that point at the same place share one label. @param {Pointer[]} pointers */
function labelsOf(pointers) {
  const placeOf = (/** @type {Pointer} */ { table, axis, place }) => `${table} ${axis} ${place}`;
  return Array.from(new Set(pointers.map(placeOf)), (place) => {
    const group = pointers.filter((pointer) => placeOf(pointer) === place);
    const text = group.map(({ name }) => name).join(",") + ARROWS[group[0].axis];
    return { ...group[0], text, isShared: group.length > 1 };
  });
}

/** A screen reader has the variables' values under the tables. */
const newSlot = () => Object.assign(element("th", "pointer"), { ariaHidden: "true" });

/** @param {HTMLTableElement} grid */
function addRowOnTop(grid) {
  const [labels] = grid.rows;
  const slots = Array.from(labels.cells, newSlot);
  labels.before(element("tr", "", ...slots));
  return labels.querySelector(".corner") ? slots.slice(1) : slots;
}

/** @param {HTMLTableElement} grid */
function addColumnOnTheLeft(grid) {
  for (const row of grid.tHead?.rows ?? []) row.prepend(element("td"));
  return Array.from(grid.tBodies[0].rows, (row) => row.insertBefore(newSlot(), row.firstChild));
}
