/** The cards that the player has put on the scale, and the question that they make. */

import { all, one } from "../dom.js";

const PAN_HOLDS = 2;

/** @typedef {"near" | "far"} Side */

export class Pans {
  /** @type {Record<Side, string[]>} oldest first */
  #cards = { near: [], far: [] };
  #table;

  /** @param {HTMLElement} table */
  constructor(table) {
    this.#table = table;
  }

  get mine() {
    return this.#letters("near");
  }

  get theirs() {
    return this.#letters("far");
  }

  get isEmpty() {
    return !this.mine && !this.theirs;
  }

  get isQuestion() {
    return !this.isEmpty && this.mine.length === this.theirs.length;
  }

  /** The question in words, or what it still needs. */
  get reading() {
    // These marks keep a right-to-left name from reordering the sentence around it.
    const opponent = `\u2068${this.#table.dataset.opponent}\u2069’s`;
    if (this.isEmpty) return `Tap one or two of your cards, and as many of ${opponent}.`;
    const values = [...this.mine].map((card) => one(`#near-${card} .digit`).textContent);
    const total = values.length > 1 ? ` = ${Number(values[0]) + Number(values[1])}` : "";
    const mine = `${[...this.mine].join("+")} (${values.join("+")}${total})`;
    const theirs = [...this.theirs].join("+");
    if (this.isQuestion) return `Weigh your ${mine} against ${opponent} ${theirs}?`;
    const missing = this.mine.length - this.theirs.length;
    const count = `${Math.abs(missing) > 1 ? "two" : "one"}${this.mine && theirs ? " more" : ""}`;
    return missing > 0
      ? `Your ${mine} against… pick ${count} of ${opponent} cards.`
      : `Against ${opponent} ${theirs}… pick ${count} of your cards.`;
  }

  /**
   * Puts a card on, or takes it off. On a full pan it replaces the oldest.
   * @param {Side} side
   * @param {string} card
   */
  toggle(side, card) {
    const held = this.#cards[side];
    this.#cards[side] = held.includes(card)
      ? held.filter((other) => other !== card)
      : [...held, card].slice(-PAN_HOLDS);
    this.#draw(side);
  }

  clear() {
    this.#cards = { near: [], far: [] };
    this.#draw("near");
    this.#draw("far");
  }

  /** @param {Side} side */
  #letters(side) {
    return [...this.#cards[side]].sort().join("");
  }

  /** @param {Side} side */
  #draw(side) {
    const letters = this.#letters(side);
    for (const card of all(`[data-hand="${side}"] [data-pick]`, this.#table)) {
      card.setAttribute("aria-pressed", String(letters.includes(card.dataset.pick ?? "")));
    }
    for (const card of all(`.picking .${side} [data-card]`, this.#table)) {
      const place = letters.indexOf(card.dataset.card ?? "") + 1;
      card.dataset.place = place === 0 ? "off" : letters.length === 1 ? "only" : String(place);
    }
  }
}
