/** The room's page: wires the socket to the stage, and hands a game's screens to its script. */

import { alertTo } from "./alerts.js";
import { Connection, NO_DATABASE } from "./connection.js";
import { announce, showProblem } from "./news.js";
import { allowReactions, showReaction, startReactions } from "./reactions.js";
import "./share.js";
import { Countdown } from "./countdown.js";
import { guardHotSeat } from "./cover.js";
import { all, BASE, isEnabled, maybe, onClick, one, setEnabled, setText } from "./dom.js";
import { _, ngettext } from "./i18n.js";
import { isAccidental, plainKey } from "./keys.js";
import { leaveSoon } from "./leave.js";
import { fitNames } from "./names.js";
import { followTheDate } from "./new_day.js";
import { startNotifications } from "./notifications.js";
import { pinWhenScrolledAway } from "./pin.js";
import { onSlide } from "./slide.js";
import { chime, startSound } from "./sound.js";
import { Stage } from "./stage.js";
import { completePage } from "./today.js";

/**
 * @typedef {(action: import("./connection.js").Action, kind?: import("./cover.js").Kind) =>
 *   Promise<boolean>} Act
 * @typedef {(changes: Record<string, string>) => Promise<Record<string, string> | null>} EditNotes
 * @typedef {{refresh: () => void, key: (key: string, shift: boolean) => boolean, wake?: () => void,
 *   hint?: (hint: import("./connection.js").Hint) => void}} Controller
 */

/** @type {Record<string, (root: HTMLElement, act: Act, editNotes: EditNotes) => Controller>} */
let controllers = {};

const NOT_SENT = _("That was not sent, because you are offline.");

const root = one("#stage");
const { code, step, hotSeat } = root.dataset;
const banner = one("#connection");
const stage = new Stage(root);
/** @type {Controller | undefined} */
let controller;
/** Once a form is sent, the next page acts for the player. */
let isLeaving = false;
addEventListener("submit", ({ target }) => {
  isLeaving ||= target instanceof HTMLFormElement && target.method === "post";
});

const countdown = new Countdown((seconds) => {
  if (!maybe(".yours", root)) return;
  announce(
    ngettext("%(count)s second left.", "%(count)s seconds left.", seconds, { count: seconds }),
  );
  chime([440, 440]);
});

/** @type {import("./connection.js").Listener} */
const listener = {
  state({ html, prepend, ack, paused = false, may_react = false }) {
    allowReactions(may_react);
    setText(banner, "");
    if (ack) showProblem("");
    show(stage.update(html, prepend));
    if (!isLeaving) all("[data-automatic] [data-act]", root).forEach(sendActionOf);
    cover?.afterPush();
    if (paused !== countdown.paused) {
      announce(paused ? _("The clocks are paused.") : _("The clocks are running."));
    }
    countdown.paused = paused;
  },
  time: (remainingMs) => countdown.set(remainingMs),
  database: (cutOff) => setText(banner, cutOff ? NO_DATABASE : ""),
  hint(hint) {
    stopAwaitingHint();
    controller?.hint?.(hint);
  },
  refused(message) {
    stopAwaitingHint();
    connection.withdraw("uncover"); // After an outage, someone else may be holding the screen.
    showProblem(message);
  },
  lost(explanation) {
    stopAwaitingHint();
    cover?.blank();
    setText(banner, explanation);
  },
  notes: () => controller?.wake?.(),
  reaction: showReaction,
  gone: () => location.reload(),
};
const path = `${BASE}/api/rooms/${code}/socket`;
const connection = new Connection(path, Number(step), listener, { reactions: true, in_view: true });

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
  for (const region of changed) completePage(region);
  controller?.refresh();
  requestAnimationFrame(fitNames); // By then the clock has taken its room.
  alertTo(root, changed);
  for (const late of all("[data-shows-in]", root)) {
    setTimeout(() => late.removeAttribute("hidden"), Number(late.dataset.showsIn));
    delete late.dataset.showsIn;
  }
}

/** @type {Act} */
function act(action, kind = "move") {
  return cover ? cover.act(action, kind) : connection.act(action);
}

/**
 * Sends a control's action, and disables the control until that is answered.
 * @param {HTMLElement} control
 */
async function sendActionOf(control) {
  if (!isEnabled(control)) return;
  const { act: clicked, slide: slid, aside } = control.dataset;
  setEnabled(control, false);
  await act(JSON.parse(clicked ?? slid ?? ""), aside === undefined ? "move" : "aside");
  setEnabled(control, true);
}

function stopAwaitingHint() {
  maybe("#hint", root)?.removeAttribute("aria-busy");
}

function mountController() {
  pinWhenScrolledAway(maybe(".status-slot", root));
  const table = maybe("[data-controller]", root);
  const mount = controllers[table?.dataset.controller ?? ""];
  const whose = { game: Number(table?.dataset.gameNumber), seat: Number(table?.dataset.seat) };
  /** @type {EditNotes} */
  const editNotes = async (marks) => {
    const reply = await connection.request({ type: "notes", ...whose, marks });
    return reply?.type === "notes" ? reply.marks : null;
  };
  controller = table ? mount?.(table, act, editNotes) : undefined;
}

onClick(root, "[data-act]", sendActionOf);
onSlide(root, sendActionOf);
onClick(root, "#hint", (button) => {
  if (!isEnabled(button)) return;
  if (!connection.tell({ type: "hint" })) return showProblem(NOT_SENT);
  button.setAttribute("aria-busy", "true");
  connection.check(); // The line may have gone dead in silence.
});
onClick(root, "[data-opens]", (button) => {
  /** @type {HTMLDialogElement} */ (one(`#${button.dataset.opens}`)).showModal();
});

addEventListener("keydown", (event) => {
  if (isAccidental(event)) return event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || maybe("dialog[open]")) return;
  if (controller?.key(plainKey(event), event.shiftKey)) event.preventDefault();
});
addEventListener("resize", fitNames);
addEventListener("focus", () => controller?.wake?.());

/** @param {typeof controllers} games the scripts of this room's game, by `data-controller` */
export function startRoom(games) {
  controllers = games;
  followTheDate();
  startSound();
  startNotifications();
  startReactions((phrase) => {
    if (!connection.tell({ type: "react", phrase })) showProblem(NOT_SENT);
  });
  showProblem(one("#problem").textContent ?? "");
  mountController();
  completePage(root);
  show([]);
  connection.keepOpen();
  root.classList.add("live");
}
