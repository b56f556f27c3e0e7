/** The rolling row: which slots are new, which still hold the last row, and what is overwritten. */

import { isSame } from "./table.js";

/** @param {import("./table.js").Table} table @param {import("./stage.js").Moment} moment @returns {import("./panel.js").Picture} */
export function rollingPicture(table, moment) {
  const step = Math.min(moment.step, table.size);
  const written = step ? table.placeAt(step) : null;
  const isWriting = written !== null && isSame(written, moment.current) && !moment.route.length;
  return {
    focus: [0, moment.focus[1]],
    footer: written ? footer(table, written) : [],
    look([, slot]) {
      const held = table.inSlot(slot, step);
      if (!held) return { text: "", kind: "unfilled" };
      const read = moment.reads.find(({ place }) => place[1] === slot);
      const look = { text: table.value(held), kind: held[0] === written?.[0] ? "" : "old" };
      if (isWriting && slot === written[1]) {
        const lost = table.inSlot(slot, step - 1);
        const corner = lost ? table.value(lost) : "";
        return { ...look, kind: "current", corner, cornerKind: `overwritten ${read?.role ?? ""}` };
      }
      if (!read) return look;
      if (isSame(held, read.place))
        return { ...look, kind: `${read.role} ${read.wins ? "winner" : ""}` };
      // The slot has moved on, so what was read is the value that the code set aside.
      return { ...look, corner: table.value(read.place), cornerKind: read.role };
    },
  };
}

/** @param {import("./table.js").Table} table @param {import("./table.js").Place} written */
function footer({ rows, lengths, result }, [i, j]) {
  const previous = i + (result.upward ? 1 : -1);
  const [done, waiting] = result.leftward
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
