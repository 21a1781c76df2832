/** Fetches the code that gets a player back in at the next address, while this one still works. */

import { one, setText } from "./dom.js";

const RETRY_MS = 5000;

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
