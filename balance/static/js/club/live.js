/** A night's live page: the socket paints it, and its forms are posted without leaving it. */

import { Connection } from "../connection.js";
import { isEnabled, maybe, one, setEnabled, setText } from "../dom.js";
import { announceNews, showProblem } from "../news.js";
import { Stage } from "../stage.js";

const POST_MS = 15000;

const root = one("#stage");
const banner = one("#connection");
const stage = new Stage(root);

function markYou() {
  const you = maybe("[data-you]", root)?.dataset.you;
  maybe(`[data-member="${you}"]`, root)?.setAttribute("aria-current", "true");
}

/** @param {HTMLFormElement} form */
async function post(form) {
  const request = new AbortController();
  setTimeout(() => request.abort(), POST_MS);
  const reply = await fetch(form.action, {
    method: "POST",
    headers: { accept: "application/json" },
    body: new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, `${value}`])),
    signal: request.signal,
  });
  showProblem(reply.ok ? "" : (await reply.json()).message);
}

root.addEventListener("submit", async (event) => {
  const button = event.submitter;
  if (!button || button.matches(".leaves")) return;
  event.preventDefault();
  if (!isEnabled(button)) return;
  setEnabled(button, false);
  await post(/** @type {HTMLFormElement} */ (event.target)).catch(() =>
    showProblem("The server did not answer. Check your Wi-Fi, and try again."),
  );
  setEnabled(button, true);
});

markYou();
new Connection(root.dataset.socket ?? "", 0, {
  state({ html, go }) {
    if (go) return location.assign(go);
    setText(banner, "");
    announceNews(root, stage.update(html));
    markYou();
    root.dispatchEvent(new Event("painted"));
  },
  refused: showProblem,
  lost: (explanation) => setText(banner, explanation),
  gone: () => location.reload(),
}).keepOpen();
root.classList.add("live");
