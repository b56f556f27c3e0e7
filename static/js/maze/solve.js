/** Solve on the maze page: the shared scene, over the distance map if that is asked for. */

import { find } from "../page/dom.js";
import { number } from "../plain/numbers.js";
import { drawDistances } from "../search/picture.js";
import { SearchRecord } from "../search/record.js";
import { solveScene } from "../search/scenes.js";

/** @param {import("./main.js").Setting} setting @returns {import("../player/player.js").Scene} */
export function mazeSolveScene(setting) {
  const { grid, result } = setting;
  if (!result.flood) return solveScene(setting);
  const flood = new SearchRecord(grid, result.flood);
  find("#key-distance").textContent = `0 to ${number(flood.deepest)}`;
  return {
    ...solveScene({ ...setting, wave: (pen) => drawDistances(pen, flood) }),
    opening: "end",
  };
}
