/** What any page but a room's may need. */

import { Connection } from "./connection.js";
import { BASE, maybe } from "./dom.js";
import { keepListsFresh } from "./lists.js";
import { startNotifications } from "./notifications.js";
import "./share.js";
import { completePage, showOwnDates } from "./today.js";

keepListsFresh();
startNotifications();
completePage(document.body);
// A tab that was left open overnight.
addEventListener("focus", () => showOwnDates(document.body));

// A player who reads the rules or a review stays online in their room, and can be called back.
const away = maybe("#away");
if (away) {
  /** @param {import("./connection.js").State} state */
  const state = ({ html }) => {
    if (html.stage !== undefined) away.innerHTML = html.stage;
  };
  const path = `${BASE}/api/rooms/${away.dataset.code}/socket`;
  new Connection(path, 0, { state }, { away: true }).keepOpen();
}
