/** For plain forms: each is sent once however often it is clicked, with the time zone if it asks. */

import { all } from "./dom.js";

const RESEND_MS = 5000;

let sentAt = Number.NEGATIVE_INFINITY;
addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < RESEND_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) sentAt = Number.NEGATIVE_INFINITY;
});

for (const field of all("[data-time-zone]")) {
  Object.assign(field, { value: Intl.DateTimeFormat().resolvedOptions().timeZone });
}
for (const button of all("[data-prints]")) button.addEventListener("click", () => print());
