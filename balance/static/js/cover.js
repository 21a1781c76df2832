/** Hot-seat: leaving the tab or going Back takes everything private off the page at once. */

import { maybe, one } from "./dom.js";

/**
 * The server shows a new socket only the cover, so hiding is: wipe the page, and reconnect.
 * @param {import("./connection.js").Connection} connection
 * @param {(html: string) => void} showScreen
 * @returns {() => void} to call after each push
 */
export function guardHotSeat(connection, showScreen) {
  const isUncovered = () => maybe("[data-controller]") !== null;

  function hide() {
    connection.close();
    if (isUncovered()) showScreen(one("#blank-cover").innerHTML);
  }

  addEventListener("pagehide", hide);
  document.addEventListener("visibilitychange", () => document.hidden && hide());
  addEventListener("popstate", () => {
    if (history.state?.uncovered) return;
    if (!isUncovered()) return history.back();
    hide();
    connection.open();
  });

  return () => {
    // An entry of our own, for Back to take off.
    if (isUncovered() && !history.state?.uncovered) history.pushState({ uncovered: true }, "");
  };
}
