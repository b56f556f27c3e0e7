/** A page's state: the parameters of its link, as text. */

/** @typedef {Record<string, string>} Params */

/** @param {Params} params @param {(name: string, value: string) => boolean} keeps @returns {Params} */
const filter = (params, keeps) =>
  Object.fromEntries(Object.entries(params).filter(([name, value]) => keeps(name, value)));

/** @param {Params} params @param {string[]} [names] */
export const only = (params, names = []) => filter(params, (name) => names.includes(name));

/** @param {Params} params @param {string[]} [names] */
export const without = (params, names = []) => filter(params, (name) => !names.includes(name));

/** With the changes made; a blank one takes its parameter away. @param {Params} params @param {Params} changes */
export const changed = (params, changes) =>
  filter({ ...params, ...changes }, (name) => changes[name] !== "");

/** @param {Params} params */
export const queryOf = (params) => String(new URLSearchParams(params)).replaceAll("%2C", ",");
