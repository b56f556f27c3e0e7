/** The checker's page. */

import { Board, ENDS } from "../board/board.js";
import { Camera } from "../board/camera.js";
import { Grid } from "../board/grid.js";
import { element, find, findAs, pressOnly } from "../page/dom.js";
import { acceptFiles } from "../page/files.js";
import { copyOnClick } from "../page/shell.js";
import { showFrontier } from "../player/panels.js";
import { drawSearch, drawWave } from "../search/picture.js";
import { SearchRecord } from "../search/record.js";
import { narrate } from "../search/words.js";
import { Lesson } from "../state/lesson.js";
import { FileMarks } from "./marks.js";
import { showReport } from "./report.js";

/** @typedef {{kind: string, message: string, detail: string, cells: number[][], count: number}} Fault */
/**
 * @typedef {object} CheckResult
 * @property {import("../plain/params.js").Params} params
 * @property {boolean} valid
 * @property {string} verdict
 * @property {string} path
 * @property {number} loops
 * @property {number} dead_ends
 * @property {Fault[]} faults
 * @property {{kind: string, title: string, state: string}[]} rules
 * @property {string[]} warnings
 * @property {string[]} rows
 * @property {number[]} row_lines
 * @property {number[] | null} entry
 * @property {number[] | null} exit
 * @property {string} [svg] Left out where the page already holds it.
 * @property {import("../plain/packed.js").Packed} shading
 * @property {import("../plain/packed.js").Packed} stored_route
 * @property {import("../records/search.js").PackedSearch | null} search
 */

const CELLS_AROUND_A_FAULT = 7;

/** @type {Lesson<CheckResult>} */
const lesson = new Lesson({
  name: "check",
  defaultView: "check",
  browserOnly: ["fault", "zoom"],
  progress: ["fault", "zoom"],
  alwaysPacked: true,
  showResult,
  showState,
});
const camera = new Camera((zoom) => lesson.edit({ zoom: zoom || null }));
const board = new Board(find("#board"), camera);
const example = find("#example-note").hidden
  ? null
  : findAs("#maze", HTMLTextAreaElement).defaultValue;

acceptFiles(["maze", "config"], (name, text, source) => lesson.offer({ [name]: text }, source));
board.element.addEventListener("pointermove", (event) => point(board.cellAt(event)));
board.element.addEventListener(
  "pointerleave",
  (event) => event.pointerType === "mouse" && point(null),
);
board.onTap = point;
copyOnClick(find("#copy-path"), () => lesson.result?.path ?? "");
lesson.start();

/** @param {CheckResult} result @returns {import("../player/player.js").Scene} */
function showResult(result) {
  const grid = new Grid(result.rows);
  camera.restore(grid, lesson.params.zoom);
  board.load(grid, result.svg ?? board.served);
  for (const end of ENDS) board.placeEnd(end, result[end] && grid.index(result[end]));
  point(null);
  showReport(result, choose);
  if (result.params.config) find("#config-zone").setAttribute("open", "");
  const record = result.search && new SearchRecord(grid, result.search);
  const marks = new FileMarks(result);
  find(".code").hidden = !record;
  if (!record) showFrontier("Queue", [], 0);
  return {
    last: record?.last ?? 0,
    opening: "start",
    draw(step) {
      board.draw((pen) => {
        if (record && step) drawWave(pen, record, step);
        marks.draw(pen);
        if (record && step) drawSearch(pen, record, step, true);
        else if (record) pen.line(record.route);
        for (const cell of chosenFault()?.cells ?? []) pen.ring(grid.index(cell), "fault");
      });
      if (!record) return ["Without an entry in the maze there is no search to play."];
      const sentence = narrate(record, step, record.route.length - 1);
      return step ? sentence : ["Press Play to watch a breadth-first search of this maze."];
    },
  };
}

/** @returns {Fault | undefined} */
function chosenFault() {
  return lesson.result?.faults[Number(lesson.params.fault) - 1];
}

function showState() {
  find("#example-note").hidden = lesson.input.maze !== example;
  const fault = chosenFault();
  const invitation = lesson.result?.valid
    ? "This file keeps every rule."
    : "Choose a fault in the report to zoom to it, and to read what to change in the file.";
  const words = fault
    ? [element("b", "", `${capitalised(fault.message)}. `), fault.detail]
    : [invitation];
  find("#explanation").replaceChildren(...words);
  pressOnly("#checklist", lesson.params.fault ?? "");
}

/** Choosing the chosen fault again goes back to the whole maze. @param {number} number From 1. */
function choose(number) {
  lesson.edit({ fault: lesson.params.fault === String(number) ? null : String(number) });
  const cells = chosenFault()?.cells ?? [];
  const [x, y] = [0, 1].map((axis) => extent(cells.map((cell) => cell[axis])));
  const fit = Math.min(board.element.clientWidth / x.length, board.element.clientHeight / y.length);
  camera.moveTo(cells.length ? (camera.zoom * fit) / board.scale : 1, x.middle, y.middle);
  camera.settle();
  find("#picture").scrollIntoView({ block: "nearest" });
}

/** @param {number[]} coordinates */
function extent(coordinates) {
  const [low, high] = coordinates.length
    ? [Math.min(...coordinates), Math.max(...coordinates)]
    : [0, 0];
  return { middle: (low + high + 1) / 2, length: high - low + CELLS_AROUND_A_FAULT };
}

/** @param {number | null} cell */
function point(cell) {
  const { grid } = board;
  if (cell === null) return find("#pointed").replaceChildren();
  const digit = `${grid.walls(cell).toString(16)} (${grid.walls(cell).toString(2).padStart(4, "0")})`;
  const line = lesson.result?.row_lines[grid.y(cell)];
  find("#pointed").textContent = `cell ${grid.name(cell)} · digit ${digit} · line ${line}`;
}

/** @param {string} text */
function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}
