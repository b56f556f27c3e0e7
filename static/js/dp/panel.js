/** A grid of rounded cells. Where they do not fit it scrolls, and only those in sight are drawn. */

import { dataOfCell, paint, shape, svgElement } from "../drawing/shapes.js";
import { element, find, remInPixels } from "../page/dom.js";
import { arrowShape, cellShape, footnoteShapes, labelShapes, moreShapes } from "./cells.js";
import { PanelCursor } from "./cursor.js";
import { AXES, Frame } from "./frame.js";
import { isSame, nameOf } from "./table.js";

/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./frame.js").Shaping} Shaping */
/**
 * @typedef {object} PanelPicture
 * @property {Place} focus It is scrolled into sight.
 * @property {(place: Place) => import("./cells.js").Look} look
 * @property {import("./cells.js").Arrow[]} [arrows]
 * @property {import("./cells.js").Footnote[]} [footer]
 */

export class Panel {
  /** @type {(place: Place, cell: Element) => void} */
  onClick = () => {};
  /** For a cell of the input, where that is drawn above the table. @type {Panel["onClick"]} */
  onHeaderClick = () => {};
  onScroll = () => {};
  /** @type {Shaping} */
  #shaping = { ends: [1], digits: 1 };
  frame = new Frame(this.#shaping, { width: 0, height: 0 }, 1);
  /** @type {PanelPicture | null} */
  #picture = null;
  #revealed = "";
  #svg = svgElement("svg", "drawing");
  /** As large as all the cells, which gives the scroller its range. */
  #extent = element("div", "extent", this.#svg);
  #scroller = element("div", "scroller", this.#extent);
  #spoken = element("p", "visually-hidden");
  #cursor = new PanelCursor(this.#scroller, {
    nearest: (place) => this.frame.nearest(place),
    start: () => this.#picture?.focus ?? [0, 0],
    show: () => this.#showCursor(),
    click: (place) => this.#click(place),
  });

  /** @param {string} name */
  constructor(name) {
    this.figure = find(`#${name}-panel`);
    find(".cells", this.figure).append(this.#scroller, this.#spoken);
    this.#scroller.role = "application";
    this.#scroller.ariaLabel = `The ${name} cells. The arrow keys move, and Enter clicks.`;
    this.#spoken.ariaLive = "polite";
    this.#scroller.addEventListener("scroll", () => this.#followScroll());
    this.#svg.addEventListener("click", (event) => {
      const [i, j] = [dataOfCell(event, "i"), dataOfCell(event, "j")];
      if (i !== null && j !== null) this.#click([i, j]);
    });
  }

  get #isWhole() {
    return AXES.every((axis) => !this.frame.slack[axis]);
  }

  /** @param {string} name @param {string} text */
  caption(name, text) {
    find("figcaption", this.figure).replaceChildren(element("b", "", name), ` · ${text}`);
  }

  /** @param {Shaping} shaping */
  load(shaping) {
    this.#shaping = shaping;
    this.#picture = null;
  }

  /** Chooses the size of the cells. */
  layOut() {
    const { scroll } = this.frame;
    this.#resize({ width: 0, height: 0 }, { x: 0, y: 0 });
    this.#measure();
    // A scroll bar has now taken some of the room.
    if (!this.#isWhole) this.#measure();
    for (const axis of AXES)
      this.frame.scroll[axis] = Math.min(scroll[axis], this.frame.slack[axis]);
    this.#scroller.scrollTo(this.frame.scroll.x, this.frame.scroll.y);
  }

  /** Whether all the cells fit into the panel's current size. The scroll position is kept. */
  fitsWhole() {
    const { scroll } = this.frame;
    this.layOut();
    this.frame.scroll = scroll;
    return this.#isWhole;
  }

  /** @param {PanelPicture} picture */
  draw(picture) {
    this.#picture = picture;
    const { focus, arrows = [] } = picture;
    const read = arrows.filter(({ to }) => to === focus).map(({ from }) => from);
    const cursor = this.#cursor.place;
    this.#reveal(cursor ?? focus, cursor ? [] : read);
    this.#paint();
  }

  #measure() {
    const room = { width: this.#scroller.clientWidth, height: this.#scroller.clientHeight };
    this.frame = new Frame(this.#shaping, room, remInPixels());
    this.#resize(room, this.frame.slack);
  }

  /** @param {{width: number, height: number}} room @param {{x: number, y: number}} slack */
  #resize({ width, height }, slack) {
    Object.assign(this.#svg.style, { width: `${width}px`, height: `${height}px` });
    const whole = { width: `${width + slack.x}px`, height: `${height + slack.y}px` };
    Object.assign(this.#extent.style, whole);
    this.#scroller.style.overflowX = slack.x ? "scroll" : "hidden";
    this.#scroller.style.overflowY = slack.y ? "scroll" : "hidden";
  }

  /** @param {Place} focus @param {Place[]} others These are brought into sight too, if they fit. */
  #reveal(focus, others) {
    const { scroll, sight } = this.frame;
    const wanted = JSON.stringify([focus, others, this.frame.slack]);
    // Until the step changes, stay where the user has scrolled to.
    if (wanted === this.#revealed || !sight.x) return;
    this.#revealed = wanted;
    const before = { ...scroll };
    this.frame.reveal(focus, !this.frame.touches(focus, focus));
    for (const place of [...others, focus]) this.frame.reveal(place, false);
    if (scroll.x !== before.x || scroll.y !== before.y) this.#scroller.scrollTo(scroll.x, scroll.y);
  }

  #followScroll() {
    const now = { x: this.#scroller.scrollLeft, y: this.#scroller.scrollTop };
    if (AXES.every((axis) => Math.abs(now[axis] - this.frame.scroll[axis]) < 1)) return;
    this.frame.scroll = now;
    this.#paint();
    this.onScroll();
  }

  #showCursor() {
    const { place } = this.#cursor;
    if (place && this.#picture) {
      this.#reveal(place, []);
      this.#spoken.textContent = `${nameOf(place)}: ${this.#picture.look(place).text || "empty"}`;
    }
    this.#paint();
    this.onScroll();
  }

  /** @param {Place} place */
  #click(place) {
    const cell = this.#svg.querySelector(`[data-i="${place[0]}"][data-j="${place[1]}"] rect`);
    if (cell) (place[0] < 0 ? this.onHeaderClick : this.onClick)(place, cell);
  }

  #paint() {
    const { frame } = this;
    const { corner, sight } = frame;
    if (!this.#picture || !sight.x || !sight.y) return paint(this.#svg, []);
    const { look, arrows = [], footer = [] } = this.#picture;
    const cursor = this.#cursor.place;
    const cells = frame.rowsInSight.flatMap((i) =>
      frame.columnsInSight(i).map((j) => {
        const seen = look([i, j]);
        const kind = isSame([i, j], cursor) ? `${seen.kind} cursor` : seen.kind;
        return cellShape(frame, [i, j], { ...seen, kind });
      }),
    );
    const inSight = arrows.filter(({ from, to }) => frame.touches(from, to));
    const layers = [cells, inSight.map((arrow) => arrowShape(frame, arrow)), moreShapes(frame)];
    paint(this.#svg, [
      // An inner <svg> cuts off what is scrolled out of sight.
      shape("svg", { ...corner, width: sight.x, height: sight.y }, layers.map(group)),
      group(labelShapes(frame)),
      group(footnoteShapes(frame, footer)),
    ]);
  }
}

/** @param {import("../drawing/shapes.js").Shape[]} shapes */
const group = (shapes) => shape("g", {}, shapes);
