/** A page's socket. It notices silence, reconnects, and resends a move until it is answered. */

const HEARTBEAT_MS = 10000;
const REPLY_MS = 5000;
const CONNECT_MS = 8000;
const LONGEST_WAIT_MS = 8000;
const RESEND_MS = 1000;
const QUICK_SCOUTS = 3;
const NO_SUCH_ROOM = 4404;

/**
 * @typedef {{type: string, [field: string]: unknown}} Action
 * @typedef {{type: "state", step: number, ack: string | null, remaining_ms: number | null,
 *   paused?: boolean, go?: string | null, html: Record<string, string>,
 *   prepend?: Record<string, string>}} State
 * @typedef {{type: "error", id: string | null, code: string, message: string}} Refusal
 * @typedef {{type: "pong", remaining_ms: number | null, cut_off?: true}} Pong
 * @typedef {{type: "hint", step: number, action: Action, reason: string}} Hint
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {(remainingMs: number | null) => void} [time]
 * @property {(hint: Hint) => void} [hint]
 * @property {(message: string) => void} refused
 * @property {(failures: number) => void} lost `failures` counts sockets in a row that said nothing
 * @property {() => void} gone
 */

/** @param {WebSocket | null} socket */
function drop(socket) {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {WebSocket | null} */
  #scout = null;
  #scoutsSent = 0;
  /** @type {Map<string, {step: number, action: Action, settle: (stored: boolean) => void}>} */
  #unanswered = new Map();
  #greeted = false;
  #awaitingReply = false;
  #attempts = 0;
  #failures = 0;
  #timer = 0;
  #lastHeard = 0;
  #latestId = "";
  #url;
  #step;
  #listener;

  /**
   * @param {string} path
   * @param {number} step
   * @param {Listener} listener
   */
  constructor(path, step, listener) {
    this.#url = new URL(path, location.origin.replace("http", "ws"));
    this.#step = step;
    this.#listener = listener;
  }

  open() {
    this.#use(new WebSocket(this.#url));
  }

  /** @param {WebSocket} socket */
  #use(socket) {
    this.close();
    this.#socket = socket;
    const greet = () => this.#send({ type: "hello", html: true });
    if (socket.readyState === WebSocket.OPEN) greet();
    else socket.onopen = greet;
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code !== NO_SUCH_ROOM) return this.#retry();
      this.close();
      this.#listener.gone();
    };
    this.#after(CONNECT_MS, () => this.#retry());
  }

  /** Nothing more is heard from this socket, not even what is already on its way. */
  close() {
    clearTimeout(this.#timer);
    this.#greeted = false;
    drop(this.#socket);
    drop(this.#scout);
    this.#socket = this.#scout = null;
  }

  /** Opens it, and checks it whenever the device wakes or finds a network. */
  keepOpen() {
    const wake = () => document.hidden || this.#wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", ({ persisted }) => persisted && wake());
    this.open();
  }

  #wake() {
    if (this.#greeted && Date.now() - this.#lastHeard < HEARTBEAT_MS + REPLY_MS) this.#ping();
    else this.open();
  }

  /**
   * @param {Action} action
   * @returns {Promise<boolean>} whether the server stored it
   */
  act(action) {
    // Not randomUUID(), which is missing on plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const step = this.#step;
    this.#latestId = id;
    if (this.#greeted) {
      this.#send({ type: "act", id, step, action });
      this.#expectReply();
    }
    return new Promise((settle) => this.#unanswered.set(id, { step, action, settle }));
  }

  askForHint() {
    if (this.#greeted) this.#send({ type: "hint" });
  }

  /** @param {string} type of the unanswered actions that must not be resent */
  withdraw(type) {
    for (const [id, { action }] of this.#unanswered) {
      if (action.type === type) this.#settle(id, false);
    }
  }

  /** @param {State | Refusal | Pong | Hint} message */
  #receive(message) {
    this.#lastHeard = Date.now();
    this.#failures = 0;
    // An error in place of the first state means a refused hello, which is tried again later.
    if (this.#greeted || message.type === "state") this.#after(HEARTBEAT_MS, () => this.#ping());
    if (message.type === "error") {
      this.#listener.refused(message.message);
      const { id, code } = message;
      if (!id || code !== "unavailable") return this.#settle(id, false);
      setTimeout(() => this.#resend(id), RESEND_MS);
      return this.#ping();
    }
    if (message.type === "pong") {
      if (message.cut_off) this.#lookForAnotherServer();
      else this.#scoutsSent = 0;
    }
    if (message.type === "hint") return this.#listener.hint?.(message);
    if (message.type === "state") {
      this.#step = message.step;
      this.#listener.state(message);
      this.#settle(message.ack, true);
      if (!this.#greeted) this.#resume();
    }
    this.#listener.time?.(message.remaining_ms);
  }

  /**
   * Other servers may be running this game's clock while ours cannot reach the database. If none
   * can, ours is still the best one, so it is left only for one that says that it is well.
   */
  #lookForAnotherServer() {
    if (this.#scout) return;
    const scout = new WebSocket(this.#url);
    this.#scout = scout;
    const finish = (isWell = false) => {
      if (this.#scout !== scout) return;
      this.#scout = null;
      if (isWell) return this.#use(scout);
      drop(scout);
      if (++this.#scoutsSent < QUICK_SCOUTS) this.#lookForAnotherServer();
    };
    scout.onopen = () => scout.send(JSON.stringify({ type: "ping" }));
    scout.onmessage = ({ data }) => {
      const { type, cut_off } = JSON.parse(data);
      finish(type === "pong" && !cut_off);
    };
    scout.onclose = () => finish();
    setTimeout(finish, REPLY_MS);
  }

  /**
   * An act that the server could not store is tried again, unless a later one has replaced it.
   * @param {string} id
   */
  #resend(id) {
    const act = this.#unanswered.get(id);
    if (!act || id !== this.#latestId) this.#settle(id, false);
    else if (this.#greeted) this.#send({ type: "act", id, step: act.step, action: act.action });
  }

  #resume() {
    this.#greeted = true;
    this.#attempts = 0;
    for (const [id, { step, action }] of this.#unanswered) {
      this.#send({ type: "act", id, step, action });
    }
  }

  /**
   * @param {string | null} id
   * @param {boolean} stored
   */
  #settle(id, stored) {
    if (id === null) return;
    this.#unanswered.get(id)?.settle(stored);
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
    const longest = Math.min(250 * 2 ** this.#attempts++, LONGEST_WAIT_MS);
    this.#listener.lost(++this.#failures);
    // Spread out, so that a hall full of phones does not come back in the same instant.
    this.#after(longest * (0.5 + Math.random() / 2), () => this.open());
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
