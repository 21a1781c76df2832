"""Opening a night, and starting a round: its boards and their rooms are stored as one."""

from typing import NamedTuple

from sqlalchemy import Connection, Table, select

from balance.engine import Malformed
from balance.engine.catalog import GAMES
from balance.engine.game import Json
from balance.server.club.rules.formats import Format, FormatChoice, format_of
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import MOST_ROUNDS
from balance.server.club.storage.members import roster
from balance.server.club.storage.night_rows import (
    add_night,
    delete_night,
    editing_night,
    latest_night_id,
    load_night,
    open_night_id,
)
from balance.server.club.storage.seasons import all_seasons
from balance.server.errors import Stale
from balance.server.identity.codes import new_code
from balance.server.identity.tokens import hash_token
from balance.server.rooms.booking import book
from balance.server.rooms.events import Booking
from balance.server.store.club_schema import claims, members, nights
from balance.server.store.given_names import board_title
from balance.server.store.records import Occupant
from balance.server.store.schema import rooms
from balance.server.store.statements import write_appends

GAME = "duel"
WAIT_SECONDS = range(10, 3601)


class NightSettings(NamedTuple):
    choice: FormatChoice
    rounds: int
    """Only a Swiss asks for it."""
    options: Json
    wait_seconds: int


def open_night(connection: Connection, settings: NightSettings, now: int) -> None:
    format_, rounds, options, wait_seconds = _checked(settings)
    if open_night_id(connection):
        raise Stale("A night is already open, so no other was opened.")
    # A closed season keeps the number of its last night, even if that was deleted.
    number = max((latest_night_id(connection) or 0) + 1, all_seasons(connection)[-1].first_night)
    (code,) = _free_codes(connection, 1)
    add_night(connection, Night(number, code, now, rounds, options, wait_seconds, format=format_))
    connection.execute(claims.delete())


def change_night(connection: Connection, night_id: int, settings: NightSettings, now: int) -> None:
    """Changes the plan of a night, which keeps its format."""
    with editing_night(connection, night_id) as night:
        # An option that is newer than the night is no change to its plan.
        night.options = GAMES[GAME].complete_options(night.options)
        choice = settings.choice._replace(format=night.format.choice.format)
        night.change(*_checked(settings._replace(choice=choice)), now)


def _checked(settings: NightSettings) -> tuple[Format, int, Json, int]:
    choice, rounds, options, wait_seconds = settings
    format_ = format_of(choice)
    if format_.fixed_rounds is not None:
        rounds = format_.fixed_rounds
    elif not 1 <= rounds <= MOST_ROUNDS:
        raise Malformed("A night has from 1 to %(most)s rounds.", most=MOST_ROUNDS)
    if wait_seconds not in WAIT_SECONDS:
        raise Malformed("The wait for a missing player is from 10 seconds to an hour.")
    return format_, rounds, GAMES[GAME].complete_options(options), wait_seconds


def finish_night(connection: Connection, night_id: int, now: int) -> None:
    """A night in which no round started leaves no trace."""
    if (night := load_night(connection, night_id)).round == 0:
        delete_night(connection, night)
        return
    with editing_night(connection, night_id) as night:
        night.finish_early(now)


def basis_of(night: Night) -> str:
    """Equal while the proposed pairings are still the ones for this field of players."""
    return hash_token(repr(night.next_format.field(night.up_to(night.round))))


def start_round(connection: Connection, night_id: int, round_: int, now: int) -> None:
    with editing_night(connection, night_id) as night:
        if round_ == night.round + 1 and night.pairing_basis not in (None, basis_of(night)):
            raise Stale("The players have just changed. Look at the new pairings, and start again.")
        night.start_round(round_, _free_codes(connection, len(night.proposal)))
        seats = {
            member.id: Occupant(member.name, member.player_id)
            for member in roster(connection, members.c.id.in_(night.available))
        }
        appends = []
        for board in night.boards_of(round_):
            if board.room_code is None:
                continue
            booking = Booking(board_title(round_, board.number), night.wait_seconds, first=0)
            players = [seats[member] for member in board.players]
            appends.append(book(board.room_code, GAME, night.options, booking, players, now))
        if appends:
            write_appends(connection, appends)


def _free_codes(connection: Connection, count: int) -> list[str]:
    """Rooms and nights share one box on the home page, so a code is free only if neither has it."""

    def taken(table: Table, codes: set[str]) -> set[str]:
        return set(connection.scalars(select(table.c.code).where(table.c.code.in_(codes))))

    free: set[str] = set()
    while len(free) < count:
        drawn = {new_code() for _ in range(count - len(free))}
        free |= drawn - taken(rooms, drawn) - taken(nights, drawn)
    return list(free)
