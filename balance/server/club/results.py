"""A finished night as it is published. It names only people who played."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, select

from balance.engine import Illegal
from balance.engine.messages import gettext
from balance.server.club.night_view import NightView, load_night_view
from balance.server.club.storage.played import WAS_PLAYED, who_has_played
from balance.server.club.storage.seasons import SeasonTable, table_of
from balance.server.club.storage.transactions import ClubHeader, read_header
from balance.server.errors import NotFound
from balance.server.store.club_schema import boards, nights

# Translators: In a published bracket, in place of a name.
DID_NOT_PLAY = gettext("Did not play")


class Results(NamedTuple):
    club: ClubHeader
    view: NightView
    season: SeasonTable
    """As it stood after that night."""
    ended_the_season: bool
    left_out: int
    """How many were entered, and played no game."""


def results_of(connection: Connection, night_id: int | None = None) -> Results:
    """Reads the results of that night, or of the latest that was played to its end."""
    view = load_night_view(connection, night_id or _latest_night(connection))
    night = view.night
    if night.status != "final":
        raise Illegal("Night %(number)s has not finished, so it has no results.", number=night.id)
    played = night.who_played
    if not played:
        raise Illegal("No game was played in night %(number)s.", number=night.id)
    lines = tuple(line for line in view.lines if line.member in played)
    names = {
        member: name if member in played else DID_NOT_PLAY for member, name in view.names.items()
    }
    so_far = view.season._replace(last_night=night.id)
    club = read_header(connection)
    return Results(
        club=club,
        view=replace(view, names=names, lines=lines),
        season=table_of(connection, so_far, who_has_played(connection), club.language or "en"),
        ended_the_season=view.season.last_night == night.id,
        left_out=view.player_count - len(lines),
    )


def _latest_night(connection: Connection) -> int:
    finished = select(nights.c.id).join(boards).where(nights.c.status == "final", WAS_PLAYED)
    latest: int | None = connection.scalar(finished.order_by(nights.c.id.desc()).limit(1))
    if latest is None:
        raise NotFound("The club has not finished a night yet.")
    return latest
