/** The Export menu's link to a worksheet on the lesson's own problem. */

import { find } from "../page/dom.js";
import { only, queryOf } from "../plain/params.js";
import { addressOf } from "../state/api.js";

/** @param {import("../plain/params.js").Params} params */
export function showWorksheetLink(params) {
  const query = queryOf(only(params, ["problem", "goal"]));
  find("#worksheet-link").setAttribute("href", addressOf(`worksheet?${query}`));
}
