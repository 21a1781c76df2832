/** The table in words, for a player who listens to it. */

import { all, maybe, one } from "../dom.js";
import { _ } from "../i18n.js";

const ALL_DIGITS = "0123456789";

/**
 * Says which digits a card can be, like "0 to 3, 5, 6".
 * @param {string} digits in order
 */
export function spokenRange(digits) {
  if (!digits) return _("every digit is crossed out");
  const runs = [...ALL_DIGITS].map((digit) => (digits.includes(digit) ? digit : " ")).join("");
  return (runs.match(/\d+/g) ?? []).map(spokenRun).join(", ");
}

/** @param {string} run consecutive digits */
function spokenRun(run) {
  if (run.length < 3) return [...run].join(", ");
  // Translators: A range of digits, as in "0 to 3".
  return _("%(least)s to %(most)s", { least: run[0], most: run.at(-1) });
}

/**
 * Says whose turn it is, both hands, the facts that still count, and how the race stands.
 * @param {HTMLElement} table
 * @param {string[]} leftOpen for each of the other's cards, the digits that it can be
 */
export function spokenPosition(table, leftOpen) {
  const own = all('[data-hand="near"] .digit', table).map(textOf);
  const facts = all(".facts button:not(.replaced) .fact, .facts .missed", table).map(textOf);
  const time = textOf(maybe("[data-clock]:not([hidden])", table));
  const sentences = [
    textOf(one("h1", table)).replace(/[^!]$/, "$&."),
    time && _("Time left: %(time)s.", { time }),
    _("Your cards: %(cards)s.", { cards: byCard(own) }),
    _("The hidden cards: %(cards)s.", { cards: byCard(leftOpen.map(spokenRange)) }),
    facts.length > 0 && _("Facts about them: %(facts)s.", { facts: facts.join("; ") }),
    textOf(maybe("#counts", table)),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {string[]} values of cards A to D */
function byCard(values) {
  return values.map((value, slot) => `${"ABCD"[slot]}: ${value}`).join("; ");
}

/** @param {HTMLElement | null} element */
function textOf(element) {
  return (element?.textContent ?? "").replace(/\s+/g, " ").trim();
}
