/** Counts down from what the server says is left. The device's date and time play no part. */

import { maybe, setText } from "./dom.js";
import { _ } from "./i18n.js";
import { HOUR_MS, timeLeft } from "./time_left.js";

const LOW_SECONDS = 10;

export class Countdown {
  paused = false;
  /** @type {number | null} */
  #endsAt = null;
  #timer = 0;
  #wasLow = false;
  #onLow;

  /** @param {(seconds: number) => void} onLow */
  constructor(onLow) {
    this.#onLow = onLow;
  }

  /** @param {number | null} remainingMs */
  set(remainingMs) {
    this.#endsAt = remainingMs === null ? null : performance.now() + remainingMs;
    this.#draw();
  }

  #draw() {
    clearTimeout(this.#timer);
    const face = maybe("[data-clock]");
    if (!face) return;
    face.hidden = this.#endsAt === null && !this.paused;
    if (this.#endsAt === null) {
      face.classList.remove("low");
      return setText(face, this.paused ? _("Paused") : "");
    }

    const left = Math.max(this.#endsAt - performance.now(), 0);
    const seconds = Math.ceil(left / 1000);
    const low = seconds <= LOW_SECONDS;
    const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    setText(face, left > HOUR_MS ? timeLeft(left) : digits);
    face.classList.toggle("long", left > HOUR_MS);
    face.classList.toggle("low", low);
    if (low && !this.#wasLow) this.#onLow(seconds);
    this.#wasLow = low;
    if (left > 0) this.#timer = setTimeout(() => this.#draw(), (left % 1000) + 5);
  }
}
