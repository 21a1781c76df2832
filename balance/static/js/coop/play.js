/** A turn of The Balance: two cards, where they go, and a look at the result before it is sent. */

import { all, isEnabled, maybe, onClick, one, setEnabled, setText } from "../dom.js";
import { _, LOCALE } from "../i18n.js";
import { confirms } from "../keys.js";
import { Plan } from "./plan.js";

const PILE_KEYS = "ABCDEFGH";

/**
 * Why two cards cannot go on a pile.
 * @param {(number | undefined)[]} cards
 * @param {number | null} fits the pile that takes their sum
 * @param {number | undefined} shows
 */
function misfit(cards, fits, shows) {
  const either = new Intl.ListFormat(LOCALE, { type: "disjunction" });
  const values = {
    shows,
    fits,
    sum: cards.join(" + "),
    cards: either.format(new Set(cards.map(String))),
  };
  return fits
    ? _(
        "That pile shows %(shows)s, but %(sum)s fits only %(fits)s, and they match only %(cards)s.",
        values,
      )
    : _(
        "That pile shows %(shows)s, but %(sum)s is 10, which fits no pile. They match only %(cards)s.",
        values,
      );
}

/**
 * @param {HTMLElement} table
 * @param {import("../room.js").Act} act
 * @returns {import("../room.js").Controller}
 */
export function playTable(table, act) {
  const confirm = one("#confirm", table);
  const discard = one("#discard", table);
  const switcher = one("#switch", table);
  const cards = () => all("[data-card]", table);
  const piles = () => all("[data-pile]", table);
  const plan = new Plan();
  let sending = false;
  let remark = "";

  /** @param {boolean} yourTurn */
  function describe(yourTurn) {
    if (plan.choice) return plan.choice.text;
    if (plan.picked.length === 1) return _("Choose a second card.");
    if (!plan.pair)
      return yourTurn
        ? _("Choose two of your cards.")
        : _("You can prepare your move while you wait.");
    const fits = plan.piles.some((_shows, pile) => plan.optionsOn(pile).length);
    return fits
      ? _("Tap a lit pile, or discard both.")
      : _("No pile takes these. Choose others, or discard both.");
  }

  function drawPiles() {
    for (const [pile, button] of piles().entries()) {
      const chosen = plan.target === pile;
      const top = chosen ? plan.choice?.action.top : undefined;
      // Translators: what a pile showed before the move. It has to fit under a card.
      const was = _("was %(number)s", { number: plan.piles[pile] });
      const takes = top ? was : (plan.optionsOn(pile)[0]?.label ?? "");
      button.dataset.value = String(top ?? plan.piles[pile]);
      button.classList.toggle("lit", takes !== "");
      button.setAttribute("aria-pressed", String(chosen));
      setText(one(".shows", button), button.dataset.value);
      setText(one(".takes", button), takes);
    }
  }

  function draw() {
    const yourTurn = maybe("[data-your-turn]", table) !== null;
    const { choice, alternative } = plan;
    for (const [place, card] of cards().entries())
      card.setAttribute("aria-pressed", String(plan.picked.includes(place)));
    drawPiles();
    table.classList.toggle("picking", plan.picked.length > 0);
    setText(one("#preview", table), describe(yourTurn));
    setText(one("#note", table), remark || (alternative?.offer ?? ""));
    setText(one("#price", table), choice?.cost ? ` −${choice.cost}` : "");
    discard.setAttribute("aria-pressed", String(plan.target === "discard"));
    setEnabled(discard, plan.pair !== undefined);
    setEnabled(switcher, alternative !== undefined);
    for (const button of all("#hint", table)) setEnabled(button, yourTurn && !sending);
    setText(
      confirm,
      sending ? _("Sending…") : yourTurn ? (confirm.dataset.label ?? "") : _("Wait"),
    );
    setEnabled(confirm, yourTurn && !sending && choice !== undefined);
  }

  /** @param {() => void} change */
  function edit(change) {
    if (sending) return;
    remark = "";
    change();
    draw();
  }

  /** @param {number} pile */
  function aim(pile) {
    if (plan.target === pile) return plan.switch();
    if (plan.aim(pile)) return;
    plan.target = null;
    const [card, shows] = [plan.cards[0], plan.piles[pile]];
    if (plan.pair) remark = misfit(plan.cards.sort(), plan.pair.fits, shows);
    else if (card)
      remark = _(
        "Your %(card)s does not match that %(shows)s, or sum to it with a card of yours.",
        { card, shows },
      );
    else remark = _("Your cards come first, and then the pile.");
  }

  function toggleDiscard() {
    if (plan.pair) plan.target = plan.target === "discard" ? null : "discard";
  }

  /** @param {number} value */
  function pickByValue(value) {
    const places = [...plan.hand.keys()].filter((place) => plan.hand[place] === value);
    const place = places.find((each) => !plan.picked.includes(each)) ?? places[0];
    if (place === undefined) remark = _("You hold no %(card)s.", { card: value });
    else plan.toggle(place);
  }

  async function send() {
    const action = plan.action;
    if (!action || !isEnabled(confirm)) return;
    sending = true;
    draw();
    const stored = await act(action);
    sending = false;
    if (table.isConnected) edit(() => stored && plan.clear());
  }

  onClick(table, "[data-card]", (card) => edit(() => plan.toggle(cards().indexOf(card))));
  onClick(table, "[data-pile]", (pile) => edit(() => aim(piles().indexOf(pile))));
  onClick(table, "#discard", () => edit(toggleDiscard));
  onClick(table, "#switch", () => edit(() => plan.switch()));
  onClick(table, "#confirm", send);

  return {
    refresh() {
      const before = `${plan.hand} ${plan.piles}`;
      plan.update(
        cards().map((card) => Number(card.dataset.value)),
        piles().map((pile) => Number(pile.dataset.shows)),
        JSON.parse(one("#choices", table).dataset.choices ?? ""),
      );
      if (before !== `${plan.hand} ${plan.piles}`) remark = "";
      draw();
    },
    hint({ action, reason }) {
      edit(() => {
        plan.adopt(action);
        remark = _("Hint: %(reason)s", { reason });
      });
      confirm.focus({ preventScroll: true });
    },
    key(key) {
      if (/^[1-9]$/.test(key)) edit(() => pickByValue(Number(key)));
      else if (/^[A-H]$/.test(key)) edit(() => aim(PILE_KEYS.indexOf(key)));
      else if (key === "X") edit(toggleDiscard);
      else if (key === "S") edit(() => plan.switch());
      else if (key === "Escape") edit(() => plan.clear());
      else if (confirms(key)) send();
      else return false;
      confirm.focus();
      return true;
    },
  };
}
