/** The rolling row: which slots are new, which still hold the last row, and what is overwritten. */

import { kindOfRead, readArrows } from "./moment.js";
import { isSame } from "./table.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./moment.js").Moment} Moment */

/** @param {Table} table @param {Moment} moment @returns {import("./panel.js").Picture} */
export function rollingPicture(table, moment) {
  const step = Math.min(moment.step, table.size);
  const written = step ? table.placeAt(step) : null;
  const isWriting = written !== null && isSame(written, moment.current) && !moment.route.length;
  const isHeld = (/** @type {Place} */ place) => isSame(place, table.inSlot(place[1], step));
  /** @type {Place} */
  const focus = [0, moment.focus[1]];
  return {
    focus,
    footer: written ? footer(table, written) : [],
    arrows: readArrows(moment)
      .filter(({ from }) => isHeld(from))
      .map(({ from, kind }) => ({ from: [0, from[1]], to: focus, kind })),
    look([, slot]) {
      const held = table.inSlot(slot, step);
      if (!held) return { text: "", kind: "unfilled" };
      const reads = moment.reads.filter(({ place }) => place[1] === slot);
      const read = reads.find(({ place }) => isHeld(place));
      // Its slot has moved on: this is the value being overwritten, or one that the code set aside.
      const gone = reads.find(({ place }) => !isHeld(place));
      const text = table.value(held);
      if (isWriting && slot === written[1]) {
        const lost = table.inSlot(slot, step - 1);
        const corner = lost ? table.value(lost) : "";
        return { text, kind: "current", corner, cornerKind: `overwritten ${gone?.role ?? ""}` };
      }
      const age = held[0] === written?.[0] ? "" : "old";
      const kind = read ? kindOfRead(read) : age;
      return { text, kind, corner: gone && table.value(gone.place), cornerKind: gone?.role };
    },
  };
}

/** @param {Table} table @param {Place} written */
function footer({ rows, lengths, record }, [i, j]) {
  const previous = i + (record.upward ? 1 : -1);
  const [done, waiting] = record.leftward
    ? [
        { from: j, to: lengths[i] - 1 },
        { from: 0, to: j - 1 },
      ]
    : [
        { from: 0, to: j },
        { from: j + 1, to: lengths[previous] - 1 },
      ];
  const still =
    previous >= 0 && previous < rows ? [{ ...waiting, text: `still row ${previous}` }] : [];
  return [{ ...done, text: `now row ${i}` }, ...still];
}
