/** Puts pushed HTML into the page, keeping the focus and whatever was being typed. */

import { all, maybe } from "./dom.js";

const FIELDS = "input[id]:not([readonly]), select[id]";

export class Stage {
  /** What each region was last given, so that one sent again is left alone. */
  #given = new Map();
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    const layout = /** @type {HTMLElement} */ (root.cloneNode(true));
    for (const region of all("[data-region]", layout)) {
      this.#given.set(region.dataset.region, region.innerHTML.trim());
      region.replaceChildren();
    }
    this.#given.set("stage", layout.innerHTML.trim());
  }

  /**
   * @param {Record<string, string>} html regions to replace, the layout ("stage") first
   * @param {Record<string, string>} [prepend]
   * @returns {HTMLElement[]} the regions that changed
   */
  update(html, prepend = {}) {
    const focused = this.#root.contains(document.activeElement) ? document.activeElement : null;
    const typed = all(FIELDS, this.#root);
    const unfolded = all("details[open][id]", this.#root);
    const changed = Object.entries(html).flatMap(([name, markup]) => this.#replace(name, markup));
    for (const [name, markup] of Object.entries(prepend)) {
      this.#region(name)?.insertAdjacentHTML("afterbegin", markup);
      this.#given.delete(name);
    }

    for (const old of typed) {
      const field = document.getElementById(old.id);
      if (field && field !== old && "value" in field && "value" in old) field.value = old.value;
    }
    for (const { id } of unfolded) document.getElementById(id)?.toggleAttribute("open", true);
    const newScreen = changed.includes(this.#root);
    const eager = changed.map((region) => maybe("[data-takes-focus]", region)).find(Boolean);
    if (eager) eager.focus();
    else if (newScreen || (focused && !focused.isConnected)) {
      // On a new screen a button of the same id means something else, and must not get a key press.
      const keeps = focused?.id && (!newScreen || focused instanceof HTMLInputElement);
      const successor = (keeps && document.getElementById(focused.id)) || maybe("h1", this.#root);
      successor?.focus({ preventScroll: true });
    }
    if (newScreen) scrollTo(0, 0);
    return changed;
  }

  /**
   * @param {string} name
   * @param {string} markup
   */
  #replace(name, markup) {
    const region = this.#region(name);
    const template = document.createElement("template");
    template.innerHTML = markup.trim();
    const canonical = template.innerHTML;
    if (!region || this.#given.get(name) === canonical) return [];
    if (region === this.#root) this.#given.clear();
    this.#given.set(name, canonical);
    region.replaceChildren(template.content);
    return [region];
  }

  /** @param {string} name */
  #region(name) {
    return name === "stage" ? this.#root : maybe(`[data-region="${name}"]`, this.#root);
  }
}
