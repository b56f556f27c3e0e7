/** Files in and out of a page. */

import { Refusal } from "../plain/refusal.js";
import { TAKES_TEXT } from "../player/keys.js";
import { request } from "../state/api.js";
import { warn } from "../state/notices.js";
import { element, findAs } from "./dom.js";

const MOST_FILES = 20;

/** @typedef {import("../records/check.js").FileText & {name: string}} OpenedFile */

/**
 * Takes text that is dropped, chosen or pasted for any of these fields. A file that is plainly a
 * maze file or a config goes to the field of that name. Anything else is for the field whose
 * `#<name>-zone` it lands in, or for the first.
 * @param {string[]} names
 * @param {(texts: Record<string, string>, source: string) => void} take
 */
export function acceptFiles(names, take) {
  /** @param {string} aimedAt @param {FileList | null | undefined} files */
  async function read(aimedAt, files) {
    const opening = [...(files ?? [])].slice(0, MOST_FILES).map(open);
    const opened = (await Promise.all(opening)).filter((file) => file !== null);
    const placed = place(opened, names, aimedAt);
    if (!placed.length || opened.length < opening.length) return;
    const texts = Object.fromEntries(placed.map(([name, file]) => [name, file.text]));
    take(texts, placed.map(([, file]) => file.name).join(" with "));
  }
  /** @param {Event} event */
  const nameAt = ({ target }) =>
    names.find((name) => target instanceof Element && target.closest(`#${name}-zone`)) ?? names[0];

  for (const name of names) {
    const chooser = findAs(`#${name}-file`, HTMLInputElement);
    chooser.multiple = names.length > 1;
    chooser.addEventListener("change", async () => {
      await read(name, chooser.files);
      // Otherwise the same file, mended and chosen again, would not count as a change.
      chooser.value = "";
    });
  }
  onFileDrop((event) => read(nameAt(event), event.dataTransfer?.files));
  document.addEventListener("paste", (event) => {
    const { clipboardData: pasted, target } = event;
    if (target instanceof Element && target.matches(TAKES_TEXT)) return;
    const text = pasted?.getData("text");
    if (pasted?.files.length) read(nameAt(event), pasted.files);
    else if (text) take({ [nameAt(event)]: text }, "The paste");
  });
}

/**
 * The first file for each field that gets one.
 * @param {OpenedFile[]} files @param {string[]} names @param {string} aimedAt
 * @returns {[string, OpenedFile][]}
 */
function place(files, names, aimedAt) {
  const unsorted = files.find(({ kind }) => !kind || !names.includes(kind));
  return names.flatMap((name) => {
    const file = files.find(({ kind }) => kind === name) ?? (name === aimedAt && unsorted);
    return file ? [[name, file]] : [];
  });
}

/**
 * The server decodes it, so that a page reads a file as the command line does.
 * @param {File} file
 * @returns {Promise<OpenedFile | null>} Null once the user has been told why not.
 */
async function open(file) {
  try {
    const firstByte = file.slice(0, 1);
    await firstByte.arrayBuffer().catch(() => {
      throw new Refusal("it is a folder, or cannot be read. Drop the files themselves.");
    });
    const options = { method: "POST", body: file };
    const decoded = await request("api/text", options, (response) => response.json());
    return { ...decoded, name: file.name };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(`${file.name} was not opened: ${error.message}`);
    return null;
  }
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
    save(await convert(await request(route, {}, (response) => response.blob())), name);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(`${name} was not saved: ${error.message}`);
  }
}

/** @param {Blob} blob @param {string} name */
export function save(blob, name) {
  const link = Object.assign(element("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
