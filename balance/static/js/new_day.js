/** Brings the day's puzzle and the streak up to date in a tab that is left open past midnight. */

import { all, BASE, maybe } from "./dom.js";
import { ownDate, showOwnDates } from "./today.js";

/** A device that wakes from sleep need not send any event, so the date is simply looked at. */
const LOOK_MS = 500;
const RETRY_MS = 5000;

/** The page was sent only three days, and their streaks may since have changed. */
async function fetchDays() {
  const reply = await fetch(`${BASE}/daily`, { headers: { "x-refresh": "yes" } });
  if (!reply.ok) throw new Error(`The puzzle's page answered ${reply.status}`);
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  for (const selector of [".today[data-day]", ".tallies [data-day]"]) {
    const days = all(selector, fresh);
    for (const old of all(selector)) old.replaceWith(days.shift() ?? old);
  }
  showOwnDates(document.body);
}

function keepFetchingDays() {
  fetchDays().catch(() => setTimeout(keepFetchingDays, RETRY_MS));
}

export function followTheDate() {
  let shown = ownDate();
  setInterval(() => {
    if (shown === ownDate() || !maybe("[data-day]")) return;
    shown = ownDate();
    for (const day of all("[data-day]")) day.hidden = day.dataset.day !== shown;
    keepFetchingDays();
  }, LOOK_MS);
}
