/** The cards that the player has put on the scale, and the question that they make. */

import { all, one } from "../dom.js";
import { _ } from "../i18n.js";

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
    const name = `\u2068${this.#table.dataset.opponent}\u2069`;
    if (this.isEmpty)
      return _("Tap one or two of your cards, and as many of %(name)s’s.", { name });
    const digits = [...this.mine].map((card) => one(`#near-${card} .digit`).textContent);
    const total = digits.length > 1 ? ` = ${Number(digits[0]) + Number(digits[1])}` : "";
    const mine = `${[...this.mine].join("+")} (${digits.join("+")}${total})`;
    const values = { name, mine, theirs: [...this.theirs].join("+") };
    switch (`${this.mine.length} against ${this.theirs.length}`) {
      case "1 against 0":
        return _("Your %(mine)s against… pick one of %(name)s’s cards.", values);
      case "2 against 0":
        return _("Your %(mine)s against… pick two of %(name)s’s cards.", values);
      case "2 against 1":
        return _("Your %(mine)s against… pick one more of %(name)s’s cards.", values);
      case "0 against 1":
        return _("Against %(name)s’s %(theirs)s… pick one of your cards.", values);
      case "0 against 2":
        return _("Against %(name)s’s %(theirs)s… pick two of your cards.", values);
      case "1 against 2":
        return _("Against %(name)s’s %(theirs)s… pick one more of your cards.", values);
      default:
        // Translators: Here mine is like "A+D (9+6 = 15)", and theirs like "B+C".
        return _("Weigh your %(mine)s against %(name)s’s %(theirs)s?", values);
    }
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
