/** Sends requests to our server, and shows a message while it is slow or busy. */

import { Refusal } from "../plain/refusal.js";
import { showProgress } from "./notices.js";

const PATIENCE_MS = 250;
const GONE = "The server does not answer. Is Wayout still running? What you typed is kept.";

/**
 * The message to show for each request that the user is waiting for.
 * @type {Map<RequestInit, string>}
 */
const waits = new Map();

/** A route's address, under whatever prefix we are served. @param {string} route */
export const addressOf = (route) => document.body.dataset.root + route;

/** @param {string} route @param {object} values @param {AbortSignal} [signal] */
export function postJson(route, values, signal) {
  return request(route, withJson(values, signal), (response) => response.json());
}

/**
 * For a request that the user does not wait for. The page shows no progress for it.
 * @param {string} route
 * @param {object} values
 * @param {AbortSignal} signal
 */
export function postJsonQuietly(route, values, signal) {
  const ignore = () => undefined;
  return request(route, withJson(values, signal), (response) => response.json(), ignore);
}

/** @param {object} values @param {AbortSignal} [signal] */
function withJson(values, signal) {
  const headers = { "Content-Type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(values), signal };
}

/**
 * Throws a Refusal, or an AbortError once the signal in `options` has fired.
 * @template T
 * @param {string} route
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<T>} read
 */
export async function request(route, options, read, noteWait = showWait) {
  let slow = 0;
  function send() {
    slow = setTimeout(() => noteWait(options, "Working on it…"), PATIENCE_MS);
    const headers = { ...options.headers, "Wayout-Words": "form" };
    return fetch(addressOf(route), { ...options, headers });
  }
  try {
    let response = await send();
    while (response.status === 503 && response.headers.has("Retry-After")) {
      clearTimeout(slow);
      noteWait(options, "The server is busy. Waiting for a turn…");
      await wait(Number(response.headers.get("Retry-After")) || 2, options.signal);
      response = await send();
    }
    if (!response.ok) throw await refusalIn(response);
    return await read(response);
  } catch (error) {
    throw error instanceof Refusal || options.signal?.aborted ? error : new Refusal(GONE);
  } finally {
    clearTimeout(slow);
    noteWait(options, "");
  }
}

/** @param {RequestInit} options @param {string} text Blank once the wait is over. */
function showWait(options, text) {
  if (text) waits.set(options, text);
  else waits.delete(options);
  showProgress([...waits.values()].at(-1) ?? "");
}

/** @param {Response} response */
async function refusalIn(response) {
  // A proxy in between answers in HTML.
  const body = await response.json().catch(() => null);
  if (body?.error) return Refusal.from(body.error);
  return new Refusal(response.status === 413 ? "That is too large for the server." : GONE);
}

/**
 * Waits, with a little random delay added, so that a whole class does not retry at the same moment.
 * @param {number} seconds @param {AbortSignal | null} [signal]
 */
function wait(seconds, signal) {
  return new Promise((resume) => {
    setTimeout(resume, seconds * 1000 + Math.random() * 500);
    signal?.addEventListener("abort", resume);
  });
}
