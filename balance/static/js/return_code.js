/** Fetches the code that gets a player back in at the next address, while this one still works. */

import { maybe, one, setText } from "./dom.js";

const RETRY_MS = 5000;
const LOST_FOR_GOOD_MS = 4000;

async function fetchCode() {
  const reply = await fetch("/me/return-code", { method: "POST" });
  if (!reply.ok) throw new Error("It was refused.");
  const code = await reply.text();
  setText(one("#return-code"), code);
  one("#return").hidden = !code;
}

function keepTrying() {
  fetchCode().catch(() => setTimeout(keepTrying, RETRY_MS));
}

keepTrying();

// Whoever loses the connection is likely to reload, and must see the code before they do.
const banner = maybe("#connection");
let wasLost = false;
let timer = 0;
if (banner) {
  new MutationObserver(() => {
    const isLost = banner.textContent !== "";
    if (isLost === wasLost) return;
    wasLost = isLost;
    clearTimeout(timer);
    const show = () => one("#temporary").toggleAttribute("open", isLost);
    timer = setTimeout(show, isLost ? LOST_FOR_GOOD_MS : 0);
  }).observe(banner, { childList: true });
}
