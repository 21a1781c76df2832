/** Choosing a secret. Each valid one goes to the server as a draft, in case time runs out. */

import { isEnabled, onClick, one, setEnabled, setText } from "../dom.js";
import { confirms } from "../keys.js";
import { Digits } from "./digits.js";

/**
 * @param {HTMLElement} table
 * @param {import("../room.js").Act} act
 * @returns {import("../room.js").Controller}
 */
export function setupTable(table, act) {
  const total = one("#total", table);
  const confirm = one("#confirm", table);
  const digits = new Digits(table, edited);
  let stored = "";
  let draftsInFlight = 0;

  function draw() {
    setText(total, digits.isValid ? `${digits.sum} ✓` : `${digits.sum}\n${digits.fault}`);
    total.classList.toggle("invalid", !digits.isValid);
    setEnabled(one("#shuffle", table), !digits.frozen);
    setEnabled(confirm, digits.isValid && !digits.frozen);
  }

  async function edited() {
    draw();
    if (!digits.isValid || digits.frozen) return;
    draftsInFlight++;
    await act({ type: "draft", digits: digits.numbers }, "aside");
    draftsInFlight--;
  }

  onClick(table, "[data-swap]", (button) => digits.swap(Number(button.dataset.swap)));
  onClick(table, "#shuffle", () => {
    if (digits.frozen) return;
    const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
    digits.set(digits.secrets[random % digits.secrets.length] ?? "");
    edited();
  });
  onClick(table, "#confirm", async () => {
    if (!isEnabled(confirm)) return;
    digits.frozen = true;
    draw();
    await act({ type: "lock", digits: digits.numbers });
    digits.frozen = false;
    draw();
  });

  return {
    refresh() {
      const latest = one("#draft", table).dataset.digits?.replaceAll(" ", "") ?? "";
      // A draft that this page did not send is the pre-filled one, or comes from another tab.
      if (latest !== stored && draftsInFlight === 0 && !digits.frozen) digits.set(latest);
      stored = latest;
      draw();
    },
    key(key) {
      if (confirms(key)) confirm.click();
      else if (digits.press(key)) confirm.focus();
      else return false;
      return true;
    },
  };
}
