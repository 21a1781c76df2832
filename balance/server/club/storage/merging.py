"""Makes one member of two. Their games move, and ratings are then worked out again."""

from sqlalchemy import Connection, select

from balance.engine import Illegal
from balance.server.club.rules.merging import merge_players
from balance.server.club.rules.record import MemberId
from balance.server.club.storage.members import member_by_id, update_member
from balance.server.club.storage.night_rows import editing_night, load_night, open_night_id
from balance.server.store import links
from balance.server.store.club_schema import claims, entries


def merge(connection: Connection, kept_id: MemberId, duplicate_id: MemberId) -> None:
    if kept_id == duplicate_id:
        raise Illegal("Choose another member to merge with this one.")
    both = {each: member_by_id(connection, each) for each in (kept_id, duplicate_id)}
    if night_id := open_night_id(connection):
        tonight = load_night(connection, night_id)
        for member in both.values():
            if tonight.game_of(member.id):  # Its secret would go to another phone.
                raise Illegal(
                    "%(name)s is in a game. Merge them when it is over.", name=member.name
                )
    theirs = select(entries).where(entries.c.member_id.in_(both))
    newest = theirs.order_by(entries.c.night_id.desc(), entries.c.number.desc())
    check_ins = connection.execute(newest).all()
    for entry in check_ins:
        if entry.member_id == duplicate_id:
            with editing_night(connection, entry.night_id) as night:
                merge_players(night, kept_id, duplicate_id)

    latest_first = [*(both[entry.member_id] for entry in check_ins), *both.values()]
    last = next((each for each in latest_first if each.player_id), both[kept_id])
    connection.execute(claims.delete().where(claims.c.member_id == duplicate_id))
    # The row stays, as an erased member's does, so that its number is never another's.
    gone = {"name": None, "removed": True, "player_id": None}
    update_member(connection, duplicate_id, merged_into=kept_id, **gone)
    removed = all(each.removed for each in both.values())
    links.drop(connection, "member", {both[duplicate_id].uid, both[kept_id].uid})
    update_member(
        connection, kept_id, removed=removed, signed_up_night=None, player_id=last.player_id
    )
