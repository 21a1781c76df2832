/** Copies a field's text, on plain HTTP too, where there is no clipboard API. */

import { onClick, one } from "./dom.js";

/** @param {HTMLElement} button */
async function copyFrom(button) {
  const field = /** @type {HTMLInputElement} */ (one(`#${button.dataset.copies}`));
  field.select();
  const copied = await write(field.value);
  const label = one("span", button);
  label.dataset.resting ??= label.textContent ?? "";
  label.textContent = copied ? "Copied" : "Selected";
  if (copied) button.focus();
  setTimeout(() => label.replaceChildren(label.dataset.resting ?? ""), 2000);
}

/** @param {string} text which is also what is selected */
async function write(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

onClick(document.body, "[data-copies]", copyFrom);
