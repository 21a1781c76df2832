/**
 * Messages in the page's language. The server puts each translation in place of its English as it
 * serves a script, so a message must be one string in double quotes, right in the call.
 */

export const LOCALE = document.documentElement.lang.replace(/^en$/, "en-GB");

/** @typedef {Record<string, string | number | null | undefined>} Values */

/**
 * @param {string} message
 * @param {Values} [values]
 */
export function _(message, values = {}) {
  return message.replace(/%%|%\((\w+)\)s/g, (_all, name) => (name ? String(values[name]) : "%"));
}

/**
 * @param {string | Record<string, string>} singular as served, the forms by plural category
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values) {
  const form = Object(singular)[new Intl.PluralRules(LOCALE).select(count)];
  return _(form ?? plural, values);
}
