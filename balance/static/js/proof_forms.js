/** For the pages that take a code or a recovery key. */

import { isPressed, onClick, one } from "./dom.js";

// These pages answer a post. Back then fetches them anew, and does not offer to send it again.
history.replaceState(null, "", location.href);

onClick(document.body, "#show-key", (button) => {
  const isShown = !isPressed(button);
  button.setAttribute("aria-pressed", String(isShown));
  one("#key").setAttribute("type", isShown ? "text" : "password");
});
