"""The roster. Each function works in the caller's transaction."""

from collections.abc import Collection, Container, Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from balance.engine import Illegal
from balance.server.club.roster.reader import MOST_MEMBERS
from balance.server.club.rules.near_names import NearMatch, near_names
from balance.server.club.rules.record import MemberId
from balance.server.club.rules.results import Result
from balance.server.club.storage.night_rows import editing_night, open_night_id
from balance.server.errors import Full, NotFound
from balance.server.identity.alphabet import alphabetical
from balance.server.identity.names import appearance
from balance.server.store import links
from balance.server.store.club_schema import boards, claims, club, members
from balance.server.store.given_names import FORMER_MEMBER, to_stored
from balance.server.store.schema import rooms, seats


class Member(NamedTuple):
    id: MemberId
    name: str
    removed: bool
    player_id: str | None
    """Whose membership it is. They have it on all their devices."""
    uid: str


class Enrolled(NamedTuple):
    added: list[str]
    known: list[str]
    removed: list[str]
    """They stay removed until the organiser restores them."""


def roster(connection: Connection, *where: ColumnElement[bool]) -> list[Member]:
    """Everyone who has not been erased, by name."""
    query = select(*members.c[Member._fields]).where(members.c.name.is_not(None), *where)
    found = [Member(**row._mapping) for row in connection.execute(query)]
    return sorted(found, key=lambda member: alphabetical(member.name))


def member_by_id(connection: Connection, member_id: MemberId) -> Member:
    if found := roster(connection, members.c.id == member_id):
        return found[0]
    raise NotFound("The club has no such member. They may have been erased.")


def member_of(connection: Connection, player_id: str) -> Member | None:
    return next(iter(roster(connection, members.c.player_id == player_id)), None)


def member_players(connection: Connection) -> frozenset[str]:
    return frozenset(filter(None, connection.scalars(select(members.c.player_id))))


def member_called(connection: Connection, name: str) -> Member | None:
    wanted = appearance(name)
    if wanted == appearance(FORMER_MEMBER):
        raise Illegal(
            "“%(name)s” stands for erased members. Choose another name.", name=FORMER_MEMBER
        )
    return next((each for each in roster(connection) if appearance(each.name) == wanted), None)


def enrol(connection: Connection, names: Iterable[str]) -> Enrolled:
    """Adds those of these clean, distinct names that are not on the roster."""
    current = roster(connection)
    check_room(current, enrolled := sort_out(current, names))
    last = connection.scalar(select(members.c.id).order_by(members.c.id.desc()).limit(1)) or 0
    if new := enrolled.added:
        rows = [{"id": n, "name": name, "removed": False} for n, name in enumerate(new, last + 1)]
        connection.execute(members.insert(), rows)
    vouch_for(connection, members.c.name.in_(enrolled.known))
    return enrolled


def vouch_for(connection: Connection, who: ColumnElement[bool]) -> None:
    """Makes these members count as added by an organiser, though they signed up by themselves."""
    signed_up = members.c.signed_up_night.is_not(None)
    connection.execute(members.update().where(signed_up, who).values(signed_up_night=None))


def sort_out(current: list[Member], names: Iterable[str]) -> Enrolled:
    """What `enrol` would do with these names."""
    taken = {appearance(member.name): member for member in current}
    enrolled = Enrolled([], [], [])
    for name in names:
        if holder := taken.get(appearance(name)):
            (enrolled.removed if holder.removed else enrolled.known).append(holder.name)
        else:
            enrolled.added.append(name)
    return enrolled


def check_room(current: list[Member], enrolled: Enrolled) -> None:
    if len(current) + len(enrolled.added) > MOST_MEMBERS:
        raise Full("A club has at most %(most)d members, so nobody was added.", most=MOST_MEMBERS)


def add(
    connection: Connection, name: str, *, surely_new: bool, present: Container[MemberId] = ()
) -> Member:
    """Returns the member of that name, who may be one already. Raises `NearMatch`."""
    if known := member_called(connection, name):
        vouch_for(connection, members.c.id == known.id)
        return known
    names = {each.id: each.name for each in roster(connection)}
    if not surely_new and (near := near_names(name, names, present)):
        raise NearMatch(name, near)
    enrol(connection, [name])
    return roster(connection, members.c.name == name)[0]


def rename(connection: Connection, member_id: MemberId, name: str) -> None:
    member_by_id(connection, member_id)
    holder = member_called(connection, name)
    if holder and holder.id != member_id:
        raise Illegal(
            "Another member is called %(name)s. Add an initial or a nickname.", name=holder.name
        )
    update_member(connection, member_id, name=name)


def remove(connection: Connection, member_id: MemberId, now: int) -> None:
    """Their name stays on their games, and stays theirs. They forfeit a game in play."""
    links.drop(connection, "member", [member_by_id(connection, member_id).uid])
    update_member(connection, member_id, removed=True, player_id=None)
    connection.execute(claims.delete().where(claims.c.member_id == member_id))
    if night_id := open_night_id(connection):
        with editing_night(connection, night_id) as night:
            if member_id in night.entries:
                night.order_attendance(member_id, "withdrawn", now)
            if (board := night.game_of(member_id)) and night.needs_cards(board):
                first = board.first_id == member_id
                result = Result.SECOND_BY_FORFEIT if first else Result.FIRST_BY_FORFEIT
                night.note_result(now, "ended", board, result)
                night.record(board, result, played=False)


def restore(connection: Connection, member_id: MemberId) -> None:
    member_by_id(connection, member_id)
    update_member(connection, member_id, removed=False)


def erase(connection: Connection, member_id: MemberId, now: int) -> None:
    remove(connection, member_id, now)
    update_member(connection, member_id, name=None)


def update_member(connection: Connection, member_id: MemberId, **values: Any) -> None:
    """Their seats in the rooms of all their club games follow their name and player."""
    this = members.c.id == member_id
    connection.execute(members.update().where(this).values(values))
    if values.keys() & {"name", "player_id"}:
        row = connection.execute(select(members).where(this)).one()
        update_seats(connection, [member_id], row.name, row.player_id)


def update_seats(
    connection: Connection, whose: Collection[MemberId], name: str | None, player_id: str | None
) -> None:
    """Puts this name and player on their seats in the rooms of all their club games."""
    occupant = to_stored(name or FORMER_MEMBER)._asdict() | {"player_id": player_id}
    changed = 0
    for seat, side in enumerate(boards.c["first_id", "second_id"]):
        played_in = select(rooms.c.id).join(boards, boards.c.room_code == rooms.c.code)
        theirs = seats.c.room_id.in_(played_in.where(side.in_(whose))), seats.c.seat == seat
        changed += connection.execute(seats.update().where(*theirs).values(occupant)).rowcount
    if changed:
        connection.execute(club.update().values(seats_version=club.c.seats_version + 1))
