/** For other pages: takes a text to the map page. */

import { packFragment } from "../plain/fragment.js";
import { queryOf } from "../plain/params.js";

/** @param {import("../plain/params.js").Params} params */
export async function visitMap(params) {
  location.assign(`${document.body.dataset.root}map${await packFragment(queryOf(params))}`);
}

/** Opens a maze there, to toggle its walls. An end that it lacks is chosen for it. @param {{rows: string[], entry: number[] | null, exit: number[] | null}} maze */
export function editMaze({ rows, entry, exit }) {
  const ends = entry && exit ? ["", entry.join(), exit.join()] : [];
  return visitMap({
    map: `${[...rows, ...ends].join("\n")}\n`,
    ...(ends.length ? {} : { format: "hex" }),
  });
}
