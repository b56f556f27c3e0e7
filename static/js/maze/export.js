/** The Export menu. */

import { element, find, findAll, findAs, onClick } from "../page/dom.js";
import { download } from "../page/files.js";
import { changed, only, queryOf } from "../plain/params.js";
import { Refusal } from "../plain/refusal.js";
import { addressOf } from "../state/api.js";

/** @typedef {import("../plain/params.js").Params} Params */

const MAZE = ["width", "height", "entry", "exit", "perfect", "algorithm", "seed"];
const LOOK = ["wall_color", "pattern_color", "output_file"];
// Safari makes no canvas of more than 4096 x 4096 pixels.
const LONGEST_PNG_SIDE = 4096;

const withSolution = findAs("#export-solution", HTMLInputElement);

/** @param {import("./main.js").MazeLesson} lesson */
export function setUpExports(lesson) {
  withSolution.addEventListener("change", () => refreshExports(lesson.params));
  for (const link of findAll("[data-file]")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      const { file = "" } = link.dataset;
      download(
        routeOf(file, lesson.params),
        file === "maze.txt" ? outputName(lesson.params) : file,
      );
    });
  }
  onClick("#export-png", () => download(routeOf("maze.svg", lesson.params), "maze.png", rasterise));
}

/** @param {Params} state */
export function refreshExports(state) {
  for (const link of findAll("[data-file]")) {
    link.setAttribute("href", addressOf(routeOf(link.dataset.file ?? "", state)));
  }
  find("[data-file='maze.txt']").textContent = outputName(state);
  find("#print-link").setAttribute("href", addressOf(`print?${queryOf(only(state, MAZE))}`));
}

/** @param {string} file @param {Params} state */
function routeOf(file, state) {
  const path = file === "maze.svg" && withSolution.checked ? "true" : "";
  return `${file}?${queryOf(changed(only(state, [...MAZE, ...LOOK]), { path }))}`;
}

/** @param {Params} state */
const outputName = (state) => state.output_file?.split(/[/\\]/).pop() || "maze.txt";

/** @param {Blob} svg @returns {Promise<Blob>} */
async function rasterise(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const scale = Math.min(2, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width * scale, image.height * scale].map(Math.ceil);
  const canvas = Object.assign(element("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Refusal("This browser cannot make a PNG that large. The SVG has no limit.");
  return png;
}
