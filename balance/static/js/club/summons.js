/**
 * On any page of a player who has checked in: goes to their game when it is waiting for them.
 * On the page of a game of theirs, it also shows a correction to its result.
 */

import { Connection } from "../connection.js";
import { maybe, one } from "../dom.js";
import { keepAwake } from "./awake.js";

new Connection(one("meta[name=summons]").getAttribute("content") ?? "", 0, {
  state({ go, awake = false, html }) {
    if (go && go !== location.pathname) return location.assign(go);
    keepAwake(awake);
    const correction = html[maybe("#stage")?.dataset.code ?? ""];
    if (correction) one("#correction").innerHTML = correction;
  },
  gone: () => keepAwake(false),
}).keepOpen();
