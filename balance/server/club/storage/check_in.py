"""How a device comes to be a member's: by a new name, their own link, or the organiser's word."""

import secrets
from contextlib import suppress
from typing import Literal, NamedTuple

from sqlalchemy import Connection, select

from balance.engine import Illegal
from balance.engine.messages import gettext
from balance.server.club.rules.near_names import NearMatch
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import Attendance, MemberId, Note
from balance.server.club.storage.members import (
    Member,
    add,
    member_by_id,
    member_called,
    member_on,
    roster,
    update_member,
    vouch_for,
)
from balance.server.club.storage.newcomers import note_sign_up
from balance.server.club.storage.night_rows import editing_night, load_night, open_night_id
from balance.server.errors import Forbidden, Full, NotSeated, Stale
from balance.server.store.club_schema import claims, members

CLAIM_LIFETIME_MS = 30 * 60_000
MOST_CLAIMS = 300
NOT_A_MEMBER = gettext("This device belongs to no member. Check in by name at a club night.")
_CLAIM_NUMBERS = frozenset(range(100, 1000))

IfNear = Literal["ask", "new", "member"]
"""What to do with a name that is close to a member's: ask, or act on the answer."""


class DeviceClaim(NamedTuple):
    """A device that says it is a member's. It shows the number, for the organiser to compare."""

    device_hash: str
    member_id: MemberId
    number: int
    refused: bool
    """It is kept so that the device can be told."""


def open_claims(connection: Connection) -> list[DeviceClaim]:
    query = select(*claims.c[DeviceClaim._fields]).order_by(claims.c.at, claims.c.number)
    return [DeviceClaim(**row._mapping) for row in connection.execute(query)]


def check_in(
    connection: Connection,
    night_id: int,
    device_hash: str,
    name: str | None,
    now: int,
    *,
    if_near: IfNear = "ask",
    organiser: bool = False,
) -> None:
    """With no name, as the device's member. Another member's name may only make a claim."""
    with editing_night(connection, night_id) as night:
        night.check_open()
        member = member_on(connection, device_hash)
        named = member if name is None else member_called(connection, name)
        already_in = member and named == member and member.id in night.entries
        if night.check_in_closed and not already_in:
            raise Forbidden("Check-in is closed. To play tonight, ask the organiser.")
        if named:
            needs_approval = not _is_trusted(night, named)
        elif name:
            named, needs_approval = _take_unknown_name(connection, night, name, if_near, organiser)
        else:
            raise NotSeated(NOT_A_MEMBER)
        if needs_approval and named != member:
            _check_device_is_free(connection, device_hash)
            _claim(connection, named, device_hash, now)
            return
        _give_device(connection, named, device_hash)
        drop_claim(connection, device_hash)
        night.check_in(named.id)


def _take_unknown_name(
    connection: Connection, night: Night, name: str, if_near: IfNear, organiser: bool
) -> tuple[Member, bool]:
    """Returns a new member or the likeliest near one, and whether the organiser must approve."""
    try:
        new = add(connection, name, surely_new=if_near == "new", present=night.entries)
    except NearMatch as near:
        if if_near == "ask":
            raise
        (likeliest,) = roster(connection, members.c.name == near.names[0])
        return likeliest, len(near.names) > 1 or not _is_trusted(night, likeliest)
    if not organiser:
        note_sign_up(connection, night.id, new.id)
    return new, False


def check_in_without_phone(
    connection: Connection, night_id: int, name: str, *, surely_new: bool
) -> None:
    with editing_night(connection, night_id) as night:
        member = add(connection, name, surely_new=surely_new, present=night.entries)
        if member.removed:
            raise Illegal(
                "%(name)s has been removed from the club. Restore them first.", name=member.name
            )
        if member.id in night.available and not night.entries[member.id].no_phone:
            raise Illegal(
                "%(name)s has checked in on a phone. For someone else of that name, add an "
                "initial. If that phone has died, tap Use cards beside their name.",
                name=member.name,
            )
        night.check_in(member.id, no_phone=True)


def set_trusting(connection: Connection, night_id: int, trusting: bool, now: int) -> None:
    """It also lets in those who are waiting, and would not have had to."""
    with editing_night(connection, night_id) as night:
        night.check_open()
        night.trusting = trusting
        _expire_claims(connection, now)
        for claim in open_claims(connection):
            member = member_by_id(connection, claim.member_id)
            if not claim.refused and _is_trusted(night, member):
                with suppress(Illegal):  # Someone else is playing on that device.
                    _give_device(connection, member, claim.device_hash)
                    night.check_in(member.id)


