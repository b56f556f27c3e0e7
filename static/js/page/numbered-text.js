/** Line numbers beside a text box, and a way to point at a line. See `numbered_text.html`. */

import { element } from "./dom.js";

export class NumberedText {
  #numbers = element("div", "line-numbers");
  #lit = element("div", "lit-line");
  /** @type {number | null} */
  #litLine = null;
  #lineCount = 1;

  /** @param {HTMLTextAreaElement} box */
  constructor(box) {
    this.box = box;
    this.cover = element("div", "numbered-cover", this.#lit, this.#numbers);
    this.cover.ariaHidden = "true";
    box.after(this.cover);
    box.addEventListener("input", () => {
      this.mark(null);
      this.refresh();
    });
    box.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(box);
    this.refresh();
  }

  /** To be called when a script has set the text, which fires no event. */
  refresh() {
    this.#lineCount = this.box.value.split("\n").length;
    const digits = Math.max(2, String(this.#lineCount).length);
    this.box.parentElement?.style.setProperty("--digits", String(digits));
    this.#draw();
  }

  /**
   * Lights a line, and scrolls the box to it. Neither the page nor the focus moves.
   * @param {number | null} line From 1, or null for none.
   */
  mark(line) {
    this.#litLine = line;
    this.#lit.replaceChildren();
    if (line !== null) {
      this.box.scrollTop = (line - 0.5) * this.#lineHeight() - this.box.clientHeight / 2;
    }
    this.#draw();
  }

  /**
   * Marks a line and selects a piece of it, which shows even while the focus is elsewhere.
   * @param {{line: number, column: number, length: number}} span From 1.
   */
  select({ line, column, length }) {
    const lines = this.box.value.split("\n", line);
    const text = lines.pop() ?? "";
    const start = lines.reduce((sum, above) => sum + above.length + 1, column - 1);
    this.box.setSelectionRange(start, start + length);
    this.mark(line);
    const piece = element("mark", "", text.slice(column - 1, column - 1 + length));
    this.#lit.append(text.slice(0, column - 1), piece);
    const { clientWidth } = this.box;
    const isInSight = piece.offsetLeft < clientWidth * 0.9;
    this.box.scrollLeft = isInSight ? 0 : piece.offsetLeft - clientWidth * 0.6;
    this.#draw();
  }

  /** Only the numbers in sight are made, since a text may have a million lines. */
  #draw() {
    const { scrollTop, scrollLeft, clientWidth, clientHeight } = this.box;
    const height = this.#lineHeight();
    const first = Math.max(1, Math.floor(scrollTop / height));
    const last = Math.min(this.#lineCount, first + Math.ceil(clientHeight / height) + 1);
    const numbers = Array.from({ length: last - first + 1 }, (_, place) => first + place);
    this.#numbers.textContent = numbers.join("\n");
    this.#numbers.style.top = `${(first - 1) * height - scrollTop}px`;
    this.#lit.hidden = this.#litLine === null;
    this.#lit.style.top = `${((this.#litLine ?? 1) - 1) * height - scrollTop}px`;
    this.#lit.style.left = `${-scrollLeft}px`;
    // The cover stops short of the scroll bars.
    Object.assign(this.cover.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
  }

  #lineHeight() {
    return Number.parseFloat(getComputedStyle(this.box).lineHeight);
  }
}
