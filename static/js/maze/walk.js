/** Walk: the user finds the way. The page holds no path; a hint is asked of the server. */

import { postJson, Refusal } from "../api.js";
import { ARROWS } from "../board/gestures.js";
import { SIDES } from "../board/grid.js";
import { pixel } from "../colors.js";
import { find } from "../dom.js";
import { compareWithShortest, Walk } from "../walk.js";
import { chip, counted, say } from "../words.js";

/** @typedef {import("../board/grid.js").Side} Side */

const SMALLEST_WALKABLE_CELL = 14;

/** @param {import("./main.js").Setting} setting @returns {import("../player.js").Scene} */
export function walkScene({ lesson, boards: [board], grid, result }) {
  const exit = grid.index(result.exit);
  const walk = new Walk(lesson, grid.index(result.entry), (cell, letter) => {
    const side = SIDES.find((option) => option.letter === letter);
    return side && cell !== exit && !(grid.walls(cell) & side.bit) ? grid.beside(cell, side) : null;
  });
  /** What was last said about a cell: a wall bumped into, or a hint. @type {{cell: number, text: string, toward?: Side} | null} */
  let remark = null;

  /** @param {Side} side */
  function go(side) {
    remark = null;
    if (walk.go(side.letter)) return board.follow(walk.place);
    remark = { cell: walk.place, text: `There is a wall to the ${side.name}.` };
    lesson.player.redraw();
  }

  async function hint() {
    const cell = walk.place;
    if (cell === exit) return;
    try {
      const { move } = await postJson("api/maze/hint", {
        ...result.params,
        entry: grid.name(cell),
      });
      const toward = SIDES.find((side) => side.letter === move);
      remark = { cell, text: `Hint: go ${toward?.name}.`, toward };
      lesson.player.redraw();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      lesson.form.showError(error);
    }
  }

  board.onSwipe = go;
  board.onTap = (cell) => {
    const [x, y] = [grid.x(cell) - grid.x(walk.place), grid.y(cell) - grid.y(walk.place)];
    const side = SIDES.find((option) => option.x === Math.sign(x) && option.y === Math.sign(y));
    if (side) go(side);
  };
  find("#walk-hint").onclick = hint;
  if (!lesson.state.zoom && board.scale < SMALLEST_WALKABLE_CELL / 2) {
    const cell = walk.trail[walk.trail.length - 1];
    board.camera.moveTo(SMALLEST_WALKABLE_CELL / board.scale, grid.x(cell), grid.y(cell));
  }

  return {
    get last() {
      return walk.trail.length - 1;
    },
    opening: "end",
    press(key) {
      const side = sideOfKey(key);
      if (side) go(side);
      else if (key === "Backspace") walk.undo();
      return Boolean(side) || key === "Backspace";
    },
    draw(step) {
      const trail = walk.trail.slice(0, step + 1);
      const cell = trail[step];
      const said = remark?.cell === cell ? remark : null;
      board.draw((pen) => {
        for (const visited of trail) pen.pixels[visited] = pixel("route-tint");
        pen.line(trail);
        pen.dots((other) => (other === cell ? "walker" : ""));
        pen.current(cell);
        if (said?.toward) pen.ring(grid.beside(cell, said.toward), "hint");
      });
      if (cell === exit) return [compareWithShortest(step, result.figures.moves, "move")];
      const advice = said?.text ?? (step ? "" : "Walk with the arrow keys, WASD or a swipe.");
      return say`You are at ${chip("current", grid.name(cell))} after ${counted(step, "move")}. ${advice}`;
    },
  };
}

/** @param {string} key */
function sideOfKey(key) {
  return ARROWS[key] ?? (key.length === 1 ? SIDES["wdsa".indexOf(key.toLowerCase())] : undefined);
}
