"""How a player comes to be a member: by a new name, their own link, or the organiser's word."""

import secrets
from contextlib import suppress
from typing import Literal, NamedTuple

from sqlalchemy import Connection, func, select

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
    member_of,
    roster,
    update_member,
    vouch_for,
)
from balance.server.club.storage.newcomers import note_sign_up
from balance.server.club.storage.night_rows import editing_night, load_night, open_night_id
from balance.server.errors import Forbidden, Full, NotSeated, Stale
from balance.server.store import links
from balance.server.store.club_schema import claims, members

CLAIM_LIFETIME_MS = 30 * 60_000
MOST_CLAIMS = 300
NOT_A_MEMBER = gettext("This device belongs to no member. Check in by name at a club night.")
_CLAIM_NUMBERS = frozenset(range(100, 1000))

IfNear = Literal["ask", "new", "member"]
"""What to do with a name that is close to a member's: ask, or act on the answer."""


class MemberClaim(NamedTuple):
    """A player who says that they are a member. Their phone shows the number to the organiser."""

    player_id: str
    member_id: MemberId
    number: int
    refused: bool
    """It is kept so that they can be told."""


def open_claims(connection: Connection) -> list[MemberClaim]:
    query = select(*claims.c[MemberClaim._fields]).order_by(claims.c.at, claims.c.number)
    return [MemberClaim(**row._mapping) for row in connection.execute(query)]


def check_in(
    connection: Connection,
    night_id: int,
    player_id: str,
    name: str | None,
    now: int,
    *,
    if_near: IfNear = "ask",
    organiser: bool = False,
) -> None:
    """With no name, as the player's member. Another member's name may only make a claim."""
    with editing_night(connection, night_id) as night:
        night.check_open()
        member = member_of(connection, player_id)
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
            _check_player_is_free(connection, player_id)
            _claim(connection, named, player_id, now)
            return
        _hand_over(connection, named, player_id)
        drop_claim(connection, player_id)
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
        expire_claims(connection, now)
        for claim in open_claims(connection):
            member = member_by_id(connection, claim.member_id)
            if not claim.refused and _is_trusted(night, member):
                with suppress(Illegal):  # Someone else is playing on that device.
                    _hand_over(connection, member, claim.player_id)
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


def drop_claim(connection: Connection, player_id: str) -> bool:
    """Deletes the player's claim, and returns whether they had one."""
    return connection.execute(claims.delete().where(claims.c.player_id == player_id)).rowcount > 0


def answer_claim(
    connection: Connection, number: int, member_id: MemberId, approved: bool, now: int
) -> None:
    expire_claims(connection, now)
    waiting = [claim for claim in open_claims(connection) if not claim.refused]
    claim = next((c for c in waiting if (c.member_id, c.number) == (member_id, number)), None)
    if claim is None:
        if not approved:
            return
        raise Stale("That request has been answered or withdrawn, or is too old.")
    if not approved:
        connection.execute(claims.update().where(claims.c.number == number).values(refused=True))
        return
    drop_claim(connection, claim.player_id)
    member = member_by_id(connection, member_id)
    _hand_over(connection, member, claim.player_id)
    links.drop(connection, "member", [member.uid])  # The phone that was lost may know it.
    vouch_for(connection, members.c.id == member_id)
    if night_id := open_night_id(connection):
        with editing_night(connection, night_id) as night:
            if member_id in night.entries:  # A device changed hands in mid-night: all may know.
                night.journal.append(Note(now, "approved", night.round, member_id=member_id))
            night.check_in(member_id)


def refuse_all_claims(connection: Connection) -> None:
    connection.execute(claims.update().values(refused=True))


def set_link(connection: Connection, player_id: str, secret_hash: str, now: int) -> None:
    """Gives the player's member a link, which lasts until they make another."""
    member = member_of(connection, player_id)
    if member is None:
        raise NotSeated(NOT_A_MEMBER)
    links.drop(connection, "member", [member.uid])
    links.add(connection, links.Link(secret_hash, "member", member.uid, expires_at=None), now)


def member_with_link(connection: Connection, secret_hash: str) -> Member | None:
    link = links.find(connection, "member", secret_hash)
    found = roster(connection, members.c.uid == link.subject, ~members.c.removed) if link else []
    return next(iter(found), None)


def use_link(connection: Connection, player_id: str, secret_hash: str) -> None:
    member = member_with_link(connection, secret_hash)
    if member is None:
        raise Forbidden(
            "That link is incomplete, or has been replaced by a newer one. "
            "You can also check in by name, and the organiser will let you in."
        )
    _hand_over(connection, member, player_id)


def _is_trusted(night: Night, member: Member) -> bool:
    return night.trusting and member.id not in night.entries and not member.removed


def first_claim_expiry(connection: Connection) -> int | None:
    """Finds the last moment at which the oldest claim can be approved."""
    last: int | None = connection.scalar(select(func.min(claims.c.at) + CLAIM_LIFETIME_MS))
    return last


def expire_claims(connection: Connection, now: int) -> None:
    connection.execute(claims.delete().where(claims.c.at < now - CLAIM_LIFETIME_MS))


def _claim(connection: Connection, member: Member, player_id: str, now: int) -> None:
    expire_claims(connection, now)
    if len(open_claims(connection)) >= MOST_CLAIMS:
        connection.execute(claims.delete().where(claims.c.refused))
    waiting = open_claims(connection)
    if any(c == MemberClaim(player_id, member.id, c.number, refused=False) for c in waiting):
        return  # A second tap.
    if len(waiting) >= MOST_CLAIMS:
        raise Full("Too many devices are waiting for the organiser. Try again soon.")
    drop_claim(connection, player_id)
    number = secrets.choice(sorted(_CLAIM_NUMBERS - {claim.number for claim in waiting}))
    connection.execute(
        claims.insert().values(player_id=player_id, member_id=member.id, number=number, at=now)
    )


def _hand_over(connection: Connection, member: Member, player_id: str) -> None:
    """Gives the player this membership, and nothing else of whoever had it."""
    if member.player_id == player_id:
        return
    if owner := _check_player_is_free(connection, player_id):
        update_member(connection, owner.id, player_id=None)
    update_member(connection, member.id, player_id=player_id, removed=False)
    drop_claim(connection, player_id)


def _check_player_is_free(connection: Connection, player_id: str) -> Member | None:
    """Returns the member that this player would stop being."""
    owner = member_of(connection, player_id)
    if owner and (night_id := open_night_id(connection)):
        night = load_night(connection, night_id)
        if owner.id in night.available or night.game_of(owner.id):
            raise Illegal(
                "%(name)s is playing on this device tonight. "
                "They can finish their game and sit out, to free it.",
                name=owner.name,
            )
    return owner
