/** Hands the secret in a seat link's fragment to the form, which is all that sends it. */

import { one } from "./dom.js";

one("#secret").setAttribute("value", location.hash.slice(1));
one("#take-seat").removeAttribute("disabled");
addEventListener("hashchange", () => location.reload());
