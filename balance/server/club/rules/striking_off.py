"""Takes players who have not played out of a night, as if they had never checked in."""

from collections.abc import Set

from balance.server.club.rules.night import Night
from balance.server.club.rules.record import MemberId, Note


def strike_off(night: Night, members: Set[MemberId], now: int) -> None:
    """Whoever was paired with one of them keeps the result."""
    paired = {member for meeting in night.meetings() for member in meeting}
    for member in members & night.entries.keys():
        entry = night.entries.pop(member)
        if member in paired or entry.seed:  # A board or the bracket still refers to them.
            night.entries[member] = entry._replace(status="withdrawn", struck_off=True)
    night.rests = {
        (round_, member): mark
        for (round_, member), mark in night.rests.items()
        if member not in members
    }
    gone = members | night.struck_off
    night.journal = [note for note in night.journal if _stays_in_log(note, gone)]
    if night.round:
        night.journal.append(Note(now, "struck_off", night.round))
    night.close_if_complete()


def _stays_in_log(note: Note, gone: Set[MemberId]) -> bool:
    """A result stays while it is still somebody's."""
    named = {note.member_id, note.other_id}
    return not named <= gone if note.board else named.isdisjoint(gone)
