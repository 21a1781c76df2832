/** What a hidden card may still be, as the card itself shows it. */

import { all, one, setText } from "../dom.js";
import { spokenRange } from "./spoken.js";

/**
 * Like "1 4 7" or "2–8", or empty if that would not fit on a card or says nothing.
 * @param {string} digits in order
 */
export function briefly(digits) {
  const isRange = digits.length > 1 && digits.length < 10 && "0123456789".includes(digits);
  if (isRange) return `${digits[0]}–${digits.at(-1)}`;
  return digits.length <= 3 ? [...digits].join(" ") : digits.length <= 5 ? digits : "";
}

/** @param {HTMLElement} table of a past turn, which lists each card's digits in `data-left-open` */
export function showRanges(table) {
  const leftOpen = (table.dataset.leftOpen ?? "").split(" ");
  for (const name of all("[data-range]", table)) {
    const digits = leftOpen[Number(name.dataset.range)] ?? "";
    const card = name.parentElement ?? table;
    if (digits.length === 1) setText(one("[data-certain]", card), digits);
    else if (digits.length < 10) {
      setText(one(".left-open", card), briefly(digits));
      setText(name, spokenRange(digits));
    }
  }
}
