"""Makes one player of two, in a night where someone took part under a second name."""

from balance.engine import Illegal
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import MemberId
from balance.server.club.rules.results import Mark


def merge_players(night: Night, kept: MemberId, duplicate: MemberId) -> None:
    """Gives `kept` the rounds of both.

    Nobody has two games in a round. So a game that one name forfeited while the other was in use
    stays with `duplicate`, who is struck off, and the opponent keeps the point.
    """
    for board in night.proposal:
        if {kept, duplicate}.intersection(board.players):
            del night.boards[board.round, board.number]
    if night.pairing_basis:
        night.pairing_basis = ""  # It is paired again, around any swaps that are left.
    spare_seed = _spare_seed(night, kept, duplicate)
    spare = _spare_forfeits(night, kept, duplicate, spare_seed)

    def renamed(member: MemberId, round_: int | None = None) -> MemberId:
        if (round_, member) in spare:
            return duplicate
        return kept if member == duplicate else member

    if spare or _marks_at_boards(night, duplicate):
        night.results_version += 1
    for key, board in night.boards.items():
        first, second = (renamed(member, board.round) for member in board.players)
        night.boards[key] = board._replace(first_id=first, second_id=second)
    for number, note in enumerate(night.journal):
        at = note.round if note.board else None
        one, other = (each and renamed(each, at) for each in (note.member_id, note.other_id))
        night.journal[number] = note._replace(member_id=one, other_id=other)
    at_boards = _marks_at_boards(night, kept)
    for round_ in range(1, night.round + 1):
        keys = [key for each in (kept, duplicate) if (key := (round_, each)) in night.rests]
        rests = [night.rests.pop(key) for key in keys]
        if rests and round_ not in at_boards:
            night.rests[round_, kept] = max(rests, key=lambda mark: (mark.points, mark.is_bye))
    if kept not in night.entries:  # Only a name changes, so a stored table still holds.
        rows = night.published.items()
        night.published = {(round_, renamed(member)): row for (round_, member), row in rows}
    # The later check-in says whether they are here now.
    entries = [night.entries.pop(each) for each in (kept, duplicate) if each in night.entries]
    seed = next((entry.seed for entry in entries if entry.seed not in (None, spare_seed)), None)
    night.entries[kept] = max(entries)._replace(seed=seed)
    if spare:
        left = min(entries)._replace(status="withdrawn", seed=spare_seed, struck_off=True)
        night.entries[duplicate] = left
    night.close_if_complete()


def _marks_at_boards(night: Night, member: MemberId) -> dict[int, Mark]:
    """Lists by round how their games went."""
    theirs = (board for board in night.boards.values() if member in board.players)
    return {board.round: board.marks[board.players.index(member)] for board in theirs}


def _spare_seed(night: Night, kept: MemberId, duplicate: MemberId) -> int | None:
    """Finds the seed to give up if both have one: that of the name that only forfeited."""
    if not {kept, duplicate} <= set(night.seeds):
        return None
    for member in (duplicate, kept):
        marks = _marks_at_boards(night, member)
        if {marks[round_] for round_ in marks if round_ > night.league_rounds} == {Mark.FORFEITED}:
            return night.entries[member].seed
    raise Illegal(
        "Both were in the knockout of night %(night)s, so they cannot be one person.",
        night=night.id,
    )


def _spare_forfeits(
    night: Night, kept: MemberId, duplicate: MemberId, spare_seed: int | None
) -> set[tuple[int, MemberId]]:
    """Finds by round and member the games that one name forfeited while the other was in use."""
    marks = {member: _marks_at_boards(night, member) for member in (kept, duplicate)}
    spare = set()
    for member, other in ((duplicate, kept), (kept, duplicate)):
        for round_, mark in marks[member].items():
            if spare_seed and round_ > night.league_rounds:
                is_spare = night.entries[member].seed == spare_seed
            else:
                in_use = round_ in marks[other] or night.rests.get((round_, other)) is Mark.BYE
                is_spare = mark is Mark.FORFEITED and in_use and (round_, other) not in spare
            if is_spare:
                spare.add((round_, member))
    if both := (marks[kept].keys() & marks[duplicate].keys()) - {round_ for round_, _ in spare}:
        raise Illegal(
            "Both had a game in round %(round)s of night %(night)s, so they cannot be one person.",
            round=min(both),
            night=night.id,
        )
    return spare
