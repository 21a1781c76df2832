/** The room's page: wires the socket to the stage, and hands a game's screens to its script. */

import { alertTo } from "./alerts.js";
import { Connection } from "./connection.js";
import { announce, showProblem } from "./news.js";
import "./copy.js";
import { Countdown } from "./countdown.js";
import { guardHotSeat } from "./cover.js";
import { isEnabled, maybe, onClick, one, setEnabled, setText } from "./dom.js";
import { isAccidental } from "./keys.js";
import { leaveSoon } from "./leave.js";
import { pinWhenScrolledAway } from "./pin.js";
import { chime, startSound } from "./sound.js";
import { Stage } from "./stage.js";

/**
 * @typedef {(action: import("./connection.js").Action) => Promise<boolean>} Act
 * @typedef {{refresh: () => void, key: (event: KeyboardEvent) => boolean,
 *   hint?: (hint: import("./connection.js").Hint) => void}} Controller
 */

/** @type {Record<string, (root: HTMLElement, act: Act) => Controller>} */
let controllers = {};

const NO_DATABASE = "The server is waiting for its database. No game is lost.";

const root = one("#stage");
const { base, code, step, hotSeat } = root.dataset;
const banner = one("#connection");
const stage = new Stage(root);
/** @type {Controller | undefined} */
let controller;

const countdown = new Countdown((seconds) => {
  if (!maybe(".yours", root)) return;
  announce(`${seconds} seconds left.`);
  chime([440, 440]);
});

const connection = new Connection(`${base}/api/rooms/${code}/socket`, Number(step), {
  state({ html, prepend, ack, paused = false }) {
    setText(banner, "");
    if (ack) showProblem("");
    show(stage.update(html, prepend));
    cover?.afterPush();
    if (paused !== countdown.paused) announce(`The clocks are ${paused ? "paused" : "running"}.`);
    countdown.paused = paused;
  },
  time: (remainingMs) => countdown.set(remainingMs),
  database: (cutOff) => setText(banner, cutOff ? NO_DATABASE : ""),
  hint: (hint) => controller?.hint?.(hint),
  refused: showProblem,
  lost(explanation) {
    cover?.blank();
    setText(banner, explanation);
  },
  gone: () => location.reload(),
});

const cover =
  hotSeat === undefined
    ? undefined
    : guardHotSeat(connection, (html) => show(stage.update({ stage: html })));

/** @param {HTMLElement[]} changed */
function show(changed) {
  if (changed.includes(root)) {
    mountController();
    leaveSoon(root);
  }
  controller?.refresh();
  alertTo(root, changed);
}

function mountController() {
  pinWhenScrolledAway(maybe(".status-slot", root));
  const table = maybe("[data-controller]", root);
  const mount = controllers[table?.dataset.controller ?? ""];
  controller = table ? mount?.(table, (action) => connection.act(action)) : undefined;
}

onClick(root, "[data-act]", async (button) => {
  if (!isEnabled(button)) return;
  setEnabled(button, false);
  const action = JSON.parse(button.dataset.act ?? "");
  await (action.type === "cover" ? cover?.lower() : connection.act(action));
  setEnabled(button, true);
});
onClick(root, "#hint", (button) => isEnabled(button) && connection.askForHint());
onClick(root, "[data-opens]", (button) => {
  /** @type {HTMLDialogElement} */ (one(`#${button.dataset.opens}`)).showModal();
});

addEventListener("keydown", (event) => {
  if (isAccidental(event)) return event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || maybe("dialog[open]")) return;
  if (controller?.key(event)) event.preventDefault();
});

/** @param {typeof controllers} games the scripts of this room's game, by `data-controller` */
export function startRoom(games) {
  controllers = games;
  startSound(`${base}/settings`);
  showProblem(one("#problem").textContent ?? "");
  mountController();
  show([]);
  connection.keepOpen();
  root.classList.add("live");
}
