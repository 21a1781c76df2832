"""One club night and every way in which it changes. Nothing here has effects."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from balance.engine import Illegal
from balance.engine.game import Json
from balance.engine.messages import ngettext
from balance.server.club.rules.formats import Format
from balance.server.club.rules.record import (
    MOST_ROUNDS,
    Attendance,
    Board,
    Entry,
    MemberId,
    NightRecord,
    Note,
    NoteKind,
    Pair,
)
from balance.server.club.rules.results import Mark, Result
from balance.server.club.rules.standings import Standing, TieBreak, published_standings, with_places
from balance.server.errors import Full, Stale

MOST_PLAYERS = 250


@dataclass(kw_only=True)
class Night(NightRecord):
    """A night's record, with the format that pairs and ranks its players."""

    format: Format

    @property
    def planned_rounds(self) -> int:
        return self.format.planned_rounds(self)

    @property
    def tie_break(self) -> TieBreak | None:
        """The one that its table shows, or None where there are no points."""
        return "plain_buchholz" if published_standings(self) else self.format.tie_break

    def table(self) -> list[Standing]:
        """Makes its standings as they are shown, where someone who never played has no place."""
        return with_places(self, self.format.standings(self))

    @property
    def next_format(self) -> Format:
        """The one that pairs the next round."""
        return self.format.next_format(self)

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
        self.set_no_phone(member, no_phone)

    def set_check_in_closed(self, closed: bool) -> None:
        self.check_open()
        self.check_in_closed = closed

    def set_attendance(self, member: MemberId, status: Attendance) -> None:
        self.check_open()
        self._check_entered(member)
        if self.entries[member].status == "withdrawn" != status:
            self._check_has_room()
        if status == "withdrawn" and self.round == 0:  # They were never part of it.
            del self.entries[member]
        else:
            self.entries[member] = self.entries[member]._replace(status=status)
        if status == "withdrawn":
            self.close_if_complete()

    def ends_without(self, member: MemberId) -> bool:
        """Whether their withdrawal would leave no round to start, as it can in a round robin."""
        entries = self.entries | {member: self.entries[member]._replace(status="withdrawn")}
        is_complete = self.format.is_complete
        return is_complete(replace(self, entries=entries)) and not is_complete(self)

    def set_no_phone(self, member: MemberId, no_phone: bool) -> None:
        self.check_open()
        self._check_entered(member)
        self.entries[member] = self.entries[member]._replace(no_phone=no_phone)

    def order_attendance(self, member: MemberId, status: Attendance, now: int) -> None:
        """The organiser's doing, which can decide a game, and so is logged."""
        before = self.entries.get(member)
        self.set_attendance(member, status)
        if self.round and self.entries[member] != before:
            self.journal.append(Note(now, status, self.round, member_id=member))

    def change(
        self, format_: Format, rounds: int, options: Json, wait_seconds: int, now: int
    ) -> None:
        """Games that have started keep what they had."""
        self.check_open()
        if format_.fixed_rounds is not None or self.seeds:
            rounds = self.rounds
        after = replace(
            self, format=format_, rounds=rounds, options=options, wait_seconds=wait_seconds
        )
        self.format.check_plan(self, after, format_)
        if rounds < self.round and not self.seeds:
            raise Illegal(
                "Round %(round)s has started, so the night cannot have fewer rounds.",
                round=self.round,
            )
        if after._is_complete:
            raise Illegal(
                "Round %(round)s is over. To stop here, finish the night.", round=self.round
            )
        if self.round and after != self:
            self.journal.append(Note(now, "changed", self.round))
        self.format, self.rounds = format_, rounds
        self.options, self.wait_seconds = options, wait_seconds

    def cut_now(self, now: int) -> None:
        """Drops the rounds that were still to come before the knockout."""
        self.check_open()
        if not (self.format.choice.cut and self.round):
            raise Illegal("A cut needs a knockout in the plan, and a round that has been played.")
        if self.next_format is not self.format:
            self.rounds = self.round
            self.journal.append(Note(now, "cut", self.round))

    def begin(self) -> None:
        """Asks for the first pairings. Check-in stays open."""
        self.check_open()
        if len(self.available) < 2:
            raise Illegal("A round needs at least two players who have checked in.")
        self.status = "running"

    def propose(self, pairs: Iterable[Pair], basis: str) -> None:
        pinned = {board.players for board in self.proposal if board.pinned}
        self._drop_proposal()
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
                self.next_format.check_swap(self, (first, second))
                changed.append(board._replace(first_id=first, second_id=second, pinned=True))
        for board in changed:
            self._put(board)
        self.journal.append(Note(now, "swapped", round_, member_id=one, other_id=other))

    def give_first_turn(self, round_: int, starter: MemberId, by: MemberId | None) -> None:
        """The choice of the player who has earned it, or of the organiser on their behalf."""
        self._check_proposed(round_)
        board = next((each for each in self.proposal if starter in each.players), None)
        chooser = self.next_format.choosers(self).get(frozenset(board.players)) if board else None
        if not (board and chooser and by in (chooser, None)):
            raise Illegal("Only the higher seed chooses who starts, before a match's first game.")
        (other,) = set(board.players) - {starter}
        self._put(board._replace(first_id=starter, second_id=other, pinned=True))

    def start_round(self, round_: int, room_codes: Sequence[str]) -> None:
        self._check_proposed(round_)
        if self.paused:
            raise Illegal("The clocks are paused. Resume them, and then start the round.")
        proposal, format_ = self.proposal, self.next_format
        byes = format_.byes(self)
        format_.start_round(self)
        for board, code in zip(proposal, room_codes, strict=True):
            if result := self.walkover(board):
                self._put(board._replace(result=result, walkover=True))
            elif not self.needs_cards(board):
                self._put(board._replace(room_code=code))
        paired = {member for board in proposal for member in board.players}
        for member, entry in self.entries.items():
            if member not in paired:
                idle = format_.bye if member in byes else Mark.NO_GAME
                self.rests[round_, member] = idle if entry.status == "in" else Mark(entry.status)
        self.round, self.pairing_basis, self.featured_board = round_, None, None
        self.close_if_complete()

    def feature(self, round_: int, number: int | None) -> None:
        if round_ != self.round:
            raise Stale("Round %(round)s is not being played.", round=round_)
        self.featured_board = number and self.board(round_, number).number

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
        if result == board.result:
            return
        walkover = board.walkover and not result.rated
        corrected = board._replace(result=result, corrected=True, walkover=walkover)
        after = replace(self, boards=self.boards | {(round_, number): corrected})
        if after.has_a_player_twice(round_):
            raise Illegal(
                "One of these players has another result in round %(round)s, "
                "so they must still forfeit this game.",
                round=round_,
            )
        self.format.check_correction(self, after)
        if self.format.is_complete(self) and not self.format.is_complete(after):
            self.status = "running"  # A match needs another game after all.
        self._put(corrected)
        self.results_version += 1
        self.note_result(now, "corrected", board, result)
        for member, was, mark in zip(board.players, board.marks, result.marks, strict=True):
            if round_ == self.round and mark is not was:  # An older round says nothing of now.
                self._correct_attendance(member, was, mark)
        self.close_if_complete()

    def _correct_attendance(self, member: MemberId, was: Mark, mark: Mark) -> None:
        entry = self.entries[member]
        if mark is Mark.FORFEITED and entry.status == "in":
            self.entries[member] = entry._replace(status="absent")
        elif was is Mark.FORFEITED and entry.status == "absent":
            self.entries[member] = entry._replace(status="in")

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
            raise Illegal(
                "Standings are final only when every result is in. Boards: %(boards)s.",
                boards=numbers,
            )
        self.journal.append(Note(now, "finished", self.round))
        self.close()

    def reopen(self, returning: Iterable[MemberId], now: int) -> None:
        """Lets a night go on, with these players who had withdrawn. A full Swiss gains a round."""
        if self.status != "final":
            return
        self.status = "running"
        self.journal.append(Note(now, "reopened", self.round))
        for member in returning:
            self.order_attendance(member, "in", now)
        if self.needs_extra_round:
            self.rounds += 1
        if self._is_complete:
            raise Illegal("No game is left to play, unless someone who withdrew comes back.")

    @property
    def needs_extra_round(self) -> bool:
        """Whether it has had all its rounds, and is of a format that can have another."""
        is_free = self.format.fixed_rounds is None and not self.seeds
        return is_free and self.format.is_complete(self) and self.rounds < MOST_ROUNDS

    def has_games_left(self, returning: Iterable[MemberId]) -> bool:
        """Whether it could be reopened, if these players came back."""
        back = {member: self.entries[member]._replace(status="in") for member in returning}
        after = replace(self, entries=self.entries | back)
        return self.needs_extra_round or not self.format.is_complete(after)

    @property
    def _is_complete(self) -> bool:
        return self.between_rounds and self.format.is_complete(self)

    def close_if_complete(self) -> None:
        if self._is_complete:
            self.close()

    def close(self) -> None:
        self._drop_proposal()
        self.status, self.paused, self.pairing_basis = "final", False, None

    def _check_entered(self, member: MemberId) -> None:
        if member not in self.entries:
            raise Illegal("That player has not checked in tonight.")

    def _check_has_room(self) -> None:
        if sum(entry.status != "withdrawn" for entry in self.entries.values()) >= MOST_PLAYERS:
            raise Full(
                ngettext(
                    "A night takes at most %(count)s player, and this one is full.",
                    "A night takes at most %(count)s players, and this one is full.",
                    MOST_PLAYERS,
                    count=MOST_PLAYERS,
                )
            )

    def _put(self, board: Board) -> None:
        self.boards[board.round, board.number] = board

    def _drop_proposal(self) -> None:
        for board in self.proposal:
            del self.boards[board.round, board.number]

    def _check_proposed(self, round_: int) -> None:
        self.check_open()
        if round_ <= self.round:
            raise Stale("Round %(round)s has already started.", round=round_)
        if round_ != self.round + 1 or not self.proposal:
            raise Illegal("Round %(round)s has not been paired yet.", round=round_)
