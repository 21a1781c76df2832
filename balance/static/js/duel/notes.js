/** The grid of the other player's digits, and the 16 sets: crossing out, and undoing it. */

import { all, onClick, one, setEnabled, setText } from "../dom.js";
import { _ } from "../i18n.js";
import { ruledOutBy } from "./facts.js";
import { briefly } from "./ranges.js";
import { spokenRange } from "./spoken.js";

const CROSSED = "x";
/** A press is a tap until it has moved by this much of a cell. */
const DRAG_FROM = 0.6;
/** A browser's click comes within this long of the release that caused it. */
const CLICK_MS = 300;
const STEPS = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -10, ArrowRight: 10 };

/** @param {HTMLElement} button like "B7" for a digit of a card, or "2567" for a set */
const keyOf = (button) => button.dataset.mark ?? "";

export class Notes {
  /**
   * While it is set, a tap on the grid chooses a digit instead of crossing it out.
   * @type {((digit: string, slot: number) => void) | null}
   */
  onChoose = null;
  /** @type {import("./marks.js").Changes[]} */
  #undo = [];
  /** @type {HTMLElement | undefined} where the last tap or drag began */
  #anchor;
  #releasedAt = -CLICK_MS;
  #table;
  #marks;
  #buttons;
  /** Card by card, ten each. */
  #cells;

