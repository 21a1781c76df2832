/** Building a move: a question on the scale, or a guess. Nothing is sent until it is confirmed. */

import {
  all,
  isEnabled,
  isPressed,
  maybe,
  onClick,
  one,
  setEnabled,
  setSentence,
  setText,
} from "../dom.js";
import { _ } from "../i18n.js";
import { confirms } from "../keys.js";
import { announce } from "../news.js";
import { Digits, isDigit } from "./digits.js";
import { markReplacedFacts } from "./facts.js";
import { Marks } from "./marks.js";
import { Notes } from "./notes.js";
import { Pans } from "./pans.js";
import { spokenPosition } from "./spoken.js";
import { Unsent } from "./unsent.js";
import { guessWarning, idleWarning, possibleAmong, questionWarning } from "./warnings.js";

const SHOW_ANSWER_MS = 2500;
const EMPTY_GUESS = "____";

/**
 * @param {HTMLElement} table
 * @param {import("../room.js").Act} act
 * @param {import("../room.js").EditNotes} editNotes
 * @returns {import("../room.js").Controller}
 */
export function playTable(table, act, editNotes) {
  const confirm = one("#confirm", table);
  const pans = new Pans(table);
  const guess = new Digits(table, () => setGuess(guess.pattern || EMPTY_GUESS));
  const marks = new Marks(editNotes, new Unsent(table), followMarks);
  const notes = new Notes(table, marks);
  // A face-up card is on the table, so the notes follow it with the helper off too.
  const faceUp = maybe("#face-up", table)?.textContent;
  if (faceUp) notes.showPossible(guess.secrets.filter((secret) => secret[0] === faceUp));
  let guessing = false;
  /** On a phone the notes take the scale's place. A laptop shows both. */
  let inNotes = false;
  let sending = false;
  let showingAnswer = false;
  let answerTimer = 0;
  let hinted = { move: "", reason: "" };
  /** What the last tap on a fact did, until anything else happens. */
  let factResult = "";
  /** @type {string | undefined} */
  let latestTurn;

  const isLocked = () => sending || maybe("#pass", table) !== null;
  const seesScale = () => getComputedStyle(one(".answered", table)).display !== "none";
  const move = () =>
    guessing
      ? { type: "guess", digits: guess.numbers }
      : { type: "ask", mine: pans.mine, theirs: pans.theirs };

  /** @returns {[reading: string, note: string]} */
  function describe() {
    if (guess.isValid)
      return [_("Guess %(digits)s?", { digits: guess.numbers.join(" ") }), guessWarning(guess)];
    if (guessing) return [guess.text ? guess.sum : _("Tap a digit under each card."), guess.fault];
    if (inNotes && pans.isEmpty && !seesScale())
      return [factResult ? "" : _("Tap a fact or a digit to cross out."), ""];
    if (pans.isEmpty && idleWarning()) return [idleWarning(), ""];
    if (pans.isEmpty && !maybe("[data-your-turn]", table))
      return [_("You can prepare your move while you wait."), ""];
    return [pans.reading, pans.isQuestion ? questionWarning(pans.mine, pans.theirs) : ""];
  }

  function draw() {
    if (!table.isConnected) return;
    const picking = !pans.isEmpty && !showingAnswer;
    table.dataset.mode = guessing ? "guessing" : picking ? "picking" : "answered";
    table.dataset.view = inNotes ? "notes" : "scale";
    const [reading, note] = describe();
    const yourTurn = maybe("[data-your-turn]", table) !== null;
    setSentence(one("#question", table), reading);
    const isHinted = JSON.stringify(move()) === hinted.move;
    setSentence(one("#note", table), factResult || (isHinted ? hinted.reason : note));
    for (const button of all("#hint", table)) setEnabled(button, yourTurn && !sending);
    setText(one("#view", table), inNotes ? _("Scale") : _("Notes"));
    setText(one("#mode", table), guessing ? _("Cancel") : _("Guess…"));
    setEnabled(one("#mode", table), !sending);
    // Translators: A verb, on the button that sends a move.
    const verb = guessing ? _("Guess") : _("Weigh");
    setText(confirm, sending ? _("Sending…") : yourTurn ? verb : _("Not your turn"));
    setEnabled(confirm, yourTurn && !sending && (guessing ? guess.isValid : pans.isQuestion));
    guess.frozen = isLocked();
    notes.onChoose = guessing ? (digit, slot) => guess.type(digit, slot) : null;
    notes.draw(guess.pattern);
  }

  /**
   * A guess is kept among the marks, so that half of one survives a reload.
   * @param {string} pattern empty when no guess is being made
   */
  function setGuess(pattern) {
    if (pattern !== marks.get("guess")) marks.change({ guess: pattern });
    else draw();
  }

  function followMarks() {
    const pattern = marks.get("guess");
    if (!sending) {
      if ((guess.pattern || EMPTY_GUESS) !== (pattern || EMPTY_GUESS)) guess.set(pattern);
      if (pattern && !guessing) inNotes = true;
      guessing = pattern !== "";
    }
    draw();
  }

  /**
   * @param {import("./pans.js").Side} side
   * @param {string} card
   */
  function pick(side, card) {
    if (isLocked()) return;
    pans.toggle(side, card);
    showingAnswer = inNotes = false;
    setGuess("");
  }

  function readPosition() {
    const position = spokenPosition(table, notes.leftOpen);
    setSentence(one("#position-in-words", table), position);
    // A screen reader would skip a text that is the same as the last.
    announce(one("#announcer").textContent === position ? `${position}\u00a0` : position);
  }

  /** Takes away the words that answered an earlier tap, since they may no longer be true. */
  function forgetReplies() {
    factResult = "";
    setText(one("#position-in-words", table), "");
  }

  async function send() {
    if (!isEnabled(confirm)) return;
    const action = move();
    sending = true;
    draw();
    const stored = await act(action, "question");
    sending = false;
    if (!stored) return draw();
    if (table.isConnected) pans.clear();
    inNotes = false;
    setGuess("");
  }

  onClick(table, '[data-hand="near"] [data-pick]', (card) => pick("near", card.dataset.pick ?? ""));
  onClick(table, '[data-hand="far"] [data-pick]', (card) => pick("far", card.dataset.pick ?? ""));
  onClick(table, "#mode", () => isLocked() || setGuess(guessing ? "" : notes.settled));
  onClick(table, "[data-slot]", () => isLocked() || guessing || setGuess(notes.settled));
  onClick(table, "#confirm", send);
  onClick(table, "#read-position", readPosition);
  onClick(table, "[data-rules-out]", (fact) => {
    factResult = notes.applyFact(fact);
    draw();
  });
  for (const type of ["pointerup", "click"]) {
    one(".table", table).addEventListener(type, forgetReplies, { capture: true });
  }
  onClick(table, "#view", () => {
    inNotes = !inNotes;
    draw();
  });
  onClick(table, "#sets", (sets) => sets.setAttribute("aria-pressed", String(!isPressed(sets))));
  onClick(table, "[data-fill]", (candidate) => {
    if (isLocked()) return;
    setGuess(candidate.dataset.fill ?? "");
    confirm.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  marks.change();

  return {
    wake: () => marks.change(),
    refresh() {
      const turn = maybe("[data-turn]", table)?.dataset.turn;
      if (turn !== latestTurn) {
        // A question being prepared steps aside, so that the scale is seen to tip.
        latestTurn = turn;
        showingAnswer = true;
        hinted = { move: "", reason: "" };
        forgetReplies();
        markReplacedFacts(table);
        clearTimeout(answerTimer);
        answerTimer = setTimeout(() => {
          showingAnswer = false;
          draw();
        }, SHOW_ANSWER_MS);
        const possible = possibleAmong(guess.secrets);
        if (possible) notes.showPossible(possible);
      }
      draw();
    },
    hint({ action: { mine, theirs, digits }, reason }) {
      if (isLocked()) return;
      pans.clear();
      for (const card of String(mine ?? "")) pans.toggle("near", card);
      for (const card of String(theirs ?? "")) pans.toggle("far", card);
      showingAnswer = false;
      inNotes = Array.isArray(digits);
      setGuess(Array.isArray(digits) ? digits.join("") : "");
      hinted = { move: JSON.stringify(move()), reason: _("Hint: %(reason)s", { reason }) };
      draw();
      confirm.focus({ preventScroll: true });
    },
    key(key, shift) {
      if (key === "P") {
        readPosition();
        return true;
      }
      if (isLocked()) return false;
      factResult = "";
      if (/^[A-D]$/.test(key)) pick(shift ? "far" : "near", key);
      else if (key === "Escape") {
        if (!guessing) pans.clear();
        setGuess("");
      } else if (confirms(key)) send();
      else if (!((guessing || isDigit(key)) && guess.press(key))) return false;
      confirm.focus();
      return true;
    },
  };
}
