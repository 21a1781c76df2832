/** Makes each list as large as fits, and turns the pages of one that is too long to stay legible. */

import { all, one, setText } from "../dom.js";

/** Sizes are hundredths of the screen's height. */
const LARGEST = 5;
const SMALLEST = 2.6;
const PAGED = 3.2;
const PAGE_MS = 8000;

let turns = 0;

/** @param {HTMLElement} list */
function fit(list) {
  /** @param {number} size */
  function fitsAt(size) {
    list.style.setProperty("--size", String(size));
    return list.scrollWidth <= list.clientWidth + 1;
  }
  const isCut = () => all("bdi", list).some((name) => name.scrollWidth > name.clientWidth);
  for (let size = LARGEST; size >= SMALLEST; size -= 0.05) {
    if (fitsAt(size) && (size < PAGED || !isCut())) return;
  }
  fitsAt(PAGED);
}

/** @param {HTMLElement} list */
function showPage(list) {
  const pages = Math.ceil((list.scrollWidth - 1) / list.clientWidth - 0.01);
  list.scrollLeft = (turns % pages) * list.getBoundingClientRect().width;
  const label = one("[data-pages]", list.parentElement ?? list);
  setText(label, pages > 1 ? `${(turns % pages) + 1} of ${pages}` : "");
}

function layOut() {
  for (const list of all("[data-fit]")) {
    fit(list);
    showPage(list);
  }
}

setInterval(() => {
  turns++;
  all("[data-fit]").forEach(showPage);
}, PAGE_MS);
one("#stage").addEventListener("painted", layOut);
addEventListener("resize", layOut);
addEventListener("dblclick", () => document.documentElement.requestFullscreen?.());
layOut();
