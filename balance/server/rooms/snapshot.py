"""All that one viewer may know of a room. Frames and pages are made from this alone.

It has the same three parts as `RoomState`: a kind, a phase, and the seats, here as `players`.
"""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from balance.engine.catalog import GAMES
from balance.engine.game import Json, Seat, State, View
from balance.engine.pace import Pace
from balance.server.rooms import early_setup
from balance.server.rooms.kinds import RoomKind
from balance.server.rooms.outages import Outages
from balance.server.rooms.phases import Closed, Lobby, Over, Playing, Status, Walkover
from balance.server.rooms.seating import Seating
from balance.server.rooms.seats import Controller, Person, Seats, StandIn
from balance.server.rooms.state import RoomState


class Player(NamedTuple):
    """A taken seat, as everyone in the room sees it."""

    seat: Seat
    name: str
    connected: bool
    wins: int
    controller: Controller

    @property
    def ready(self) -> bool:
        return self.controller.ready

    @property
    def bot(self) -> str | None:
        """The level of the bot that plays this seat, if one does."""
        return None if isinstance(self.controller, Person) else self.controller.level

    @property
    def stand_in(self) -> bool:
        """Whether a bot is playing for the person named."""
        return isinstance(self.controller, StandIn)


@dataclass(slots=True)
class ShownLobby:
    """What a viewer knows of the phase `Lobby`."""

    options_changed: bool
    must_agree_again: frozenset[Seat] = frozenset()

    status: ClassVar[Status] = "lobby"


@dataclass(slots=True)
class ShownPlaying:
    """What a viewer knows of the phase `Playing`."""

    view: View
    deciding: tuple[Seat, ...]
    waited_ms: int
    """How long those seats have kept the table waiting."""
    stand_in_steps: frozenset[int]
    timed_out: frozenset[Seat]

    status: ClassVar[Status] = "playing"


@dataclass(slots=True)
class ShownOver:
    """What a viewer knows of the phase `Over`."""

    view: View
    stand_in_steps: frozenset[int]
    options_changed: bool
    must_agree_again: frozenset[Seat] = frozenset()

    status: ClassVar[Status] = "over"


# The last two hold nothing that anyone may not know.
ShownPhase = ShownLobby | ShownPlaying | ShownOver | Walkover | Closed
ShownGame = ShownPlaying | ShownOver
"""The phases in which there is a table to look at."""


@dataclass(slots=True, kw_only=True)
class Snapshot:
    """A room at one moment, for one viewer."""

    code: str
    game: str
    options: Json
    pace: Pace
    kind: RoomKind
    phase: ShownPhase
    size: int
    """How many seats there are, free or taken."""
    players: tuple[Player, ...]
    games: int
    """How many have started."""
    step: int
    remaining_ms: int | None

    seated: bool
    """Whether the viewer holds a seat. In hot-seat they hold them all."""
    you: Seat | None
    """Whose view this is: None for a watcher, and under a hot-seat cover."""
    seq: int
    """How many events the viewer may know of."""
    early_view: View | None
    """The next game, if the viewer is setting up their side of it before it starts."""

    @property
    def status(self) -> Status:
        return self.phase.status

    @property
    def view(self) -> View | None:
        """The game under way or just ended, if there is one."""
        return self.phase.view if isinstance(self.phase, ShownGame) else None

    @property
    def deciding(self) -> tuple[Seat, ...]:
        """The seats that have to move."""
        return self.phase.deciding if isinstance(self.phase, ShownPlaying) else ()

    @property
    def is_closed(self) -> bool:
        return isinstance(self.phase, Closed)

    @property
    def must_agree_again(self) -> bool:
        """Whether a change of options has undone the viewer's `ready`, or their rematch offer."""
        phase = self.phase
        return isinstance(phase, ShownLobby | ShownOver) and self.you in phase.must_agree_again

    @property
    def allows_hints(self) -> bool:
        bots = [player for player in self.players if player.bot]
        return self.kind.allows_hints(alone=len(bots) == self.size - 1)

    @property
    def may_react(self) -> bool:
        """Whether the viewer may send a reaction, and has another person to send it to."""
        allowed = self.kind.allows_talk(GAMES[self.game], playing=self.status == "playing")
        people = [player for player in self.players if not player.bot]
        return self.seated and allowed and len(people) > 1

    def speaks_for(self, seat: Seat) -> bool:
        """Tells whether the viewer may decide for that seat, as their own or on a shared screen."""
        return seat == self.you or (self.seated and self.kind.shares_screen)

    def with_view(self, view: View) -> "Snapshot":
        """Returns the same room around another view, as for an earlier turn of its game."""
        assert isinstance(self.phase, ShownGame)
        return replace(self, phase=replace(self.phase, view=view))


def players_of(seating: Seating, present: Container[Seat], seats: Seats) -> tuple[Player, ...]:
    """Lists the seats that are taken. A room keeps the result until an argument changes."""
    players = []
    for seat, occupant in seating.occupants.items():
        controller, wins, _ = seats.taken[seat]
        connected = seat in seats.bots or seating.seat_of(occupant.player_id) in present
        players.append(Player(seat, occupant.name, connected, wins, controller))
    return tuple(players)


def snapshot_of(
    code: str,
    state: RoomState,
    players: tuple[Player, ...],
    seated: bool,
    you: Seat | None,
    now: int,
    outages: Outages,
) -> Snapshot:
    """Builds the snapshot for the seat `you`, or for None, one that shows no hand."""
    early = early_setup.position_for(state, you)
    return Snapshot(
        code=code,
        game=state.game.name,
        options=state.options,
        pace=state.pace,
        kind=state.kind.without_secrets(),
        phase=_shown_phase(state, you, now, outages),
        size=state.seats.size,
        players=players,
        games=state.games_started,
        step=state.step,
        remaining_ms=state.remaining_ms(now, outages),
        seated=seated,
        you=you,
        seq=state.seq_for(None if state.kind.has_cover else you),
        early_view=early.view(you) if early else None,
    )


def _shown_phase(state: RoomState, you: Seat | None, now: int, outages: Outages) -> ShownPhase:
    phase = state.phase
    if isinstance(phase, Playing):
        view = _view_of(phase.position, state, you, now)
        waited_ms = outages.served_ms(phase.deciding_since, now)
        return ShownPlaying(view, phase.deciding, waited_ms, phase.stand_in_steps, phase.timed_out)
    if isinstance(phase, Over):
        view = _view_of(phase.game.position, state, you, now)
        return ShownOver(
            view, phase.game.stand_in_steps, phase.options_changed, phase.must_agree_again
        )
    if isinstance(phase, Lobby):
        return ShownLobby(phase.options_changed, phase.must_agree_again)
    return phase


def _view_of(position: State, state: RoomState, you: Seat | None, now: int) -> View:
    return state.watchers_view(position, now) if you is None else position.view(you)
