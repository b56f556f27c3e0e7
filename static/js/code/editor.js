/** The box that holds the user's code. */

import { NumberedText } from "../page/numbered-text.js";
import { backspace, indent, newLine, outdent } from "./indenting.js";

export class Editor extends NumberedText {
  /** After Escape, the next Tab moves the focus as it does anywhere else. */
  #isLeaving = false;

  /** @param {HTMLTextAreaElement} box @param {() => void} run */
  constructor(box, run) {
    super(box);
    box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        run();
      } else this.#press(event);
      if (event.key !== "Shift") this.#isLeaving = event.key === "Escape";
    });
  }

  /** Puts in another text, as one step that can be undone. @param {string} text */
  replaceAll(text) {
    const focused = document.activeElement;
    this.#replace({ from: 0, to: this.box.value.length, insert: text });
    if (focused instanceof HTMLElement && focused !== document.body) focused.focus();
    else this.box.blur();
    this.box.setSelectionRange(0, 0);
    this.box.scrollTo(0, 0);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const tab = event.shiftKey ? outdent : indent;
    const edit = { Tab: this.#isLeaving ? null : tab, Enter: newLine, Backspace: backspace }[
      event.key
    ];
    const { value: text, selectionStart: start, selectionEnd: end } = this.box;
    const replacement = edit?.({ text, start, end });
    if (!replacement) return;
    event.preventDefault();
    this.#replace(replacement);
  }

  /** @param {import("./indenting.js").Replacement} replacement */
  #replace({ from, to, insert, keepsSelected }) {
    if (this.box.value.slice(from, to) === insert) return;
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(from, to);
    // No newer way of changing a text box leaves its undo history whole.
    document.execCommand(insert ? "insertText" : "delete", false, insert);
    if (keepsSelected) this.box.setSelectionRange(from, from + insert.length);
  }
}
