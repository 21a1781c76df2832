/** Marks that the server has yet to store, kept in the browser so that they outlive the page. */

import { one } from "../dom.js";

const PREFIX = "unsent-notes/";
/** Those of a game that is never opened again are dropped after this long. */
const KEPT_MS = 14 * 24 * 60 * 60 * 1000;

export class Unsent {
  /** Empty on one screen, where the other player uses this browser too, so nothing is kept. */
  #key;

  /** @param {HTMLElement} table */
  constructor(table) {
    const { code, hotSeat } = one("#stage").dataset;
    const { gameNumber, seat } = table.dataset;
    this.#key = hotSeat === undefined ? `${PREFIX}${code}/${gameNumber}/${seat}` : "";
  }

  /** @returns {import("./marks.js").Changes} */
  read() {
    try {
      dropOld();
      return JSON.parse(localStorage.getItem(this.#key) ?? "{}").changes ?? {};
    } catch {
      return {}; // A browser may refuse its storage.
    }
  }

  /** @param {import("./marks.js").Changes} changes */
  keep(changes) {
    if (!this.#key) return;
    try {
      if (Object.keys(changes).length === 0) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, JSON.stringify({ changes, at: Date.now() }));
    } catch {
      // They then last only as long as the page.
    }
  }
}

function dropOld() {
  for (const [key, kept] of Object.entries(localStorage)) {
    const isOld = key.startsWith(PREFIX) && Date.now() - JSON.parse(kept).at > KEPT_MS;
    if (isOld) localStorage.removeItem(key);
  }
}
