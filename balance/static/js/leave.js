/** Follows a link marked `data-soon` after a countdown, unless the player asks to stay. */

import { maybe, one, setText } from "./dom.js";

const SECONDS = 10;

/** @param {HTMLElement} stage which has just been given a new screen */
export function leaveSoon(stage) {
  const link = maybe("[data-soon]", stage);
  if (!link) return;
  const [count, stay] = [one("span", link), one("#stay", stage)];
  let left = SECONDS;
  const timer = setInterval(tick, 1000);

  function tick() {
    if (left === 0) link?.click();
    if (left === 0 || !link?.isConnected) return clearInterval(timer);
    setText(count, `(${left--})`);
  }

  tick();
  stay.hidden = false;
  stay.onclick = () => {
    clearInterval(timer);
    setText(count, "");
    stay.hidden = true;
    link.focus();
  };
}
