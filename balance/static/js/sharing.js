/** The owner's bar: the socket paints it, and its forms are posted without leaving the page. */

import { Connection } from "./connection.js";
import { all, maybe, one } from "./dom.js";
import { _ } from "./i18n.js";

/** A second tap must not hit the button that has just taken the first one's place. */
const SETTLE_MS = 400;
const NOT_ANSWERING = _("Balance is not answering. Double-click Start Balance again.");

const bar = one("#sharing");
let shown = "";

bar.addEventListener("submit", async (event) => {
  event.preventDefault();
  event.stopPropagation();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const body = new URLSearchParams(maybe("[name=download]", form) ? { download: "true" } : {});
  const request = { method: "POST", headers: { accept: "application/json" }, body };
  try {
    const reply = await fetch(form.action, request);
    if (!reply.ok) say((await reply.json()).message);
  } catch {
    say(NOT_ANSWERING);
  }
});

function settle() {
  const buttons = all("form button", bar);
  for (const button of buttons) button.toggleAttribute("disabled", true);
  setTimeout(() => {
    for (const button of buttons) button.removeAttribute("disabled");
  }, SETTLE_MS);
}

/** @param {string} problem */
function say(problem) {
  const line = one("p, label", bar);
  line.className = "problem";
  line.textContent = problem;
  shown = "";
}

/** Brings up to date the part of a page that names the address, and has no socket of its own. */
async function followAddress() {
  const part = maybe("#follows-address");
  if (!part) return;
  const reply = await fetch("/club/console", { headers: { "x-refresh": "yes" } });
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  part.replaceWith(fresh.getElementById(part.id) ?? part);
}

new Connection(`/share/socket?page=${encodeURIComponent(location.pathname)}`, 0, {
  state({ html: { stage = "" } }) {
    if (stage === shown) return;
    const hadFocus = bar.contains(document.activeElement);
    const before = maybe(".sharing", bar)?.className;
    bar.innerHTML = shown = stage;
    if (maybe(".sharing", bar)?.className !== before) {
      settle();
      followAddress().catch(() => {});
    }
    if (hadFocus) bar.focus(); // Not a button, since a second press would then undo the first.
  },
  lost() {
    say(NOT_ANSWERING);
    maybe("#public-link", bar)?.remove();
  },
  gone: () => bar.remove(),
}).keepOpen();
