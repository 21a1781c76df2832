/** The helper's field of dots: one is lit for each possible secret, and the rest go dark. */

import { maybe } from "../dom.js";

const ORDERS = 24;

/** @param {string} bits a set of secrets in hexadecimal, with a bit for each in the server's order */
function pathOf(bits) {
  const places = [...BigInt(bits).toString(2)].reverse();
  const dot = (/** @type {number} */ place) => `M${place % ORDERS} ${Math.floor(place / ORDERS)}h0`;
  return places.map((bit, place) => (bit === "1" ? dot(place) : "")).join("");
}

export function drawDots() {
  const [lit, fading] = [maybe("#lit-dots"), maybe("#fading-dots")];
  const before = lit?.getAttribute("d");
  const now = pathOf(maybe("#possible")?.dataset.bits ?? "0");
  if (before === now) return;
  lit?.setAttribute("d", now);
  if (!before || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  fading?.setAttribute("d", before);
  fading?.animate({ opacity: [1, 0] }, { duration: 1600, easing: "ease-in" });
}
