/** Hot-seat: leaving the tab or going Back takes everything private off the page at once. */

import { isEnabled, maybe, one } from "./dom.js";
import { isUnderLastTap } from "./taps.js";

/** The button has two places, so that a repeated tap never lands on it, however late it comes. */
export function keepCoverFromLastTap() {
  const button = maybe("#uncover");
  if (button && isEnabled(button) && isUnderLastTap(button)) button.classList.toggle("below");
}

/**
 * The server shows a new socket only the cover, so hiding is: wipe the page, and reconnect.
 * @param {import("./connection.js").Connection} connection
 * @param {(html: string) => void} showScreen
 */
export function guardHotSeat(connection, showScreen) {
  const isUncovered = () => maybe("[data-controller]") !== null;

  function blank() {
    connection.withdraw("uncover"); // Resent later, it would lift the cover for whoever is there.
    if (isUncovered()) showScreen(one("#blank-cover").innerHTML);
  }

  function hide() {
    connection.close();
    blank();
  }

  addEventListener("pagehide", hide);
  document.addEventListener("visibilitychange", () => document.hidden && hide());
  addEventListener("popstate", () => {
    if (history.state?.uncovered) return;
    if (!isUncovered()) return history.back();
    hide();
    connection.open();
  });

  return {
    blank,
    async lower() {
      blank();
      if (!(await connection.act({ type: "cover" }))) connection.open();
    },
    afterPush() {
      // An entry of our own, for Back to take off.
      if (isUncovered() && !history.state?.uncovered) history.pushState({ uncovered: true }, "");
    },
  };
}
