import assert from "node:assert/strict";
import { test } from "node:test";
import { footnoteShapes } from "../../static/js/dp/cells.js";
import { Frame } from "../../static/js/dp/frame.js";

test("the footnotes of a rolling row stay apart under narrow cells", () => {
  const rem = 16;
  const row = { ends: [3], digits: 1, isLoneRow: true };
  const frame = new Frame(row, { width: 300, height: 70 }, rem);
  const [still, now] = footnoteShapes(frame, [
    { from: 0, to: 0, text: "still row 2" },
    { from: 1, to: 2, text: "now row 1" },
  ]).map(({ attributes }) => Number(attributes.x));
  assert.ok(now - still > 4.4 * rem);
});
