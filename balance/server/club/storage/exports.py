"""The club's CSV files. Results are in words, since a spreadsheet reads 1-0 as a date."""

import re
from collections.abc import AsyncIterator
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, exists, literal, select, tuple_

from balance.server.club.rules.bracket import Slot
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import MemberId
from balance.server.club.rules.results import Result
from balance.server.club.rules.standings import PlayerRound, Standing, player_rounds
from balance.server.club.rules.tie_breaks import opponents_points
from balance.server.club.spreadsheet import to_csv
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

_GAME_HEADER = (
    *("Night", "Date", "Round", "Board"),
    *("First player", "First player's result", "Second player", "Second player's result"),
    *("Rated", "Corrected", "Review"),
)
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_READ_AS_A_VALUE = re.compile(
    rf"true|false|(?=.*\d)(?:[-+\d\s/.,:%()$£€¥]|{_MONTH}|[ap]m|(?<=\d)e)+", re.IGNORECASE
)


class _ExportedGame(NamedTuple):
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


def leaderboard_csv(connection: Connection, nameable: Nameable) -> bytes:
    table = leaderboard(connection, nameable)
    header = "Rank", "Name", "Rating", "Provisional", "Games", "Won", "Drawn", "Lost", "Nights"
    rows = [
        (
            *(rank, _name_cell(name), rating.shown if rating.games else None),
            _yes_or_no(rank is None),
            *(rating.games, rating.won, rating.drawn, rating.lost, rating.nights),
        )
        for rank, name, rating in (*table.ranked, *table.provisional, *table.unrated)
    ]
    return to_csv(header, rows)


def season_csv(connection: Connection, season_id: int, nameable: Nameable) -> bytes:
    season, table, names = table_of(connection, season_by_id(connection, season_id), nameable)
    status = "Final" if season.last_night else "Not final"
    rows = [
        (it.rank, _name_cell(names[it.member]), it.points, it.nights, sum(it.counted), status)
        for it in table
    ]
    return to_csv(("Rank", "Name", "Points", "Nights", "Nights counted", "Standings"), rows)


def night_standings_csv(connection: Connection, night_id: int, nameable: Nameable) -> bytes:
    night, names = _night_and_names(connection, night_id, nameable)
    rounds, tie_break = player_rounds(night), night.tie_break
    table = night.table()
    buchholz = {row.member: row.parts for row in table}
    if tie_break == "sonneborn_berger":  # It breaks no tie here, but a released column stays.
        buchholz = dict(opponents_points({row.member: row.rounds for row in table}))

    def in_words(played: PlayerRound) -> str:
        against = f" against {names[played.opponent]}" if played.opponent else ""
        corrected = " (corrected)" if played.board and played.board.corrected else ""
        return played.mark.label + against + corrected

    def cells(row: Standing) -> tuple[str | float | None, ...]:
        return (
            *(row.place, _name_cell(names[row.member])),
            *((row.points, sum(buchholz[row.member]), row.wins) if tie_break else [None] * 3),
            *map(in_words, rounds[row.member]),
            "Final" if night.status == "final" else "Not final",
            *[row.tie_break] * (tie_break == "sonneborn_berger"),
            *((row.run.seed, row.run.stage.label) if row.run else [None] * 2 * bool(night.seeds)),
        )

    header = (
        *("Rank", "Name", "Points", "Buchholz", "Wins"),
        *(f"Round {number}" for number in range(1, night.round + 1)),
        "Standings",
        *["Sonneborn-Berger"] * (tie_break == "sonneborn_berger"),
        *["Seed", "Last match"] * bool(night.seeds),
    )
    return to_csv(header, (cells(row) for row in table if row.member in nameable))


def bracket_csv(connection: Connection, night_id: int, nameable: Nameable) -> bytes:
    night, names = _night_and_names(connection, night_id, nameable)
    if not (night.seeds and (bracket := night.format.bracket(night))):
        raise NotFound("No knockout has begun in night %(number)s.", number=night_id)

    def name(slot: Slot) -> str | None:
        return _name_cell(names[slot.member]) if slot.member else None

    rows = [
        (
            *(match.stage.label, match.best_of),
            *(
                cell
                for slot, wins in zip(match.slots, match.wins, strict=True)
                for cell in (slot.seed or None, name(slot), wins if match.games else None)
            ),
            *(name(match.winner), _yes_or_no(any(game.walkover for game in match.games))),
        )
        for match in bracket.matches
        if not match.is_settled_among(night.struck_off)
    ]
    slots = "Seed", "Player", "Wins", "Opponent's seed", "Opponent", "Opponent's wins"
    return to_csv(("Match", "Best of", *slots, "Winner", "Walkover"), rows)


def _night_and_names(
    connection: Connection, night_id: int, nameable: Nameable
) -> tuple[Night, dict[MemberId, str]]:
    night = load_night(connection, night_id)
    present = select(members.c.id, members.c.name).where(members.c.id.in_(night.entries))
    return night, {
        it.id: shown_name(it.id, it.name, nameable) for it in connection.execute(present)
    }


async def games_csv(
    transactions: Transactions,
    workers: Workers,
    site_url: str,
    zone: str | None,
    night_id: int | None,
    nameable: Nameable,
) -> AsyncIterator[bytes]:
    """Finished games, of one night or all, in pieces. Any refusal comes before the first piece."""
    games = await transactions.read(partial(_games_after, (0, 0, 0), night_id, nameable))

    async def pieces(games: list[_ExportedGame]) -> AsyncIterator[bytes]:
        yield to_csv(_GAME_HEADER, [])
        while games:
            yield await workers.run_in_background(_lines_of, games, site_url, zone)
            last = games[-1].night_id, games[-1].round, games[-1].number
            games = await transactions.read(partial(_games_after, last, night_id, nameable))

    return pieces(games)


def _games_after(
    key: tuple[int, ...], night_id: int | None, nameable: Nameable, connection: Connection
) -> list[_ExportedGame]:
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
        _ExportedGame(
            row.night_id, row.round, row.number, row.opened_at,
            shown_name(row.first_id, row.first, nameable),
            shown_name(row.second_id, row.second, nameable),
            row.result, row.corrected, row.played, row.room_code,
        )
        for row in connection.execute(query)
    ]  # fmt: skip


def _lines_of(games: list[_ExportedGame], site_url: str, zone: str | None) -> bytes:
    def row(game: _ExportedGame) -> tuple[str | int, ...]:
        result = Result(game.result)
        day = local_time(game.opened_at, zone).date().isoformat()
        return (
            *(game.night_id, day, game.round, game.number),
            *(_name_cell(game.first), result.marks.first.label),
            *(_name_cell(game.second), result.marks.second.label),
            *(_yes_or_no(result.rated), _yes_or_no(game.corrected)),
            f"{site_url}/r/{game.room_code}/games/1" if game.played else "",
        )

    return to_csv(_GAME_HEADER, map(row, games)).removeprefix(to_csv(_GAME_HEADER, []))


def _name_cell(name: str) -> str:
    """An invisible word joiner keeps a name like "Jan 2" or "007" text. An import drops it."""
    return f"{name}\u2060" if _READ_AS_A_VALUE.fullmatch(name) else name


def _yes_or_no(fact: bool) -> str:
    return "Yes" if fact else "No"
