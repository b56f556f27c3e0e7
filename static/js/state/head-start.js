/**
 * Asks for a result that the page came without, while the other modules are still loading.
 * It imports nothing, so that it can run before them.
 */

/** @param {object} values @param {AbortSignal} [signal] @returns {RequestInit} */
export function asJsonPost(values, signal) {
  const headers = { "Content-Type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(values), signal };
}

let early = askEarly();

/** `fetch`, but the request that was sent early is not sent again. @param {string} address @param {RequestInit} options */
export function fetchOnce(address, options) {
  if (early?.address !== address || early.body !== options.body) return fetch(address, options);
  const { response, controller } = early;
  early = null;
  options.signal?.addEventListener("abort", () => controller.abort());
  return response;
}

function askEarly() {
  const address = document.querySelector("script[data-asks]")?.getAttribute("data-asks");
  if (!address || location.hash) return null;
  const controller = new AbortController();
  const values = Object.fromEntries(new URLSearchParams(location.search));
  const options = asJsonPost(values, controller.signal);
  const response = fetch(address, options);
  // A failure is reported by whoever takes the response over.
  response.catch(() => {});
  return { address, body: options.body, response, controller };
}
