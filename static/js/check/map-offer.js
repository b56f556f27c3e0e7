/** Offers the map page a text that is no maze file, but a map. */

import { visitMap } from "../map/visit.js";
import { Refusal } from "../plain/refusal.js";
import { postJson } from "../state/api.js";
import { warn } from "../state/notices.js";

let asking = new AbortController();

/** @param {string} text */
export async function offerIfMap(text) {
  withdrawOffer();
  const { signal } = asking;
  try {
    const { map } = await postJson("api/check/map", { maze: text }, signal);
    if (!map || signal.aborted) return;
    const action = { label: "Open it as a map", run: () => visitMap({ map: text }) };
    warn(`That looks like ${map}, not an A-Maze-ing maze file.`, action);
  } catch (error) {
    // The page has already said why the text was not taken, and that stands.
    if (!(error instanceof Refusal || signal.aborted)) throw error;
  }
}

/** An answer that is still on its way is about a text that has since been replaced. */
export function withdrawOffer() {
  asking.abort();
  asking = new AbortController();
}
