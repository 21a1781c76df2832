/** The tray of preset phrases, and the bubble that shows the latest one. */

import { isPressed, onClick, one } from "./dom.js";
import { keepAsPreference } from "./preferences.js";

const SHOWN_MS = 4000;
const SHOWN_ON_ARRIVAL_MS = 12000;

const tray = one("#react");
const mute = one("#reactions");
const bubble = one("#reactions-heard");
let timer = 0;

/** @param {(phrase: string) => void} send */
export function startReactions(send) {
  keepAsPreference(mute, ["off", "on"]);
  onClick(tray, "[data-phrase]", (button) => {
    send(button.dataset.phrase ?? "");
    tray.removeAttribute("open");
    one("summary", tray).focus();
  });
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Node && !tray.contains(target)) tray.removeAttribute("open");
  });
}

/** @param {boolean} allowed */
export function allowReactions(allowed) {
  tray.hidden = !allowed;
}

/** @param {import("./connection.js").Reaction} reaction */
export function showReaction({ html, waited }) {
  if (isPressed(mute)) return;
  bubble.innerHTML = html;
  clearTimeout(timer);
  timer = setTimeout(() => bubble.replaceChildren(), waited ? SHOWN_ON_ARRIVAL_MS : SHOWN_MS);
}
