/** Follows the one-time preparation of the server's sandbox. The first request starts it. */

import { element } from "../page/dom.js";
import { addressOf } from "../state/api.js";

/** @typedef {{state: "ready" | "preparing" | "failed", message: string, step: number, steps: number}} Progress */

const POLL_MS = 1000;

export class Sandbox {
  /** Null while it is not known. @type {Progress | null} */
  progress = null;
  #isWatching = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Asks the server every second, for as long as there is a reason to. @param {() => boolean} isWanted */
  async watch(isWanted) {
    if (this.#isWatching) return;
    this.#isWatching = true;
    while (isWanted()) {
      const before = this.progress;
      this.progress = await askServer();
      if (JSON.stringify(before) !== JSON.stringify(this.progress)) this.#onChange();
      if (!this.progress) break;
      await new Promise((resume) => setTimeout(resume, POLL_MS));
    }
    this.#isWatching = false;
  }

  /**
   * A sentence with a progress bar, or null if the sandbox is not being prepared.
   * @param {boolean} isRunWaiting
   * @returns {import("../player/words.js").Sentence | null}
   */
  describePreparation(isRunWaiting) {
    if (this.progress?.state !== "preparing") return null;
    const { message, step, steps } = this.progress;
    const bar = Object.assign(element("progress"), {
      max: steps,
      value: step,
      ariaLabel: "Preparing the sandbox",
    });
    const meanwhile = isRunWaiting
      ? "Your code will run when it is done."
      : "You can type and press Run meanwhile.";
    return [`${message} ${meanwhile}`, bar];
  }
}

/**
 * Asks for the sandbox's state, without showing a notice. If the server is gone, it returns null,
 * and leaves Run to report that.
 * @returns {Promise<Progress | null>}
 */
function askServer() {
  return fetch(addressOf("api/sandbox"))
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}
