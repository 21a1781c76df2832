"""Seasons. Each is a stretch of nights, and one is always open."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import Connection, case, func, select

from balance.engine import Illegal, Malformed
from balance.server.club.rules.record import MemberId
from balance.server.club.rules.season_table import PLACE_POINTS, SeasonRow, season_table
from balance.server.club.storage.played import EVERYONE, Nameable, who_has_played
from balance.server.errors import NotFound, Stale
from balance.server.identity.alphabet import alphabetical
from balance.server.identity.names import clean_name
from balance.server.store.club_schema import entries, members, nights
from balance.server.store.given_names import FORMER_MEMBER
from balance.server.store.season_schema import seasons

LONGEST_NAME = 40
MOST_BEST_NIGHTS = 999
ALL_NIGHTS = range(1, 2**31)


class Season(NamedTuple):
    id: int
    name: str | None = None
    best_nights: int | None = None
    """How many of a member's nights count. None for all."""
    first_night: int = 1
    last_night: int | None = None
    """None while it is open."""

    @property
    def nights(self) -> range:
        return range(self.first_night, self.last_night + 1 if self.last_night else ALL_NIGHTS.stop)


class SeasonTable(NamedTuple):
    season: Season
    rows: list[SeasonRow]
    names: dict[MemberId, str]


def all_seasons(connection: Connection) -> list[Season]:
    """Oldest first, so the last is the open one."""
    stored = connection.execute(select(seasons).order_by(seasons.c.id))
    known = [Season(**row._mapping) for row in stored] or [Season(1)]
    if (latest := known[-1]).last_night:
        known.append(Season(latest.id + 1, None, latest.best_nights, latest.last_night + 1))
    return known


def season_by_id(connection: Connection, season_id: int) -> Season:
    if season := next((each for each in all_seasons(connection) if each.id == season_id), None):
        return season
    raise NotFound("The club has no season %(number)s.", number=season_id)


def season_of_night(connection: Connection, night_id: int) -> Season:
    return next(each for each in all_seasons(connection) if night_id in each.nights)


def table_of(
    connection: Connection, season: Season, nameable: Nameable = EVERYONE, language: str = "en"
) -> SeasonTable:
    lowest = len(PLACE_POINTS)
    place = case((entries.c.place > lowest, lowest), else_=entries.c.place).label("capped")
    query = (
        select(entries.c.member_id, place, func.count())
        .where(entries.c.night_id.between(season.nights[0], season.nights[-1]))
        .where(entries.c.place.is_not(None))
        .group_by(entries.c.member_id, "capped")
    )
    places: defaultdict[MemberId, list[int]] = defaultdict(lambda: [0] * lowest)
    for member, capped, count in connection.execute(query).all():
        places[member][capped - 1] = count
    named = connection.execute(select(members.c.id, members.c.name)).all()
    names = {member: name or FORMER_MEMBER for member, name in named}
    by_name = sorted(places.items(), key=lambda each: alphabetical(names[each[0]], language))
    rows = [it for it in season_table(dict(by_name), season.best_nights) if it.member in nameable]
    return SeasonTable(season, rows, {row.member: names[row.member] for row in rows})


def champions_of(connection: Connection, season: Season) -> tuple[str, ...]:
    """Names those in first place, as strangers may see them too."""
    table = table_of(connection, season, who_has_played(connection))
    return tuple(table.names[row.member] for row in table.rows if row.rank == 1)


def change_season(connection: Connection, season_id: int, name: str, best: int | None) -> None:
    if best is not None and not 1 <= best <= MOST_BEST_NIGHTS:
        raise Malformed(
            "From 1 to %(most)s nights can count. Leave it empty for all.", most=MOST_BEST_NIGHTS
        )
    season = season_by_id(connection, season_id)
    if season.last_night:
        raise Stale("That season has been closed.")
    cleaned = clean_name(name, LONGEST_NAME) if name.strip() else None
    _store(connection, season._replace(name=cleaned, best_nights=best))


def close_season(connection: Connection, season_id: int) -> None:
    season = season_by_id(connection, season_id)
    if season.last_night:
        return
    last = connection.execute(select(nights).order_by(nights.c.id.desc()).limit(1)).first()
    if last is None or last.id not in season.nights:
        raise Illegal("This season has had no night yet, so it cannot be closed.")
    if last.status != "final":
        raise Illegal("A night is open. Finish it before you close the season.")
    _store(connection, season._replace(last_night=last.id))


def reopen_season(connection: Connection, season_id: int) -> None:
    season = season_by_id(connection, season_id)
    if season.last_night is None:
        return
    if connection.scalar(select(nights.c.id).where(nights.c.id > season.last_night).limit(1)):
        raise Illegal("The next season has had a night, so this one cannot be opened again.")
    connection.execute(seasons.delete().where(seasons.c.id > season_id))
    _store(connection, season._replace(last_night=None))


def _store(connection: Connection, season: Season) -> None:
    connection.execute(seasons.delete().where(seasons.c.id == season.id))
    connection.execute(seasons.insert().values(season._asdict()))
