/** Gentle notes before a wasted move, looked up in what the server put in the page. */

import { maybe, one } from "../dom.js";

/**
 * @param {string | undefined} list like "AB:less ADBC:more"
 * @param {string} question like "ADBC"
 */
function answerIn(list, question) {
  const entry = list?.split(" ").find((known) => known.startsWith(`${question}:`));
  return entry?.split(":")[1];
}

/**
 * @param {string} mine
 * @param {string} theirs
 */
export function questionNote(mine, theirs) {
  const asked = answerIn(one("#made").dataset.asked, mine + theirs);
  if (asked) return `This was already asked: the answer was “${asked}”.`;
  const known = answerIn(maybe("#possible")?.dataset.known, mine + theirs);
  return known ? `You can already tell the answer: “${known}”.` : "";
}

/** @param {import("./digits.js").Digits} guess a valid one */
export function guessNote(guess) {
  if (one("#made").dataset.guessed?.split(" ").includes(guess.text)) {
    return "You already guessed this, and missed.";
  }
  const bits = maybe("#possible")?.dataset.bits;
  const fits = !bits || (BigInt(`0x${bits}`) >> BigInt(guess.secrets.indexOf(guess.text))) & 1n;
  return fits ? "" : "This cannot be right: it does not fit the answers.";
}

export function idleNote() {
  return maybe("#possible[data-only-guess]") ? "No question can tell you more. Time to guess." : "";
}
