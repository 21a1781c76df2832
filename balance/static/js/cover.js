/**
 * On one screen, takes a hand off the page without waiting for the server: when its move is made,
 * when the connection is lost, on leaving the tab, and on Back.
 */

import { maybe, one } from "./dom.js";

/** The server stops the clock of a hand whose page it has not heard from for 10 seconds. */
const UNCOVERED_HEARTBEAT_MS = 2000;
/** An answer that comes sooner than this needs no veil, which would only flicker. */
const VEIL_AFTER_MS = 300;
/** Later than this, the screen may have changed hands. The answer is then read on the cover. */
const ANSWER_WITHIN_MS = 2000;

/**
 * What an action is to the hand on the screen. A move hides it. So does a question, unless the
 * answer comes in time for the player to read it. An aside, such as a draft, leaves it there.
 * @typedef {"move" | "question" | "aside"} Kind
 */

/**
 * The server shows a new socket only the cover, so reconnecting always leads back to it.
 * @param {import("./connection.js").Connection} connection
 * @param {(html: string) => void} showScreen
 */
export function guardHotSeat(connection, showScreen) {
  const stage = one("#stage");
  const isUncovered = () => maybe("[data-controller]", stage) !== null;
  let mayShowHand = false;

  function blank() {
    mayShowHand = false;
    connection.withdraw("uncover"); // Resent later, it would lift the cover for whoever is there.
    if (isUncovered()) showScreen(one("#blank-cover").innerHTML);
  }

  function hide() {
    connection.close();
    blank();
  }

  /** @param {Promise<boolean>} reply */
  async function veilUntil(reply) {
    const veiling = setTimeout(() => stage.classList.add("veiled"), VEIL_AFTER_MS);
    const blanking = setTimeout(blank, ANSWER_WITHIN_MS);
    await reply;
    clearTimeout(veiling);
    clearTimeout(blanking);
    stage.classList.remove("veiled");
  }

  setInterval(() => isUncovered() && connection.check(), UNCOVERED_HEARTBEAT_MS);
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
    /**
     * @param {import("./connection.js").Action} action
     * @param {Kind} kind
     * @returns {Promise<boolean>} whether the server stored it
     */
    async act(action, kind) {
      if (action.type === "uncover") mayShowHand = true;
      if (!isUncovered()) return connection.act(action);
      // The move may arrive under the cover, and the server must still know whose it is.
      const seat = Number(one("[data-seat]", stage).dataset.seat);
      const reply = connection.act({ ...action, for: seat });
      if (kind === "aside") return reply;
      if (kind === "question") veilUntil(reply);
      else blank();
      const stored = await reply;
      // After a refusal or a late answer, the server has yet to lower its own cover.
      if (maybe("[data-blank]", stage) && !document.hidden) connection.open();
      return stored;
    },
    afterPush() {
      if (!isUncovered()) return;
      if (!mayShowHand) return blank(); // The push was on its way when the hand was hidden.
      // An entry of our own, for Back to take off.
      if (!history.state?.uncovered) history.pushState({ uncovered: true }, "");
    },
  };
}
