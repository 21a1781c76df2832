/** What a page's socket and its spare have in common. */

const LONGEST_WAIT_MS = 8000;
export const REPLY_MS = 5000;

/**
 * Spread out, so that a hall full of phones does not come back in the same instant.
 * @param {number} attempts so far
 */
export function waitAfter(attempts) {
  return Math.min(250 * 2 ** attempts, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
}

/** @param {WebSocket | null} socket */
export function drop(socket) {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}
