/** A page's socket. It notices silence, reconnects, and resends a move until it is answered. */

import { BASE } from "./dom.js";
import { Failover } from "./failover.js";
import { _ } from "./i18n.js";
import { drop, REPLY_MS, waitAfter } from "./sockets.js";

const HEARTBEAT_MS = 10000;
const CONNECT_MS = 8000;
const RESEND_MS = 1000;
const NO_SUCH_ROOM = 4404;
const FAILURES_BEFORE_PROBING = 3;
const PROBES_BEFORE_BLAME = 2;

export const NO_DATABASE = _(
  "The server is waiting for its database. No clock runs out meanwhile.",
);
const RECONNECTING = _("Connection lost. Reconnecting…");
const SOCKET_BLOCKED = _(
  "Pages load, but something blocks the live connection (a WebSocket). Try another network. If you run this server: make the proxy pass the Upgrade and Connection headers, and set --public-url to the address in this browser.",
);

/**
 * @typedef {{type: string, [field: string]: unknown}} Action
 * @typedef {{type: string, action?: Action, [field: string]: unknown}} Message
 * @typedef {{message: Message, settle: (reply: State | Marks | null) => void,
 *   resending?: number}} Request
 * @typedef {{type: "notes", id: string | null, marks: Record<string, string> | null}} Marks
 * @typedef {{type: "reaction", html: string, waited?: true}} Reaction
 * @typedef {{type: "state", step: number, ack: string | null, remaining_ms: number | null,
 *   paused?: boolean, may_react?: boolean, go?: string | null, awake?: boolean,
 *   html: Record<string, string>, prepend?: Record<string, string>}} State
 * @typedef {{type: "error", id: string | null, code: string, message: string}} Refusal
 * @typedef {{type: "pong", remaining_ms: number | null, cut_off?: true}} Pong
 * @typedef {{type: "hint", step: number, action: Action, reason: string}} Hint
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {(remainingMs: number | null) => void} [time]
 * @property {(cutOff: boolean) => void} [database] whether the server has lost it
 * @property {(hint: Hint) => void} [hint]
 * @property {() => void} [notes] another of the player's pages has changed them
 * @property {(reaction: Reaction) => void} [reaction]
 * @property {(message: string) => void} [refused]
 * @property {(explanation: string) => void} [lost]
 * @property {() => void} [gone]
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, Request>} */
  #unanswered = new Map();
  #greeted = false;
  #awaitingReply = false;
  #attempts = 0;
  #failures = 0;
  #healthyProbes = 0;
  #probing = new AbortController();
  #timer = 0;
  #lastHeard = 0;
  /** By type of message. */
  #latestIds = new Map();
  #hello;
  #url;
  #failover;
  #step;
  #listener;

  /**
   * @param {string} path
   * @param {number} step
   * @param {Listener} listener
   * @param {{away?: boolean, reactions?: boolean, in_view?: boolean}} [hello] with `in_view`, it is
   *   kept up to date
   */
  constructor(path, step, listener, hello = {}) {
    this.#hello = { type: "hello", html: true, language: document.documentElement.lang, ...hello };
    this.#url = new URL(path, location.origin.replace("http", "ws"));
    this.#failover = new Failover(this.#url, (found) => {
      if (!found) return this.#ping();
      this.#use(found);
      this.#greet();
    });
    this.#step = step;
    this.#listener = listener;
  }

  open() {
    if (this.#failures < FAILURES_BEFORE_PROBING) this.#use(new WebSocket(this.#url));
    else this.#probe();
  }

  /** Firefox delays a socket by up to a minute after many have failed, so ask over HTTP first. */
  async #probe() {
    this.close();
    this.#probing = new AbortController();
    this.#after(waitAfter(this.#attempts), () => {
      this.#attempts++;
      this.#healthyProbes = 0;
      this.#listener.lost?.(RECONNECTING);
      this.open();
    });
    const reply = await fetch(`${BASE}/healthz`, { signal: this.#probing.signal }).catch(
      () => null,
    );
    // A server without its database still takes sockets. Its 503 is JSON, unlike a proxy's.
    const isJson = reply?.headers.get("content-type") === "application/json";
    if (!reply || (reply.status >= 500 && !isJson)) return;
    this.#healthyProbes = reply.ok ? this.#healthyProbes + 1 : 0;
    this.#use(new WebSocket(this.#url));
  }

  /** @param {WebSocket} socket */
  #use(socket) {
    this.close();
    this.#socket = socket;
    socket.onopen = () => this.#greet();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code !== NO_SUCH_ROOM) return this.#retry();
      this.close();
      this.#listener.gone?.();
    };
    this.#after(CONNECT_MS, () => this.#retry());
  }

  /** Nothing more is heard from this socket, not even what is already on its way. */
  close() {
    clearTimeout(this.#timer);
    this.#greeted = false;
    drop(this.#socket);
    this.#socket = null;
    this.#probing.abort();
    this.#failover.stop();
  }

  /** Opens it, and checks it whenever the device wakes or finds a network. */
  keepOpen() {
    const wake = () => document.hidden || this.#wake();
    document.addEventListener("visibilitychange", () => this.#tellIfInView());
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", ({ persisted }) => persisted && wake());
    this.open();
  }

  /** Pings now, ahead of the heartbeat. If no reply comes, the connection is lost. */
  check() {
    if (this.#greeted) this.#ping();
  }

  #wake() {
    if (this.#greeted && Date.now() - this.#lastHeard < HEARTBEAT_MS + REPLY_MS) this.#ping();
    else this.open();
  }

  /**
   * @param {Action} action
   * @returns {Promise<boolean>} whether the server stored it
   */
  async act(action) {
    return (await this.request({ type: "act", step: this.#step, action })) !== null;
  }

  /**
   * Sends it until it is answered.
   * @param {Message} fields
   * @returns {Promise<State | Marks | null>} null if it was refused
   */
  request(fields) {
    // Not randomUUID(), which is missing on plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const message = { ...fields, id };
    this.#latestIds.set(message.type, id);
    if (this.tell(message)) this.#expectReply();
    return new Promise((settle) => this.#unanswered.set(id, { message, settle }));
  }

  /**
   * Sends it now or never, and returns which.
   * @param {Message} message
   */
  tell(message) {
    if (this.#greeted) this.#send(message);
    return this.#greeted;
  }

  /** The server sends no notification of a room that is in view. */
  #tellIfInView() {
    const isOutdated = this.#hello.in_view === document.hidden;
    if (!isOutdated || !this.#greeted) return;
    this.#hello.in_view = !document.hidden;
    this.#send({ type: "looking", in_view: this.#hello.in_view });
  }

  /** @param {string} type of the unanswered actions that must not be resent */
  withdraw(type) {
    for (const [id, { message }] of this.#unanswered) {
      if (message.action?.type === type) this.#settle(id, null);
    }
  }

  /** @param {State | Refusal | Pong | Hint | Marks | Reaction} message */
  #receive(message) {
    this.#lastHeard = Date.now();
    this.#failures = this.#healthyProbes = 0;
    // An error in place of the first state means a refused hello, which is tried again later.
    if (this.#greeted || message.type === "state") this.#after(HEARTBEAT_MS, () => this.#ping());
    if (message.type === "error") return this.#refused(message);
    if (message.type === "pong") {
      if (message.cut_off) this.#failover.start();
      if (!this.#greeted) return;
      this.#listener.database?.(message.cut_off === true);
    }
    if (message.type === "hint") return this.#listener.hint?.(message);
    if (message.type === "reaction") return this.#listener.reaction?.(message);
    if (message.type === "notes") {
      return message.id === null ? this.#listener.notes?.() : this.#settle(message.id, message);
    }
    if (message.type === "state") {
      this.#step = message.step;
      this.#listener.state(message);
      this.#settle(message.ack, message);
      if (!this.#greeted) this.#resume();
    }
    this.#listener.time?.(message.remaining_ms);
  }

  /** @param {Refusal} refusal */
  #refused({ id, code, message }) {
    this.#listener.refused?.(message);
    if (code !== "unavailable") return this.#settle(id, null);
    const request = this.#unanswered.get(id ?? "");
    if (id && request) {
      clearTimeout(request.resending);
      request.resending = setTimeout(() => this.#resend(id), RESEND_MS);
    }
    this.#ping();
  }

  /**
   * What the server could not store is tried again, unless a later one of its type replaces it.
   * @param {string} id
   */
  #resend(id) {
    const message = this.#unanswered.get(id)?.message;
    if (!message || id !== this.#latestIds.get(message.type)) this.#settle(id, null);
    else this.tell(message);
  }

  #greet() {
    if ("in_view" in this.#hello) this.#hello.in_view = !document.hidden;
    this.#send(this.#hello);
  }

  #resume() {
    this.#greeted = true;
    this.#attempts = 0;
    this.#tellIfInView();
    for (const { message } of this.#unanswered.values()) this.#send(message);
    this.#ping(); // A server that has lost the database shows the room as it last knew it.
  }

  /**
   * @param {string | null} id
   * @param {State | Marks | null} reply
   */
  #settle(id, reply) {
    if (id === null) return;
    this.#unanswered.get(id)?.settle(reply);
    this.#unanswered.delete(id);
  }

  #ping() {
    this.#send({ type: "ping" });
    this.#expectReply();
  }

  #expectReply() {
    if (this.#awaitingReply) return;
    this.#after(REPLY_MS, () => this.#retry());
    this.#awaitingReply = true;
  }

  #retry() {
    this.close();
    this.#failures++;
    this.#listener.lost?.(
      this.#healthyProbes < PROBES_BEFORE_BLAME ? RECONNECTING : SOCKET_BLOCKED,
    );
    this.#after(waitAfter(this.#attempts++), () => this.open());
  }

  /**
   * One thing is awaited at a time: a connection, the next ping, its reply, or a retry.
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#awaitingReply = false;
    this.#timer = setTimeout(then, ms);
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }
}
