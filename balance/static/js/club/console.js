/** The live console: finds a player by name, and counts down the wait for those not ready. */

import { all, maybe, one, setText } from "../dom.js";

const TICK_MS = 250;

const root = one("#stage");
/** @type {number | null} */
let waitEndsAt = null;

/** @param {string} name */
const withoutAccents = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function showFound() {
  const field = /** @type {HTMLInputElement | null} */ (maybe("#find-player"));
  const wanted = withoutAccents(field?.value.trim() ?? "");
  for (const row of all(".entrants li")) {
    row.hidden = !withoutAccents(one("bdi", row).textContent ?? "").includes(wanted);
  }
}

function showWait() {
  const clock = maybe("#wait-left");
  if (!clock || waitEndsAt === null) return;
  const seconds = Math.max(0, Math.ceil((waitEndsAt - performance.now()) / 1000));
  setText(clock, `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`);
}

root.addEventListener("input", showFound);
root.addEventListener("click", ({ target }) => {
  const row = /** @type {Element} */ (target).closest(".entrants summary")?.parentElement;
  // The buttons of a name at the foot of the list would open out of sight.
  requestAnimationFrame(() => row?.scrollIntoView({ block: "nearest" }));
});
root.addEventListener("painted", (event) => {
  const remainingMs = /** @type {CustomEvent} */ (event).detail;
  waitEndsAt = remainingMs === null ? null : performance.now() + remainingMs;
  showFound();
  showWait();
});
setInterval(showWait, TICK_MS);
