/** Four cards that take digits from the keypad or the keyboard: a secret, or a guess. */

import { all, onClick, one } from "../dom.js";
import { _, ngettext } from "../i18n.js";

const BLANK = "";

export class Digits {
  /** @type {string[]} */
  #digits = Array(4).fill(BLANK);
  /** While its digits are on their way to the server, so that what shows is what was sent. */
  frozen = false;
  #cursor = 0;
  #justTyped = false;
  /** The digits typed on the keyboard since the cursor was last moved in any other way. */
  #typedInARow = "";
  #cards;
  #total;
  #onEdit;
  /** Every valid secret, in the server's order. */
  secrets;

  /**
   * @param {HTMLElement} table
   * @param {() => void} onEdit
   */
  constructor(table, onEdit) {
    this.#cards = all("[data-slot]", table);
    this.#total = Number(table.dataset.total);
    this.#onEdit = onEdit;
    this.secrets = (table.dataset.secrets ?? "").split(" ");
    onClick(table, "[data-slot]", (card) => this.#moveTo(Number(card.dataset.slot)));
    onClick(table, "[data-digit]", (key) => this.type(key.dataset.digit ?? BLANK));
    this.#draw();
  }

  get text() {
    return this.#digits.join("");
  }

  /** With "_" for each empty card, or empty if they all are. */
  get pattern() {
    return this.text && this.#digits.map((digit) => digit || "_").join("");
  }

  get numbers() {
    return this.#digits.map(Number);
  }

  get isValid() {
    return this.secrets.includes(this.text);
  }

  /** The running total, like "9 + 1 + 4 = 14". */
  get sum() {
    return `${this.#digits.filter(Boolean).join(" + ")} = ${this.#runningTotal}`;
  }

  /** Why four digits are not a secret. Empty if they are one, or are not all there yet. */
  get fault() {
    if (this.isValid) return "";
    if (this.#digits.some((digit) => this.#clashes(digit)))
      return _("All four digits must differ.");
    if (this.#digits.includes(BLANK)) return "";
    const excess = this.#runningTotal - this.#total;
    const count = Math.abs(excess);
    const values = { count, total: this.#total };
    return excess > 0
      ? ngettext(
          "%(count)s too many: the total must be %(total)s.",
          "%(count)s too many: the total must be %(total)s.",
          count,
          values,
        )
      : ngettext(
          "%(count)s too few: the total must be %(total)s.",
          "%(count)s too few: the total must be %(total)s.",
          count,
          values,
        );
  }

  get #runningTotal() {
    return this.numbers.reduce((sum, digit) => sum + digit);
  }

  /** @param {string} text a pattern, or none to start again */
  set(text) {
    const before = this.pattern;
    this.#digits = this.#digits.map(
      (_old, slot) => (isDigit(text[slot] ?? "") && text[slot]) || BLANK,
    );
    if (this.pattern === before && text) return; // An echo of what is being typed.
    this.#moveTo(this.#digits.includes(BLANK) ? 0 : this.#cursor);
  }

  /** @param {number} slot with the card to its right */
  swap(slot) {
    if (this.frozen) return;
    this.#digits.splice(slot, 2, ...this.#digits.slice(slot, slot + 2).reverse());
    this.#draw();
    this.#onEdit();
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it was one of ours
   */
  press(key) {
    if (this.frozen) return false;
    if (isDigit(key)) this.#typeByKey(key);
    else if (key === "ArrowLeft") this.#moveTo(this.#cursor - 1);
    else if (key === "ArrowRight") this.#moveTo(this.#cursor + 1);
    else if (key === "Backspace") this.#erase();
    else return false;
    return true;
  }

  /** @param {string} digit */
  type(digit, slot = this.#cursor) {
    if (this.frozen) return;
    this.#digits[slot] = digit;
    this.#moveTo(slot + 1);
    this.#justTyped = true;
    this.#onEdit();
  }

  /**
   * Four digits in a row are cards A to D, wherever the cursor was. A fifth starts again.
   * @param {string} digit
   */
  #typeByKey(digit) {
    const size = this.#cards.length;
    if (this.#typedInARow.length === size) this.set("");
    const typed = this.#typedInARow + digit;
    if (typed.length === size) {
      this.#digits = [...typed];
      this.type(digit, size - 1);
    } else this.type(digit);
    this.#typedInARow = typed;
  }

  #erase() {
    const nothingHere = this.#digits[this.#cursor] === BLANK && this.#cursor > 0;
    if (this.#justTyped || nothingHere) this.#moveTo(this.#cursor - 1);
    this.#digits[this.#cursor] = BLANK;
    this.#draw();
    this.#onEdit();
  }

  /** @param {number} slot */
  #moveTo(slot) {
    this.#justTyped = false;
    this.#typedInARow = "";
    this.#cursor = (slot + this.#cards.length) % this.#cards.length;
    this.#draw();
  }

  /** @param {string} digit */
  #clashes(digit) {
    return digit !== BLANK && this.#digits.indexOf(digit) !== this.#digits.lastIndexOf(digit);
  }

  #draw() {
    for (const [slot, card] of this.#cards.entries()) {
      const digit = this.#digits[slot] ?? BLANK;
      one(".digit", card).textContent = digit;
      card.setAttribute("aria-current", String(slot === this.#cursor));
      card.classList.toggle("clashing", this.#clashes(digit));
    }
  }
}

/** @param {string} key */
export function isDigit(key) {
  return /^[0-9]$/.test(key);
}
