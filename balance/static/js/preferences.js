/** Switches on a room's page that are also settings. */

import { BASE, isPressed } from "./dom.js";

/**
 * @param {HTMLElement} button whose id names the setting
 * @param {[string, string]} values when it is pressed, and when it is not
 */
export function keepAsPreference(button, [pressed, released]) {
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", String(!isPressed(button)));
    const body = new URLSearchParams({ [button.id]: isPressed(button) ? pressed : released });
    // If this fails, the choice still holds until the page is closed.
    fetch(`${BASE}/settings`, { method: "POST", body, redirect: "manual" }).catch(() => {});
  });
}
