/** Talks to our server, and waits in plain sight while it is slow or busy. */

import { showProgress } from "../page/banners.js";
import { Refusal } from "../plain/refusal.js";
import { asJsonPost, fetchOnce } from "./head-start.js";

const PATIENCE_MS = 250;
const GONE = "The server does not answer. Is Wayout still running? What you typed is kept.";

/** A route's address, under whatever prefix we are served. @param {string} route */
export const addressOf = (route) => document.body.dataset.root + route;

/** @param {string} route @param {object} values @param {AbortSignal} [signal] */
export function postJson(route, values, signal) {
  return request(route, asJsonPost(values, signal), (response) => response.json());
}

/**
 * Throws a Refusal, or an AbortError once the signal in `options` has fired.
 * @template T
 * @param {string} route
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<T>} read
 */
export async function request(route, options, read) {
  let slow = 0;
  function send() {
    slow = setTimeout(() => showProgress("Working on it…"), PATIENCE_MS);
    return fetchOnce(addressOf(route), options);
  }
  try {
    let response = await send();
    while (response.status === 503) {
      clearTimeout(slow);
      showProgress("The server is busy. Waiting for a turn…");
      await wait(Number(response.headers.get("Retry-After")) || 2, options.signal);
      response = await send();
    }
    if (!response.ok) throw await refusalIn(response);
    return await read(response);
  } catch (error) {
    throw error instanceof Refusal || options.signal?.aborted ? error : new Refusal(GONE);
  } finally {
    clearTimeout(slow);
    showProgress("");
  }
}

/** @param {Response} response */
async function refusalIn(response) {
  // A proxy in between answers in HTML.
  const body = await response.json().catch(() => null);
  if (body?.error) return new Refusal(body.error.message, body.error.field);
  return new Refusal(response.status === 413 ? "That is more than the server takes." : GONE);
}

/** Spread a little, so that a classroom does not ask again as one. @param {number} seconds @param {AbortSignal | null} [signal] */
function wait(seconds, signal) {
  return new Promise((resume) => {
    setTimeout(resume, seconds * 1000 + Math.random() * 500);
    signal?.addEventListener("abort", resume);
  });
}
