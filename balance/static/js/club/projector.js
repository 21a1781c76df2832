/** Makes each list as large as fits, and turns the pages of one that is too long to stay legible. */

import { all, one, setText } from "../dom.js";

/** Sizes are hundredths of the screen's height. */
const LARGEST = 5;
const SMALLEST = 2.6;
const PAGED = 3.2;
const HALVINGS = 5;
const PAGE_MS = 8000;

/** Measuring is slow, so a list keeps its size while it has the same rows on the same screen. */
const sizes = new Map();
let turns = 0;

/** @param {HTMLElement} list */
function bestSize(list) {
  /** @param {number} size */
  function suits(size) {
    list.style.setProperty("--size", String(size));
    if (list.scrollWidth > list.clientWidth + 1) return false;
    return size < PAGED || all("bdi", list).every((name) => name.scrollWidth <= name.clientWidth);
  }
  if (!suits(SMALLEST)) return PAGED;
  let [good, bad] = [SMALLEST, LARGEST];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const size = (good + bad) / 2;
    if (suits(size)) good = size;
    else bad = size;
  }
  return good;
}

/** @param {HTMLElement} list */
function showPage(list) {
  const pages = Math.ceil((list.scrollWidth - 1) / list.clientWidth - 0.01);
  // Everyone looks for the leaders, so every other page is theirs.
  const leadersOften = list.matches("[data-leaders]") && pages > 2;
  const page = leadersOften ? (turns % 2) * (1 + ((turns >> 1) % (pages - 1))) : turns % pages;
  list.scrollLeft = page * list.getBoundingClientRect().width;
  const label = one("[data-pages]", list.parentElement ?? list);
  setText(label, pages > 1 ? `${page + 1}/${pages}` : "");
}

function layOut() {
  const lists = all("[data-fit]").map((list) => {
    const names = all("bdi", list).reduce((sum, name) => sum + name.innerHTML.length, 0);
    const key = [list.className, list.children.length, names, innerWidth, innerHeight].join();
    if (!sizes.has(key)) sizes.set(key, bestSize(list));
    list.style.setProperty("--size", sizes.get(key));
    return list;
  });
  lists.forEach(showPage);
}

setInterval(() => {
  turns++;
  all("[data-fit]").forEach(showPage);
}, PAGE_MS);
one("#stage").addEventListener("painted", layOut);
addEventListener("resize", layOut);
addEventListener("dblclick", () => document.documentElement.requestFullscreen?.());
layOut();
