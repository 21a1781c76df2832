"""Keeps a room's log short enough to replay, and lets no seat fill it against another."""

from collections.abc import Iterable

from balance.engine.game import Game, Seat
from balance.server.errors import RateLimited
from balance.server.rooms.events import Acted, Event, Handed, Readied, Started

RESERVE_SHARE = 20
"""Once a log is full, each seat may still add a twentieth as much again."""


class Quota:
    """Counts a room's events, and what each seat has added past the limit.

    Events that no seat asked for are never refused. Each follows from one that a seat did.
    """

    __slots__ = ("_in_lobby", "_limit", "_past_limit", "length")

    def __init__(self, limit: int | None) -> None:
        self.length = 0
        self._limit = limit
        self._past_limit: dict[Seat | None, int] = {}
        self._in_lobby = True

    def count(self, events: Iterable[Event]) -> None:
        for event in events:
            self.length += 1
            if self._in_lobby and isinstance(event, Started):
                self._in_lobby, self._past_limit = False, {}  # Others may have had these seats.
            elif self._limit and self.length > self._limit:
                author = _author(event)
                self._past_limit[author] = self._past_limit.get(author, 0) + 1

    def check(self, game: Game, event: Event) -> None:
        """Refuses an event whose seat has used up its share of a full log.

        Past its reserve, a seat may still add what one game needs, up to the limit once more.
        """
        if not self._limit or self.length < self._limit or (author := _author(event)) is None:
            return
        if isinstance(event, Acted):
            needed = not event.parsed_by(game).private
        else:
            needed = isinstance(event, Readied if self._in_lobby else Handed)
        most = self._limit if needed else self._limit // RESERVE_SHARE
        if self._past_limit.get(author, 0) >= most:
            raise RateLimited("This room's record is full. Finish this game, and make a new room.")


def _author(event: Event) -> Seat | None:
    """Returns the seat that asked for the event, if one did."""
    return event.act[0] if event.act else None
