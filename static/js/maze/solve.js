/** Solve: one search. Race: two, on one scrubber. */

import { element, find } from "../page/dom.js";
import { counted, number } from "../plain/numbers.js";
import { chip, say } from "../player/words.js";
import { drawDistances, drawSearch, drawWave } from "../search/picture.js";
import { SearchRecord } from "../search/record.js";
import { narrate } from "../search/words.js";

/** @typedef {import("./main.js").Setting} Setting */
/** @typedef {import("../player/player.js").Scene} Scene */

/** @param {Setting} setting @returns {Scene} */
export function solveScene({ lesson, boards: [board], grid, result }) {
  const record = new SearchRecord(grid, result.searches[0]);
  const flood = result.flood && new SearchRecord(grid, result.flood);
  if (flood) find("#key-distance").textContent = `0 to ${number(flood.deepest)}`;
  return {
    last: record.last,
    opening: flood ? "end" : "play",
    draw(step) {
      board.draw((pen) => {
        if (flood) drawDistances(pen, flood);
        else drawWave(pen, record, step);
        drawSearch(pen, record, step, lesson.params.path !== "false");
      });
      return narrate(record, step, result.figures.moves);
    },
  };
}

/** @param {Setting} setting @returns {Scene} */
export function raceScene({ lesson, boards, grid, result }) {
  const records = result.searches.map((search) => new SearchRecord(grid, search));
  const last = Math.max(...records.map((record) => record.last));
  const shortest = result.figures.moves;
  return {
    last,
    opening: "play",
    draw(step) {
      records.forEach((record, lane) => {
        const own = Math.min(step, record.last);
        boards[lane].draw((pen) => {
          drawWave(pen, record, own);
          drawSearch(pen, record, own, lesson.params.path !== "false");
        });
        find(`#lane-${lane}`).replaceChildren(...standing(record, own, shortest));
      });
      narrate(records[0], Math.min(step, records[0].last), shortest);
      if (step === last) return [winner(records, shortest)];
      return records.flatMap((record) => progress(record, step));
    },
  };
}

/** @param {SearchRecord} record @param {number} step @param {number} shortest */
function standing({ solver, taken, route }, step, shortest) {
  const moves = route.length - 1;
  const found = `${counted(moves, "move")}${moves > shortest ? ", not the shortest" : ""}`;
  const visited = `${counted(Math.min(step, taken.length), "cell")} visited`;
  const figures = `${visited} · ${step >= taken.length ? found : "searching"}`;
  return [element("b", "", solver.title), element("br"), figures];
}

/** @param {SearchRecord} record @param {number} step */
function progress({ solver, taken, graph }, step) {
  if (step === 0) return say`${solver.title} is ready. `;
  if (step >= taken.length) return say`${solver.title} has found the exit. `;
  return say`${solver.title} takes ${chip("current", graph.name(taken[step - 1]))}. `;
}

/** @param {SearchRecord[]} records @param {number} shortest */
function winner(records, shortest) {
  const [first, second] = records.toSorted((one, other) => one.taken.length - other.taken.length);
  const lead = second.taken.length - first.taken.length;
  const speed = lead
    ? `${first.solver.title} got there first, visiting ${counted(lead, "cell")} fewer.`
    : "Both visited as many cells.";
  const longer = records.filter(({ route }) => route.length - 1 > shortest);
  if (!longer.length) return `${speed} Both routes are shortest, at ${counted(shortest, "move")}.`;
  const whose =
    longer.length === 2 ? "Neither route is" : `${longer[0].solver.title}'s route is not`;
  return `${speed} ${whose} the shortest, which has ${counted(shortest, "move")}.`;
}
