/** Offers a new recovery key to the password manager outright, where a browser lets a page ask. */

import { one } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (one("#save-key"));
const { PasswordCredential } = /** @type {any} */ (window);

form.addEventListener("submit", () => {
  // Other browsers, and any on plain HTTP, make their own offer when the form has been sent.
  if (PasswordCredential) navigator.credentials.store(new PasswordCredential(form)).catch(() => {});
});
