"""Makes one player of two, in a night where someone took part under a second name."""

from balance.engine import Illegal
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import MemberId


def merge_players(night: Night, kept: MemberId, duplicate: MemberId) -> None:
    for board in night.proposal:
        if {kept, duplicate}.intersection(board.players):
            del night.boards[board.round, board.number]
    if night.pairing_basis:
        night.pairing_basis = ""  # It is paired again, around any swaps that are left.
    rounds, others = (
        {board.round for board in night.boards.values() if member in board.players}
        for member in (kept, duplicate)
    )
    if both := rounds & others:
        raise Illegal(
            "Both had a game in round %(round)s of night %(night)s, so they cannot be one person.",
            round=min(both),
            night=night.id,
        )

    if {kept, duplicate} <= set(night.seeds):
        raise Illegal(
            "Both were in the knockout of night %(night)s, so they cannot be one person.",
            night=night.id,
        )

    def renamed(member: MemberId) -> MemberId:
        return kept if member == duplicate else member

    for key, board in night.boards.items():
        first, second = map(renamed, board.players)
        night.boards[key] = board._replace(first_id=first, second_id=second)
    for number, note in enumerate(night.journal):
        one, other = (each and renamed(each) for each in (note.member_id, note.other_id))
        night.journal[number] = note._replace(member_id=one, other_id=other)
    for round_ in range(1, night.round + 1):
        keys = [key for each in (kept, duplicate) if (key := (round_, each)) in night.rests]
        rests = [night.rests.pop(key) for key in keys]
        if rests and round_ not in rounds | others:
            night.rests[round_, kept] = max(rests, key=lambda mark: (mark.points, mark.is_bye))
    if kept not in night.entries:  # Only a name changes, so a stored table still holds.
        rows = night.published.items()
        night.published = {(round_, renamed(member)): row for (round_, member), row in rows}
    # The later check-in says whether they are here now.
    entries = [night.entries.pop(each) for each in (kept, duplicate) if each in night.entries]
    seed = next((entry.seed for entry in entries if entry.seed), None)
    night.entries[kept] = max(entries)._replace(seed=seed)
    if others:
        night.results_version += 1
    night.close_if_complete()
