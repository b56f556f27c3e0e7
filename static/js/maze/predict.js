/** Predict: a search that stops to ask which cell is next. */

import { drawSearch, drawWave } from "../board/search-picture.js";
import { nextCellQuestion } from "../board/search-questions.js";
import { SearchRecord } from "../board/search-record.js";
import { narrate } from "../board/search-words.js";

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
