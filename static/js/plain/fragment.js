/** Link format 1: `#v1=`, then a query string, raw-deflated, in base64url. */

import { fromBase64 } from "./packed.js";
import { Refusal } from "./refusal.js";

const MOST_BYTES = 16 * 1024 * 1024;

/** @param {string} hash */
export const holdsInput = (hash) => /^#v\d+=/.test(hash);

/** @param {string} query */
export async function packFragment(query) {
  const deflated = new Blob([query]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v1=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The query string in a fragment. @param {string} hash */
export async function unpackFragment(hash) {
  if (!hash.startsWith("#v1=")) throw new Refusal("This link needs a newer Wayout.");
  try {
    const bytes = fromBase64(hash.slice(4).replaceAll("-", "+").replaceAll("_", "/"));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
    return await new Response(inflated.pipeThrough(atMost(MOST_BYTES))).text();
  } catch {
    throw new Refusal("This link is damaged or cut short: its part after the # cannot be read.");
  }
}

/**
 * A stream that fails after `allowed` bytes, since a short link can inflate to gigabytes.
 * @param {number} allowed
 */
function atMost(allowed) {
  let seen = 0;
  return new TransformStream({
    transform(chunk, stream) {
      seen += chunk.length;
      if (seen > allowed) stream.error(new RangeError("too large"));
      else stream.enqueue(chunk);
    },
  });
}
