/** Puts news into words: a problem in the banner, and any change to a screen reader. */

import { all, one, setText } from "./dom.js";

const PROBLEM_MS = 7000;

const announcer = one("#announcer");
const problem = one("#problem");
let problemTimer = 0;

/** @param {string} text */
export function announce(text) {
  announcer.textContent = text;
}

/** @param {string} text */
export function showProblem(text) {
  problem.textContent = text;
  clearTimeout(problemTimer);
  problemTimer = setTimeout(() => setText(problem, ""), PROBLEM_MS);
}

/**
 * @param {HTMLElement} stage
 * @param {HTMLElement[]} changed
 */
export function announceNews(stage, changed) {
  const news = all("[data-announce]", stage).filter((region) => changed.includes(region));
  const text = news.map(spoken).filter(Boolean).join(" ");
  // A new screen clears the old announcement, which in hot-seat was another player's.
  if (text || changed.includes(stage)) announce(text);
}

/** @param {HTMLElement} region */
function spoken(region) {
  const copy = /** @type {HTMLElement} */ (region.cloneNode(true));
  for (const silent of all("[aria-hidden], [hidden], button", copy)) silent.remove();
  return (copy.textContent ?? "").replace(/\s+/g, " ").trim();
}
