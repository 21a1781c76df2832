"""The club's tables. Results are in words, since a spreadsheet reads 1-0 as a date."""

import re
from collections.abc import AsyncIterator
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, exists, literal, select, tuple_

from balance.engine.messages import Translatable, gettext, pgettext
from balance.server.club.rules.bracket import Slot
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import MemberId
from balance.server.club.rules.results import Result
from balance.server.club.rules.standings import PlayerRound, Standing, player_rounds
from balance.server.club.rules.tie_breaks import opponents_points
from balance.server.club.spreadsheet import Table, Value, to_csv
from balance.server.club.storage.history import leaderboard
from balance.server.club.storage.night_rows import load_night
from balance.server.club.storage.played import Nameable, shown_name
from balance.server.club.storage.seasons import season_by_id, table_of
from balance.server.club.storage.transactions import Transactions
from balance.server.errors import NotFound
from balance.server.runtime.clock import local_time
from balance.server.runtime.workers import Workers
from balance.server.store.club_schema import boards, entries, members, nights

GAMES_AT_ONCE = 1000

_RANK, _NAME, _POINTS = gettext("Rank"), gettext("Name"), gettext("Points")
_NIGHTS, _STANDINGS = gettext("Nights"), gettext("Standings")
_WINS = pgettext("a count of games won", "Wins")
_SEED = pgettext("before a player's number in a knockout", "Seed")
_GAME_HEADER = (
    *(gettext("Night"), gettext("Date"), gettext("Round"), gettext("Board")),
    *(gettext("First player"), gettext("First player's result")),
    *(gettext("Second player"), gettext("Second player's result")),
    *(gettext("Rated"), gettext("Corrected"), gettext("Review")),
)
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_READ_AS_A_VALUE = re.compile(
    rf"true|false|(?=.*\d)(?:[-+\d\s/.,:%()$£€¥]|{_MONTH}|[ap]m|(?<=\d)e)+", re.IGNORECASE
)


class _Name(str):
    """A member's name, which a CSV file has to keep from being read as a date or a number."""


class ExportedGame(NamedTuple):
    night_id: int
    round: int
    number: int
    opened_at: int
    first: str
    second: str
    result: str
    corrected: bool
    played: bool
    room_code: str | None


def leaderboard_table(connection: Connection, nameable: Nameable) -> Table:
    table = leaderboard(connection, nameable)
    header = (
        *(_RANK, _NAME, gettext("Rating"), gettext("Provisional"), gettext("Games")),
        pgettext("heading of a count of games", "Won"),
        pgettext("heading of a count of games", "Drawn"),
        pgettext("heading of a count of games", "Lost"),
        _NIGHTS,
    )
    rows = [
        (
            *(rank, _name(name), rating.shown if rating.games else None),
            _yes_or_no(rank is None),
            *(rating.games, rating.won, rating.drawn, rating.lost, rating.nights),
        )
        for rank, name, rating in (*table.ranked, *table.provisional, *table.unrated)
    ]
    return Table(header, rows)


def season_table(connection: Connection, season_id: int, nameable: Nameable) -> Table:
    season, table, names = table_of(connection, season_by_id(connection, season_id), nameable)
    status = _final_or_not(bool(season.last_night))
    rows = [
        (it.rank, _name(names[it.member]), it.points, it.nights, sum(it.counted), status)
        for it in table
    ]
    return Table((_RANK, _NAME, _POINTS, _NIGHTS, gettext("Nights counted"), _STANDINGS), rows)


def night_table(
    connection: Connection, night_id: int, nameable: Nameable, *, for_programs: bool
) -> Table:
    """Programs find Buchholz in one column whatever the format, and a round robin's own after."""
    night, names = _night_and_names(connection, night_id, nameable)
    rounds, tie_break = player_rounds(night), night.tie_break
    table = night.table()
    parts, heading = {row.member: row.parts for row in table}, gettext("Buchholz")
    has_both = for_programs and tie_break == "sonneborn_berger"
    if has_both:
        parts = dict(opponents_points({row.member: row.rounds for row in table}))
    elif tie_break == "sonneborn_berger":
        heading = gettext("Sonneborn-Berger")

    def in_words(played: PlayerRound) -> str:
        said = played.mark.label
        if played.opponent:
            said = gettext("%(result)s against %(name)s", result=said, name=names[played.opponent])
        is_corrected = played.board and played.board.corrected
        return gettext("%(result)s (corrected)", result=said) if is_corrected else said

    def cells(row: Standing) -> tuple[Value, ...]:
        return (
            *(row.place, _name(names[row.member])),
            *((row.points, sum(parts[row.member]), row.wins) if tie_break else [None] * 3),
            *map(in_words, rounds[row.member]),
            _final_or_not(night.status == "final"),
            *[row.tie_break] * has_both,
            *((row.run.seed, row.run.stage.label) if row.run else [None] * 2 * bool(night.seeds)),
        )

    header = (
        *(_RANK, _NAME, _POINTS, heading, _WINS),
        *(gettext("Round %(round)s", round=number) for number in range(1, night.round + 1)),
        _STANDINGS,
        *[gettext("Sonneborn-Berger")] * has_both,
        *[_SEED, gettext("Last match")] * bool(night.seeds),
    )
    return Table(header, [cells(row) for row in table if row.member in nameable])


