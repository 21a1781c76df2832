/** Sets a name's line smaller where one of its words is wider than its place. See table.css. */

import { all } from "./dom.js";

const PLACES = `.table bdi.name, .cover h1 bdi,
  :is(.table h1, .turn > span, .table .button > span, .slide p, .score > span, .seat-name):has(bdi)`;
const SMALLEST_PX = 11;

export function fitNames() {
  const places = all(PLACES);
  for (const place of places) place.style.removeProperty("font-size");
  for (const place of places) {
    let size = Number.parseFloat(getComputedStyle(place).fontSize);
    while (place.scrollWidth > place.clientWidth && size > SMALLEST_PX) {
      size = Math.max(size * 0.92, SMALLEST_PX);
      place.style.fontSize = `${size}px`;
    }
  }
}
