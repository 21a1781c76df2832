"""What passes between a room and the store."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from balance.server.store.given_names import from_stored, to_stored

CLUB = "club"
"""Among the codes of rooms that changed, this stands for the club."""


def as_bits(seats: Iterable[int]) -> int:
    """Packs seats as the tables hold them, with a bit for each."""
    return sum([1 << seat for seat in seats])


class Occupant(NamedTuple):
    name: str
    """A message, if the server gave it."""
    player_id: str | None

    @staticmethod
    def of(row: Mapping[Any, Any]) -> "Occupant":
        """Reads a row of `seats`."""
        name = from_stored(row["name"], row["name_key"], row["name_number"])
        return Occupant(name, row["player_id"])

    def as_row(self) -> dict[str, Any]:
        return self._asdict() | to_stored(self.name)._asdict()


class GameSummary(NamedTuple):
    """A row of the table `games`."""

    room_id: int
    number: int
    ended_at: int
    turns: int
    winners: int
    reason: str
    bot: str | None
    is_guided: bool
    head_start: int | None = None


NoticeKind = Literal[
    "turn", "reminder", "timeout", "over", "rematch", "arrived", "called", "challenge", "declined"
]


class Notice(NamedTuple):
    """Something that a seat's player is to be notified of."""

    seat: int
    kind: NoticeKind
    delay_ms: int = 0


class Append(NamedTuple):
    """Events for the end of one log, and what must be stored with them or not at all."""

    room_id: int
    code: str
    first_seq: int
    events: Sequence[str]
    status: str
    deadline: int | None
    at: int
    occupants: Mapping[int, Occupant] | None = None
    """Every seat that is taken, if that changed."""
    awaited: int = 0
    is_slow: bool = False
    finished: Sequence[GameSummary] = ()
    game: str = ""
    deal_key: str | None = None
    is_challenge: bool = False
    """This, `game` and `deal_key` are stored with a log's first events."""
    news: Sequence[str] = ()
    """What open pages are told once it is stored. See runtime/topics.py."""
    notices: Sequence[Notice] = ()


class StoredRoom(NamedTuple):
    room_id: int
    events: Sequence[str]
    occupants: Mapping[int, Occupant]
    title: str | None = None
    """Of a club game, as a message. Its log has only the English."""


class Presence(NamedTuple):
    """Some of a room's seats."""

    connected: frozenset[int] = frozenset()
    in_view: frozenset[int] = frozenset()
    """Those of them whose player has the room in view."""


class Tail(NamedTuple):
    """The end of a log, from some event on, and its room's seats at that moment."""

    events: Sequence[str]
    occupants: Mapping[int, Occupant]
    elsewhere: Presence = Presence()
    """Who is on other servers."""


class Conflict(Exception):
    """The log already has that event number, or another room has that code."""
