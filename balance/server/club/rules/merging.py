"""Makes one player of two, in a night where someone took part under a second name.

Their opponents keep their results. So a player can have a forfeit beside their game of a round.
"""

from dataclasses import replace

from balance.engine import Illegal
from balance.server.club.rules.formats import FormatChoice, format_of
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import Board, MemberId
from balance.server.club.rules.results import Mark


def merge_players(night: Night, kept: MemberId, duplicate: MemberId) -> None:
    """Gives `kept` the rounds of both.

    What one person cannot have stays with `duplicate`, who is struck off: a second seed in the
    knockout, and a board on which the two names met.
    """
    both = {kept, duplicate}
    spare = _spare_seed(night, kept, duplicate)

    def renamed(member: MemberId, board: Board | None = None) -> MemberId:
        if member not in both:
            return member
        if board and board.round > night.league_rounds:
            return duplicate if member == spare else kept
        return duplicate if board and set(board.players) == both else kept

    boards = {
        key: it._replace(first_id=renamed(it.first_id, it), second_id=renamed(it.second_id, it))
        for key, it in night.boards.items()
        if it.round <= night.round or both.isdisjoint(it.players)
    }
    for round_ in range(1, night.round + 1):
        if replace(night, boards=boards, rests={}).has_a_player_twice(round_):
            raise Illegal(
                "Both had a game in round %(round)s of night %(night)s, "
                "so they cannot be one person.",
                round=round_,
                night=night.id,
            )
    if any(duplicate in pair for pair in night.meetings()):
        night.results_version += 1
    if night.pairing_basis:
        night.pairing_basis = ""  # It is paired again, around any swaps that are left.

    journal = []
    for note in night.journal:
        at = night.boards[note.round, note.board] if note.board else None
        one, other = (each and renamed(each, at) for each in (note.member_id, note.other_id))
        if (one, other) != (duplicate, duplicate):
            journal.append(note._replace(member_id=one, other_id=other))
    night.boards, night.journal = boards, journal
    _merge_rests(night, kept, duplicate)
    if kept not in night.entries:  # Only a name changes, so a stored table still holds.
        rows = night.published.items()
        night.published = {(round_, renamed(member)): row for (round_, member), row in rows}
    _merge_entries(night, kept, duplicate, spare)
    night.close_if_complete()


def _spare_seed(night: Night, kept: MemberId, duplicate: MemberId) -> MemberId | None:
    """Finds whose seed to give up if both have one: the name that only forfeited."""
    if not {kept, duplicate} <= set(night.seeds):
        return None
    rounds = range(night.league_rounds + 1, night.round + 1)
    for member in (duplicate, kept):
        if {mark for at in rounds for mark in _marks(night, at, member)} == {Mark.FORFEITED}:
            return member
    raise Illegal(
        "Both were in the knockout of night %(night)s, so they cannot be one person.",
        night=night.id,
    )


def _merge_rests(night: Night, kept: MemberId, duplicate: MemberId) -> None:
    """A round has a game or a rest, though a bye's point outlasts a forfeit."""
    bye = format_of(FormatChoice(night.format.choice.format)).bye
    for round_ in range(1, night.round + 1):
        keys = [key for each in (kept, duplicate) if (key := (round_, each)) in night.rests]
        rests = [night.rests.pop(key) for key in keys]
        for board in night.boards_of(round_):
            if board.players == (duplicate, duplicate):  # They had nobody to play.
                rests.append(bye if Mark.FORFEIT_WIN in board.marks else Mark.ABSENT)
        best = max(rests, key=lambda mark: (mark.points, mark.is_bye), default=None)
        marks = _marks(night, round_, kept)
        if best and (not marks or (best is Mark.BYE and marks == {Mark.FORFEITED})):
            night.rests[round_, kept] = best


def _merge_entries(
    night: Night, kept: MemberId, duplicate: MemberId, spare: MemberId | None
) -> None:
    """The later check-in says whether they are here now."""
    entries = {each: night.entries.pop(each) for each in (kept, duplicate) if each in night.entries}
    seed = next((it.seed for member, it in entries.items() if it.seed and member != spare), None)
    night.entries[kept] = max(entries.values())._replace(seed=seed)
    if any(duplicate in pair for pair in night.meetings()):
        night.entries[duplicate] = min(entries.values())._replace(
            status="withdrawn", seed=entries[spare].seed if spare else None, struck_off=True
        )


def _marks(night: Night, round_: int, member: MemberId) -> set[Mark]:
    """Finds how their games of a round went."""
    theirs = (board for board in night.boards_of(round_) if member in board.players)
    return {board.marks[board.players.index(member)] for board in theirs}
