/** A problem's input as its record describes it: a grid, or strips of items. */

import { asOneCell, latestCells } from "../page/cell-editor.js";
import { unpack } from "../plain/packed.js";
import { highlighter, routeArrows } from "./moment.js";
import { stripsInput } from "./strips.js";
import { longest, nameOf } from "./table.js";

/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./moment.js").Moment} Moment */
/**
 * @typedef {object} CellEdit What a click on a cell of the input changes.
 * @property {string} name Of the field.
 * @property {string} label
 * @property {(text: string) => string} read The cell, from the field's text.
 * @property {(text: string, typed: string) => string} write The field's text, with the cell changed.
 * @property {boolean} [toggles]
 */
/**
 * @typedef {object} Part What one panel shows of the input.
 * @property {string} name
 * @property {import("./frame.js").Shaping} shaping
 * @property {(moment: Moment, kindOf?: (place: Place) => string) => import("./panel.js").PanelPicture} picture
 * @property {(place: Place) => CellEdit | null} edit
 */
/**
 * @typedef {object} Input
 * @property {Part[]} parts Each has a panel of its own.
 * @property {Part} [header] It is drawn above the table's own columns.
 * @property {import("./frame.js").Shaping} tableShaping
 * @property {(place: Place) => Record<string, string>} slots What the input adds to a cell's slots.
 */

/** @param {import("../records/dp.js").DpResult["input"]} record @param {Table} table @returns {Input} */
export const inputOf = (record, table) =>
  record.shape === "grid" ? gridInput(record, table) : stripsInput(record, table);

/** @param {import("../records/dp_input.js").GridRecord} record @param {Table} table @returns {Input} */
function gridInput({ name, cells, faces, centred, toggles }, table) {
  const values = unpack(cells);
  const own = (/** @type {Place} */ place) => String(values[table.index(place)]);
  const labels = { rowLabel: String, columnLabel: centred ? undefined : String };
  const shape = { ends: table.ends, isCentred: centred, ...labels };
  /** @type {Part} */
  const part = {
    name: name ?? "grid",
    shaping: { ...shape, digits: longest(values) },
    picture(moment, ownKind) {
      // If the cell chooses among candidates, the cells that it reads are marked on the input too.
      const reads = moment.candidates?.length ? moment.reads : [];
      const kindOf = highlighter({ ...moment, reads, isChosen: undefined });
      const corners = new Map(moment.route.map(({ place, label }) => [String(place), label]));
      return {
        focus: moment.focus,
        arrows: routeArrows(table, moment),
        look(place) {
          const [text, face] = faces[own(place)] ?? [own(place), ""];
          const kind = `${face} ${ownKind?.(place) || kindOf(place)}`;
          return { text, kind, corner: corners.get(String(place)) };
        },
      };
    },
    edit: (place) => (name ? { name, toggles, ...gridEdit(table, values, place) } : null),
  };
  return {
    parts: [part],
    tableShaping: { ...shape, digits: longest(table.values) },
    slots: (place) => ({ own: own(place) }),
  };
}

/** @param {Table} table @param {ArrayLike<number>} values @param {Place} place @returns {Omit<CellEdit, "name">} */
function gridEdit(table, values, place) {
  return {
    label: `Value at ${nameOf(place)}`,
    read: (text) => latestCells(text, values)[table.index(place)],
    write(text, typed) {
      const cells = latestCells(text, values).with(table.index(place), asOneCell(typed));
      return `[${table.ends.map((_, i) => `[${cells.slice(...table.offsets.slice(i, i + 2))}]`)}]`;
    },
  };
}
