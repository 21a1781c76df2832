/** Calls the player back to their game: in the tab's title, and by sound. */

import { maybe } from "./dom.js";
import { announceNews } from "./news.js";
import { chime } from "./sound.js";

/** @type {string | undefined} */
let lastAlert;

/**
 * @param {HTMLElement} stage
 * @param {HTMLElement[]} changed
 */
export function alertTo(stage, changed) {
  const alert = maybe("[data-alert]", stage)?.dataset.alert;
  const title = maybe("[data-title]", stage)?.dataset.title;
  document.title = `${alert ? "● " : ""}${title} · Balance`;

  const newScreen = changed.includes(stage);
  if (alert && alert !== lastAlert) chime([660, 880]);
  else if (newScreen && maybe("[data-chime]", stage))
    chime(maybe(".over.lost", stage) ? [392, 330] : [523, 659, 784]);
  lastAlert = alert;
  announceNews(stage, changed);
}
