/** A drawing on the page, with what its stylesheets say written into plain attributes. */

import { shape } from "../drawing/shapes.js";

/** @typedef {import("../drawing/shapes.js").Shape} Shape */
/** @typedef {Record<string, string>} Looks */

const GEOMETRY = "d x y x1 y1 x2 y2 cx cy r rx width height points transform".split(" ");
const INHERITED = [
  ..."fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray".split(" "),
  ..."stroke-linecap stroke-linejoin paint-order font-family font-size font-weight text-anchor".split(
    " ",
  ),
];
/**
 * The properties that are not inherited, each with its default value, which need not be written.
 */
const OWN = { opacity: "1", "vector-effect": "none", "text-decoration": "none" };
// Most drawing programs know no `dominant-baseline`.
export const BELOW_CENTRE_EM = 0.35;

/** @param {SVGSVGElement} drawing */
export function copyDrawing(drawing) {
  const { x, y, width, height } = drawing.getBoundingClientRect();
  const { overflow } = getComputedStyle(drawing);
  const frame = {
    x,
    y,
    width,
    height,
    overflow,
    ...attributesOf(drawing, ["viewBox", "preserveAspectRatio"]),
  };
  return shape(
    "svg",
    frame,
    [...drawing.children].flatMap((child) => copyPart(child, {})),
  );
}

/** @param {Element} part @param {Looks} around What it would inherit. @returns {Shape[]} */
function copyPart(part, around) {
  const style = getComputedStyle(part);
  if (style.display === "none" || !(part instanceof SVGGraphicsElement)) return [];
  const looks = Object.fromEntries(INHERITED.map((name) => [name, plainValue(style, name)]));
  const own = Object.keys(OWN).map((name) => [name, plainValue(style, name).split(" ")[0]]);
  /** @type {Looks} */
  const expected = { ...around, ...OWN };
  const differing = [...Object.entries(looks), ...own].filter(
    ([name, value]) => value !== expected[name],
  );
  const attributes = { ...attributesOf(part, GEOMETRY), ...Object.fromEntries(differing) };
  if (style.transform !== "none") attributes.transform = style.transform;
  if (style.translate !== "none")
    attributes.transform = `translate(${plainValue(style, "translate")}) ${attributes.transform ?? ""}`;
  if (part instanceof SVGCircleElement) attributes.r = plainValue(style, "r") || attributes.r;
  if (!(part instanceof SVGTextElement)) {
    return [
      shape(
        part.tagName,
        attributes,
        [...part.children].flatMap((child) => copyPart(child, looks)),
      ),
    ];
  }
  if (style.dominantBaseline !== "auto")
    attributes.dy = BELOW_CENTRE_EM * Number(looks["font-size"]);
  return [shape("text", attributes, portableText(part.textContent ?? ""))];
}

/** @param {Element} part @param {string[]} names @returns {Looks} */
function attributesOf(part, names) {
  const there = names.filter((name) => part.hasAttribute(name));
  return Object.fromEntries(there.map((name) => [name, part.getAttribute(name) ?? ""]));
}

/** Lengths without their unit, and mixed colours as `rgb()`. @param {CSSStyleDeclaration} style @param {string} name */
export function plainValue(style, name) {
  return style
    .getPropertyValue(name)
    .replace(/(\d)px/g, "$1")
    .replace(
      /color\(srgb (\S+) (\S+) ([^ )]+)(?: \/ ([^)]+))?\)/,
      (_, red, green, blue, alpha = 1) => {
        return `rgba(${[red, green, blue].map((share) => Math.round(share * 255))},${alpha})`;
      },
    );
}

/** XML has no way to hold control characters or half a character. @param {string} text */
export const portableText = (text) =>
  text.replace(/[^\P{Cc}\t\n]|\p{Cs}|[\ufffe\uffff]/gu, "\ufffd");
