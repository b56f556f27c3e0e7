/**
 * Fills all of a problem's fields when its whole input is pasted into one of them, or outside them.
 */

import { only, removing } from "../plain/params.js";
import { Refusal } from "../plain/refusal.js";
import { TAKES_TEXT } from "../player/keys.js";
import { postJson } from "../state/api.js";

/** @typedef {import("../state/lesson.js").Lesson<any>} Lesson */
/**
 * @typedef {object} Split
 * @property {string[]} fields Those that a text fills. There are none unless it is clearly a whole input.
 * @property {import("../plain/params.js").Params} texts What each field gets if it is taken as one.
 */

/** @param {Lesson} lesson @param {() => string[]} fields The names of the problem's fields. */
export function acceptWholeInput(lesson, fields) {
  /** A one-line field loses the line breaks of a paste, so the text is taken from the clipboard. */
  let pasted = "";
  /** @param {string} input @param {string} name @param {string[]} cleared @param {Promise<Split>} splitting */
  function offer(input, name, cleared, splitting) {
    const edit = splitting.then((split) => asEdit(split, name, input));
    lesson.offer({ ...removing(cleared), input }, "The paste", edit);
  }

  document.addEventListener("paste", ({ clipboardData, target }) => {
    pasted = clipboardData?.getData("text") ?? "";
    const isInField = target instanceof Element && target.matches(TAKES_TEXT);
    if (pasted && !isInField) offer(pasted, fields()[0], fields(), splitByField(lesson, pasted));
  });
  document.addEventListener("beforeinput", async ({ target, inputType, data }) => {
    const name = target instanceof Element ? (target.getAttribute("name") ?? "") : "";
    // A phone's keyboard pastes by inserting the text all at once.
    const text = { insertFromPaste: pasted, insertText: data }[inputType] ?? "";
    if (text.length < 2 || !fields().includes(name)) return;
    // A paste that replaces the text of the only field is an ordinary edit, and stays as it was
    // pasted.
    if (fields().length === 1 && isAllSelected(target)) return;
    const before = lesson.input[name] ?? null;
    const splitting = splitUnlessGoneOn(lesson, text);
    const filled = (await splitting).fields;
    if (!filled.length) return;
    lesson.edit({ [name]: before }, { merge: true });
    offer(text, name, filled, splitting);
  });
}

/**
 * If the link was refused, moves its whole input into the fields, where it can be mended.
 * @param {Lesson} lesson It has been started.
 * @param {() => string[]} fields
 */
export async function spreadRefusedLink(lesson, fields) {
  await lesson.answered;
  const { input, standing } = lesson;
  const holder = input.input ? "input" : fields().find((name) => input[name]?.includes("="));
  if (standing !== "refused" || !holder) return;
  const split = await splitByField(lesson, input[holder]);
  const isSplit =
    holder === "input" ? Object.keys(split.texts).length : split.fields.includes(holder);
  if (isSplit && lesson.input === input)
    lesson.edit({ ...split.texts, input: null }, { merge: true });
}

/** @param {EventTarget | null} target */
function isAllSelected(target) {
  const { selectionStart, selectionEnd, value } = /** @type {HTMLInputElement} */ (target);
  return selectionStart === 0 && selectionEnd === value.length;
}

/**
 * The edit that puts each value into its own field. A text that cannot be split goes into one field.
 * @param {Split} split @param {string} name @param {string} input
 * @returns {import("../plain/params.js").Changes}
 */
function asEdit({ texts }, name, input) {
  return { input: null, ...(Object.keys(texts).length ? texts : { [name]: input }) };
}

/**
 * Finds no fields if the user types or clicks before the answer comes.
 * @param {Lesson} lesson @param {string} input
 */
async function splitUnlessGoneOn(lesson, input) {
  const goneOn = new AbortController();
  for (const type of ["beforeinput", "pointerdown"]) {
    const options = { capture: true, signal: goneOn.signal };
    addEventListener(type, () => goneOn.abort(), options);
  }
  try {
    return await splitByField(lesson, input, goneOn.signal);
  } finally {
    goneOn.abort();
  }
}

/**
 * Asks the server which fields a text fills, and with what.
 * @param {Lesson} lesson @param {string} input @param {AbortSignal} [signal]
 * @returns {Promise<Split>}
 */
async function splitByField(lesson, input, signal) {
  const question = { ...only(lesson.input, ["problem", "goal"]), input };
  try {
    return await postJson(`${lesson.route}/paste`, question, signal);
  } catch (error) {
    // The text then stays in one piece, and is judged as it is.
    if (error instanceof Refusal || signal?.aborted) return { fields: [], texts: {} };
    throw error;
  }
}
