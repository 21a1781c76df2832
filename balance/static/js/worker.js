/** The service worker. It shows notifications and nothing else: pages hold secrets, so it keeps none. */

/** @type {any} The types for pages and for workers cannot be loaded together. */
const worker = globalThis;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { text, code, language } = event.data.json();
  const options = {
    body: text,
    lang: language,
    tag: code, // It replaces the earlier one for this game.
    renotify: true,
  };
  event.waitUntil(worker.registration.showNotification("Balance", options));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openGame(new URL(`r/${event.notification.tag}`, location.href).href));
});

/** @param {string} address */
async function openGame(address) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((/** @type {{url: string}} */ page) => page.url === address);
  await (open ? open.focus() : worker.clients.openWindow(address));
}
