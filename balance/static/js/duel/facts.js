/** The facts beside the grid: which ones still count, and what a tap on one crosses out. */

import { all } from "../dom.js";

/**
 * The keys of the digits and sets that this one fact rules out.
 * @param {HTMLElement} fact
 */
export function ruledOutBy(fact) {
  return fact.dataset.rulesOut?.match(/\S+/g) ?? [];
}

/**
 * Lets a fact step back if a stronger one about the same cards, or a newer copy, replaces it.
 * @param {HTMLElement} table
 */
export function markReplacedFacts(table) {
  const facts = all(".facts [data-cards]", table).map((shown, age) => {
    const { cards, least, most } = shown.dataset;
    return { shown, age, cards, least: Number(least), most: Number(most) };
  });
  for (const fact of facts) {
    if (!fact.shown.matches("button")) continue; // A face-up card is never replaced.
    const isReplaced = facts.some((other) => {
      const implies = other.least >= fact.least && other.most <= fact.most;
      const isStronger = other.least > fact.least || other.most < fact.most;
      return other.cards === fact.cards && implies && (isStronger || other.age < fact.age);
    });
    fact.shown.classList.toggle("replaced", isReplaced);
  }
}
