/** What a file's maze shows beside its walls: faulty areas, dead ends and the stored path. */

import { pixel } from "../drawing/colors.js";
import { unpack } from "../plain/packed.js";

const [CUT_OFF, OPEN_AREA, DEAD_END] = [1, 2, 4];

export class FileMarks {
  /** @param {import("./main.js").CheckResult} result */
  constructor(result) {
    this.shading = unpack(result.shading);
    this.storedRoute = unpack(result.stored_route);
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
  }
}
