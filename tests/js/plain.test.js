import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { Bookmarks } from "../../static/js/plain/bookmarks.js";
import { packFragment, unpackFragment } from "../../static/js/plain/fragment.js";
import { typedInteger } from "../../static/js/plain/numbers.js";
import { changed, difference } from "../../static/js/plain/params.js";
import { sampleFrames } from "../../static/js/plain/sampling.js";

test("all in plain/ loads where there is no DOM", async () => {
  const folder = new URL("../../static/js/plain/", import.meta.url);
  for (const name of readdirSync(folder)) {
    assert.ok(Object.keys(await import(new URL(name, folder))).length, name);
  }
});

test("a fragment is raw DEFLATE in base64url, as zlib reads and writes it", async () => {
  const query = `a=${"é😀,1".repeat(500)}`;
  const packed = (await packFragment(query)).replace("#v1=", "");
  assert.equal(inflateRawSync(Buffer.from(packed, "base64url")).toString(), query);
  assert.equal(await unpackFragment(`#v1=${deflateRawSync(query).toString("base64url")}`), query);
});

test("a fragment that inflates past the limit is refused", async () => {
  const bomb = deflateRawSync(Buffer.alloc(17 * 2 ** 20)).toString("base64url");
  await assert.rejects(unpackFragment(`#v1=${bomb}`), /link/);
});

test("the difference between two sets of parameters leads from one to the other", () => {
  const [before, after] = [
    { a: "1", b: "2", c: "" },
    { b: "", c: "", d: "4" },
  ];
  assert.deepEqual(difference(before, after), { a: null, b: "", d: "4" });
  assert.deepEqual(changed(before, difference(before, after)), after);
});

test("a whole number is read as it is typed", () => {
  const typed = [" 1,000 ", "−3", "9007199254740993", "1.5", ""];
  assert.deepEqual(typed.map(typedInteger), [1000n, -3n, 9007199254740993n, null, null]);
});

test("frames are spread from the first step to the last, and none comes twice", () => {
  for (const last of [0, 1, 5, 119, 120, 121, 1_000_000]) {
    const steps = sampleFrames(last, 120).map(({ step }) => step);
    assert.deepEqual([steps[0], steps.at(-1)], [0, last]);
    assert.equal(new Set(steps).size, Math.min(last + 1, 120));
  }
});

test("a run is resumed only if it was left paused midway", () => {
  const [solve, build] = ["solve", "build"].map((view) => ({ view, timeline: view }));
  for (const [step, isPlaying, resumed] of [
    [4, false, 4],
    [4, true],
    [0, false],
    [9, false],
  ]) {
    const bookmarks = new Bookmarks();
    bookmarks.turnTo(solve, { step: 0, last: 0, isPlaying: false });
    assert.equal(bookmarks.turnTo(build, { step, last: 9, isPlaying }), undefined);
    assert.equal(bookmarks.turnTo(solve, { step: 2, last: 9, isPlaying: false }), resumed);
  }
});
