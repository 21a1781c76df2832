/** Keeps whose turn it is, and the clock, in sight while the player reads further down. */

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    target.classList.toggle("pinned", !isIntersecting);
  }
});

/** @param {HTMLElement | null} slot */
export function pinWhenScrolledAway(slot) {
  observer.disconnect();
  if (slot) observer.observe(slot);
}
