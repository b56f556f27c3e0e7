/** Draws the tables of a run, as large as they will fit. */

import { element, remInPixels } from "../page/dom.js";
import { Pointers } from "./pointers.js";

/** @typedef {import("../records/run_play.js").RunRecord} RunRecord */
/** @typedef {import("../records/run_tables.js").RunTable} RunTable */
/** @typedef {[table: number, row: number, column: number]} At */

const CELL_REMS = [6, 5, 4.2, 3.5, 3, 2.6, 2.2, 1.9];
const LONGEST_TEXT = 14;

/** @type {Record<RunTable["role"], (name: HTMLElement, whose: string) => (Node | string)[]>} */
const CAPTIONS = {
  input: (name) => [name, " · the input"],
  yours: (name, whose) => [name, ` · ${whose}`],
  calls: (name) => [name, " · what it returns"],
  right: () => ["the right table"],
  "your-answers": () => ["your answer to each smaller input"],
  "right-answers": () => ["the right answer to each"],
};

/** @param {RunTable["role"]} role */
const holdsAnswers = (role) => role === "your-answers" || role === "right-answers";

export class Tables {
  /** By table, row and column. @type {HTMLElement[][][]} */
  #cells = [];
  /** What each cell shows now. @type {Map<HTMLElement, string>} */
  #texts = new Map();
  /** @type {HTMLElement[]} */
  #marked = [];
  #pointers = new Pointers();

  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    new ResizeObserver(() => {
      this.#fit();
      this.#reveal();
    }).observe(box);
  }

  /** @param {RunRecord | null} record @param {string} [whose] */
  load(record, whose = "yours") {
    const tables = record?.tables ?? [];
    this.#texts.clear();
    this.#cells = tables.map(({ rows, columns }) =>
      rows.map(() => columns.map(() => element("td"))),
    );
    const figures = tables.map((table, number) => figureOf(table, this.#cells[number], whose));
    // A column is as wide as the longest text that it will ever hold, so nothing moves in play.
    const texts = [
      ...(record?.fixed ?? []),
      ...(record?.steps ?? []).flatMap((step) => step.changes),
    ];
    const widths = tables.map(() => 1);
    for (const [at, text] of texts) {
      widths[at[0]] = Math.max(widths[at[0]], text?.length ?? 0);
      this.#cell(at).dataset.used = "";
    }
    for (const [number, figure] of figures.entries()) {
      figure.style.setProperty("--letters", String(Math.min(LONGEST_TEXT, widths[number])));
    }
    this.#pointers.makeRoom(figures, record?.steps ?? []);
    const answers = figures.filter((_, number) => holdsAnswers(tables[number].role));
    this.box.replaceChildren(...figures);
    if (answers.length) this.box.append(element("div", "answers", ...answers));
    this.#fit();
  }

  /** @param {[At, string | null][]} changes All that there have been, in order. */
  write(changes) {
    /** @type {Map<HTMLElement, string>} */
    const texts = new Map(changes.map(([at, text]) => [this.#cell(at), text ?? ""]));
    for (const cell of new Set([...this.#texts.keys(), ...texts.keys()])) {
      const text = texts.get(cell) ?? "";
      if (text === this.#texts.get(cell)) continue;
      cell.textContent = text;
      cell.title = text.length > LONGEST_TEXT ? text : "";
    }
    this.#texts = texts;
  }

  /** @param {import("./pointers.js").Pointer[]} pointers */
  point(pointers) {
    this.#pointers.show(pointers);
  }

  /** @param {Record<string, At[]>} marks By class. The last cell of all is brought into sight. */
  mark(marks) {
    for (const cell of this.#marked) {
      cell.className = "";
      cell.querySelector(".cross")?.remove();
    }
    this.#marked = Object.entries(marks).flatMap(([name, places]) => {
      const cells = places.map((at) => this.#cell(at));
      for (const cell of cells) cell.classList.add(name);
      return cells;
    });
    for (const cell of this.box.querySelectorAll(".wrong")) cell.append(cross());
    this.#reveal();
  }

  /** @param {At} at */
  #cell([table, row, column]) {
    return this.#cells[table][row][column];
  }

  /** Brings the last marked cell into sight. Unlike `scrollIntoView`, this never moves the page. */
  #reveal() {
    const cell = this.#marked.at(-1);
    if (!cell) return;
    for (const scroller of [cell.closest(".scroller"), this.box]) {
      if (!scroller) continue;
      const [inner, outer] = [cell.getBoundingClientRect(), scroller.getBoundingClientRect()];
      const margin = 2 * remInPixels();
      const shift = (/** @type {number} */ before, /** @type {number} */ after) =>
        Math.min(0, before - margin) + Math.max(0, after + margin);
      scroller.scrollBy(
        shift(inner.left - outer.left, inner.right - outer.right),
        shift(inner.top - outer.top, inner.bottom - outer.bottom),
      );
    }
  }

  #fit() {
    const scrollers = [this.box, ...this.box.querySelectorAll(".scroller")];
    const overflows = (/** @type {Element} */ one) =>
      one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1;
    for (const size of CELL_REMS) {
      this.box.style.setProperty("--cell", `${size}rem`);
      if (!scrollers.some(overflows)) break;
    }
  }
}

/**
 * Makes the cross of a wrong cell. It is a real element, because an export cannot copy what CSS
 * adds.
 */
function cross() {
  return Object.assign(element("span", "cross", "✗"), { role: "img", ariaLabel: "wrong" });
}

/** @param {RunTable} table @param {HTMLElement[][]} cells @param {string} whose */
function figureOf({ name, role, rows, columns, goes_on }, cells, whose) {
  const heading = (/** @type {string} */ label) => element("th", "", label);
  const hasRows = rows[0] !== "" && !(rows.length === 1 && holdsAnswers(role));
  const head = element(
    "tr",
    "",
    ...(hasRows ? [element("td", "corner")] : []),
    ...columns.map(heading),
  );
  const body = rows.map((label, row) =>
    element("tr", "", ...(hasRows ? [heading(label)] : []), ...cells[row]),
  );
  const grid = element("table", "", element("thead", "", head), element("tbody", "", ...body));
  const caption = element("figcaption", "", ...CAPTIONS[role](element("b", "", name), whose));
  const scroller = element("div", "scroller", grid);
  scroller.tabIndex = 0;
  const figure = element("figure", role, caption, scroller);
  if (goes_on) figure.append(element("p", "quiet", "It goes on beyond what is shown."));
  return figure;
}
