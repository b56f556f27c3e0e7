/** The panels of the DP page: which of them are shown, how they share the room, and what they draw. */

import { find } from "../page/dom.js";
import { counted } from "../plain/numbers.js";
import { HeatMap } from "./heat.js";
import { highlighter, readArrows, routeArrows } from "./moment.js";
import { Panel } from "./panel.js";
import { rollingPicture } from "./rolling.js";
import { isSame } from "./table.js";

/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./moment.js").Moment} Moment */
/** @typedef {import("./main.js").Subject} Subject */

/** With fewer cells than this, scrolling shows a table well enough. */
const WORTH_A_HEAT_MAP = 400;

export class Stage {
  inputs = [new Panel("input"), new Panel("second-input")];
  full = new Panel("table");
  inPlace = new Panel("in-place");
  rolling = new Panel("rolling");
  heat = new HeatMap();
  #layouts = { table: this.full, "in-place": this.inPlace, rolling: this.rolling };
  #holder = find("#panels");
  /** @type {Subject | null} */
  #subject = null;
  /** The layouts that are shown, with spaces between. */
  #shown = "";

  /** @param {() => void} redraw */
  constructor(redraw) {
    new ResizeObserver(() => {
      this.#layOut();
      redraw();
    }).observe(this.#holder);
    this.full.onScroll = () => this.heat.showWindow(this.full.frame.window);
  }

  /** @param {Subject} subject */
  load(subject) {
    const { table, input, result } = subject;
    const { parts, tableShaping } = input;
    [this.#subject, this.#shown] = [subject, ""];
    this.#holder.dataset.shape = result.input.shape;
    this.#holder.style.setProperty("--strips", String(parts[0].shaping.lengths.length));
    this.inputs.forEach((panel, which) => {
      panel.figure.hidden = which >= parts.length;
      if (panel.figure.hidden) return;
      panel.load(parts[which].shaping);
      panel.caption(parts[which].name, "the input");
    });
    this.full.load({ ...tableShaping, hasNotes: Boolean(result.run) });
    this.full.caption("dp", `the table, ${counted(table.size, "cell")}`);
    const digits = Math.max(tableShaping.digits, parts[0].shaping.digits);
    this.inPlace.load({ ...tableShaping, digits });
    this.inPlace.caption("in place", "the input, written over");
    const { columnLabel = String, hasNamedLabels } = tableShaping;
    const row = { lengths: [table.columns], digits: tableShaping.digits, isLoneRow: true };
    this.rolling.load({ ...row, columnLabel, hasNamedLabels });
    const cells = counted(table.columns, "cell");
    const { spare } = result.layouts.rolling;
    this.rolling.caption("row", spare ? `${cells}, and one for the diagonal` : `just ${cells}`);
  }

  /** @param {string[]} layouts */
  show(layouts) {
    if (layouts.join(" ") === this.#shown) return;
    this.#shown = this.#holder.dataset.layouts = layouts.join(" ");
    for (const [name, panel] of Object.entries(this.#layouts))
      panel.figure.hidden = !layouts.includes(name);
    this.#layOut();
  }

  /** The input and the layouts, at a moment of the fill or the traceback. @param {Subject} subject @param {Moment} moment */
  draw({ table, input }, moment) {
    const { step, focus, current } = moment;
    const kindOf = highlighter(moment);
    const isWritten = (/** @type {Place} */ place) => table.stepOf(place) <= step;
    const arrows = [...readArrows(moment), ...routeArrows(moment)];
    this.drawInput(moment);
    this.full.draw({
      focus,
      arrows,
      look: (place) => ({
        text: isWritten(place) ? table.value(place) : isSame(place, current) ? "?" : "",
        kind: kindOf(place) || (isWritten(place) ? "" : "unfilled"),
      }),
    });
    this.inPlace.draw({
      focus,
      arrows,
      look: (place) =>
        isWritten(place)
          ? { text: table.value(place), kind: kindOf(place) }
          : { text: input.slots(place).own, kind: "old" },
    });
    this.rolling.draw(rollingPicture(table, moment));
    this.heat.draw(moment);
    this.full.onScroll();
  }

  /** @param {Moment} moment @param {(place: Place) => string} [kindOf] */
  drawInput(moment, kindOf) {
    this.#subject?.input.parts.forEach((part, which) => {
      this.inputs[which].draw(part.picture(moment, kindOf));
    });
  }

  #layOut() {
    if (!this.#subject) return;
    const { table, result } = this.#subject;
    this.#holder.dataset.arrangement = this.#arrangement(this.#subject);
    this.#showHeatMap(false);
    const showsTheFill = this.#shown === "table" && !result.trial && !result.run;
    this.#showHeatMap(showsTheFill && !this.full.fitsWhole() && table.size >= WORTH_A_HEAT_MAP);
    for (const panel of [...this.inputs, ...Object.values(this.#layouts)]) panel.layOut();
    this.heat.layOut(this.#subject);
  }

  /** @param {boolean} isShown */
  #showHeatMap(isShown) {
    this.heat.figure.hidden = !isShown;
    this.#holder.classList.toggle("mapped", isShown);
  }

  /** One of those in dp.css. A grid stands wherever the cells come out larger. @param {Subject} subject */
  #arrangement({ table, result }) {
    if (result.run) return "tree";
    if (result.input.shape === "strips") return "stacked";
    if (this.#shown === "rolling") return "over-a-row";
    if (!this.inPlace.figure.hidden && !this.full.figure.hidden) return "square";
    const width = this.#holder.clientWidth / table.columns;
    const height = this.#holder.clientHeight / (table.rows + 1);
    return Math.min(width, height / 2) > Math.min(width / 2, height) ? "stacked" : "beside";
  }
}
