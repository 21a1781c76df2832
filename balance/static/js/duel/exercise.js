/** Practise: the player picks a move for one of their costly turns, and the server judges it. */

import { all, maybe, onClick, one, setSentence } from "../dom.js";
import "../forms.js";
import { Pans } from "./pans.js";
import { showRanges } from "./ranges.js";

const SIDES = /** @type {const} */ (["near", "far"]);

const table = one(".game");
const pans = new Pans(table);

function ask() {
  function draw() {
    setSentence(one("#question"), pans.reading);
    const answer = { value: `${pans.mine}-${pans.theirs}`, disabled: !pans.isQuestion };
    Object.assign(one("#weigh"), answer);
  }

  for (const side of SIDES) {
    onClick(table, `[data-hand="${side}"] [data-pick]`, (card) => {
      pans.toggle(side, card.dataset.pick ?? "");
      draw();
    });
  }
  draw();
}

/** @param {HTMLElement} verdict it names the cards of the move that it speaks of */
function show(verdict) {
  for (const side of SIDES) {
    for (const card of verdict.dataset[side] ?? "") pans.toggle(side, card);
  }
  for (const card of all("[data-pick]")) card.setAttribute("aria-disabled", "true");
}

showRanges(table);
const verdict = maybe("#verdict");
if (verdict) show(verdict);
else ask();
