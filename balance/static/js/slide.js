/**
 * A control that no tap can work: its knob is dragged to the far end of its track, and let go.
 * Keyboards and screen readers get an unseen slider in the same place, which they move by steps.
 */

import { isEnabled, one } from "./dom.js";

/** Shares of the knob's way. */
const OFF_THE_START = 0.1;
const AT_THE_END = 0.9;

/**
 * Handles every slide, now or after a push. Its knob goes back once `handle` is done.
 * @param {HTMLElement} within
 * @param {(slide: HTMLElement) => Promise<void>} handle
 */
export function onSlide(within, handle) {
  /** @param {HTMLElement} slide */
  async function finish(slide) {
    moveKnob(slide, 1);
    await handle(slide);
    reset(slide);
  }

  within.addEventListener("pointerdown", async (press) => {
    const slide = slideOf(press, ".knob");
    if (!slide || !press.isPrimary || press.button !== 0) return;
    if (await followDrag(slide, press)) finish(slide);
    else reset(slide);
  });
  within.addEventListener("input", (event) => {
    const slide = slideOf(event, "input");
    if (!slide) return;
    const { value, max } = sliderOf(slide);
    if (value === max) finish(slide);
    else moveKnob(slide, Number(value) / Number(max));
  });
  // A key that is held down takes one step, and no more.
  within.addEventListener("keydown", (event) => {
    if (event.repeat && event.key !== "Tab" && slideOf(event, "input")) event.preventDefault();
  });
  within.addEventListener("focusout", (event) => {
    const slide = slideOf(event, "input");
    if (slide) reset(slide);
  });
}

/**
 * Moves the knob with the pointer that pressed it.
 * @param {HTMLElement} slide
 * @param {PointerEvent} press
 * @returns {Promise<boolean>} whether it went all the way, and was let go there
 */
function followDrag(slide, press) {
  const knob = one(".knob", slide);
  const wholeWay = slide.clientWidth - knob.offsetWidth;
  let share = 0;
  // A touch screen can take two quick taps for one finger that jumps from end to end.
  let seenOnTheWay = false;

  knob.setPointerCapture(press.pointerId);
  slide.classList.add("dragging");
  knob.onpointermove = ({ pointerId, clientX }) => {
    if (pointerId !== press.pointerId) return;
    share = Math.min(Math.max((clientX - press.clientX) / wholeWay, 0), 1);
    seenOnTheWay ||= share > OFF_THE_START && share < AT_THE_END;
    moveKnob(slide, share);
  };
  return new Promise((resolve) => {
    knob.onpointerup = knob.onpointercancel = ({ pointerId, type }) => {
      if (pointerId !== press.pointerId) return;
      knob.onpointermove = knob.onpointerup = knob.onpointercancel = null;
      slide.classList.remove("dragging");
      resolve(type === "pointerup" && seenOnTheWay && share >= AT_THE_END);
    };
  });
}

/**
 * The slide in whose `part` the event happened, unless it is still busy with its last action.
 * @param {Event} event
 * @param {string} part
 */
function slideOf({ target }, part) {
  const slide = target instanceof Element && target.closest(part)?.closest(".slide");
  return slide instanceof HTMLElement && isEnabled(slide) ? slide : null;
}

/** @param {HTMLElement} slide */
function sliderOf(slide) {
  return /** @type {HTMLInputElement} */ (one("input", slide));
}

/**
 * @param {HTMLElement} slide
 * @param {number} share of the way, from 0 to 1
 */
function moveKnob(slide, share) {
  slide.style.setProperty("--slid", String(share));
  slide.classList.toggle("arrived", share >= AT_THE_END);
}

/** @param {HTMLElement} slide */
function reset(slide) {
  sliderOf(slide).value = "0";
  moveKnob(slide, 0);
}
