/** The maze page. */

import { Board, ENDS } from "../board/board.js";
import { Camera } from "../board/camera.js";
import { Grid } from "../board/grid.js";
import { find, findAll } from "../page/dom.js";
import { showWarnings } from "../page/warnings.js";
import { number } from "../plain/numbers.js";
import { setUpMoveButtons } from "../player/walk.js";
import { Lesson } from "../state/lesson.js";
import { buildScene } from "./build.js";
import { completeEdit, keepConfigText, settingOf, setUpControls } from "./controls.js";
import { DraggableEnds } from "./ends.js";
import { setUpExports, showExports } from "./export.js";
import { predictScene } from "./predict.js";
import { raceScene, solveScene } from "./solve.js";
import { walkScene } from "./walk.js";

/** @typedef {import("../records/maze.js").MazeResult} MazeResult */
/** @typedef {Lesson<MazeResult>} MazeLesson */
/** @typedef {{lesson: MazeLesson, boards: Board[], grid: Grid, result: MazeResult}} Setting */

/** @type {Record<string, (setting: Setting) => import("../player/player.js").Scene>} */
const SCENES = {
  solve: solveScene,
  build: buildScene,
  race: raceScene,
  walk: walkScene,
  predict: predictScene,
};

/** @type {MazeLesson} */
const lesson = new Lesson({
  name: "maze",
  defaultView: "solve",
  browserOnly: ["zoom", "moves"],
  restyling: ["path", "wall_color", "pattern_color"],
  viewing: ["solver", "rival", "distances", "output_file"],
  progress: ["moves"],
  imported: ["config"],
  runOf: ({ view, solver, rival }) =>
    view === "build" ? "" : `${solver} ${view === "race" && rival}`,
  completeEdit,
  showResult,
  showState,
});
const camera = new Camera((zoom) => lesson.edit({ zoom: zoom || null }));
const boards = [new Board(find("#board"), camera), new Board(find("#rival-board"), camera)];
const ends = new DraggableEnds(boards[0], lesson);
/** What decides the walls that each board shows. @type {string[]} */
const shownWalls = [];

setUpControls(lesson);
setUpExports(lesson);
setUpMoveButtons(lesson);
new ResizeObserver(arrangeBoards).observe(find("#picture"));
lesson.start();

/** @param {MazeResult} result @param {import("../plain/params.js").Params} asked */
function showResult(result, asked) {
  const grid = new Grid(result.rows);
  const { width, height, perfect, algorithm, seed } = result.params;
  const walls = JSON.stringify([width, height, perfect, algorithm, seed]);
  camera.restore(grid, lesson.params.zoom);
  boards.slice(0, lesson.view === "race" ? 2 : 1).forEach((board, lane) => {
    board.load(grid, walls === shownWalls[lane] ? "" : (result.svg ?? boards[0].served));
    shownWalls[lane] = walls;
    board.onTap = board.onSwipe = null;
    if (lane) for (const end of ENDS) board.placeEnd(end, grid.index(result[end]));
  });
  arrangeBoards();
  keepConfigText(asked);
  showWarnings(lesson, result);
  for (const figure of findAll("[data-figure]")) {
    figure.textContent = number(result.figures[figure.dataset.figure ?? ""]);
  }
  find("#key-distance").textContent = "";
  return SCENES[lesson.view]({ lesson, boards, grid, result });
}

function showState() {
  const { input, params } = lesson;
  const label = `A ${params.width} by ${params.height} maze from ${params.entry} to ${params.exit}`;
  for (const board of boards) {
    board.dress(label, settingOf(params, "wall_color"), settingOf(params, "pattern_color"));
  }
  for (const reset of findAll("[data-resets]")) reset.hidden = !input[reset.dataset.resets ?? ""];
  ends.show();
  showExports(lesson.link);
}

/** A race's two boards stand side by side, unless one above the other makes them much larger. */
function arrangeBoards() {
  const { clientWidth: across, clientHeight: down } = find("#picture");
  const { width, height } = boards[0].grid;
  const beside = Math.min(across / 2 / width, down / height);
  const stacked = Math.min(across / width, (down / 2 - 24) / height);
  find(".boards").style.setProperty("--proportions", `${width + 1} / ${height + 1}`);
  find(".boards").classList.toggle("stacked", stacked > 1.2 * beside);
}
