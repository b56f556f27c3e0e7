/** Help opens from its button, and on "?" unless that is being typed. */

import { TAKES_TEXT } from "../player/keys.js";
import { find, findAs, onClick } from "./dom.js";

export function setUpHelp() {
  onClick("#help", () => findAs("#help-dialog", HTMLDialogElement).showModal());
  document.addEventListener("keydown", ({ key, target }) => {
    const isBusy = target instanceof Element && target.closest(`dialog, ${TAKES_TEXT}`);
    if (key === "?" && !isBusy) find("#help").click();
  });
}
