/** Puts the time that is left into words. */

import { ngettext } from "./i18n.js";

export const HOUR_MS = 3600000;

/** @param {number} ms */
export function timeLeft(ms) {
  // A minute's grace, so that a clock of three days does not begin at two.
  const minutes = Math.floor(ms / 60000);
  const hours = Math.floor((minutes + 1) / 60);
  const days = Math.floor(hours / 24);
  if (days > 1) return ngettext("%(count)s day left", "%(count)s days left", days, { count: days });
  if (hours > 0) {
    return ngettext("%(count)s hour left", "%(count)s hours left", hours, { count: hours });
  }
  return ngettext("%(count)s minute left", "%(count)s minutes left", minutes, { count: minutes });
}
