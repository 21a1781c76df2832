/** Sending one of a page's forms keeps what was typed in the others, until they are next shown. */

import { all } from "../dom.js";

const FIELDS = "form :is(input:not([type=file], [type=checkbox]), select, textarea)[name]";

const fields = /** @type {HTMLInputElement[]} */ (all(FIELDS));
/** @type {Set<EventTarget | null>} */
const edited = new Set();

/** @param {HTMLInputElement} field */
const keyOf = ({ form, name }) =>
  `draft ${form?.getAttribute("action") ?? location.pathname} ${name}`;

/** @param {HTMLInputElement} field */
function restore(field) {
  const draft = sessionStorage.getItem(keyOf(field));
  if (draft === null || field.type === "hidden") return;
  if (field.type === "radio") field.checked = field.value === draft;
  else field.value = draft;
  edited.add(field);
}

addEventListener("input", ({ target }) => edited.add(target));
addEventListener("submit", ({ target }) => {
  for (const field of fields) {
    if (field.form === target) sessionStorage.removeItem(keyOf(field));
    else if (edited.has(field) && (field.type !== "radio" || field.checked)) {
      sessionStorage.setItem(keyOf(field), field.value);
    }
  }
});
fields.forEach(restore);
for (const field of fields) sessionStorage.removeItem(keyOf(field));
