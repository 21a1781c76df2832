/**
 * Makes each list as large as fits, and turns the pages of one that is too long to stay legible.
 * Sizes are hundredths of the screen's height, and `data-fit` is a list's largest.
 */

import { Countdown } from "../countdown.js";
import { all, maybe, one, setText } from "../dom.js";

const SMALLEST = 2.3;
const PAGED = 2.7;
/** Of the podium's own letters. */
const SMALLEST_ON_A_STEP = 0.3;
const PAGE_MS = 8000;
/** As in projector.css, in ems. */
const COLUMN_GAP = 0.6;

const countdown = new Countdown(() => {});
let turns = 0;

/** @param {HTMLElement} list */
const rowsOf = (list) => /** @type {HTMLElement[]} */ ([...list.children]);

/** @param {HTMLElement} list */
function fit(list) {
  const rows = rowsOf(list);
  const unit = Math.min(innerHeight / 100, innerWidth / 160);
  const { clientWidth, clientHeight } = list;
  for (const row of rows) row.hidden = false;
  list.classList.add("measuring");
  const em = Number.parseFloat(getComputedStyle(list).fontSize);
  const width = Math.max(...rows.map((row) => row.offsetWidth)) / em;
  const height = Math.max(...rows.map((row) => row.offsetHeight)) / em;
  list.classList.remove("measuring");

  /** @param {number} columns */
  const widest = (columns) => clientWidth / (columns * (width + COLUMN_GAP) - COLUMN_GAP);
  let best = { columns: 1, size: 0, deep: rows.length };
  for (let columns = 1; columns <= rows.length; columns++) {
    const deep = Math.ceil(rows.length / columns);
    const largest = Number(list.dataset.fit) * unit;
    const size = Math.min(largest, widest(columns), clientHeight / (deep * height));
    if (size > best.size) best = { columns, size, deep };
  }
  if (best.size < SMALLEST * unit && rows.length > 1) {
    const columns = Math.max(1, Math.round(clientWidth / (PAGED * unit * (width + COLUMN_GAP))));
    const size = Math.min(PAGED * unit, widest(columns));
    const most = columns * Math.max(1, Math.floor(clientHeight / (size * height)));
    const onEachPage = rows.length / Math.ceil(rows.length / most);
    best = { columns, size, deep: Math.ceil(onEachPage / columns) };
  }
  list.style.setProperty("--size", `${best.size}px`);
  list.style.setProperty("--columns", `${best.columns}`);
  list.style.setProperty("--rows", `${best.deep}`);

  const pages = Math.ceil(rows.length / (best.columns * best.deep));
  // Everyone looks for the leaders, so every other page is theirs.
  const leadersOften = list.matches("[data-leaders]") && pages > 2;
  const page = leadersOften ? (turns % 2) * (1 + ((turns >> 1) % (pages - 1))) : turns % pages;
  rows.forEach((row, index) => {
    row.hidden = Math.floor(index / (best.columns * best.deep)) !== page;
  });
  const label = maybe("[data-pages]", list.parentElement ?? list);
  if (label) setText(label, pages > 1 ? `${page + 1}/${pages}` : "");
}

/**
 * Shrinks the names on a step of the podium, since the step's height shows the place.
 * @param {HTMLElement} room above that step
 */
function fitOnStep(room) {
  const content = one("div", room);
  for (let size = 1; size > SMALLEST_ON_A_STEP; size *= 0.95) {
    content.style.fontSize = `${size}em`;
    if (content.offsetHeight <= room.offsetHeight) return;
  }
}

function layOut() {
  const names = all(".projector bdi");
  for (const name of names) name.style.fontSize = "";
  all("[data-fit]:not(:empty)").forEach(fit);
  all(".on-step").forEach(fitOnStep);
  // A name that is far longer than the rest gets smaller letters, and nothing is ever cut.
  const shares = names.map((name) => name.clientWidth / name.scrollWidth);
  names.forEach((name, index) => {
    const share = shares[index] ?? 1;
    if (share < 1) name.style.fontSize = `${share * 0.97}em`;
  });
}

setInterval(() => {
  turns++;
  layOut();
}, PAGE_MS);
one("#stage").addEventListener("painted", (event) => {
  countdown.paused = maybe(".projector .paused") !== null;
  countdown.set(/** @type {CustomEvent} */ (event).detail);
  // After a reload, only the latest night's code lets a guest's screen back in.
  const address = maybe("[data-address]")?.dataset.address;
  if (address && location.pathname.includes("/n/")) history.replaceState(null, "", address);
  layOut();
});
addEventListener("resize", layOut);
addEventListener("dblclick", () => document.documentElement.requestFullscreen?.());
layOut();
