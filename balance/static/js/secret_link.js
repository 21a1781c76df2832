/** Hands the secret in a private link's fragment to the form, which is all that sends it. */

import { one } from "./dom.js";

one("#secret").setAttribute("value", location.hash.slice(1));
one("#use-link").removeAttribute("disabled");
addEventListener("hashchange", () => location.reload());
