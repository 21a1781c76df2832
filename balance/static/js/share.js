/** Passes a link on: by the share sheet, or by copying it, which works on plain HTTP too. */

import { onClick, one } from "./dom.js";
import { _ } from "./i18n.js";

/** @param {HTMLElement} button */
async function copyFrom(button) {
  const field = /** @type {HTMLInputElement} */ (one(`#${button.dataset.copies}`));
  field.select();
  const copied = await write(field.value);
  const label = one("span", button);
  label.dataset.resting ??= label.textContent ?? "";
  // Translators: On a button that copies a link. Where it cannot, it selects the link's text.
  label.textContent = copied ? _("Copied") : _("Selected");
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
onClick(document.body, "[data-share]", ({ dataset }) => {
  const link = dataset.share ? { url: dataset.share } : {}; // An empty one would mean this page.
  // It fails when the sheet is dismissed.
  navigator.share({ ...link, text: dataset.text ?? "" }).catch(() => {});
});
document.body.classList.toggle("can-share", "share" in navigator);
