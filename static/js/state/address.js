/** Keeps a page's state in its address. */

import { holdsInput, packFragment, unpackFragment } from "../plain/fragment.js";
import { only, queryOf, without } from "../plain/params.js";

/** @typedef {import("../plain/params.js").Params} Params */

// gunicorn refuses a request line of more than 4,094 bytes.
const LONGEST_LINK = 4000;
const ROOM_FOR_STEP = "&step=10000000".length;
const ALWAYS_READABLE = ["problem", "layout", "view"];

// Browsers drop or refuse history writes past about 100 in 10 seconds.
const BURST = { writes: 80, ms: 10_000 };
const LAZY_MS = 400;

/** @returns {Promise<Params>} */
export async function readAddress() {
  const { search, hash } = location;
  const packed = holdsInput(hash) ? await unpackFragment(hash) : "";
  return Object.fromEntries([...new URLSearchParams(packed), ...new URLSearchParams(search)]);
}

export class Address {
  #query = "";
  #fragment = "";
  #step = 0;
  #isKnown = false;
  /** @type {number[]} */
  #writeTimes = [];
  #timer = 0;
  #packing = Promise.resolve();

  /** @param {string} path @param {boolean} alwaysPacked */
  constructor(path, alwaysPacked) {
    this.path = path;
    this.alwaysPacked = alwaysPacked;
  }

  /** @param {Params} params @param {number} step @param {boolean} isNewEntry */
  setState(params, step, isNewEntry) {
    if (isNewEntry) this.#flush();
    this.forget();
    this.#step = step;
    const packing = this.#spell(params).then(([query, fragment]) => {
      if (this.#packing !== packing) return;
      const isSame = query === this.#query && fragment === this.#fragment;
      [this.#query, this.#fragment, this.#isKnown] = [query, fragment, true];
      if (isNewEntry && !isSame) history.pushState(null, "", this.#url());
      else this.#write();
    });
    this.#packing = packing;
  }

  /** @param {number} step @param {boolean} isSettled Otherwise more steps are about to follow. */
  setStep(step, isSettled) {
    this.#step = step;
    if (isSettled) this.#write();
    else this.#writeLater();
  }

  /** Writes nothing more until the next state, since the address now belongs to another. */
  forget() {
    clearTimeout(this.#timer);
    [this.#timer, this.#isKnown, this.#packing] = [0, false, Promise.resolve()];
  }

  async link() {
    await this.#packing;
    return this.#isKnown ? new URL(this.#url(), location.href).href : location.href;
  }

  /** @param {Params} params @returns {Promise<[string, string]>} The query and the fragment. */
  async #spell(params) {
    const whole = queryOf(params);
    const length = `${location.origin}${this.path}?${whole}`.length + ROOM_FOR_STEP;
    if (length <= LONGEST_LINK && !this.alwaysPacked) return [whole, ""];
    const packed = await packFragment(queryOf(without(params, ALWAYS_READABLE)));
    return [queryOf(only(params, ALWAYS_READABLE)), packed];
  }

  #url() {
    return `${this.path}?${this.#query}${this.#query && "&"}step=${this.#step}${this.#fragment}`;
  }

  #write() {
    this.#writeTimes = this.#writeTimes.filter((time) => time > performance.now() - BURST.ms);
    if (this.#writeTimes.length < BURST.writes) this.#flush();
    else this.#writeLater();
  }

  #writeLater() {
    this.#timer ||= setTimeout(() => this.#flush(), LAZY_MS);
  }

  #flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#isKnown) return;
    this.#writeTimes.push(performance.now());
    history.replaceState(null, "", this.#url());
  }
}
