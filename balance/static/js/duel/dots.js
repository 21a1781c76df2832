/** Lets the dots that an answer ruled out go dark slowly. */

import { maybe } from "../dom.js";

/** @returns {() => void} to call after each push */
export function watchDots() {
  let lit = "";
  return () => {
    const before = lit;
    lit = maybe("#lit-dots")?.getAttribute("d") ?? "";
    if (before === lit || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const fading = maybe("#fading-dots");
    fading?.setAttribute("d", before);
    fading?.animate({ opacity: [1, 0] }, { duration: 1600, easing: "ease-in" });
  };
}
