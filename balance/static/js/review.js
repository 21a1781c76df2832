/** Steps through a finished game. Every step is already in the page, and one is shown. */

import { all, one, setEnabled } from "./dom.js";

const parts = all("[data-step]");
const last = Math.max(...parts.map((part) => Number(part.dataset.step)));
let step = 0;

/** @param {number} wanted */
function show(wanted) {
  step = Math.min(Math.max(wanted || 0, 0), last);
  for (const part of parts) part.toggleAttribute("hidden", Number(part.dataset.step) !== step);
  setEnabled(one("#previous"), step > 0);
  setEnabled(one("#next"), step < last);
  history.replaceState(null, "", step ? `#turn-${step}` : location.pathname);
}

one("#previous").addEventListener("click", () => show(step - 1));
one("#next").addEventListener("click", () => show(step + 1));
for (const shortcut of all("[data-goes]")) {
  shortcut.addEventListener("click", () => {
    show(Number(shortcut.dataset.goes));
    one("#next").focus({ preventScroll: true });
  });
}
addEventListener("keydown", (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!move || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  show(step + move);
});

show(Number.parseInt(location.hash.replace("#turn-", ""), 10));
