"""What is known of a club night: who came, who met whom, and how each game ended."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from balance.engine.game import Json
from balance.server.club.rules.results import Mark, Marks, Result
from balance.server.errors import NotFound

MOST_ROUNDS = 31
"""Of a Swiss or a round robin."""

MemberId = int
Pair = tuple[MemberId, MemberId]
"""The first of the two has the first turn."""
Attendance = Literal["in", "sat_out", "absent", "withdrawn"]
NoteKind = (
    Literal["swapped", "paused", "resumed", "ended", "corrected", "approved", "changed", "finished"]
    | Literal["cut", "struck_off", "reopened"]
    | Attendance
)


class Entry(NamedTuple):
    number: int
    """The order of check-in, from 1."""
    status: Attendance
    no_phone: bool = False
    """Their games are played with real cards."""
    seed: int | None = None
    """Their number in the knockout, from when it starts."""
    struck_off: bool = False
    """They were paired, and then removed or merged away. No table or list shows them."""


class Board(NamedTuple):
    round: int
    number: int
    first_id: MemberId
    second_id: MemberId
    pinned: bool = False
    """Someone chose this pair, or who starts, so it outlasts a new pairing."""
    room_code: str | None = None
    """None until its round starts, and for a game with real cards."""
    result: Result | None = None
    played: bool = False
    """Its room holds a finished game, which can be reviewed."""
    corrected: bool = False
    walkover: bool = False
    """A player was away when its round started, which settles a knockout match."""

    @property
    def players(self) -> Pair:
        return self.first_id, self.second_id

    @property
    def marks(self) -> Marks:
        return self.result.marks if self.result else Marks(Mark.PLAYING, Mark.PLAYING)

    @property
    def was_played(self) -> bool:
        """Whether there was a game, on phones or with real cards."""
        return self.played or bool(self.result and self.result.rated)


class Note(NamedTuple):
    """A line in the night's log of what the organiser did."""

    at: int
    kind: NoteKind
    round: int
    board: int | None = None
    member_id: MemberId | None = None
    other_id: MemberId | None = None
    old_result: Result | None = None
    new_result: Result | None = None


class PublishedRound(NamedTuple):
    """One player's round in a stored table, and what it added to their tie-break."""

    mark: Mark
    tie_break: float


@dataclass
class NightRecord:
    """A night's plan, players and games. Formats read this, and `Night` changes it."""

    id: int
    code: str
    opened_at: int
    rounds: int
    """Before any knockout. For a round robin, the most that it may take."""
    options: Json
    """Of the games that are yet to start."""
    wait_seconds: int
    """How long a player has to turn up."""
    status: Literal["check_in", "running", "final"] = "check_in"
    round: int = 0
    """The last one that started."""
    paused: bool = False
    pairing_basis: str | None = None
    """A digest of what the proposed pairings were made from."""
    results_version: int = 0
    """Grows with every result and correction, so that ratings know when they are behind."""
    trusting: bool = False
    """A member who has not checked in needs no approval for a new phone."""
    featured_board: int | None = None
    """The organiser's choice for the projector, in this round."""
    check_in_closed: bool = False
    """Only the organiser can add a player."""
    ratings: dict[MemberId, float] = field(default_factory=dict)
    """As the night began. They are read only for a format that seeds by them."""
    entries: dict[MemberId, Entry] = field(default_factory=dict)
    boards: dict[tuple[int, int], Board] = field(default_factory=dict)
    """By round and number. Those past `round` are a proposal."""
    rests: dict[tuple[int, MemberId], Mark] = field(default_factory=dict)
    """By round and member: why someone who had checked in was on no board."""
    journal: list[Note] = field(default_factory=list)
    published: dict[tuple[int, MemberId], PublishedRound] = field(default_factory=dict)
    """By round and member: its table as it was shown, if it is from before today's tie-breaks."""

    def boards_of(self, round_: int) -> list[Board]:
        return sorted(board for board in self.boards.values() if board.round == round_)

    @property
    def proposal(self) -> list[Board]:
        return self.boards_of(self.round + 1)

    @property
    def unfinished(self) -> list[Board]:
        return [board for board in self.boards_of(self.round) if board.result is None]

    @property
    def between_rounds(self) -> bool:
        return self.status == "running" and not self.unfinished

    @property
    def available(self) -> list[MemberId]:
        """Who is to be paired next, in the order of check-in."""
        present = [member for member, entry in self.entries.items() if entry.status == "in"]
        return sorted(present, key=self.entries.__getitem__)

    @property
    def struck_off(self) -> set[MemberId]:
        return {member for member, entry in self.entries.items() if entry.struck_off}

    @property
    def seeds(self) -> list[MemberId]:
        """The knockout's players, best first. Empty until it starts."""
        by_seed = {entry.seed: member for member, entry in self.entries.items() if entry.seed}
        return [by_seed[seed] for seed in sorted(by_seed)]

    @property
    def league_rounds(self) -> int:
        """Those that have started, apart from a knockout's."""
        return self.rounds if self.seeds else self.round

    def board(self, round_: int, number: int) -> Board:
        if round_ > self.round or (round_, number) not in self.boards:
            raise NotFound(
                "This night has no game on board %(board)s of round %(round)s.",
                board=number,
                round=round_,
            )
        return self.boards[round_, number]

    def game_of(self, member: MemberId) -> Board | None:
        return next((board for board in self.unfinished if member in board.players), None)

    def needs_cards(self, board: Board) -> bool:
        if board.round <= self.round:
            return board.room_code is None
        return any(self.entries[each].no_phone for each in board.players if each in self.entries)

    def walkover(self, board: Board) -> Result | None:
        """What a proposed board would come to unplayed, if a player is still away."""
        entries = map(self.entries.get, board.players)
        here = tuple(seat for seat, entry in enumerate(entries) if entry and entry.status == "in")
        return Result.by_forfeit(here) if len(here) < 2 else None

    def meetings(self) -> set[frozenset[MemberId]]:
        return {
            frozenset(each.players) for each in self.boards.values() if each.round <= self.round
        }

    @property
    def who_played(self) -> set[MemberId]:
        return {member for it in self.boards.values() if it.was_played for member in it.players}

    def has_a_player_twice(self, round_: int) -> bool:
        """Whether anyone has two games in a round, or a game and a bye. A forfeit is no game."""
        seats = [m for (at, m), mark in self.rests.items() if at == round_ and mark is Mark.BYE]
        for board in self.boards_of(round_):
            marked = zip(board.players, board.marks, strict=True)
            seats += (member for member, mark in marked if mark is not Mark.FORFEITED)
        return len(seats) > len(set(seats))

    @property
    def swaps(self) -> int:
        return sum(note.kind == "swapped" for note in self.journal)

    def up_to(self, round_: int) -> Self:
        """A copy without later rounds. Up to this round, it lacks the proposal and its swaps."""
        boards = {key: board for key, board in self.boards.items() if board.round <= round_}
        return replace(self, round=round_, boards=boards)
