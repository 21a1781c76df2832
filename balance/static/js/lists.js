/** Keeps the parts of a page that are marked `data-live` up to date, by fetching the page again. */

import { Connection } from "./connection.js";
import { all, BASE } from "./dom.js";
import { showOwnDates } from "./today.js";

const RETRY_MS = 5000;

/** What the server last gave for each part, so that one which has not changed is left alone. */
const given = new Map(all("[data-live]").map((part) => [part.id, part.outerHTML]));
let isDue = false;
let isFetching = false;

async function refresh() {
  if (!isDue || isFetching || document.hidden) return;
  isDue = false;
  isFetching = true;
  try {
    const reply = await fetch(location.href, { headers: { "x-refresh": "yes" } });
    if (reply.ok) show(new DOMParser().parseFromString(await reply.text(), "text/html"));
    else if (reply.status === 429 || reply.status >= 500) setTimeout(lookAgain, RETRY_MS);
  } catch {
    setTimeout(lookAgain, RETRY_MS);
  }
  isFetching = false;
  refresh();
}

function lookAgain() {
  isDue = true;
  refresh();
}

/** @param {Document} fresh */
function show(fresh) {
  for (const part of all("[data-live]")) {
    const next = fresh.getElementById(part.id);
    if (!next || next.outerHTML === given.get(part.id)) continue;
    given.set(part.id, next.outerHTML);
    const unfolded = all("details[open][id]", part);
    const focusedLink = part.contains(document.activeElement)
      ? document.activeElement?.getAttribute("href")
      : null;
    part.className = next.className;
    part.replaceChildren(...next.childNodes);
    for (const { id } of unfolded) document.getElementById(id)?.toggleAttribute("open", true);
    all("a", part)
      .find((link) => link.getAttribute("href") === focusedLink)
      ?.focus();
    showOwnDates(part);
  }
}

export function keepListsFresh() {
  if (!given.size) return;
  document.addEventListener("visibilitychange", refresh);
  // A form of this page may be what signs it out, and its answer must then be left to arrive.
  let isLeaving = false;
  addEventListener("submit", () => {
    isLeaving = true;
  });
  const gone = () => isLeaving || location.assign(`${BASE}/`);
  new Connection(`${BASE}/me/socket`, 0, { state: lookAgain, gone }).keepOpen();
}
