"""One club night and every way in which it changes. Nothing here has effects."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Literal, NamedTuple

from balance.engine import Illegal
from balance.engine.game import Json
from balance.server.club.rules.results import Mark, Marks, Result
from balance.server.errors import Full, NotFound, Stale

MOST_PLAYERS = 250

MemberId = int
Pair = tuple[MemberId, MemberId]
"""The first of the two has the first turn."""
Format = Literal["swiss", "round_robin"]
Attendance = Literal["in", "sat_out", "absent", "withdrawn"]
NoteKind = (
    Literal["swapped", "paused", "resumed", "ended", "corrected", "approved", "changed", "finished"]
    | Attendance
)


class Entry(NamedTuple):
    number: int
    """The order of check-in, from 1."""
    status: Attendance
    no_phone: bool = False
    """Their games are played with real cards."""


class Board(NamedTuple):
    round: int
    number: int
    first_id: MemberId
    second_id: MemberId
    pinned: bool = False
    """The organiser chose this pair, so it outlasts a new pairing."""
    room_code: str | None = None
    """None until its round starts, and for a game with real cards."""
    result: Result | None = None
    played: bool = False
    """Its room holds a finished game, which can be reviewed."""
    corrected: bool = False

    @property
    def players(self) -> Pair:
        return self.first_id, self.second_id

    @property
    def marks(self) -> Marks:
        return self.result.marks if self.result else Marks(Mark.PLAYING, Mark.PLAYING)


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


@dataclass
class Night:
    id: int
    code: str
    opened_at: int
    format: Format
    rounds: int
    """For a round robin, the most that it may take."""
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
    entries: dict[MemberId, Entry] = field(default_factory=dict)
    boards: dict[tuple[int, int], Board] = field(default_factory=dict)
    """By round and number. Those past `round` are a proposal."""
    rests: dict[tuple[int, MemberId], Mark] = field(default_factory=dict)
    """By round and member: why someone who had checked in was on no board."""
    journal: list[Note] = field(default_factory=list)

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
    def planned_rounds(self) -> int:
        """A round robin goes on until all who have not withdrawn have met."""
        if self.format == "swiss":
            return self.rounds
        staying = {member for member, entry in self.entries.items() if entry.status != "withdrawn"}
        owed = Counter(dict.fromkeys(staying, len(staying) - 1))
        for board in self.boards.values():
            if board.round <= self.round and staying.issuperset(board.players):
                owed.subtract(board.players)
        seats_a_round = max(2, len(staying) - len(staying) % 2)
        needed = max(0, *owed.values(), ceil(owed.total() / seats_a_round))
        return min(self.rounds, self.round + needed)

    def board(self, round_: int, number: int) -> Board:
        if round_ > self.round or (round_, number) not in self.boards:
            raise NotFound(f"This night has no game on board {number} of round {round_}.")
        return self.boards[round_, number]

    def game_of(self, member: MemberId) -> Board | None:
        return next((board for board in self.unfinished if member in board.players), None)

    def needs_cards(self, board: Board) -> bool:
        if board.round <= self.round:
            return board.room_code is None
        return any(self.entries[each].no_phone for each in board.players if each in self.entries)

    def meetings(self) -> set[frozenset[MemberId]]:
        return {
            frozenset(each.players) for each in self.boards.values() if each.round <= self.round
        }

    @property
    def swaps(self) -> int:
        return sum(note.kind == "swapped" for note in self.journal)

    def unpinned(self) -> "Night":
        """A copy without the proposal, and so without the organiser's swaps."""
        started = {key: board for key, board in self.boards.items() if board.round <= self.round}
        return replace(self, boards=started)

    def check_open(self) -> None:
        if self.status == "final":
            raise Illegal("This night is over.")

    def check_in(self, member: MemberId, *, no_phone: bool = False) -> None:
        """It also brings back someone who sat out, was absent or withdrew."""
        self.check_open()
        if member not in self.entries:
            self._check_has_room()
            last = max((entry.number for entry in self.entries.values()), default=0)
            self.entries[member] = Entry(last + 1, "in")
        self.set_attendance(member, "in")
        self.entries[member] = self.entries[member]._replace(no_phone=no_phone)

    def set_attendance(self, member: MemberId, status: Attendance) -> None:
        self.check_open()
        if member not in self.entries:
            raise Illegal("That player has not checked in tonight.")
        if self.entries[member].status == "withdrawn" != status:
            self._check_has_room()
        if status == "withdrawn" and self.round == 0:  # They were never part of it.
            del self.entries[member]
        else:
            self.entries[member] = self.entries[member]._replace(status=status)
        if status == "withdrawn":
            self.close_if_complete()

    def order_attendance(self, member: MemberId, status: Attendance, now: int) -> None:
        """The organiser's doing, which can decide a game, and so is logged."""
        before = self.entries.get(member)
        self.set_attendance(member, status)
        if self.round and self.entries[member] != before:
            self.journal.append(Note(now, status, self.round, member_id=member))

    def change(self, rounds: int, options: Json, wait_seconds: int, now: int) -> None:
        """Games that have started keep what they had."""
        self.check_open()
        if rounds < self.round:
            raise Illegal(f"Round {self.round} has started, so the night cannot have fewer rounds.")
        if rounds == self.round and not self.unfinished:
            raise Illegal(f"Round {self.round} is over. To stop here, finish the night.")
        if self.round and (rounds, options, wait_seconds) != (
            self.rounds,
            self.options,
            self.wait_seconds,
        ):
            self.journal.append(Note(now, "changed", self.round))
        self.rounds, self.options, self.wait_seconds = rounds, options, wait_seconds

    def begin(self) -> None:
        """Asks for the first pairings. Check-in stays open."""
        self.check_open()
        if len(self.available) < 2:
            raise Illegal("A round needs at least two players who have checked in.")
        self.status = "running"

    def propose(self, pairs: Iterable[Pair], basis: str) -> None:
        pinned = {board.players for board in self.proposal if board.pinned}
        self.drop_proposal()
        for number, pair in enumerate(pairs, 1):
            self._put(Board(self.round + 1, number, *pair, pinned=pair in pinned))
        self.pairing_basis = basis

    def swap(self, round_: int, one: MemberId, other: MemberId, now: int) -> None:
        """Exchanges two players' places: on two boards, on one, or with the bye."""
        self._check_proposed(round_)
        if one == other:
            raise Illegal("Choose two different players to swap.")
        if not {one, other} <= set(self.available):
            raise Illegal("Both players must be in the next round.")
        trade = {one: other, other: one}
        changed = []
        for board in self.proposal:
            if trade.keys() & board.players:
                first, second = (trade.get(member, member) for member in board.players)
                if self.format == "round_robin" and {first, second} in self.meetings():
                    raise Illegal("That would repeat a game, which a round robin never does.")
                changed.append(board._replace(first_id=first, second_id=second, pinned=True))
        for board in changed:
            self._put(board)
        self.journal.append(Note(now, "swapped", round_, member_id=one, other_id=other))

    def start_round(self, round_: int, room_codes: Sequence[str]) -> None:
        self._check_proposed(round_)
        if self.paused:
            raise Illegal("The clocks are paused. Resume them, and then start the round.")
        proposal = self.proposal
        for board, code in zip(proposal, room_codes, strict=True):
            self._put(board._replace(room_code=None if self.needs_cards(board) else code))
        paired = {member for board in proposal for member in board.players}
        bye = Mark.BYE if self.format == "swiss" else Mark.FREE_ROUND
        for member, entry in self.entries.items():
            if member not in paired:
                self.rests[round_, member] = bye if entry.status == "in" else Mark(entry.status)
        self.round, self.pairing_basis = round_, None

    def record(self, board: Board, result: Result, *, played: bool) -> None:
        """Whoever forfeited is not paired again until they return."""
        self._put(board._replace(result=result, played=played))
        self.results_version += 1
        for member, mark in zip(board.players, result.marks, strict=True):
            if mark is Mark.FORFEITED and self.entries[member].status == "in":
                self.set_attendance(member, "absent")
        self.close_if_complete()

    def correct(self, round_: int, number: int, result: Result, now: int) -> None:
        board = self.board(round_, number)
        if board.result is None:
            raise Illegal("That game is still going on. End it first.")
        if result != board.result:
            self._put(board._replace(result=result, corrected=True))
            self.results_version += 1
            self.note_result(now, "corrected", board, result)
            for member, was, mark in zip(board.players, board.marks, result.marks, strict=True):
                excused = was is Mark.FORFEITED and mark is not was and round_ == self.round
                if excused and self.entries[member].status == "absent":
                    self.entries[member] = self.entries[member]._replace(status="in")

    def note_result(self, now: int, kind: NoteKind, board: Board, result: Result) -> None:
        where = board.round, board.number, *board.players
        self.journal.append(Note(now, kind, *where, board.result, result))

    def set_paused(self, paused: bool, now: int) -> None:
        self.check_open()
        if paused != self.paused:
            self.paused = paused
            self.journal.append(Note(now, "paused" if paused else "resumed", self.round))

    def finish_early(self, now: int) -> None:
        self.check_open()
        if boards := self.unfinished:
            numbers = ", ".join(str(board.number) for board in boards)
            raise Illegal(f"Standings are final only when every result is in. Boards: {numbers}.")
        self.journal.append(Note(now, "finished", self.round))
        self.close()

    def close_if_complete(self) -> None:
        if self.round and self.between_rounds and self.round >= self.planned_rounds:
            self.close()

    def close(self) -> None:
        self.drop_proposal()
        self.status, self.paused, self.pairing_basis = "final", False, None

    def _check_has_room(self) -> None:
        if sum(entry.status != "withdrawn" for entry in self.entries.values()) >= MOST_PLAYERS:
            raise Full(f"A night takes at most {MOST_PLAYERS} players, and this one is full.")

    def _put(self, board: Board) -> None:
        self.boards[board.round, board.number] = board

    def drop_proposal(self) -> None:
        for board in self.proposal:
            del self.boards[board.round, board.number]

    def _check_proposed(self, round_: int) -> None:
        self.check_open()
        if round_ <= self.round:
            raise Stale(f"Round {round_} has already started.")
        if round_ != self.round + 1 or not self.proposal:
            raise Illegal(f"Round {round_} has not been paired yet.")
