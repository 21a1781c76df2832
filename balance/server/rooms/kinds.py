"""The kinds of room. Each answers the questions on which rooms differ, so callers need not know it.

To add a kind, subclass `RoomKind`, override the answers that differ, and list it in `kind_of`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import ClassVar, Self

from balance.engine import Illegal
from balance.engine.game import Action, Game, Json, Seat, View
from balance.server.errors import Full
from balance.server.rooms.events import Booking, Opened

Strategy = Callable[[View, Random], Action]


class RoomKind(ABC):
    """What a room is for. The default answers are those of an ordinary online room.

    A method named `check_...` raises the refusal that a player reads, or does nothing.
    """

    __slots__ = ()

    shares_screen: ClassVar[bool] = False
    """The players sit together, so nobody is offline or needs an alert."""
    has_cover: ClassVar[bool] = False
    """A hand is shown only to the connection that lifted the cover."""
    has_coach: ClassVar[bool] = False
    """The table explains the game to a newcomer."""
    has_shared_deal: ClassVar[bool] = False
    """Other rooms play the same cards."""
    is_challenge: ClassVar[bool] = False
    """The creator chose the opponent, who may decline."""
    belongs_to_club: ClassVar[bool] = False
    """An organiser decides its players, options and result, and no player does."""

    @abstractmethod
    def without_secrets(self) -> Self:
        """Builds the kind as any viewer may know it."""

    @property
    def uncovered_seat(self) -> Seat | None:
        """The seat whose hand is on a shared screen now."""
        return None

    @property
    def is_paused(self) -> bool:
        return False

    @property
    def seconds_to_get_ready(self) -> int | None:
        """How long the lobby waits before an absent player forfeits. None sets no limit."""
        return None

    def speaks_for(self, requester: Seat, seat: Seat) -> bool:
        """Tells whether the requester's device may decide for that seat."""
        return requester == seat

    def allows_hints(self, *, alone: bool) -> bool:
        """Tells whether a player may ask for hints. `alone` says that bots play all other seats.

        People on different screens could not see each other asking.
        """
        return alone

    def allows_talk(self, game: Game, *, playing: bool) -> bool:
        """Tells whether players may send each other reactions."""
        return game.allows_talk or not playing

    def check_join(self) -> None:
        """Refuses a newcomer if this kind of room takes none."""
        return

    @property
    def keeps_seats(self) -> bool:
        """Whether its players were chosen beforehand, so that no seat can be freed."""
        return self.belongs_to_club or self.is_challenge

    def check_rematch(self) -> None:
        """Refuses a rematch if this kind of room has only one game."""
        return

    def deal(self, game: Game, options: Json, chance: Random) -> Json:
        """Deals the next game."""
        return game.deal(options, chance)

    def strategy(self, game: Game, level: str) -> Strategy:
        """Returns what chooses the moves of a bot at that level."""
        return partial(game.bot_action, level)

    def called_to_decide(self, deciding: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """Picks whom the room waits for now, from the seats that the game is waiting for."""
        return deciding

    def runs_clock_for(self, deciding: tuple[Seat, ...]) -> bool:
        """Tells whether the clock runs while the room waits for these seats."""
        return True

    def after_game(self) -> "RoomKind":
        """Returns the kind once a game has ended."""
        return self

    def for_rematch(self) -> "RoomKind":
        """Returns the kind once a further game has started."""
        return self


@dataclass(frozen=True, slots=True)
class Online(RoomKind):
    """A room where each person plays on a device of their own, alone or with people or bots."""

    def without_secrets(self) -> Self:
        return self


@dataclass(frozen=True, slots=True)
class Lesson(RoomKind):
    """A newcomer's guided first game. Its rematch is an ordinary one."""

    has_coach = True

    def without_secrets(self) -> Self:
        return self

    def deal(self, game: Game, options: Json, chance: Random) -> Json:
        assert game.tutor
        return game.tutor.deal(chance)

    def strategy(self, game: Game, level: str) -> Strategy:
        assert game.tutor
        return game.tutor.action

    def for_rematch(self) -> RoomKind:
        return Online()


@dataclass(frozen=True, slots=True)
class Challenge(RoomKind):
    """An online room whose second seat is kept for a rival of its creator."""

    is_challenge = True

    def without_secrets(self) -> Self:
        return self


@dataclass(frozen=True, slots=True)
class HotSeat(RoomKind):
    """A room whose players pass one screen around, with a cover between their turns."""

    uncovered: Seat | None = None
    """Who has the screen. None while it is covered."""

    shares_screen = True
    has_cover = True

    def without_secrets(self) -> Self:
        return type(self)(uncovered=None)

    @property
    def uncovered_seat(self) -> Seat | None:
        return self.uncovered

    def speaks_for(self, requester: Seat, seat: Seat) -> bool:
        return True

    def allows_hints(self, *, alone: bool) -> bool:
        return True

    def allows_talk(self, game: Game, *, playing: bool) -> bool:
        return False

    def check_join(self) -> None:
        raise Full("This game is being played on one screen, so nobody else can join it.")

    def called_to_decide(self, deciding: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return deciding[:1]  # Seats that could decide at once take turns.

    def runs_clock_for(self, deciding: tuple[Seat, ...]) -> bool:
        return self.uncovered in deciding

    def after_game(self) -> RoomKind:
        return HotSeat(uncovered=None)


@dataclass(frozen=True, slots=True)
class Booked(RoomKind):
    """One game of a club night."""

    booking: Booking
    paused: bool = False

    belongs_to_club = True

    def without_secrets(self) -> Self:
        return self

    @property
    def is_paused(self) -> bool:
        return self.paused

    @property
    def seconds_to_get_ready(self) -> int | None:
        return self.booking.wait_seconds

    def check_rematch(self) -> None:
        raise Illegal("A club game has no rematch.")

    def deal(self, game: Game, options: Json, chance: Random) -> Json:
        return game.deal(options, chance, self.booking.first)

    def runs_clock_for(self, deciding: tuple[Seat, ...]) -> bool:
        return not self.paused

    def after_game(self) -> RoomKind:
        return Booked(self.booking, paused=False)


@dataclass(frozen=True, slots=True)
class Puzzle(RoomKind):
    """One attempt at the cards that everyone gets, as for a day's puzzle."""

    shared_deal: Json

    has_shared_deal = True

    def without_secrets(self) -> Self:
        return type(self)(shared_deal={})

    def check_rematch(self) -> None:
        raise Illegal("Everyone gets this same deal, so it is played only once.")

    def deal(self, game: Game, options: Json, chance: Random) -> Json:
        return self.shared_deal


def kind_of(opened: Opened) -> RoomKind:
    """Reads a room's kind from its first event, which has a field for each."""
    if opened.booking:
        return Booked(opened.booking)
    if opened.deal:
        return Puzzle(opened.deal)
    if opened.hot_seat:
        return HotSeat()
    if opened.challenge:
        return Challenge()
    return Lesson() if opened.guided else Online()
