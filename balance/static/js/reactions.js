/** The tray of preset phrases, and its button that mutes them. */

import { showBubble } from "./bubble.js";
import { isPressed, onClick, one } from "./dom.js";
import { keepAsPreference } from "./preferences.js";

const tray = one("#react");
const mute = one("#reactions");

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
export function showReaction(reaction) {
  if (!isPressed(mute)) showBubble(reaction);
}
