/** On any page of a player who has checked in: goes to their game when it is waiting for them. */

import { Connection } from "../connection.js";
import { one } from "../dom.js";

new Connection(one("meta[name=summons]").getAttribute("content") ?? "", 0, {
  state: ({ go }) => go && go !== location.pathname && location.assign(go),
}).keepOpen();
