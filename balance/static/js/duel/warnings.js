/** Gentle warnings before a wasted move, looked up in what the server put in the page. */

import { maybe } from "../dom.js";
import { _ } from "../i18n.js";

/**
 * @param {string} mine
 * @param {string} theirs
 */
export function questionWarning(mine, theirs) {
  if (maybe("[data-final-turn]")) return _("This is your final turn: only a guess can solve it.");
  const asked = maybe(`[data-asked="${mine}${theirs}"]`)?.dataset.answer;
  if (asked === "less") return _("This was already asked: the answer was “less”.");
  if (asked === "equal") return _("This was already asked: the answer was “equal”.");
  if (asked === "more") return _("This was already asked: the answer was “more”.");
  const entries = maybe("#possible")?.dataset.known?.split(" "); // Like "ADBC:more".
  const known = entries?.find((entry) => entry.startsWith(`${mine}${theirs}:`))?.split(":")[1];
  if (known === "less") return _("You can already tell the answer: “less”.");
  if (known === "equal") return _("You can already tell the answer: “equal”.");
  if (known === "more") return _("You can already tell the answer: “more”.");
  return "";
}

/** @param {import("./digits.js").Digits} guess a valid one */
export function guessWarning(guess) {
  if (maybe(`[data-guessed="${guess.numbers.join(" ")}"]`)) {
    return _("You already guessed this, and missed.");
  }
  const digit = maybe("#face-up")?.textContent;
  if (digit && guess.text[0] !== digit) {
    return _("This cannot be right: their face-up card is %(digit)s.", { digit });
  }
  const fits = possibleAmong(guess.secrets)?.includes(guess.text) ?? true;
  return fits ? "" : _("This cannot be right: it does not fit the answers.");
}

/**
 * The helper's set, if it is on.
 * @param {string[]} secrets all of them, in the server's order
 */
export function possibleAmong(secrets) {
  const hex = maybe("#possible")?.dataset.bits;
  const bits = hex ? [...BigInt(hex).toString(2)].reverse() : undefined;
  return bits && secrets.filter((_secret, place) => bits[place] === "1");
}

export function idleWarning() {
  return maybe("#possible[data-only-guess]")
    ? _("No question can tell you more. Time to guess.")
    : "";
}
