/** Predict: a search that stops to ask which cell is next. */

import { drawSearch, drawWave } from "../search/picture.js";
import { nextCellQuestion } from "../search/questions.js";
import { SearchRecord } from "../search/record.js";
import { narrate } from "../search/words.js";

/** @param {import("./main.js").Setting} setting @returns {import("../player/player.js").Scene} */
export function predictScene({ lesson, boards: [board], grid, result }) {
  const record = new SearchRecord(grid, result.searches[0]);
  board.onTap = (cell) => lesson.quiz.pick(String(cell));
  return {
    last: record.last,
    opening: "start",
    ask: (step) => (step < record.taken.length ? [nextCellQuestion(record, step)] : []),
    draw(step) {
      board.draw((pen) => {
        drawWave(pen, record, step);
        drawSearch(pen, record, step, lesson.params.path !== "false");
      });
      return narrate(record, step, result.figures.moves);
    },
  };
}
