/** Files in and out of a page. */

import { Refusal } from "../plain/refusal.js";
import { TAKES_TEXT } from "../player/keys.js";
import { request } from "../state/api.js";
import { addWarning, warn } from "../state/notices.js";
import { element, findAs } from "./dom.js";

const MOST_FILES = 20;
export const THE_PASTE = "The paste";

/** @typedef {import("../records/check.js").FileText & {name: string}} OpenedFile */

/** @type {(event: DragEvent) => void} */
let takeDrop = () => warn("This page opens no files. Copy the file's text, and paste it instead.");

for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    document.body.classList.toggle("dragging-file", type === "dragover");
    // If the file was dropped into an editor, the editor has handled the event already.
    if (type === "drop" && !event.defaultPrevented) takeDrop(event);
    event.preventDefault();
  });
}

/**
 * Takes text that is dropped, chosen or pasted for any of these fields. A text that is plainly a
 * maze file or a config goes to the field of that name. Anything else is for the field whose
 * `#<name>-zone` it lands in, or for the first. Each file that is not used is named, with the reason.
 * @param {string[]} names
 * @param {(texts: Record<string, string>, source: string) => Promise<unknown>} take
 */
export function acceptFiles(names, take) {
  /** @param {string} aimedAt @param {Iterable<File> | null | undefined} given */
  async function read(aimedAt, given) {
    const files = [...(given ?? [])];
    if (files.length > MOST_FILES)
      return warn(`Nothing was opened: that is more than ${MOST_FILES} files.`);
    const outcomes = await Promise.all(files.map(openFile));
    const opened = outcomes.filter((outcome) => "text" in outcome);
    const placed = place(opened, names, aimedAt);
    const used = [...placed.values()];
    const excuses = outcomes.flatMap((file) => {
      if ("text" in file && used.includes(file)) return [];
      return `${file.name} was not opened: ${"text" in file ? whyUnused(file, placed, names) : file.trouble}`;
    });
    if (!used.length) return warn(excuses.join(". "));
    const texts = Object.fromEntries([...placed].map(([name, file]) => [name, file.text]));
    await take(texts, used.map((file) => file.name).join(" with "));
    for (const excuse of excuses) addWarning(excuse);
  }
  /** @param {Event} event */
  const nameAt = ({ target }) =>
    names.find((name) => target instanceof Element && target.closest(`#${name}-zone`)) ?? names[0];

  for (const name of names) {
    const chooser = findAs(`#${name}-file`, HTMLInputElement);
    chooser.multiple = names.length > 1;
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) read(name, chooser.files);
      // Otherwise the same file, mended and chosen again, would not count as a change.
      chooser.value = "";
    });
  }
  takeDrop = (event) => read(nameAt(event), event.dataTransfer?.files);
  document.addEventListener("paste", (event) => {
    const { clipboardData: pasted, target } = event;
    if (target instanceof Element && target.matches(TAKES_TEXT)) return;
    const text = pasted?.getData("text");
    if (pasted?.files.length) read(nameAt(event), pasted.files);
    else if (text) read(nameAt(event), [new File([text], THE_PASTE)]);
  });
}

/**
 * Chooses a file for each field. If several fit, the first is used.
 * @param {OpenedFile[]} files @param {string[]} names @param {string} aimedAt
 * @returns {Map<string, OpenedFile>}
 */
function place(files, names, aimedAt) {
  const unsorted = files.find(({ kind }) => !kind || !names.includes(kind));
  return new Map(
    names.flatMap((name) => {
      const file = files.find(({ kind }) => kind === name) ?? (name === aimedAt && unsorted);
      return file ? [[name, file]] : [];
    }),
  );
}

/** @param {OpenedFile} file @param {Map<string, OpenedFile>} placed @param {string[]} names */
function whyUnused({ kind }, placed, names) {
  if (names.length === 1) return "this page opens one file at a time";
  if (kind && placed.has(kind)) return `this page opens one ${kind} file at a time`;
  return "it is neither a maze file nor a config";
}

/**
 * The server decodes it, so that a page reads a file as the command line does.
 * @param {File} file
 * @returns {Promise<OpenedFile | {name: string, trouble: string}>}
 */
export async function openFile(file) {
  try {
    const firstByte = file.slice(0, 1);
    await firstByte.arrayBuffer().catch(() => {
      throw new Refusal("it is a folder, or cannot be read. Drop the files themselves");
    });
    const options = { method: "POST", body: file };
    const decoded = await request("api/text", options, (response) => response.json());
    return { ...decoded, name: file.name };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { name: file.name, trouble: error.message };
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
