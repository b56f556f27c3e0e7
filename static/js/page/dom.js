/** Small helpers for finding and making elements. */

/** @typedef {Node | string} Content */

/**
 * The element that the page is known to hold.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function findAs(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} selector @param {ParentNode} [root] */
export const find = (selector, root) => findAs(selector, HTMLElement, root);

/** @param {string} selector @param {ParentNode} [root] */
export function findAll(selector, root = document) {
  return [...root.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {Content[]} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {() => void} action @param {Content[]} children */
export function button(action, ...children) {
  const made = element("button", "", ...children);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

/** @param {string} selector @param {(clicked: HTMLElement) => void} action */
export function onClick(selector, action) {
  for (const target of findAll(selector)) target.addEventListener("click", () => action(target));
}

/** Presses the one button of a group that has this value. @param {string} group @param {string} value */
export function pressOnly(group, value) {
  for (const option of findAll(`${group} button`)) {
    option.setAttribute("aria-pressed", String(option.getAttribute("value") === value));
  }
}

/** @param {string} selector @param {[string, Content][]} rows */
export function showFigures(selector, rows) {
  find(selector).replaceChildren(
    ...rows.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]),
  );
}

/** @param {string} selector @param {string[]} items */
export function showList(selector, items) {
  find(selector).replaceChildren(...items.map((item) => element("li", "", item)));
}

/** The JSON that the server put into the page. @param {string} selector */
export const embedded = (selector) => JSON.parse(find(selector).textContent ?? "");

export const remInPixels = () =>
  Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
