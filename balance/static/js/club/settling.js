/** A button that has just appeared or moved ignores clicks, which were meant for what was there. */

import { all } from "../dom.js";

const SETTLE_MS = 600;
/** Measuring a button that is folded away would lay out the page again for each one. */
const SHOWN_BUTTONS = ":is(button, a.button):not(details:not([open]) *)";

/** When each button can be used again, by what it does. */
let settledAt = new Map();

/** @param {HTMLElement} root */
function buttonsIn(root) {
  return all(SHOWN_BUTTONS, root).map((button) => {
    const form = button.closest("form");
    const fields = form ? all("[type=hidden]", form).map((each) => each.outerHTML) : [];
    const does = [form?.action, button.getAttribute("href"), button.textContent, ...fields].join();
    const { left, top } = button.getBoundingClientRect();
    return { button, does, place: `${Math.round(left)} ${Math.round(top)}` };
  });
}

/**
 * @template T
 * @param {HTMLElement} root
 * @param {() => T} repaint
 */
export function settleAfter(root, repaint) {
  const places = new Map(buttonsIn(root).map(({ does, place }) => [does, place]));
  const result = repaint();
  const [now, earlier] = [performance.now(), settledAt];
  settledAt = new Map();
  for (const { button, does, place } of buttonsIn(root)) {
    const at = places.get(does) === place ? (earlier.get(does) ?? 0) : now + SETTLE_MS;
    if (at <= now) continue;
    settledAt.set(does, at);
    button.animate({ pointerEvents: ["none", "none"] }, { id: "settling", duration: at - now });
  }
  return result;
}

/** @param {HTMLElement} button which a key can still press */
export function isSettling(button) {
  return button.getAnimations().some(({ id }) => id === "settling");
}
