/**
 * Looks for a server that can reach the database, since it may be running this game's clock. If
 * there is none, the page's own is still the best, so a spare socket asks before the page moves.
 */

import { drop, REPLY_MS, waitAfter } from "./sockets.js";

const RESET_ATTEMPTS_MS = 30000;

export class Failover {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #attempts = 0;
  #lastTried = 0;
  #url;
  #report;

  /**
   * @param {URL} url
   * @param {(found: WebSocket | null) => void} report
   */
  constructor(url, report) {
    this.#url = url;
    this.#report = report;
  }

  /** Each try waits longer than the last, found or not: a server may only seem healthy. */
  start() {
    if (this.#timer) return;
    if (Date.now() - this.#lastTried > RESET_ATTEMPTS_MS) this.#attempts = 0;
    this.#timer = setTimeout(() => this.#try(), waitAfter(this.#attempts++));
  }

  stop() {
    clearTimeout(this.#timer);
    drop(this.#socket);
    this.#timer = 0;
    this.#socket = null;
  }

  #try() {
    const socket = new WebSocket(this.#url);
    const finish = (healthy = false) => {
      if (healthy) this.#socket = null;
      this.stop();
      this.#report(healthy ? socket : null);
    };
    socket.onopen = () => socket.send(JSON.stringify({ type: "ping" }));
    socket.onmessage = ({ data }) => {
      const { type, cut_off } = JSON.parse(data);
      finish(type === "pong" && !cut_off);
    };
    socket.onclose = () => finish();
    this.#socket = socket;
    this.#lastTried = Date.now();
    this.#timer = setTimeout(finish, REPLY_MS);
  }
}
