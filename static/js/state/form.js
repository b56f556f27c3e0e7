/** The page's inputs: what the user has changed in them, and the message at a field. */

import { showTrouble } from "../page/banners.js";
import { findAll, findAs } from "../page/dom.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

export const TYPING_PAUSE_MS = 450;

export class Form {
  element = findAs("#inputs", HTMLFormElement);
  /** The values that made the picture on the stage. */
  #accepted = this.values();
  #typing = 0;

  /** @param {(control: Control) => void} onEdit @param {(name: string, value: string) => string} spell */
  constructor(onEdit, spell) {
    this.spell = spell;
    const edited = (/** @type {Control} */ control) => {
      clearTimeout(this.#typing);
      onEdit(control);
    };
    for (const control of this.#controls()) {
      control.addEventListener("change", () => edited(control));
      control.addEventListener("keydown", (event) => {
        if (control.type !== "text" || !("key" in event) || event.key !== "Enter") return;
        // Left to itself, a browser may press the form's first visible button: New maze.
        event.preventDefault();
        edited(control);
      });
      control.addEventListener("input", () => {
        clearTimeout(this.#typing);
        // A field that is blank for a moment is about to be typed in, not to take its default.
        if (!["text", "textarea"].includes(control.type) || !control.value.trim()) return;
        this.#typing = setTimeout(() => edited(control), TYPING_PAUSE_MS);
      });
    }
    this.element.addEventListener("submit", (event) => event.preventDefault());
  }

  /** @returns {Params} */
  values() {
    const inUse = this.#controls().filter(
      (control) => !control.matches(":disabled, [type=radio]:not(:checked)"),
    );
    return Object.fromEntries(inUse.map((control) => [control.name, readControl(control)]));
  }

  /** The values that differ from those behind the picture. @returns {Params} */
  edits() {
    const differs = (/** @type {string[]} */ [name, value]) => value !== this.#accepted[name];
    return Object.fromEntries(Object.entries(this.values()).filter(differs));
  }

  /** A blank value puts a control back to its default. @param {Params} params */
  write(params) {
    for (const control of this.#controls()) {
      if (!(control.name in params)) continue;
      const value = params[control.name] || control.dataset.default || "";
      if (isCheckable(control)) control.checked = control.value === value;
      else control.value = this.spell(control.name, value);
    }
  }

  /** @param {Params} params */
  writeAll(params) {
    clearTimeout(this.#typing);
    this.write({
      ...Object.fromEntries(this.#controls().map(({ name }) => [name, ""])),
      ...params,
    });
    this.#accepted = this.values();
  }

  /**
   * Follows an answer from the server, but leaves alone what was typed, before or since.
   * @param {Params} sent The form's values when the request left.
   * @param {Params} asked
   * @param {Params} before
   * @param {Params} after
   */
  accept(sent, asked, before, after) {
    const now = this.values();
    for (const name in now) {
      if (now[name] !== sent[name]) continue;
      const isUntouched = sent[name] === this.#accepted[name];
      if (!asked[name]?.trim() || (isUntouched && after[name] !== before[name])) {
        this.write({ [name]: after[name] ?? "" });
        sent[name] = this.values()[name];
      }
    }
    this.#accepted = sent;
  }

  /** At its field if that is on the page, else over the stage. @param {import("../plain/refusal.js").Refusal} refusal */
  showError({ message, field }) {
    this.clearErrors();
    const slot = document.getElementById(`${field}-error`);
    if (!slot) return showTrouble(message);
    slot.textContent = message;
    slot.closest("details")?.setAttribute("open", "");
    document.getElementById(field ?? "")?.setAttribute("aria-invalid", "true");
    if (!slot.offsetParent) showTrouble(message);
  }

  clearErrors() {
    showTrouble("");
    for (const slot of findAll(".error")) slot.textContent = "";
    for (const control of findAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
  }

  #controls() {
    const named = [...this.element.elements].filter((control) =>
      control.matches("[name]:not(button)"),
    );
    return /** @type {Control[]} */ (named);
  }
}

/** @param {Control} control @returns {control is HTMLInputElement & {type: "radio" | "checkbox"}} */
const isCheckable = (control) => ["radio", "checkbox"].includes(control.type);

/** @param {Control} control */
export function readControl(control) {
  return isCheckable(control) && control.type === "checkbox"
    ? String(control.checked)
    : control.value;
}
