/** Takes text that is pasted or dropped beside the editor. */

import { find } from "../page/dom.js";
import { openFile } from "../page/files.js";
import { TAKES_TEXT } from "../player/keys.js";
import { warn } from "../state/notices.js";
import { looksLikeCode } from "./kinds.js";

/** @typedef {import("../state/lesson.js").Lesson<any>} Lesson */

/**
 * On a lesson's page, puts code that is pasted or dropped outside the editor into the editor.
 * @param {Lesson} lesson
 * @param {() => Promise<import("./card.js").CodeCard | undefined>} fetchCard
 * @param {boolean} inEveryView False if the page's other views take pastes too, such as a map
 *   written as code.
 */
export function acceptCode(lesson, fetchCard, inEveryView) {
  /** @param {string} code */
  async function bringIn(code) {
    // The editor must first hold the old code, for Ctrl+Z to bring that back.
    lesson.edit({ view: "code" });
    const card = await fetchCard();
    if (!card) return;
    await card.load();
    card.keepAsDrafts(code);
    lesson.edit({ code, function: null });
    await lesson.answered;
    card.editor?.focus();
    find("#solution").scrollIntoView({ block: "nearest" });
  }
  onPaste((text) => {
    if (!inEveryView && lesson.view !== "code") return false;
    const isTaken = looksLikeCode(text) && !document.activeElement?.matches(TAKES_TEXT);
    if (isTaken) bringIn(text);
    return isTaken;
  });
  onFileDropped(lesson, ({ name, text }) => {
    if (looksLikeCode(text)) bringIn(text);
    else warn(`${name} was not opened: Wayout found no function in it`);
  });
}

/**
 * Offers each paste to `take`, before the page's and the editor's own handlers get it.
 * @param {(text: string) => boolean} take True if it took the text.
 */
export function onPaste(take) {
  /** @param {ClipboardEvent} event */
  function offer(event) {
    if (!take(event.clipboardData?.getData("text") ?? "")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  document.addEventListener("paste", offer, { capture: true });
}

/** For a file that is dropped anywhere in the view of your code. @param {Lesson} lesson @param {(file: {name: string, text: string}) => void} take */
export function onFileDropped(lesson, take) {
  /** @param {DragEvent} event */
  async function open(event) {
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file || lesson.view !== "code") return;
    event.preventDefault();
    if (others.length) return warn("Nothing was opened: drop one file at a time.");
    const opened = await openFile(file);
    if ("trouble" in opened) warn(`${file.name} was not opened: ${opened.trouble}`);
    else take(opened);
  }
  document.addEventListener("drop", open, { capture: true });
}
