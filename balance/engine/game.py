"""The one protocol between a game and a room."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, Self

from balance.engine.messages import Translatable

Seat = int
Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[Seat, ...]
    reason: str


class Action:
    """Something a seat does, with the few facts that a room needs to know of it."""

    __slots__ = ()

    private: ClassVar[bool] = False
    """Nobody else may learn even that it happened."""

    never_stale: ClassVar[bool] = False
    """It means the same at every step, so it needs no up-to-date view."""

    has_answer: ClassVar[bool] = False
    """The mover learns something from it, and should see that before passing a shared screen."""

    def to_json(self) -> Json:
        raise NotImplementedError


class Hint(NamedTuple):
    action: Action
    reason: str


class View(Protocol):
    """What one viewer may know. Equal views mean that the viewer can tell no difference."""

    def to_json(self) -> Json:
        """It has at least the `phase`, which is "over" at the end."""


class SharedDeal(NamedTuple):
    """One deal for every room with the same key, to be played once. Times are ms since 1970."""

    key: str
    on_offer: range
    """When a room may be made for it."""
    too_early_or_late: str
    secret_until: int
    seal: Callable[[Any], View]
    """Until then, this turns a watcher's view into one that spoils nothing."""


class State(Protocol):
    """One immutable position, hidden information included."""

    @property
    def step(self) -> int:
        """Names the open decision. It starts at 0, only grows, and is public."""

    @property
    def turns(self) -> int:
        """How many have been taken."""

    @property
    def deciding(self) -> tuple[Seat, ...]:
        """The seats that the game is waiting for."""

    @property
    def seconds(self) -> int | None:
        """How long they have for this step."""

    @property
    def outcome(self) -> Outcome | None: ...

    def play(self, seat: Seat, action: Any) -> Self:
        """The position after an action from `Game.parse_action`. Raises `Illegal`."""

    def time_out(self, seat: Seat) -> Self:
        """The position after a deciding seat runs out of time."""

    def stop(self, outcome: Outcome) -> Self:
        """The position after an arbiter ends the game with that outcome."""

    def view(self, seat: Seat | None) -> View:
        """What a seat may know, or a watcher for None."""


class Tutor(Protocol):
    """Deals and plays a newcomer's guided game, in which the newcomer has seat 0."""

    @property
    def level(self) -> str:
        """The bot that it plays as."""

    def deal(self, rng: Random) -> Json: ...

    def action(self, view: Any, rng: Random) -> Action:
        """Like `Game.bot_action`, but it lets the lessons finish."""


class Game(Protocol):
    """Turns JSON, from a client or from a room's log, into positions and actions."""

    @property
    def name(self) -> str: ...

    @property
    def bot_levels(self) -> tuple[str, ...]: ...

    @property
    def stand_in_level(self) -> str | None:
        """The bot that may play for someone who has left. None where that would be unfair."""

    @property
    def allows_talk(self) -> bool:
        """Whether players may send each other reactions while a game is on."""

    @property
    def tutor(self) -> Tutor | None:
        """None if there is no guided game."""

    def bot_name(self, level: str) -> Translatable: ...

    def complete_options(self, options: Mapping[str, Any]) -> Json:
        """The options with every default filled in. Raises `Malformed`."""

    def seats(self, options: Json) -> int: ...

    def deal(self, options: Json, rng: Random, first: Seat | None = None) -> Json:
        """Everything that chance decides, to be stored and handed to `start`.

        That includes who has the first turn, unless `first` says.
        """

    def shared_deal(self, options: Json) -> SharedDeal | None: ...

    def start(self, options: Json, deal: Json) -> State: ...

    def first_draft(self, rng: Random) -> Action | None:
        """A random start for a seat that sets up before the deal. None in a game with no setup."""

    def parse_action(self, action: Mapping[str, Any]) -> Action:
        """Raises `Malformed`, or `Illegal` for an action that no position allows."""

    def bot_action(self, level: str, view: Any, rng: Random) -> Action:
        """A legal action for a deciding seat, from its view alone. It may be slow."""

    def hint(self, view: Any) -> Hint:
        """Advice for a deciding seat, from its view alone. It may be slow. Raises `Illegal`."""
