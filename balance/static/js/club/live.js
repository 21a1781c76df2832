/** A night's live page: the socket paints it, and its forms are posted without leaving it. */

import { Connection, NO_DATABASE } from "../connection.js";
import { all, isEnabled, maybe, one, setEnabled, setText } from "../dom.js";
import { _ } from "../i18n.js";
import { announceNews, showProblem } from "../news.js";
import { startNotifications } from "../notifications.js";
import { Stage } from "../stage.js";
import { keepAwake } from "./awake.js";
import { isSettling, settleAfter } from "./settling.js";

const POST_MS = 15000;

const root = one("#stage");
const banner = one("#connection");
const stage = new Stage(root);

function markYou() {
  const you = maybe("[data-you]", root)?.dataset.you;
  for (const row of all(`[data-member="${you}"]`, root)) row.setAttribute("aria-current", "true");
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 */
async function post(form, button) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
  if (button.name) fields.push([button.name, button.value]);
  const request = new AbortController();
  setTimeout(() => request.abort(), POST_MS);
  const reply = await fetch(form.action, {
    method: "POST",
    headers: { accept: "application/json" },
    body: new URLSearchParams(fields),
    signal: request.signal,
  });
  const refusal = reply.ok ? null : await reply.json();
  // A push may have replaced the form meanwhile, and carried over what was typed.
  const current = /** @type {HTMLFormElement[]} */ (all("form", root)).find(
    (each) => each.action === form.action && each.length === form.length,
  );
  if (refusal?.code === "near_match") return current?.submit(); // Its answer is a page.
  if (reply.ok) current?.reset();
  showProblem(refusal?.message ?? "");
}

root.addEventListener("submit", async (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (!button || button.matches(".leaves")) return;
  event.preventDefault();
  if (!isEnabled(button) || isSettling(button)) return;
  setEnabled(button, false);
  await post(/** @type {HTMLFormElement} */ (event.target), button).catch(() =>
    showProblem(_("The server did not answer. Check your Wi-Fi, and try again.")),
  );
  setEnabled(button, true);
});

markYou();
startNotifications();
new Connection(root.dataset.socket ?? "", 0, {
  state({ html, go, awake = false, remaining_ms }) {
    if (go) return location.assign(go);
    keepAwake(awake);
    setText(banner, "");
    announceNews(
      root,
      settleAfter(root, () => stage.update(html)),
    );
    markYou();
    root.dispatchEvent(new CustomEvent("painted", { detail: remaining_ms ?? null }));
  },
  database: (cutOff) => setText(banner, cutOff ? NO_DATABASE : ""),
  refused: showProblem,
  lost: (explanation) => setText(banner, explanation),
  gone() {
    // If a phone's night is no more, this tells the server that its code was no slip of a finger.
    if (root.dataset.socket?.endsWith("/phone/socket")) history.replaceState(null, "", "?gone");
    location.reload();
  },
}).keepOpen();
root.classList.add("live");
