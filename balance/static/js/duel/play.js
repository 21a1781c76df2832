/** Building a move: a question on the scale, or a guess. Nothing is sent until it is confirmed. */

import { all, isEnabled, maybe, onClick, one, setEnabled, setText } from "../dom.js";
import { confirms } from "../keys.js";
import { Digits, isDigit } from "./digits.js";
import { drawDots } from "./dots.js";
import { guessNote, idleNote, questionNote } from "./notes.js";
import { Pans } from "./pans.js";

const SHOW_ANSWER_MS = 2500;

/**
 * @param {HTMLElement} table
 * @param {import("../room.js").Act} act
 * @returns {import("../room.js").Controller}
 */
export function playTable(table, act) {
  const confirm = one("#confirm", table);
  const pans = new Pans(table);
  const guess = new Digits(table, draw);
  let guessing = false;
  let sending = false;
  let showingAnswer = false;
  let answerTimer = 0;
  let hinted = { reading: "", reason: "" };
  /** @type {string | undefined} */
  let latestTurn;

  const mustPass = () => maybe("#pass", table) !== null;

  /** @returns {[reading: string, note: string]} */
  function describe() {
    if (!guessing && pans.isEmpty && idleNote()) return [idleNote(), ""];
    if (!guessing)
      return [pans.reading, pans.isQuestion ? questionNote(pans.mine, pans.theirs) : ""];
    if (guess.isValid) return [`Guess ${guess.numbers.join(" ")}?`, guessNote(guess)];
    return [guess.text ? guess.sum : "Tap the four digits of your guess, in order.", guess.fault];
  }

  function draw() {
    const picking = !pans.isEmpty && !showingAnswer;
    table.dataset.mode = guessing ? "guessing" : picking ? "picking" : "answered";
    const [reading, note] = describe();
    const yourTurn = maybe("[data-your-turn]", table) !== null;
    const idle = !yourTurn && !guessing && pans.isEmpty;
    setText(one("#question", table), idle ? "You can prepare your move while you wait." : reading);
    setText(one("#note", table), reading === hinted.reading ? hinted.reason : note);
    for (const button of all("#hint", table)) setEnabled(button, yourTurn && !sending);
    setText(one("#mode", table), guessing ? "Cancel" : "Guess…");
    const verb = guessing ? "Guess" : "Weigh";
    setText(confirm, sending ? "Sending…" : yourTurn ? verb : "Not your turn");
    setEnabled(confirm, yourTurn && !sending && (guessing ? guess.isValid : pans.isQuestion));
  }

  /** @param {boolean} on */
  function setGuessing(on) {
    guessing = on && !mustPass();
    draw();
  }

  /**
   * @param {import("./pans.js").Side} side
   * @param {string} card
   */
  function pick(side, card) {
    if (sending || mustPass()) return;
    pans.toggle(side, card);
    showingAnswer = false;
    setGuessing(false);
  }

  async function send() {
    if (!isEnabled(confirm)) return;
    const { mine, theirs } = pans;
    sending = true;
    draw();
    const stored = await act(
      guessing ? { type: "guess", digits: guess.numbers } : { type: "ask", mine, theirs },
    );
    sending = false;
    if (!table.isConnected) return;
    if (stored) {
      pans.clear();
      guess.set("");
      guessing = false;
    }
    draw();
  }

  onClick(table, '[data-hand="near"] [data-pick]', (card) => pick("near", card.dataset.pick ?? ""));
  onClick(table, '[data-hand="far"] [data-pick]', (card) => pick("far", card.dataset.pick ?? ""));
  onClick(table, "#mode", () => setGuessing(!guessing));
  onClick(table, "#confirm", send);
  onClick(table, "[data-fill]", (candidate) => {
    if (sending || mustPass()) return;
    guess.set(candidate.dataset.fill ?? "");
    setGuessing(true);
    confirm.focus({ preventScroll: true });
    scrollTo(0, 0);
  });

  return {
    refresh() {
      const turn = maybe("[data-turn]", table)?.dataset.turn;
      if (turn !== latestTurn) {
        // A question being prepared steps aside, so that the scale is seen to tip.
        latestTurn = turn;
        showingAnswer = true;
        hinted = { reading: "", reason: "" };
        clearTimeout(answerTimer);
        answerTimer = setTimeout(() => {
          showingAnswer = false;
          if (table.isConnected) draw();
        }, SHOW_ANSWER_MS);
      }
      drawDots();
      draw();
    },
    hint({ action: { mine, theirs, digits }, reason }) {
      if (sending || mustPass()) return;
      pans.clear();
      guessing = Array.isArray(digits);
      if (Array.isArray(digits)) guess.set(digits.join(""));
      for (const card of String(mine ?? "")) pans.toggle("near", card);
      for (const card of String(theirs ?? "")) pans.toggle("far", card);
      hinted = { reading: describe()[0], reason: `Hint: ${reason}` };
      showingAnswer = false;
      draw();
      confirm.focus({ preventScroll: true });
    },
    key({ key, code, shiftKey }) {
      if (mustPass() || sending) return false;
      // On a keyboard with no Latin letters, the keys in their places do.
      const card = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
      if (/^[A-D]$/.test(card)) pick(shiftKey ? "far" : "near", card);
      else if (key === "Escape") {
        if (guessing) guess.set("");
        else pans.clear();
        setGuessing(false);
      } else if (confirms(key)) send();
      else if ((guessing || isDigit(key)) && guess.press(key)) setGuessing(true);
      else return false;
      confirm.focus();
      return true;
    },
  };
}
