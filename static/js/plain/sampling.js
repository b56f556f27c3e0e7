/** Which steps of a run become a GIF's frames, and how long each is shown. */

import { clamp, range } from "./numbers.js";

const WHOLE_RUN_MS = 15_000;
// Slide programs slow down frames that are shorter than a tenth of a second.
const FRAME_MS = { shortest: 100, longest: 1200, last: 3000 };

/**
 * Chooses at most `most` evenly spaced steps, including the first and the last.
 * @param {number} last
 * @param {number} most
 */
export function sampleFrames(last, most) {
  const count = Math.min(last + 1, most);
  const each = clamp(WHOLE_RUN_MS / count, FRAME_MS.shortest, FRAME_MS.longest);
  return range(0, count).map((frame) => ({
    step: frame && Math.round((frame * last) / (count - 1)),
    ms: frame === count - 1 ? FRAME_MS.last : each,
  }));
}