  /**
   * @param {HTMLElement} table
   * @param {import("./marks.js").Marks} marks
   */
  constructor(table, marks) {
    this.#table = table;
    this.#marks = marks;
    this.#buttons = all("[data-mark]", table);
    this.#cells = all(".digit-grid [data-mark]", table);
    onClick(table, "#undo", () => this.#undo.length && marks.change(this.#undo.pop()));
    for (const button of this.#buttons) {
      button.addEventListener("click", ({ shiftKey, detail, timeStamp }) => {
        const wasPress = detail > 0 && timeStamp - this.#releasedAt < CLICK_MS;
        if (!(wasPress && this.#cells.includes(button))) this.#tap(button, shiftKey);
      });
    }
    for (const [place, cell] of this.#cells.entries()) {
      cell.tabIndex = place ? -1 : 0;
      cell.addEventListener("pointerdown", (press) => press.button || this.#follow(cell, press));
      cell.addEventListener("keydown", (event) => this.#step(place, event));
    }
  }

  /** For each card, its digit if only one is left open, or else "_". */
  get settled() {
    return this.leftOpen.map((digits) => (digits.length === 1 ? digits : "_")).join("");
  }

  /** For each card, the digits that are neither crossed out nor ruled out, like "0127". */
  get leftOpen() {
    const open = this.#cells.filter(
      (cell) => !(cell.matches(".ruled-out") || this.#isCrossed(cell)),
    );
    const keys = open.map(keyOf);
    return [..."ABCD"].map((card) => keys.map((key) => (key[0] === card ? key[1] : "")).join(""));
  }

  /** @param {string[]} possible the secrets that fit every answer, from the helper */
  showPossible(possible) {
    const open = new Set();
    for (const secret of possible) {
      open.add([...secret].sort().join(""));
      for (const [slot, card] of [..."ABCD"].entries()) open.add(card + secret[slot]);
    }
    for (const button of this.#buttons) {
      const ruledOut = button.classList.toggle("ruled-out", !open.has(keyOf(button)));
      button.title = ruledOut ? _("The answers rule this out") : "";
    }
    for (const shown of all("[data-hand] [data-certain]", this.#table)) {
      const digits = new Set(possible.map((secret) => secret[Number(shown.dataset.certain)]));
      setText(shown, digits.size === 1 ? [...digits].join("") : "");
    }
  }

  /**
   * Crosses out what one fact rules out, as one step of Undo.
   * @param {HTMLElement} fact
   * @returns {string} what that did, in words
   */
  applyFact(fact) {
    const values = { fact: one(".fact", fact).textContent?.replaceAll(" ", "\u00a0") };
    const open = this.#yetToCross(fact);
    if (open.length > 0) {
      this.#cross(open, true);
      return _("Crossed out what %(fact)s rules out.", values);
    }
    return ruledOutBy(fact).length > 0
      ? _("Nothing more to cross out for %(fact)s.", values)
      : _("By itself, %(fact)s rules out no digit.", values);
  }

  /** @param {HTMLElement} fact */
  #yetToCross(fact) {
    const keys = new Set(ruledOutBy(fact));
    return this.#buttons.filter((button) => keys.has(keyOf(button)) && !this.#isCrossed(button));
  }

  /** @param {string} guess the pattern of the one being made */
  draw(guess) {
    for (const button of this.#buttons) {
      const crossed = String(this.#isCrossed(button));
      if (button.getAttribute("aria-pressed") !== crossed)
        button.setAttribute("aria-pressed", crossed);
    }
    for (const [place, cell] of this.#cells.entries()) {
      cell.classList.toggle("chosen", guess[Math.floor(place / 10)] === cell.textContent);
    }
    const leftOpen = this.leftOpen;
    for (const [slot, shown] of all(".left-open", this.#table).entries()) {
      const isCertain = shown.previousElementSibling?.textContent;
      setText(shown, isCertain ? "" : briefly(leftOpen[slot] ?? ""));
    }
    const settled = this.settled;
    for (const [slot, shown] of all(".digit-grid [data-certain]", this.#table).entries()) {
      setText(shown, this.onChoose ? "" : (settled[slot] ?? "").replace("_", ""));
    }
    for (const name of all("[data-range]", this.#table)) {
      const digits = leftOpen[Number(name.dataset.range)] ?? "";
      const showsDigit = all("b", name.parentElement ?? name).some((shown) => shown.textContent);
      setText(name, showsDigit || digits.length === 10 ? "" : spokenRange(digits));
    }
    for (const fact of all("[data-rules-out]", this.#table)) {
      fact.classList.toggle("unused", this.#yetToCross(fact).length > 0);
    }
    setEnabled(one("#undo", this.#table), this.#undo.length > 0);
  }

  /** @param {HTMLElement} button */
  #isCrossed(button) {
    return this.#marks.get(keyOf(button)) === CROSSED;
  }

  /**
   * @param {HTMLElement} button
   * @param {boolean} extending
   */
  #tap(button, extending) {
    const place = this.#cells.indexOf(button);
    if (this.onChoose && place >= 0)
      return this.onChoose(String(place % 10), Math.floor(place / 10));
    const range = extending && this.#anchor ? this.#between(this.#anchor, button) : [];
    this.#cross(range.length ? range : [button], !this.#isCrossed(button));
    this.#anchor = button;
  }

  /**
   * Follows a press to its end. It is a tap on the cell where it began, or a drag over a range.
   * @param {HTMLElement} start
   * @param {PointerEvent} press
   */
  #follow(start, press) {
    const dragging = new AbortController();
    const { signal } = dragging;
    /** @type {HTMLElement[]} */
    let range = [];
    /** @param {HTMLElement[]} cells */
    const preview = (cells) => {
      range = cells;
      for (const cell of this.#cells) cell.classList.toggle("in-range", cells.includes(cell));
    };
    /** @param {PointerEvent} event */
    const move = ({ clientX, clientY, pointerId }) => {
      if (pointerId !== press.pointerId || this.onChoose) return;
      const moved = Math.hypot(clientX - press.clientX, clientY - press.clientY);
      if (moved < DRAG_FROM * start.offsetHeight) return preview([]);
      // The nearest digit of the same card, since a finger strays.
      const distance = (/** @type {HTMLElement} */ cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
      };
      const column = this.#cells.filter((cell) => keyOf(cell)[0] === keyOf(start)[0]);
      const [end = start] = column.sort((one, other) => distance(one) - distance(other));
      preview(this.#between(start, end));
    };
    /** @param {PointerEvent} event */
    const finish = ({ type, pointerId, shiftKey, timeStamp }) => {
      if (pointerId !== press.pointerId) return;
      dragging.abort();
      if (type === "pointerup") {
        this.#releasedAt = timeStamp;
        const anyOpen = range.some((cell) => !this.#isCrossed(cell));
        if (range.length > 0) this.#cross(range, anyOpen);
        else if (start.isConnected) this.#tap(start, shiftKey);
      }
      preview([]);
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", finish, { signal });
    addEventListener("pointercancel", finish, { signal });
  }

  /**
   * The grid is one stop for Tab, and the arrows move inside it.
   * @param {number} place
   * @param {KeyboardEvent} event
   */
  #step(place, event) {
    const step = STEPS[/** @type {keyof typeof STEPS} */ (event.key)];
    const next = this.#cells[place + step];
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    for (const cell of this.#cells) cell.tabIndex = cell === next ? 0 : -1;
    next.focus();
  }

  /**
   * Nothing, unless both are digits of one card.
   * @param {HTMLElement[]} ends
   */
  #between(...ends) {
    const [low = -1, high = -1] = ends.map((end) => this.#cells.indexOf(end)).sort((a, b) => a - b);
    return Math.floor(low / 10) === Math.floor(high / 10) ? this.#cells.slice(low, high + 1) : [];
  }

  /**
   * @param {HTMLElement[]} buttons
   * @param {boolean} crossed
   */
  #cross(buttons, crossed) {
    const keys = buttons.map(keyOf);
    this.#undo.push(Object.fromEntries(keys.map((key) => [key, this.#marks.get(key)])));
    this.#marks.change(Object.fromEntries(keys.map((key) => [key, crossed ? CROSSED : ""])));
  }
}
