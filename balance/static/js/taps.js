/** Remembers how far down the screen the last tap was, from one page to the next too. */

const KEY = "last-tap";
const FINGER_PX = 32;

let lastTap = Number.NaN;

/** @param {() => void} use the storage, which throws in a browser that blocks cookies */
function tryTo(use) {
  try {
    use();
  } catch {}
}

function recall() {
  tryTo(() => {
    lastTap = Number(sessionStorage.getItem(KEY) ?? Number.NaN);
  });
}

recall();
addEventListener("pageshow", recall);
addEventListener("pointerdown", ({ clientY }) => {
  lastTap = clientY;
  tryTo(() => sessionStorage.setItem(KEY, String(clientY)));
});

/** @param {HTMLElement} element */
export function isUnderLastTap(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return lastTap > top - FINGER_PX && lastTap < bottom + FINGER_PX;
}
