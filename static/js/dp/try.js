/** Try a path: the user's route through the input, judged by the server against the table. */

import { button, find, showFigures } from "../dom.js";
import { unpack } from "../packed.js";
import { chip, say } from "../words.js";
import { routeArrows } from "./stage.js";
import { isSame, moved, nameOf } from "./table.js";

/** @typedef {import("./table.js").Place} Place */
/**
 * @typedef {object} Trial
 * @property {string} noun
 * @property {Record<string, import("./table.js").Source>} moves
 * @property {Place[]} route
 * @property {number[]} totals
 * @property {boolean} finished
 * @property {number} best
 * @property {number | null} slip
 * @property {string} explanation
 * @property {string} greedy
 * @property {import("../packed.js").Packed} ahead
 */

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowDown: "D", ArrowRight: "R", ArrowLeft: "L" };

/** @param {import("./main.js").Setting} setting @returns {import("../player.js").Scene} */
export function tryScene({ lesson, stage, table, result }) {
  const trial = /** @type {Trial} */ (result.trial);
  const ahead = unpack(trial.ahead);
  const last = trial.route.length - 1;

  /** The moves up to the step on screen, or those still on their way to the server. */
  function madeMoves() {
    const wanted = lesson.wanted.route ?? "";
    return wanted === (lesson.state.route ?? "") ? wanted.slice(0, lesson.player.step) : wanted;
  }
  /** @param {string} route @param {"play"} [step] */
  const ask = (route, step) => lesson.change({ route }, { replace: true, step });
  /** @param {string} moves */
  const endOf = (moves) =>
    [...moves].reduce((at, letter) => moved(at, trial.moves[letter]), trial.route[0]);
  /** @param {string} letter */
  function go(letter) {
    if (letter in trial.moves && table.holds(endOf(madeMoves() + letter)))
      ask(madeMoves() + letter);
  }

  stage.input.onClick = (place) => {
    const back = trial.route.findIndex((visited) => isSame(visited, place));
    const letter = Object.keys(trial.moves).find((move) =>
      isSame(endOf(madeMoves() + move), place),
    );
    if (letter) go(letter);
    else if (back >= 0) ask(madeMoves().slice(0, back));
  };
  stage.full.onClick = () => {};
  stage.full.caption(
    "dp",
    result.upward
      ? "the best from each cell onward"
      : "filled from the far corner: the best onward",
  );
  offerMoves(trial, (letter) =>
    lesson.player.scene?.press?.(Object.keys(KEYS).find((key) => KEYS[key] === letter) ?? ""),
  );
  find("#clear-route").onclick = () => ask("");
  find("#greedy").onclick = () => ask(trial.greedy, "play");

  return {
    last,
    opening: "end",
    press(key) {
      if (key === "Backspace") ask(madeMoves().slice(0, -1));
      else go(KEYS[key] ?? "");
      return key in KEYS || key === "Backspace";
    },
    draw(step) {
      const places = trial.route.slice(0, step + 1);
      const isJudged = trial.finished && step === last;
      const slip = isJudged && trial.slip ? trial.route[trial.slip] : null;
      const focus = slip ?? places[step];
      const route = places.map((place) => ({ place, label: "" }));
      const options = Object.values(trial.moves).map((move) => moved(places[step], move));
      stage.drawInput(
        table,
        { step: 0, focus, current: isJudged ? null : focus, reads: [], route },
        (place) => {
          if (isSame(place, slip)) return "slip";
          return options.some((option) => isSame(place, option)) ? "chosen" : "";
        },
      );
      stage.full.draw({
        focus,
        arrows: isJudged ? routeArrows(places) : [],
        look(place) {
          if (!isJudged) return { text: "", kind: "unfilled" };
          return { text: String(ahead[table.index(place)]), kind: judgedKind(trial, place) };
        },
      });
      const who = lesson.state.route === trial.greedy ? "Greedy" : "Your";
      showFigures("#trial", [
        [`${who} ${trial.noun}${isJudged ? "" : " so far"}`, String(trial.totals[step])],
        ["The best route's", String(trial.best)],
      ]);
      if (isJudged) return [verdict(trial)];
      return say`At ${chip("current", nameOf(focus))}, the ${trial.noun} so far is ${String(trial.totals[step])}. Choose the next cell.`;
    },
  };
}

/** Buttons that are already right stay, and so does the focus on one. @param {Trial} trial @param {(letter: string) => void} go */
function offerMoves({ moves }, go) {
  const holder = find("#moves");
  const letters = Object.keys(moves).join("");
  if (holder.dataset.letters === letters) return;
  holder.dataset.letters = letters;
  holder.replaceChildren(
    ...Object.keys(moves).map((letter) =>
      button(() => go(letter), `Go ${moves[letter].name.replace("below", "down")}`),
    ),
  );
}

/** @param {Trial} trial @param {Place} place */
function judgedKind({ route, slip, moves }, place) {
  if (slip && isSame(place, route[slip])) return "slip";
  if (slip && Object.values(moves).some((move) => isSame(place, moved(route[slip - 1], move))))
    return "third winner";
  return route.some((visited) => isSame(place, visited)) ? "route" : "";
}

/** @param {Trial} trial */
function verdict({ totals, best, noun, slip, explanation }) {
  if (!slip) return `Optimal: the ${noun} is ${best}, and no route does better.`;
  return `The ${noun} is ${totals.at(-1)}, but the best is ${best}. ${explanation}`;
}
