/** Files in and out of a page. */

import { Refusal } from "../plain/refusal.js";
import { TAKES_TEXT } from "../player/keys.js";
import { request } from "../state/api.js";
import { warn } from "../state/notices.js";
import { element, findAs } from "./dom.js";

/**
 * Takes text that is dropped, chosen or pasted for any of these fields. What lands outside a
 * field's `#<name>-zone` is for the first.
 * @param {string[]} names
 * @param {(name: string, text: string, source: string) => void} take
 */
export function acceptFiles(names, take) {
  /** @param {string} name @param {File | undefined} file */
  async function read(name, file) {
    if (!file) return;
    try {
      take(name, await textOf(file), file.name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warn(`${file.name} was not opened: ${error.message}`);
    }
  }
  /** @param {Event} event */
  const nameAt = ({ target }) =>
    names.find((name) => target instanceof Element && target.closest(`#${name}-zone`)) ?? names[0];

  for (const name of names) {
    const chooser = findAs(`#${name}-file`, HTMLInputElement);
    chooser.addEventListener("change", async () => {
      await read(name, chooser.files?.[0]);
      // Otherwise the same file, mended and chosen again, would not count as a change.
      chooser.value = "";
    });
  }
  onFileDrop((event) => read(nameAt(event), event.dataTransfer?.files[0]));
  document.addEventListener("paste", (event) => {
    const { clipboardData: pasted, target } = event;
    if (target instanceof Element && target.matches(TAKES_TEXT)) return;
    if (pasted?.files.length) read(nameAt(event), pasted.files[0]);
    else if (pasted?.getData("text")) take(nameAt(event), pasted.getData("text"), "The paste");
  });
}

/** The server decodes it, so that a page reads a file as the command line does. @param {File} file @returns {Promise<string>} */
async function textOf(file) {
  const firstByte = file.slice(0, 1);
  await firstByte.arrayBuffer().catch(() => {
    throw new Refusal("it is a folder, or cannot be read. Drop the files themselves.");
  });
  const options = { method: "POST", body: file };
  return (await request("api/text", options, (response) => response.json())).text;
}

/** @param {(event: DragEvent) => void} dropped */
function onFileDrop(dropped) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging-file", type === "dragover");
      if (type === "drop") dropped(event);
    });
  }
}

/**
 * Saves what a route answers, after any wait for a busy server.
 * @param {string} route
 * @param {string} name
 * @param {(blob: Blob) => Promise<Blob>} [convert]
 */
export async function download(route, name, convert = async (blob) => blob) {
  try {
    const blob = await convert(await request(route, {}, (response) => response.blob()));
    const link = Object.assign(element("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(`${name} was not saved: ${error.message}`);
  }
}
