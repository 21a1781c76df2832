/** A player's marks. A change shows at once, and is kept here until the server has stored it. */

/** @typedef {Record<string, string>} Changes by key; an empty mark erases it */

export class Marks {
  /** @type {Changes} */
  #stored = {};
  /** @type {Changes} */
  #unstored;
  #requests = 0;
  #unsent;
  #edit;
  #onChange;

  /**
   * @param {import("../room.js").EditNotes} edit
   * @param {import("./unsent.js").Unsent} unsent
   * @param {() => void} onChange
   */
  constructor(edit, unsent, onChange) {
    this.#edit = edit;
    this.#unsent = unsent;
    this.#unstored = unsent.read();
    this.#onChange = onChange;
  }

  /** @param {string} key */
  get(key) {
    return this.#unstored[key] ?? this.#stored[key] ?? "";
  }

  /** @param {Changes} changes none, to read what another tab or device has stored */
  async change(changes = {}) {
    Object.assign(this.#unstored, changes);
    const hasChanges = Object.keys(this.#unstored).length > 0;
    if (hasChanges) this.#unsent.keep(this.#unstored);
    const number = ++this.#requests;
    const reply = this.#edit({ ...this.#unstored });
    this.#onChange();
    const stored = await reply;
    if (!stored || number !== this.#requests) return; // A later request carries these too.
    this.#stored = stored;
    this.#unstored = {};
    if (hasChanges) this.#unsent.keep({});
    this.#onChange();
  }
}
