/** Loads a page again until the server can serve it. A link would drop a private link's secret. */

import { one } from "./dom.js";

const RETRY_MS = 3000;

one("#retry").addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});
setTimeout(() => location.reload(), RETRY_MS * (1 + Math.random()));
