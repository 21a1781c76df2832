"""What one viewer knows of a game of The Balance."""

from collections import Counter
from typing import Literal, NamedTuple

from balance.engine.coop.actions import Move
from balance.engine.coop.cards import COPIES, VALUES, Cards
from balance.engine.coop.counting import most_turns, possible_targets
from balance.engine.coop.moves import legal_moves
from balance.engine.game import Json, Seat


class Turn(NamedTuple):
    """An entry of the history. All of it is public."""

    seat: Seat
    move: Move
    burned: Cards
    """The deck cards that it discarded."""
    piles: Cards
    """Their values before it."""
    timed_out: bool = False

    def to_json(self) -> Json:
        entry = {"seat": self.seat, **self.move.to_json(), "burned": list(self.burned)}
        return {**entry, "timed_out": True} if self.timed_out else entry


class View(NamedTuple):
    """A seat's knowledge, or a watcher's when `seat` is None."""

    seat: Seat | None
    turn: Seat | None
    hand: Cards | None
    piles: Cards
    deck: int
    hand_sizes: tuple[int, ...]
    laid: Cards
    """Every card that is on a pile."""
    discards: Cards
    history: tuple[Turn, ...]
    helper: bool
    """Whether the room lets its counts be shown."""
    won: bool | None
    reason: str | None
    hands: tuple[Cards, ...] | None
    """At the end."""
    shuffle: Cards | None
    """At the end: the deck as it was before the hands were dealt from it."""

    @property
    def phase(self) -> Literal["play", "over"]:
        return "over" if self.turn is None else "play"

    def live(self) -> dict[int, int]:
        """By value, how many cards are in hands or the deck."""
        gone = Counter(self.laid + self.discards)
        return {value: COPIES - gone[value] for value in VALUES}

    def unseen(self) -> dict[int, int]:
        """The same, without this seat's own hand."""
        hand = self.hand or ()
        return {value: count - hand.count(value) for value, count in self.live().items()}

    def targets(self) -> Cards:
        """The values on which the public count still allows a win. Empty after the end."""
        if self.turn is None:
            return ()
        turns = most_turns(self.deck, self.hand_sizes, self.turn)
        return possible_targets(self.piles, self.live(), turns)

    @property
    def hopeless(self) -> bool:
        return self.turn is not None and not self.targets()

    def moves(self) -> list[Move]:
        """What this hand could play on these piles."""
        return list(legal_moves(self.hand or (), self.piles))

    def to_json(self) -> Json:
        helped = self.helper and self.turn is not None
        return {
            "phase": self.phase,
            "turn": self.turn,
            "hand": None if self.hand is None else list(self.hand),
            "piles": list(self.piles),
            "deck": self.deck,
            "hand_sizes": list(self.hand_sizes),
            "discards": list(self.discards),
            "history": [turn.to_json() for turn in self.history],
            "unseen": list(self.unseen().values()) if helped else None,
            "targets": list(self.targets()) if helped else None,
            "can_concede": self.seat is not None and self.hopeless,
            "won": self.won,
            "reason": self.reason,
            "hands": self.hands and [list(hand) for hand in self.hands],
            "shuffle": self.shuffle and list(self.shuffle),
        }
