/** The column and row numbers of a board. They stay in sight when it is zoomed. */

import { shape } from "../drawing/shapes.js";
import { range } from "../plain/numbers.js";

/** The room that the numbers take on each side, in pixels. */
export const MARGIN = 22;

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500];
const DIGIT_PIXELS = 7;
const HALF_A_WALL = 0.06;

/** @param {import("./board.js").Board} board @param {number} left @param {number} top Where its corner is, in pixels. */
export function axes({ grid, scale, sight }, left, top) {
  const room = DIGIT_PIXELS * (String(Math.max(grid.width, grid.height)).length + 1);
  const stride = STRIDES.find((cells) => cells * scale >= room) ?? Infinity;
  /** @param {number} from @param {number} to */
  const labelled = (from, to) => range(from, to).filter((place) => place % stride === 0);
  const wall = HALF_A_WALL * scale;
  const [x, y] = [Math.max(left - wall - 4, MARGIN - 3), Math.max(top - wall, MARGIN) - 9];
  return [
    ...labelled(sight.left, sight.right).map((column) =>
      shape("text", { class: "column-number", x: left + (column + 0.5) * scale, y }, `${column}`),
    ),
    ...labelled(sight.top, sight.bottom).map((row) =>
      shape("text", { class: "row-number", x, y: top + (row + 0.5) * scale }, `${row}`),
    ),
  ];
}
