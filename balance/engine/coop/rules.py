"""Every transition of a game of The Balance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from balance.engine.coop.actions import Concede, Move
from balance.engine.coop.cards import CARDS_A_TURN, DECK, HAND_SIZE, MARKERS, TABLE_SIZES, Cards
from balance.engine.coop.moves import check_move, quietest_move
from balance.engine.coop.view import Turn, View
from balance.engine.errors import Illegal, Malformed, NotYourTurn
from balance.engine.game import Outcome, Seat
from balance.engine.options import check_switch, check_timer


@dataclass(frozen=True, slots=True)
class Options:
    """House rules. A timer of None is no timer."""

    players: int = 2
    turn_seconds: int | None = None
    helper: bool = True

    def __post_init__(self) -> None:
        if type(self.players) is not int or self.players not in TABLE_SIZES:
            raise Malformed(
                "players must be from %(least)s to %(most)s.",
                least=TABLE_SIZES[0],
                most=TABLE_SIZES[-1],
            )
        check_timer("turn_seconds", self.turn_seconds)
        check_switch("helper", self.helper)


STANDARD = Options()


@dataclass(frozen=True, slots=True)
class Coop:
    """A position, with every hand and the deck in it. Hand a player `view(seat)`, never this."""

    options: Options
    shuffle: Cards
    first: Seat
    hands: tuple[Cards, ...]
    deck: Cards
    """The next card first."""
    piles: Cards = MARKERS
    laid: Cards = ()
    discards: Cards = ()
    history: tuple[Turn, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def dealt(cls, shuffle: Sequence[int], first: Seat = 0, options: Options = STANDARD) -> Self:
        """Seat 0 takes the first five of these 90 cards, seat 1 the next five, and so on."""
        cards = tuple(shuffle)
        if tuple(sorted(cards)) != DECK:
            raise Malformed("The deck has ten cards each of 1 to 9.")
        starts = range(0, options.players * HAND_SIZE, HAND_SIZE)
        hands = tuple(tuple(sorted(cards[start : start + HAND_SIZE])) for start in starts)
        game = cls(options, cards, first, hands, cards[starts.stop :])
        game._check_seat(first)
        return game

    @property
    def turn(self) -> Seat | None:
        """The seat to move: None after the end."""
        return None if self.outcome else (self.first + len(self.history)) % len(self.hands)

    @property
    def turns(self) -> int:
        return len(self.history)

    @property
    def step(self) -> int:
        return len(self.history) + (self.outcome is not None)

    @property
    def deciding(self) -> tuple[Seat, ...]:
        return () if (turn := self.turn) is None else (turn,)

    @property
    def seconds(self) -> int | None:
        return None if self.outcome else self.options.turn_seconds

    def play(self, seat: Seat, action: Move | Concede) -> Self:
        """The position after `seat` does `action`. Raises `Illegal`, with the reason."""
        if isinstance(action, Concede):
            self._check_can_act(seat)
            if not self.view(None).hopeless:
                raise Illegal("By the public count the game can still be won, so play on.")
            return self.stop(Outcome((), "conceded"))
        if not isinstance(action, Move):
            raise Malformed("That is not an action of The Balance.")
        self._check_turn(seat)
        check_move(action, self.hands[seat], self.piles)
        return self._after(seat, action, timed_out=False)

    def time_out(self, seat: Seat) -> Self:
        """Plays the move that changes no pile and discards the fewest deck cards."""
        self._check_turn(seat)
        return self._after(seat, quietest_move(self.hands[seat], self.piles), timed_out=True)

    def stop(self, outcome: Outcome) -> Self:
        """The position after an arbiter ends the game with that outcome."""
        if self.outcome:
            raise Illegal("The game is over.")
        return replace(self, outcome=outcome)

    def view(self, seat: Seat | None) -> View:
        """What `seat` may know, or a watcher for None."""
        if seat is not None:
            self._check_seat(seat)
        outcome = self.outcome
        return View(
            seat=seat,
            turn=self.turn,
            hand=None if seat is None else self.hands[seat],
            piles=self.piles,
            deck=len(self.deck),
            hand_sizes=tuple(map(len, self.hands)),
            laid=self.laid,
            discards=self.discards,
            history=self.history,
            helper=self.options.helper,
            won=bool(outcome.winners) if outcome else None,
            reason=outcome.reason if outcome else None,
            hands=self.hands if outcome else None,
            shuffle=self.shuffle if outcome else None,
        )

    def _after(self, seat: Seat, move: Move, *, timed_out: bool) -> Self:
        hand, piles = list(self.hands[seat]), list(self.piles)
        for card in move.spent:
            hand.remove(card)
        for card, pile in move.laid:
            piles[pile] = card
        burned, deck = self.deck[: move.cost], self.deck[move.cost :]
        wanted = HAND_SIZE - len(hand)
        hands = list(self.hands)
        hands[seat] = tuple(sorted([*hand, *deck[:wanted]]))
        outcome = None
        if len(set(piles)) == 1:
            outcome = Outcome(tuple(range(len(hands))), "balanced")
        elif len(hands[(seat + 1) % len(hands)]) < CARDS_A_TURN:
            outcome = Outcome((), "out_of_cards")
        return replace(
            self,
            hands=tuple(hands),
            deck=deck[wanted:],
            piles=tuple(piles),
            laid=(*self.laid, *(play.card for play in move.laid)),
            discards=(*self.discards, *move.thrown, *burned),
            history=(*self.history, Turn(seat, move, burned, self.piles, timed_out)),
            outcome=outcome,
        )

    def _check_seat(self, seat: Seat) -> None:
        if seat not in range(len(self.hands)):
            raise Malformed("This table has seats 0 to %(last)s.", last=len(self.hands) - 1)

    def _check_can_act(self, seat: Seat) -> None:
        self._check_seat(seat)
        if self.outcome:
            raise Illegal("The game is over.")

    def _check_turn(self, seat: Seat) -> None:
        self._check_can_act(seat)
        if seat != self.turn:
            raise NotYourTurn("It is not your turn.")
