/** Sending one of a page's forms keeps what was typed in the others, until they are next shown. */

import { all } from "../dom.js";
import { _ } from "../i18n.js";

const FIELDS = "form :is(input:not([type=file], [type=checkbox]), select, textarea)[name]";

const fields = () => /** @type {HTMLInputElement[]} */ (all(FIELDS));

/** @param {HTMLInputElement} field */
const keyOf = ({ form, name }) =>
  `draft ${form?.getAttribute("action") ?? location.pathname} ${name}`;

/** @type {Set<string>} */
const edited = new Set();

/** Puts the drafts back, and says so, since they could pass for what is saved. */
function restore() {
  const kept = fields().filter((field) => sessionStorage.getItem(keyOf(field)) !== null);
  for (const field of kept) {
    const draft = sessionStorage.getItem(keyOf(field)) ?? "";
    if (field.type === "radio") field.checked = field.value === draft;
    else field.value = draft;
    edited.add(keyOf(field));
  }
  for (const key of edited) sessionStorage.removeItem(key);
  for (const form of new Set(kept.map((field) => field.form))) {
    const textContent = _("What you entered here has not been sent yet.");
    form?.append(Object.assign(document.createElement("p"), { className: "draft", textContent }));
  }
}

addEventListener("input", ({ target }) => {
  edited.add(keyOf(/** @type {HTMLInputElement} */ (target)));
});
addEventListener("submit", ({ target, defaultPrevented }) => {
  if (defaultPrevented) return; // The page stays.
  for (const field of fields().filter((each) => edited.has(keyOf(each)))) {
    if (field.form === target) sessionStorage.removeItem(keyOf(field));
    else if (field.type !== "radio" || field.checked) {
      sessionStorage.setItem(keyOf(field), field.value);
    }
  }
});
restore();
