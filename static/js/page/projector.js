/** Full screen: the stage alone, or with the code and the queue beside it. */

import { find, onClick } from "./dom.js";

const { classList } = document.documentElement;

export function setUpProjector() {
  onClick("#full-screen", () => project(!classList.contains("projector")));
  onClick("#keep-code", (toggle) => {
    toggle.setAttribute("aria-pressed", String(classList.toggle("with-code")));
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) project(false);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) project(false);
  });
}

/** The layout changes even where the browser refuses to fill the screen. @param {boolean} isOn */
function project(isOn) {
  classList.toggle("projector", isOn);
  find("#full-screen").setAttribute("aria-pressed", String(isOn));
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}
