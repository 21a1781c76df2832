/** The path before every link: empty, or like /club. */
export const BASE = document.body.dataset.base ?? "";

/**
 * The element that the templates promise to be there.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function one(selector, within = document) {
  const element = maybe(selector, within);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement | null}
 */
export function maybe(selector, within = document) {
  return within.querySelector(selector);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return Array.from(/** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)));
}

/**
 * Handles clicks on whatever matches the selector, now or after a push.
 * @param {HTMLElement} within
 * @param {string} selector
 * @param {(element: HTMLElement) => void} handle
 */
export function onClick(within, selector, handle) {
  within.addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest(selector);
    if (element instanceof HTMLElement) handle(element);
  });
}

/**
 * Leaves equal text alone, so that a screen reader does not read it out again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * As `setText`, but keeps a browser's translator off card letters, and names in isolating marks.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setSentence(element, text) {
  if (element.textContent === text) return;
  const pieces = text.split(/(\u2068.*?\u2069|\b[A-D]\b)/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const span = document.createElement("span");
    span.translate = false;
    span.append(piece);
    return span;
  });
  element.replaceChildren(...pieces);
}

/** @param {HTMLElement} button */
export function isPressed(button) {
  return button.getAttribute("aria-pressed") === "true";
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export function setEnabled(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** @param {HTMLElement} button */
export function isEnabled(button) {
  return button.getAttribute("aria-disabled") !== "true";
}
