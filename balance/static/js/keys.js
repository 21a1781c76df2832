/** What Enter means on a table. */

let last = { key: "", at: 0, target: /** @type {EventTarget | null} */ (null) };
/** @type {Element | null} */
let clicked = null;

const DOUBLE_PRESS_MS = 500;

addEventListener("click", ({ detail, target }) => {
  clicked = detail > 0 && target instanceof Element ? target.closest(".table button") : null;
});

/**
 * A held or doubled press would land on whatever its first press brought up.
 * @param {KeyboardEvent} event
 */
export function isAccidental({ key, repeat, target, timeStamp }) {
  const doubled = key === last.key && timeStamp - last.at < DOUBLE_PRESS_MS;
  const moved = target !== last.target;
  if ((doubled || repeat) && moved && (key === "Enter" || key === " ")) return true;
  last = { key, at: timeStamp, target };
  return key === "Enter" && repeat;
}

/**
 * Enter confirms the move, unless the player has moved to another control by keyboard.
 * @param {string} key
 */
export function confirms(key) {
  const focused = document.activeElement;
  return key === "Enter" && (focused === clicked || !focused?.closest("button, a"));
}
