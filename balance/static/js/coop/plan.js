/** The move being built. What is allowed, and what it does, is looked up in the server's list. */

/**
 * @typedef {import("../connection.js").Action} Action
 * @typedef {{action: Action, cost: number, label: string, text: string, offer: string}} Choice
 * @typedef {{on: Record<string, Choice[]>, discard: Choice, fits: number | null}} Pair
 */

export class Plan {
  /** @type {number[]} Places in the hand, in the order of choosing. */
  picked = [];
  /** @type {number | "discard" | null} */
  target = null;
  /** @type {number[]} */
  hand = [];
  /** @type {number[]} */
  piles = [];
  /** @type {Record<string, Pair>} */
  #pairs = {};
  #variant = 0;

  /**
   * @param {number[]} hand
   * @param {number[]} piles
   * @param {Record<string, Pair>} pairs
   */
  update(hand, piles, pairs) {
    if (hand.join() !== this.hand.join()) this.clear();
    // A move that was prepared for a pile must not turn into another when that pile changes.
    if (typeof this.target === "number" && piles[this.target] !== this.piles[this.target])
      this.target = null;
    const before = this.choice?.action.type;
    [this.hand, this.piles, this.#pairs] = [hand, piles, pairs];
    if (this.choice?.action.type !== before) this.target = null;
  }

  clear() {
    this.picked = [];
    this.target = null;
  }

  /** @param {number} place */
  toggle(place) {
    const kept = this.picked.length === 1 ? this.target : null;
    if (this.picked.includes(place)) this.picked = this.picked.filter((each) => each !== place);
    else this.picked = [...this.picked.slice(-1), place];
    this.target = null;
    if (typeof kept === "number" && this.pair) this.aim(kept);
  }

  /**
   * With one card chosen, a sum brings in its partner.
   * @param {number} pile
   * @returns {boolean} whether the cards can go there
   */
  aim(pile) {
    const options = this.optionsOn(pile);
    if (!options.length) return false;
    const sum = options.find(({ action }) => action.type === "sum");
    const wantedOnTop = this.#likelyTop();
    if (this.picked.length === 1 && sum) {
      const { top, under } = sum.action;
      const partner = top === wantedOnTop ? under : top;
      const isFree = (/** @type {number} */ place) => !this.picked.includes(place);
      this.picked.unshift(this.hand.findIndex((card, place) => card === partner && isFree(place)));
    }
    this.target = pile;
    this.#variant = Number(this.#variants[1]?.action.top === wantedOnTop);
    return true;
  }

  /** The card chosen last, unless the other already leads it on the piles. */
  #likelyTop() {
    const [first, last = first] = this.cards;
    const [one = 0, other = 0] = [first, last].map((c) => this.piles.filter((p) => p === c).length);
    return one > Math.max(other, 1) ? first : last;
  }

  switch() {
    this.#variant++;
  }

  /** @param {Action} action a whole move, such as a hint */
  adopt(action) {
    const plays = /** @type {{card: number, pile: number}[] | undefined} */ (action.plays);
    const { under, top, card, discard, cards, pile } = action;
    const named = plays?.map((play) => play.card) ?? cards ?? [under ?? card, top ?? discard];
    const [one, other] = /** @type {[number, number]} */ (named);
    this.picked = [this.hand.indexOf(one), this.hand.lastIndexOf(other)];
    this.target = /** @type {number | undefined} */ (pile) ?? plays?.[0]?.pile ?? "discard";
    this.#variant = this.#variants.findIndex(
      (each) => each.action.type === action.type && each.action.top === top,
    );
  }

  get cards() {
    return this.picked.map((place) => this.hand[place]);
  }

  get pair() {
    return this.#pairs[this.cards.sort().join("")];
  }

  /**
   * @param {number} pile
   * @returns {Choice[]}
   */
  optionsOn(pile) {
    const value = this.piles[pile] ?? 0;
    if (this.picked.length !== 1) return this.pair?.on[value] ?? [];
    const [card] = this.cards;
    return Object.entries(this.#pairs)
      .flatMap(([cards, pair]) => (cards.includes(String(card)) && pair.on[value]) || [])
      .filter(({ action }) => action.type === "sum" || value === card);
  }

  get #variants() {
    if (!this.pair || this.target === null) return [];
    return this.target === "discard" ? [this.pair.discard] : this.optionsOn(this.target);
  }

  /** @returns {Choice | undefined} */
  get choice() {
    return this.#variants[this.#variant % this.#variants.length];
  }

  /** What `switch` would make of it. */
  get alternative() {
    const variants = this.#variants;
    return variants.length > 1 ? variants[(this.#variant + 1) % variants.length] : undefined;
  }

  /** The list has one pile of each value, and this is the same move on the chosen pile. */
  get action() {
    const [action, pile] = [this.choice?.action, this.target];
    if (!action || pile === "discard") return action;
    if (!Array.isArray(action.plays)) return { ...action, pile };
    const [first, second] = action.plays;
    return {
      ...action,
      plays: [{ ...first, pile }, second.card === first.card ? { ...first, pile } : second],
    };
  }
}
