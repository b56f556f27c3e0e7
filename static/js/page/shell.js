/** What surrounds every lesson: menus, the clipboard and full screen. */

import { element, find, findAll, onClick } from "./dom.js";

const CONFIRMATION_MS = 1500;

export function setUpShell() {
  onClick("#full-screen", () => project(!isProjecting()));
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) project(false);
  });
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && !target.closest(".menu :is(summary, label)")) closeMenus();
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    closeMenus();
    project(false);
  });
}

/** @param {HTMLElement} trigger @param {() => string | Promise<string>} text */
export function copyOnClick(trigger, text) {
  const label = trigger.textContent;
  let confirmation = 0;
  trigger.addEventListener("click", async () => {
    const isCopied = await copy(await text());
    trigger.textContent = isCopied ? "Copied" : "Not copied";
    clearTimeout(confirmation);
    confirmation = setTimeout(() => trigger.replaceChildren(label ?? ""), CONFIRMATION_MS);
  });
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP from another machine has no clipboard API.
    const holder = element("textarea", "visually-hidden", text);
    const focused = document.activeElement;
    find(".masthead").append(holder);
    holder.select();
    const isCopied = document.execCommand("copy");
    holder.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }
}

function closeMenus() {
  for (const menu of findAll(".menu[open]")) menu.removeAttribute("open");
}

const isProjecting = () => document.documentElement.classList.contains("projector");

/** The layout changes even where the browser refuses to fill the screen. @param {boolean} isOn */
function project(isOn) {
  document.documentElement.classList.toggle("projector", isOn);
  find("#full-screen").setAttribute("aria-pressed", String(isOn));
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}
