/** "Find a better move": at `#try-4` a review gives way to turn 4, which the server works out. */

import { all, maybe, onClick, one, setSentence } from "../dom.js";
import { Pans } from "./pans.js";
import { showRanges } from "./ranges.js";

const PATIENCE_MS = 15000;

const practice = one(".practice");
const position = one("#position");
/** @type {Map<string, string>} */
const fetched = new Map();
let turn = "";
let cameFromItsStep = false;

/** @param {"waiting" | "offline" | "refused" | ""} state */
function report(state) {
  one("#fetching").hidden = !state;
  one("#again").hidden = state === "waiting";
  for (const line of all("[data-state]", practice)) line.hidden = line.dataset.state !== state;
}

async function load() {
  const wanted = turn;
  position.replaceChildren();
  report("waiting");
  const failure = fetched.has(wanted) ? "" : await download(wanted);
  if (wanted !== turn) return;
  report(failure);
  if (failure) return;
  position.innerHTML = fetched.get(wanted) ?? "";
  setTable(one(".game", position));
}

/**
 * @param {string} wanted
 * @returns {Promise<"offline" | "refused" | "">}
 */
async function download(wanted) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`${location.pathname}/turns/${wanted}`, patience);
    if (!response.ok) return "refused";
    fetched.set(wanted, await response.text());
    return "";
  } catch {
    return "offline";
  }
}

/** @param {HTMLElement} table */
function setTable(table) {
  const pans = new Pans(table);
  showRanges(table);

  function draw(tried = pans.isQuestion ? pans.mine + pans.theirs : "") {
    for (const part of all("[data-try]", table)) part.hidden = part.dataset.try !== tried;
    setSentence(one("#question", table), tried ? "" : pans.reading);
  }

  for (const side of /** @type {const} */ (["near", "far"])) {
    onClick(table, `[data-hand="${side}"] [data-pick]`, (card) => {
      pans.toggle(side, card.dataset.pick ?? "");
      draw();
    });
  }
  onClick(table, "[data-tries]", ({ dataset: { tries = "" } }) => {
    const cards = tries === "guess" ? [] : [...tries];
    pans.clear();
    for (const [at, card] of cards.entries()) {
      pans.toggle(at < cards.length / 2 ? "near" : "far", card);
    }
    draw(tries);
    scrollTo(0, 0); // On a phone, the scale and the verdict are above these buttons.
  });
  draw();
  one("h1", table).focus({ preventScroll: true });
}

/** @param {string} from the address that the reader was at */
function followAddress(from) {
  if (location.hash === "#main") return;
  const left = turn;
  turn = location.hash.match(/^#try-(\d+)$/)?.[1] ?? "";
  // Only a turn that the review offers, so never one past the end.
  if (!maybe(`[href="#try-${turn}"]`)) turn = "";
  practice.hidden = !turn;
  one(".review").hidden = Boolean(turn);
  if (turn) {
    cameFromItsStep = from.endsWith(`#turn-${turn}`);
    scrollTo(0, 0);
    load();
  } else if (left) one(`[href="#try-${left}"]`).focus({ preventScroll: true });
}

function leave() {
  // Unset first, so that a second tap cannot go back twice.
  const goBack = cameFromItsStep && location.hash === `#try-${turn}`;
  cameFromItsStep = false;
  if (goBack) history.back();
  else location.replace(`#turn-${turn}`);
}

one("#leave").addEventListener("click", leave);
one("#again").addEventListener("click", load);
addEventListener("keydown", ({ key }) => key === "Escape" && turn && leave());
addEventListener("hashchange", ({ oldURL }) => followAddress(oldURL));

followAddress("");
