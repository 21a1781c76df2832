/** Steps through a finished game. Every step is already in the page, and one is shown. */

import { all, onClick, one, setEnabled } from "./dom.js";

const review = one(".review");
const parts = all("[data-step]");
const last = Math.max(...parts.map((part) => Number(part.dataset.step)));
let step = 0;

/** @param {number} wanted */
function show(wanted) {
  step = Math.min(Math.max(wanted, 0), last);
  for (const part of parts) part.toggleAttribute("hidden", Number(part.dataset.step) !== step);
  for (const link of all('.moves [href^="#turn-"]')) {
    link.setAttribute("aria-current", String(link.getAttribute("href") === `#turn-${step}`));
  }
  setEnabled(one("#previous"), step > 0);
  setEnabled(one("#next"), step < last);
}

/** @param {number} wanted stepping leaves no trail for Back, unlike following a link */
function stepTo(wanted) {
  show(wanted);
  history.replaceState(null, "", step ? `#turn-${step}` : location.pathname);
}

function followAddress() {
  const turn = location.hash.match(/^#(?:turn|try)-(\d+)$/)?.[1];
  if (turn || !location.hash) show(Number(turn ?? 0));
}

one("#previous").addEventListener("click", () => stepTo(step - 1));
one("#next").addEventListener("click", () => stepTo(step + 1));
for (const shortcut of all("[data-goes]")) {
  shortcut.addEventListener("click", () => {
    stepTo(Number(shortcut.dataset.goes));
    one("#next").focus({ preventScroll: true });
  });
}
onClick(review, '[href^="#turn-"]', (link) => {
  // A link that is about to be hidden would drop the focus.
  if (link.closest("[data-step]")) one("#next").focus({ preventScroll: true });
  requestAnimationFrame(() => scrollTo(0, 0));
});
for (const fold of all(".numbers")) {
  // It would open under the stepper.
  fold.addEventListener("toggle", () => fold.scrollIntoView({ block: "nearest" }));
}
addEventListener("keydown", (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!move || review.hidden || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  stepTo(step + move);
});
addEventListener("hashchange", followAddress);

show(0);
followAddress();
