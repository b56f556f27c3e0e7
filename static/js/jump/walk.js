/** Walk: the user jumps. */

import { clamp, counted } from "../plain/numbers.js";
import { compareWithShortest, Walk } from "../player/walk.js";
import { chip, say } from "../player/words.js";
import { routeArcs } from "./watch.js";

/** @type {Record<string, number | undefined>} */
const SIGNS = { L: -1, R: 1 };
/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "L", ArrowRight: "R" };

/** @param {import("./main.js").Setting} setting @returns {import("../player/player.js").Scene} */
export function walkScene({ lesson, strip, record, result }) {
  const { values } = record;
  /** @param {number} index @param {string} letter */
  const land = (index, letter) => {
    const sign = SIGNS[letter];
    return sign && values[index] ? index + sign * values[index] : null;
  };
  /** The letter whose jump ends on this cell of the strip. @param {number} from @param {number} cell */
  const letterTo = (from, cell) =>
    Object.keys(SIGNS).find((letter) => {
      const landing = land(from, letter);
      return landing !== null && clamp(landing, -1, values.length) === cell;
    });
  const walk = new Walk(lesson, record.start, land);
  strip.onClick = (cell) => walk.go(letterTo(walk.place, cell) ?? "");

  return {
    get last() {
      return walk.trail.length - 1;
    },
    opening: "end",
    press(key) {
      if (key === "Backspace") walk.undo();
      else walk.go(KEYS[key] ?? "");
      return key in KEYS || key === "Backspace";
    },
    draw(step) {
      const trail = walk.trail.slice(0, step + 1);
      const here = trail[step];
      const options = Object.keys(SIGNS).flatMap((letter) => land(here, letter) ?? []);
      strip.draw({
        focus: here,
        kindOf(index) {
          if (index === clamp(here, -1, values.length)) return "current";
          return letterTo(here, index) ? "queued" : trail.includes(index) ? "route" : "";
        },
        arcs: (_, isSeen) => [
          ...routeArcs(trail, isSeen),
          ...options.map((to) => ({ from: here, to, kind: "second dashed" })),
        ],
      });
      if (!record.holds(here))
        return [compareWithShortest(step, result.escapes[0].jumps.length, "jump")];
      return say`After ${counted(step, "jump")} you are at index ${chip("current", here)}, which holds ${values[here]}. ${advice(trail, values[here], result)}`;
    },
  };
}

/** @param {number[]} trail @param {number} value @param {import("./main.js").JumpResult} result */
function advice(trail, value, { escapes }) {
  const isCircling = trail.indexOf(trail[trail.length - 1]) < trail.length - 1;
  if (value && !isCircling) return "Back or forward?";
  const trouble = value ? "You have been here before." : "You are stuck.";
  return `${trouble} ${escapes.length ? "Undo, and try another way." : "In fact this array has no way out."}`;
}
