/** Gentle notes before a wasted move, looked up in what the server put in the page. */

import { maybe } from "../dom.js";

/**
 * @param {string} mine
 * @param {string} theirs
 */
export function questionNote(mine, theirs) {
  const asked = maybe(`[data-asked="${mine}${theirs}"]`)?.dataset.answer;
  if (asked) return `This was already asked: the answer was “${asked}”.`;
  const entries = maybe("#possible")?.dataset.known?.split(" "); // Like "ADBC:more".
  const known = entries?.find((entry) => entry.startsWith(`${mine}${theirs}:`))?.split(":")[1];
  return known ? `You can already tell the answer: “${known}”.` : "";
}

/** @param {import("./digits.js").Digits} guess a valid one */
export function guessNote(guess) {
  if (maybe(`[data-guessed="${guess.numbers.join(" ")}"]`)) {
    return "You already guessed this, and missed.";
  }
  const bits = maybe("#possible")?.dataset.bits;
  const fits = !bits || (BigInt(bits) >> BigInt(guess.secrets.indexOf(guess.text))) & 1n;
  return fits ? "" : "This cannot be right: it does not fit the answers.";
}

export function idleNote() {
  return maybe("#possible[data-only-guess]") ? "No question can tell you more. Time to guess." : "";
}
