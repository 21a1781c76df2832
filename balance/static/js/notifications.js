/**
 * Turns this device's notifications on and off, at a tap. How they stand is the body's `data-push`,
 * by which style sheets show the right button or advice.
 */

import { BASE, isEnabled, maybe, onClick, one, setEnabled, setText } from "./dom.js";
import { _ } from "./i18n.js";

const state = document.body.dataset;

/** Says why this browser cannot have them, if it cannot. */
function obstacle() {
  if (!isSecureContext) return "insecure";
  // Only Safari on an iPhone or iPad has `standalone` and a touch screen.
  const isAppleTab = Object(navigator).standalone === false && navigator.maxTouchPoints > 0;
  if (!("PushManager" in window)) return isAppleTab ? "install" : "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}

/**
 * @param {string} path
 * @param {Record<string, string>} [fields]
 */
async function post(path, fields) {
  const reply = await fetch(`${BASE}/me/notifications${path}`, {
    method: "POST",
    headers: { accept: "application/json" },
    body: new URLSearchParams(fields),
  });
  if (reply.status === 204) return {};
  const answer = await reply.json();
  if (!reply.ok) throw new Refusal(answer.message);
  return answer;
}

class Refusal extends Error {}

async function turnOn() {
  // This comes first, since Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Refusal(_("Your browser did not allow notifications. Settings says what to do."));
  }
  const { key } = await post("/key");
  await navigator.serviceWorker.register(`${BASE}/worker.js`);
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe(); // It may be dead, or for another key.
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await post("", { endpoint: made.endpoint, ...made.toJSON().keys, key });
}

/** @param {HTMLElement} button */
async function change(button) {
  if (!isEnabled(button)) return;
  const wanted = button.dataset.notify;
  const report = one(".notify-report", button.parentElement ?? document);
  setEnabled(button, false);
  setText(report, "");
  try {
    await (wanted === "on" ? turnOn() : post("/off"));
    state.push = wanted;
    if (wanted === "on") setText(report, _("Notifications are on for this device."));
  } catch (error) {
    const failed = _("Notifications could not be changed. Check your connection, and try again.");
    setText(report, error instanceof Refusal ? error.message : failed);
    state.push = obstacle() ?? state.push;
  }
  setEnabled(button, true);
}

/** Finds out whether the browser still has what the server thinks, and clears this game's news. */
async function lookAtBrowser() {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!(await registration?.pushManager.getSubscription())) state.push = "off";
  const tag = maybe("#stage")?.dataset.code;
  if (!tag || document.hidden) return;
  for (const seen of (await registration?.getNotifications({ tag })) ?? []) seen.close();
}

export function startNotifications() {
  if (state.push !== "on" && state.push !== "available") return;
  state.push = obstacle() ?? (state.push === "on" ? "on" : "off");
  const look = () => state.push === "on" && lookAtBrowser();
  look();
  document.addEventListener("visibilitychange", look);
  onClick(document.body, "[data-notify]", change);
}
