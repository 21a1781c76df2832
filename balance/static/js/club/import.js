/** The preview of an import. The names follow a tap at once, and the server then checks them. */

import { all, maybe, one, setText } from "../dom.js";
import { _ } from "../i18n.js";

const form = /** @type {HTMLFormElement} */ (one("form.import"));
const stored = () => /** @type {HTMLInputElement} */ (one('[name="choices"]'));
let latest = 0;

/** @param {{columns: number[], typed: Record<string, string>}} choices */
function showColumns({ columns, typed }) {
  for (const button of all("#grid button")) {
    const place = columns.indexOf(Number(button.getAttribute("value"))) + 1;
    button.dataset.order = String(place);
    button.setAttribute("aria-pressed", String(place > 0));
  }
  maybe("#names")?.toggleAttribute("hidden", !columns.length);
  for (const input of all("#names input")) {
    const { row = "" } = input.dataset;
    const cells = columns.map((n) => document.getElementById(`cell-${row}-${n}`)?.textContent);
    Object.assign(input, { value: typed[row] ?? cells.filter(Boolean).join(" ") });
  }
}

async function readAgain() {
  const [request, sent] = [++latest, stored().value];
  maybe("#add")?.setAttribute("disabled", "");
  const reply = fetch(form.action, { method: "POST", body: new FormData(form) });
  const html = await reply.then((page) => page.text()).catch(() => "");
  if (request !== latest) return;
  if (!html) {
    // The choices are all in the form, so the next tap, or Add, sends them.
    setText(one("#unanswered"), _("The server did not answer. Check your Wi-Fi, and try again."));
    if (JSON.parse(stored().value).columns?.length) maybe("#add")?.removeAttribute("disabled");
    return;
  }
  if (sent !== stored().value) return readAgain(); // A name was typed meanwhile.
  const fresh = maybe("form.import", new DOMParser().parseFromString(html, "text/html"));
  if (!fresh) return form.submit(); // The whole page then says what is wrong.
  const focused = document.activeElement?.id ?? "";
  const scrolled = all(".scroller").map((box) => ({ left: box.scrollLeft, top: box.scrollTop }));
  maybe("#add", fresh)?.classList.remove("deliberate");
  form.replaceChildren(...fresh.children);
  for (const [n, box] of all(".scroller").entries()) box.scrollTo(scrolled[n]);
  document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {Event} event */
function choose(event) {
  const control = /** @type {Element} */ (event.target).closest("button, input, select") ?? form;
  const { name, value, checked, type, dataset } = /** @type {HTMLInputElement} */ (control);
  if (event.type !== (type === "button" ? "click" : "input")) return;
  const choices = JSON.parse(stored().value);
  if (name === "column") {
    const others = (choices.columns ?? []).filter((/** @type {number} */ n) => n !== Number(value));
    choices.columns = others.length < choices.columns?.length ? others : [...others, Number(value)];
    showColumns(choices);
  } else if (type === "checkbox") {
    choices.ticks[dataset.row ?? ""] = checked;
    maybe(`#entry-${dataset.row}`)?.toggleAttribute("hidden", !checked);
  } else if (type === "text") {
    choices.typed[dataset.row ?? ""] = value;
    one(`#about-${dataset.row}`).replaceChildren();
  } else choices[name] = value;
  if (name === "sheet" || name === "delimiter") choices.columns = null;
  if (name === "sheet") Object.assign(choices, { ticks: {}, typed: {} });
  stored().value = JSON.stringify(choices);
  if (type !== "text") readAgain();
}

// A browser cannot go Back to the answer to a form, so it goes to where the file was chosen.
history.replaceState(null, "", one("#cancel").getAttribute("href"));
addEventListener("online", readAgain);
form.addEventListener("click", choose);
form.addEventListener("input", choose);
form.addEventListener("keydown", (event) => {
  const isInField = event.target instanceof HTMLInputElement && !event.isComposing;
  if (event.key !== "Enter" || !isInField) return;
  event.preventDefault(); // It would add everyone.
  readAgain();
});
