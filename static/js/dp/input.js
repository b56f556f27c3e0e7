/** A problem's input as its record describes it: a grid, or strips along the table's sides. */

import { asOneCell, latestCells } from "../page/cell-editor.js";
import { unpack } from "../plain/packed.js";
import { highlighter, routeArrows } from "./moment.js";
import { longest, nameOf } from "./table.js";

/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./moment.js").Moment} Moment */
/** @typedef {import("../records/dp_input.js").Strip} Strip */
/**
 * @typedef {object} Edit What a click on a cell of the input changes.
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
 * @property {(moment: Moment, kindOf?: (place: Place) => string) => import("./panel.js").Picture} picture
 * @property {(place: Place) => Edit | null} edit
 */
/**
 * @typedef {object} Input
 * @property {Part[]} parts
 * @property {import("./frame.js").Shaping} tableShaping
 * @property {(place: Place) => Record<string, string>} slots What a case's texts may name at a cell.
 */

/** @param {import("../records/dp.js").DpResult["input"]} record @param {Table} table @returns {Input} */
export const inputOf = (record, table) =>
  record.shape === "grid" ? gridInput(record, table) : stripsInput(record, table);

/** @param {import("../records/dp_input.js").GridRecord} record @param {Table} table @returns {Input} */
function gridInput({ name, cells, faces, centred, toggles }, table) {
  const values = unpack(cells);
  const own = (/** @type {Place} */ place) => String(values[table.index(place)]);
  const labels = { rowLabel: String, columnLabel: centred ? undefined : String };
  const shape = { lengths: table.lengths, isCentred: centred, ...labels };
  /** @type {Part} */
  const part = {
    name: name ?? "grid",
    shaping: { ...shape, digits: longest(values) },
    picture(moment, ownKind) {
      const kindOf = highlighter({ ...moment, reads: [], isChosen: undefined });
      const corners = new Map(moment.route.map(({ place, label }) => [String(place), label]));
      return {
        focus: moment.focus,
        arrows: routeArrows(moment),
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
    slots: (place) => ({ ...indices(place), own: own(place) }),
  };
}

/** @param {Table} table @param {ArrayLike<number>} values @param {Place} place @returns {Omit<Edit, "name">} */
function gridEdit(table, values, place) {
  return {
    label: `Value at ${nameOf(place)}`,
    read: (text) => latestCells(text, values)[table.index(place)],
    write(text, typed) {
      const cells = latestCells(text, values).with(table.index(place), asOneCell(typed));
      return `[${table.lengths.map((_, i) => `[${cells.slice(...table.offsets.slice(i, i + 2))}]`)}]`;
    },
  };
}

/** @param {import("../records/dp_input.js").StripsRecord} record @param {Table} table @returns {Input} */
function stripsInput({ strips, row_labels, column_labels }, table) {
  const sides = [0, 1].map((axis) => strips.filter((strip) => strip.axis === axis));
  const columnLabel = (/** @type {number} */ j) => column_labels?.[j] ?? String(j);
  const labelLength = [...columnLabel(table.columns - 1)].length;
  return {
    parts: sides.filter((side) => side.length).map(stripsPart),
    tableShaping: {
      lengths: table.lengths,
      digits: Math.max(longest(table.values), labelLength - 1),
      rowLabel: (i) => row_labels[i],
      columnLabel,
      hasNamedLabels: true,
    },
    slots: (place) => ({
      ...indices(place),
      ...Object.fromEntries(strips.map(({ slot, items, axis }) => [slot, items[place[axis] - 1]])),
    }),
  };
}

/** Strips along the same side stand one above the other. @param {Strip[]} strips @returns {Part} */
function stripsPart(strips) {
  const [{ axis }] = strips;
  const items = strips.flatMap((strip) => strip.items);
  return {
    name: strips.map((strip) => strip.name).join(", "),
    shaping: {
      lengths: strips.map((strip) => strip.items.length || 1),
      digits: Math.max(1, ...items.map((item) => [...item].length)),
      rowLabel: strips.length > 1 ? (i) => strips[i].slot : undefined,
    },
    picture: ({ focus, current, route }) => ({
      focus: [0, Math.max(0, focus[axis] - 1)],
      look([row, position]) {
        const { name, items } = strips[row];
        if (!items.length) return { text: "", kind: "unfilled" };
        const pick = route.findLast(
          ({ place, picks }) => place[axis] === position + 1 && picks?.includes(name),
        );
        const kind = pick ? "route" : current?.[axis] === position + 1 ? "current" : "";
        return { text: items[position], kind, corner: pick?.label };
      },
    }),
    edit: ([row, position]) => stripEdit(strips[row], position),
  };
}

/** @param {Strip} strip @param {number} position @returns {Edit} */
function stripEdit({ name, kind, items }, position) {
  if (kind === "text") {
    return {
      name,
      label: `Letter ${position} of ${name}`,
      read: (text) => [...text][position] ?? "",
      write: (text, typed) => [...text].toSpliced(position, 1, typed).join(""),
    };
  }
  const cells = (/** @type {string} */ text) => latestCells(text, items.map(Number));
  return {
    name,
    label: `Item ${position} of ${name}`,
    read: (text) => cells(text)[position],
    write: (text, typed) => `[${cells(text).with(position, asOneCell(typed))}]`,
  };
}

/** @param {Place} place */
const indices = ([i, j]) => ({ i: String(i), j: String(j) });
