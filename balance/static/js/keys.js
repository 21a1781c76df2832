/** What a key means on a table. */

let last = { key: "", at: 0, target: /** @type {EventTarget | null} */ (null) };
/** @type {Element | null} */
let clicked = null;

const DOUBLE_PRESS_MS = 500;

addEventListener("click", ({ detail, target }) => {
  clicked = detail > 0 && target instanceof Element ? target.closest(".table button") : null;
});

/**
 * The key as a table knows it. Where a keyboard has no Latin letters, or needs Shift for its
 * digits, the keys in their places do.
 * @param {KeyboardEvent} event
 */
export function plainKey({ key, code }) {
  if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase();
  if (/^[\u0660-\u0669\u06f0-\u06f9]$/.test(key)) return String(key.charCodeAt(0) % 16);
  return (key.length === 1 && /^(?:Key|Digit)(.)$/.exec(code)?.[1]) || key;
}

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
