/** The user's search on the board, as a scene for the player. A step is a line, or a cell taken. */

import { pressOnly } from "../../page/dom.js";
import { say } from "../../player/words.js";
import { showLine } from "../state.js";
import { showLists } from "./panel.js";
import { drawStep } from "./picture.js";
import { Replay } from "./replay.js";
import { describeLine, describeStart, describeTurn } from "./sentences.js";
import { runBoard } from "./stage.js";

export { drawBoard } from "./stage.js";

/** @typedef {import("../../records/run_play.js").RunRecord} RunRecord */
/** @typedef {import("../../player/player.js").Scene} Scene */

/**
 * Null if the run has no search on the board.
 * @param {RunRecord} record
 * @param {string} stride "line" or "cell".
 * @param {import("../state.js").Listing} listing
 * @returns {Scene | null}
 */
export function searchScene(record, stride, listing) {
  const { board, traps, opening, is_cut } = record;
  if (!board?.search) return null;
  const replay = new Replay(board.search);
  const { steps } = replay;
  const stops = stride === "cell" ? board.search.stops : null;
  const last = (stops ?? steps).length - 1;
  const fault = traps[0]?.line ?? steps.findLast(({ kind }) => kind === "crash")?.line;
  pressOnly("#strides", stride);
  return {
    last,
    opening: stops ? stopAt(stops, opening) : opening,
    draw(index) {
      const [step, place] = stops?.[index] ?? [index, null];
      const entry = replay.entry(place);
      const { line } = steps[entry?.taken ?? step];
      runBoard().draw((pen) => drawStep(pen, board, replay, step));
      showLists(replay, step);
      showLine(listing, line, replay.prints ? steps.slice(0, step + 1) : null);
      listing.mark({ played: line, fault });
      if (index === last && is_cut)
        return say`The run goes on, but only its first ${steps.length} lines are played.`;
      if (entry) return describeTurn(replay, entry, step);
      return stops && index < last ? describeStart(replay, step) : describeLine(replay, step);
    },
  };
}

/**
 * The index of the first stop at or after this step.
 * @param {[number, number | null][]} stops
 * @param {number} step
 */
function stopAt(stops, step) {
  const isEnd = step === stops.at(-1)?.[0];
  return isEnd ? stops.length - 1 : stops.findIndex(([at]) => at >= step);
}
