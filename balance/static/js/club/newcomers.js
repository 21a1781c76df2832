/** Keeps the button that removes fake names saying how many are ticked. */

import { all, maybe, setText } from "../dom.js";
import { ngettext } from "../i18n.js";

function showCount() {
  const button = maybe("#remove");
  const count = all("[name=member]:checked").length;
  const label = ngettext("Remove %(count)s name", "Remove %(count)s names", count, { count });
  if (button) setText(button, label);
}

maybe("#untick")?.addEventListener("click", () => {
  for (const box of all("[name=member]")) Object.assign(box, { checked: false });
  showCount();
});
addEventListener("change", showCount);
addEventListener("pageshow", showCount);
