/** Watch: the fill, then the traceback. */

import { element } from "../page/dom.js";
import { showCode } from "../player/panels.js";
import { momentAt } from "./moment.js";
import { inColours, sentenceAt } from "./sentences.js";

/** @param {import("./main.js").Setting} setting @returns {import("../player/player.js").Scene} */
export function watchScene(setting) {
  const { lesson, stage, table, result } = setting;
  return {
    last: table.lastStep,
    opening: "play",
    draw(step) {
      const moment = momentAt(table, step);
      const { current } = moment;
      const branch = current && table.case(current);
      stage.draw(setting, moment);
      const { listing } = result.layouts[lesson.params.layout ?? "table"];
      showCode(listing, branch?.tag ?? (step ? "answer" : "setup"));
      const sentence = sentenceAt(setting, step);
      if (!current || !branch?.rolling || stage.rolling.figure.hidden) return sentence;
      const aside = element("span", "aside", ...inColours(setting, current, branch.rolling));
      return [...sentence, " ", aside];
    },
  };
}
