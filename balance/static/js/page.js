/** What any page but a room's may need. */

import { showBubble } from "./bubble.js";
import { Connection } from "./connection.js";
import { BASE, maybe } from "./dom.js";
import { keepListsFresh } from "./lists.js";
import { followTheDate } from "./new_day.js";
import { startNotifications } from "./notifications.js";
import "./share.js";
import { completePage } from "./today.js";

keepListsFresh();
followTheDate();
startNotifications();
completePage(document.body);

// A player who reads the rules or a review stays online in their room, and can be called back.
const away = maybe("#away");
if (away) {
  /** @param {import("./connection.js").State} state */
  const state = ({ html }) => {
    if (html.stage !== undefined) away.innerHTML = html.stage;
  };
  const path = `${BASE}/api/rooms/${away.dataset.code}/socket`;
  const hello = { away: true, reactions: away.dataset.reactions === "on" };
  new Connection(path, 0, { state, reaction: showBubble }, hello).keepOpen();
}
