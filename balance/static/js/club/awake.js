/**
 * Keeps the screen on, since a locked phone cannot be called to its board. Where the browser will
 * not, as on plain HTTP, the body gets `data-may-lock`, by which style sheets show a warning.
 */

/** @type {{release: () => Promise<void>, released: boolean} | null} */
let lock = null;
let isWanted = false;
let isAsking = false;

async function update() {
  if (!isWanted) {
    document.body.removeAttribute("data-may-lock");
    return lock?.release();
  }
  if (isAsking || document.hidden || (lock && !lock.released)) return;
  isAsking = true;
  lock =
    (await Object(navigator)
      .wakeLock?.request("screen")
      .catch(() => null)) ?? null;
  isAsking = false;
  document.body.toggleAttribute("data-may-lock", !lock);
  if (!isWanted) update();
}

// A page loses its lock whenever it is hidden, and a browser may grant one only after a tap.
document.addEventListener("visibilitychange", update);
addEventListener("click", update);

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  update();
}
