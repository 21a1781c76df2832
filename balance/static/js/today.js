/** What only the browser knows: today's date where it is. */

import { all, setText } from "./dom.js";
import { LOCALE } from "./i18n.js";
import { timeLeft } from "./time_left.js";

/** The date on this device, like "2026-12-25". */
export function ownDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @param {HTMLElement} root */
export function showOwnDates(root) {
  const today = ownDate();
  const days = all("[data-day]", root);
  // A device whose clock is days out keeps the server's choice.
  if (days.some((each) => each.dataset.day === today)) {
    for (const each of days) each.hidden = each.dataset.day !== today;
  }
  for (const time of all("time[data-local]", root)) {
    const when = time.getAttribute("datetime") ?? `${time.textContent}T12:00`;
    time.setAttribute("datetime", when);
    const timeStyle = time.dataset.local === "with-time" ? "short" : undefined;
    setText(time, new Date(when).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle }));
  }
  for (const each of all("[data-left-ms]", root)) {
    setText(each, timeLeft(Number(each.dataset.leftMs)));
  }
}

/**
 * Also fetches the parts of a screen that are about more than its room.
 * @param {HTMLElement} root
 */
export function completePage(root) {
  showOwnDates(root);
  for (const part of all("[data-loads]", root)) {
    const address = part.dataset.loads ?? "";
    delete part.dataset.loads;
    const load = async () => {
      const reply = await fetch(address, { headers: { "x-refresh": "yes" } });
      if (reply.ok) part.innerHTML = await reply.text();
      showOwnDates(part);
    };
    load().catch(() => addEventListener("online", load, { once: true }));
  }
}