def bracket_table(connection: Connection, night_id: int, nameable: Nameable) -> Table:
    night, names = _night_and_names(connection, night_id, nameable)
    if not (night.seeds and (bracket := night.format.bracket(night))):
        raise NotFound("No knockout has begun in night %(number)s.", number=night_id)

    def occupant(slot: Slot) -> str | None:
        return _name(names[slot.member]) if slot.member else None

    rows = [
        (
            *(match.stage.label, match.best_of),
            *(
                cell
                for slot, wins in zip(match.slots, match.wins, strict=True)
                for cell in (slot.seed or None, occupant(slot), wins if match.games else None)
            ),
            *(occupant(match.winner), _yes_or_no(any(game.walkover for game in match.games))),
        )
        for match in bracket.matches
        if not match.is_settled_among(night.struck_off)
    ]
    header = (
        *(gettext("Match"), gettext("Best of"), _SEED, gettext("Player"), _WINS),
        *(gettext("Opponent's seed"), gettext("Opponent"), gettext("Opponent's wins")),
        *(gettext("Winner"), gettext("Walkover")),
    )
    return Table(header, rows)


def _night_and_names(
    connection: Connection, night_id: int, nameable: Nameable
) -> tuple[Night, dict[MemberId, str]]:
    night = load_night(connection, night_id)
    present = select(members.c.id, members.c.name).where(members.c.id.in_(night.entries))
    return night, {
        it.id: shown_name(it.id, it.name, nameable) for it in connection.execute(present)
    }


async def games_in_parts(
    transactions: Transactions, night_id: int | None, nameable: Nameable
) -> AsyncIterator[list[ExportedGame]]:
    """Reads the finished games of one night or all. Any refusal comes before the first part."""
    games = await transactions.read(partial(_games_after, (0, 0, 0), night_id, nameable))

    async def parts(games: list[ExportedGame]) -> AsyncIterator[list[ExportedGame]]:
        yield games
        while len(games) == GAMES_AT_ONCE:
            last = games[-1].night_id, games[-1].round, games[-1].number
            games = await transactions.read(partial(_games_after, last, night_id, nameable))
            yield games

    return parts(games)


async def games_csv(
    parts: AsyncIterator[list[ExportedGame]], workers: Workers, site_url: str, zone: str | None
) -> AsyncIterator[bytes]:
    yield to_csv(_GAME_HEADER, [])
    async for games in parts:
        yield await workers.run_in_background(_lines_of, games, site_url, zone)


def _games_after(
    key: tuple[int, ...], night_id: int | None, nameable: Nameable, connection: Connection
) -> list[ExportedGame]:
    first, second = members.alias(), members.alias()
    first_is_struck_off, second_is_struck_off = (
        exists().where(
            entries.c.night_id == boards.c.night_id,
            entries.c.member_id == side,
            entries.c.struck_off,
        )
        for side in boards.c["first_id", "second_id"]
    )
    query = (
        select(*boards.primary_key, nights.c.opened_at)
        .add_columns(first.c.name.label("first"), second.c.name.label("second"))
        .add_columns(
            *boards.c["result", "corrected", "played", "room_code", "first_id", "second_id"]
        )
        .join_from(boards, nights)
        .join(first, first.c.id == boards.c.first_id)
        .join(second, second.c.id == boards.c.second_id)
        .where(boards.c.result.is_not(None), ~(first_is_struck_off & second_is_struck_off))
        .where(tuple_(*boards.primary_key) > tuple_(*map(literal, key)))
        .order_by(*boards.primary_key)
        .limit(GAMES_AT_ONCE)
    )
    if night_id is not None:
        if connection.scalar(select(nights.c.id).where(nights.c.id == night_id)) is None:
            raise NotFound("The club has no night %(number)s.", number=night_id)
        query = query.where(boards.c.night_id == night_id)
    return [
        ExportedGame(
            row.night_id, row.round, row.number, row.opened_at,
            shown_name(row.first_id, row.first, nameable),
            shown_name(row.second_id, row.second, nameable),
            row.result, row.corrected, row.played, row.room_code,
        )
        for row in connection.execute(query)
    ]  # fmt: skip


def games_table(games: list[ExportedGame], site_url: str, zone: str | None) -> Table:
    def row(game: ExportedGame) -> tuple[Value, ...]:
        result = Result(game.result)
        day = local_time(game.opened_at, zone).date().isoformat()
        return (
            *(game.night_id, day, game.round, game.number),
            *(_name(game.first), result.marks.first.label),
            *(_name(game.second), result.marks.second.label),
            *(_yes_or_no(result.rated), _yes_or_no(game.corrected)),
            f"{site_url}/r/{game.room_code}/games/1" if game.played else None,
        )

    return Table(_GAME_HEADER, [row(game) for game in games])


def _lines_of(games: list[ExportedGame], site_url: str, zone: str | None) -> bytes:
    return as_csv(games_table(games, site_url, zone)).removeprefix(to_csv(_GAME_HEADER, []))


def as_csv(table: Table) -> bytes:
    return to_csv(table.header, (list(map(_kept_as_text, row)) for row in table.rows))


def _kept_as_text(value: Value) -> Value:
    """An invisible word joiner keeps a name like "Jan 2" or "007" text. An import drops it."""
    is_at_risk = isinstance(value, _Name) and _READ_AS_A_VALUE.fullmatch(value)
    return f"{value}\u2060" if is_at_risk else value


def _name(name: str) -> str:
    """Marks a typed name. One that Balance gave, such as "Former member", stays a message."""
    return name if isinstance(name, Translatable) else _Name(name)


def _yes_or_no(fact: bool) -> str:
    return gettext("Yes") if fact else gettext("No")


def _final_or_not(is_final: bool) -> str:
    if is_final:
        return pgettext("whether a table can still change", "Final")
    return pgettext("whether a table can still change", "Not final")
