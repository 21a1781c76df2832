/** Opens a link that adds this device: asks whose its secret is, and shows the answer in place. */

import { BASE, maybe, one, setText } from "./dom.js";
import { _ } from "./i18n.js";
import "./proof_forms.js";

async function askWhose() {
  const body = new URLSearchParams({ secret: location.hash.slice(1) });
  const reply = await fetch(`${BASE}/me/confirm`, { method: "POST", body });
  if (reply.redirected) return location.replace(reply.url); // It is this player's already.
  const answer = new DOMParser().parseFromString(await reply.text(), "text/html");
  one("main").replaceChildren(...one("main", answer.body).childNodes);
  maybe("main h1[tabindex]")?.focus();
}

function start() {
  askWhose().catch(() => {
    setText(one("#progress"), _("The server did not answer. Check your Wi-Fi, and try again."));
    addEventListener("online", start, { once: true });
  });
}

addEventListener("hashchange", () => location.reload());
start();
