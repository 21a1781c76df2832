/** Hands the secret in a private link's fragment to the form, which is all that sends it. */

import { one } from "./dom.js";
import "./forms.js";

one("#secret").setAttribute("value", location.hash.slice(1));
one("#use-link").removeAttribute("disabled");
addEventListener("hashchange", () => location.reload());
// The club's computer opens this one itself, so no chat app has seen it.
if (location.search === "?start") one("#use-link").click();
