/** What a file's maze shows beside its walls: faulty areas, dead ends, a loop and the stored path. */

import { pixel } from "../drawing/colors.js";
import { unpack } from "../plain/packed.js";

const [CUT_OFF, OPEN_AREA, DEAD_END] = [1, 2, 4];

export class FileMarks {
  /** @param {import("../records/check.js").CheckResult} result */
  constructor(result) {
    this.shading = unpack(result.shading);
    this.storedRoute = unpack(result.stored_route);
    this.loop = unpack(result.loop);
  }

  /** @param {import("../board/pen.js").Pen} pen */
  draw(pen) {
    const { shading } = this;
    const [cutOff, open] = [pixel("fault-tint"), pixel("current-tint")];
    for (let cell = 0; cell < shading.length; cell++) {
      if (shading[cell] & CUT_OFF) pen.pixels[cell] = cutOff;
      else if (shading[cell] & OPEN_AREA) pen.pixels[cell] = open;
    }
    pen.dots((cell) => {
      if (shading[cell] & CUT_OFF) return "cut-off";
      return shading[cell] & DEAD_END ? "dead-end" : "";
    });
    pen.line(this.storedRoute, "stored", "first");
    pen.line(this.loop, "loop", "fault");
  }
}