def set_attendance(
    connection: Connection,
    night_id: int,
    member_id: MemberId,
    status: Attendance,
    ordered_at: int | None = None,
) -> None:
    """`ordered_at` is given when the organiser does it, and not the member."""
    if member_by_id(connection, member_id).removed:
        raise Illegal("That player has been removed from the club. Restore them first.")
    with editing_night(connection, night_id) as night:
        if ordered_at is None:
            night.set_attendance(member_id, status)
        else:
            night.order_attendance(member_id, status, ordered_at)


def drop_claim(connection: Connection, device_hash: str) -> None:
    connection.execute(claims.delete().where(claims.c.device_hash == device_hash))


def answer_claim(
    connection: Connection, number: int, member_id: MemberId, approved: bool, now: int
) -> None:
    _expire_claims(connection, now)
    waiting = [claim for claim in open_claims(connection) if not claim.refused]
    claim = next((c for c in waiting if (c.member_id, c.number) == (member_id, number)), None)
    if claim is None:
        if not approved:
            return
        raise Stale("That request has been answered or withdrawn, or is too old.")
    if not approved:
        connection.execute(claims.update().where(claims.c.number == number).values(refused=True))
        return
    drop_claim(connection, claim.device_hash)
    member = member_by_id(connection, member_id)
    _give_device(connection, member, claim.device_hash)
    vouch_for(connection, members.c.id == member_id)
    if night_id := open_night_id(connection):
        with editing_night(connection, night_id) as night:
            if member_id in night.entries:  # A device changed hands in mid-night: all may know.
                night.journal.append(Note(now, "approved", night.round, member_id=member_id))
            night.check_in(member_id)


def refuse_all_claims(connection: Connection) -> None:
    connection.execute(claims.update().values(refused=True))


def set_link(connection: Connection, device_hash: str, link_hash: str) -> None:
    """A member has one link, which lasts until they make another."""
    member = member_on(connection, device_hash)
    if member is None:
        raise NotSeated(NOT_A_MEMBER)
    update_member(connection, member.id, link_hash=link_hash)


def use_link(connection: Connection, device_hash: str, link_hash: str) -> None:
    found = roster(connection, members.c.link_hash == link_hash)
    if not found:
        raise Forbidden(
            "That link is incomplete, or has been replaced by a newer one. "
            "You can also check in by name, and the organiser will let you in."
        )
    _give_device(connection, found[0], device_hash)


def follow_device(connection: Connection, old: str, new: str) -> bool:
    """Moves any membership. Returns False if it stays, since the new device is another member's."""
    member = member_on(connection, old)
    if member and member_on(connection, new):
        return False
    if member:
        _give_device(connection, member, new)
    return True


def _is_trusted(night: Night, member: Member) -> bool:
    return night.trusting and member.id not in night.entries and not member.removed


def _expire_claims(connection: Connection, now: int) -> None:
    connection.execute(claims.delete().where(claims.c.at < now - CLAIM_LIFETIME_MS))


def _claim(connection: Connection, member: Member, device_hash: str, now: int) -> None:
    _expire_claims(connection, now)
    if len(open_claims(connection)) >= MOST_CLAIMS:
        connection.execute(claims.delete().where(claims.c.refused))
    waiting = open_claims(connection)
    if any(c == DeviceClaim(device_hash, member.id, c.number, refused=False) for c in waiting):
        return  # A second tap.
    if len(waiting) >= MOST_CLAIMS:
        raise Full("Too many devices are waiting for the organiser. Try again soon.")
    drop_claim(connection, device_hash)
    number = secrets.choice(sorted(_CLAIM_NUMBERS - {claim.number for claim in waiting}))
    connection.execute(
        claims.insert().values(device_hash=device_hash, member_id=member.id, number=number, at=now)
    )


def _give_device(connection: Connection, member: Member, device_hash: str) -> None:
    if member.device_hash == device_hash:
        return
    if owner := _check_device_is_free(connection, device_hash):
        update_member(connection, owner.id, device_hash=None)
    update_member(connection, member.id, device_hash=device_hash, removed=False)
    drop_claim(connection, device_hash)


def _check_device_is_free(connection: Connection, device_hash: str) -> Member | None:
    """Returns the member who would lose it."""
    owner = member_on(connection, device_hash)
    if owner and (night_id := open_night_id(connection)):
        night = load_night(connection, night_id)
        if owner.id in night.available or night.game_of(owner.id):
            raise Illegal(
                "%(name)s is playing on this device tonight. "
                "They can finish their game and sit out, to free it.",
                name=owner.name,
            )
    return owner
