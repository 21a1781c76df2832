"""Keeps a room's log short enough to replay, and lets no seat fill it against another."""

from collections.abc import Iterable

from balance.engine.game import Game, Seat
from balance.server.errors import RateLimited
from balance.server.rooms import events as e

RESERVE_SHARE = 20
"""Once a log is full, each seat may still add a twentieth as much again."""


class Quota:
    """Events that no seat asked for are never refused. Each follows from one that a seat did."""

    __slots__ = ("_in_lobby", "_limit", "_past_limit", "length")

    def __init__(self, limit: int | None) -> None:
        self.length = 0
        self._limit = limit
        self._past_limit: dict[Seat | None, int] = {}
        self._in_lobby = True

    def count(self, events: Iterable[e.Event]) -> None:
        for event in events:
            self.length += 1
            if self._in_lobby and isinstance(event, e.Started):
                self._in_lobby, self._past_limit = False, {}  # Others may have had these seats.
            elif self._limit and self.length > self._limit:
                author = _author(event)
                self._past_limit[author] = self._past_limit.get(author, 0) + 1

    def check(self, game: Game, event: e.Event) -> None:
        """Past its reserve, a seat adds only what one game needs, and that not for ever."""
        if not self._limit or self.length < self._limit or (author := _author(event)) is None:
            return
        if isinstance(event, e.Acted):
            needed = not event.parsed_by(game).private
        else:
            needed = isinstance(event, e.Readied if self._in_lobby else e.Handed)
        most = self._limit if needed else self._limit // RESERVE_SHARE
        if self._past_limit.get(author, 0) >= most:
            raise RateLimited("This room's record is full. Finish this game, and make a new room.")


def _author(event: e.Event) -> Seat | None:
    if isinstance(event, e.Rekeyed):
        return event.seat
    return event.act[0] if event.act else None
