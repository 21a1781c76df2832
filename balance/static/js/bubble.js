/** The bubble that shows the latest reaction. */

import { one } from "./dom.js";

const SHOWN_MS = 4000;
const SHOWN_ON_ARRIVAL_MS = 12000;

let timer = 0;

/** @param {import("./connection.js").Reaction} reaction */
export function showBubble({ html, waited }) {
  const bubble = one("#reactions-heard");
  bubble.innerHTML = html;
  clearTimeout(timer);
  timer = setTimeout(() => bubble.replaceChildren(), waited ? SHOWN_ON_ARRIVAL_MS : SHOWN_MS);
}
