import asyncio
import subprocess
import sys
from contextlib import asynccontextmanager
from random import Random

import pytest
from openskill.models import BradleyTerryFull
from sqlalchemy import event, select

from balance.server.club.rules.formats import FormatChoice, format_of
from balance.server.club.rules.night import Night
from balance.server.club.rules.results import Result
from balance.server.club.storage import ratings
from balance.server.club.storage.night_rows import add_night, editing_night
from balance.server.club.storage.ratings import Rating, catch_up, latest_ratings
from balance.server.club.storage.transactions import Transactions
from balance.server.store import season_schema
from balance.server.store.club_schema import boards, club, members
from balance.server.store.database import open_database, store_on

NOON = 1_798_200_000_000  # 25 December 2026, in UTC.
WEEK = 7 * 24 * 3600 * 1000


def found_club(connection, names, club_name="The Scales"):
    connection.execute(club.update().values(name=club_name))
    for member, name in enumerate(names, 1):
        connection.execute(members.insert().values(id=member, name=name, removed=False))


def hold_night(connection, night_id, *rounds, also=(), **choice):
    """Each round is a list of (first, second, result). A result of None is a game in play."""
    opened_at = NOON + (night_id - 1) * WEEK
    night = Night(
        night_id,
        f"CHECKIN{night_id}",
        opened_at,
        len(rounds),
        {},
        180,
        format=format_of(FormatChoice(**choice)),
    )
    for round_, games in enumerate(rounds, 1):
        for member in (*(member for game in games for member in game[:2]), *also):
            night.check_in(member)
        night.begin()
        night.propose([game[:2] for game in games], "")
        night.start_round(
            round_, [f"N{night_id}R{round_}B{each.number}" for each in night.proposal]
        )
        for board, (*_, result) in zip(night.unfinished, games, strict=True):
            if result:
                night.record(board, Result(result), played=Result(result).rated)
    add_night(connection, night)


def hold_random_nights(connection, count, players, seed=0, **choice):
    rng = Random(seed)
    for night_id in range(1, count + 1):
        rounds = []
        for _ in range(3):
            order = rng.sample(range(1, players + 1), players)
            results = rng.choices(list(Result), [8, 1, 8, 1, 1, 1], k=players)
            rounds.append(list(zip(order[::2], order[1::2], results, strict=False)))
        hold_night(connection, night_id, *rounds, **choice)


def correct(connection, night_id, result=None, round_=1, number=1):
    """By default, to a different winner."""
    with editing_night(connection, night_id) as night:
        other = "second" if night.board(round_, number).result == "first" else "first"
        night.correct(round_, number, Result(result or other), 0)


class Workers:
    """Thinks on the spot, and lets a test act between a batch's read and its write."""

    def __init__(self, meanwhile=None):
        self.calls, self._meanwhile = 0, meanwhile

    async def run_in_background(self, function, *arguments):
        self.calls += 1
        if self._meanwhile:
            await self._meanwhile(self.calls)
        return function(*arguments)


@asynccontextmanager
async def transactions_on(engine):
    store = store_on(engine)
    try:
        yield Transactions(store)
    finally:
        await store.close()


async def rating(engine, workers=None):
    async with transactions_on(engine) as transactions:
        await catch_up(transactions, workers or Workers())


def rate(engine, workers=None):
    asyncio.run(rating(engine, workers))


def change(engine, work, *arguments):
    with engine.begin() as connection:
        return work(connection, *arguments)


def assert_right(engine):
    """Compares what is stored with one plain pass of openskill over every board."""
    model = BradleyTerryFull(mu=1500, sigma=200, beta=125, tau=5)
    ranks = {"first": [1, 2], "draw": [1, 1], "second": [2, 1]}
    now, expected = {}, {}
    with engine.connect() as connection:
        for board in sorted(connection.execute(select(boards))):
            if board.result in ranks:
                pair = board.first_id, board.second_id
                teams = [[now.get(member, model.rating())] for member in pair]
                for member, (new,) in zip(
                    pair, model.rate(teams, ranks[board.result]), strict=True
                ):
                    now[member] = new
                    expected[member, board.night_id, board.round] = new.mu, new.sigma
        stored = [Rating(*row) for row in connection.execute(select(season_schema.ratings))]
        latest = latest_ratings(connection)
    assert expected
    assert {each[:3]: (each.mu, each.sigma) for each in stored} == expected
    assert latest.keys() == now.keys()
    for member, last in latest.items():
        own = [each for each in stored if each.member_id == member]
        assert last.mu == now[member].mu
        assert last.shown == 1500 + sum(each.change for each in own)
        assert (last.games, last.nights) == (len(own), len({each.night_id for each in own}))


@pytest.fixture
def engine(tmp_path):
    with open_database(tmp_path / "club.sqlite3") as engine:
        change(engine, found_club, "ABCDEFG")
        yield engine


@pytest.fixture
def season(engine, monkeypatch):
    """Six nights that wait to be rated, two at a time."""
    monkeypatch.setattr(ratings, "RESULTS_AT_ONCE", 20)
    change(engine, hold_random_nights, 6, 7)
    return engine


def test_wins_draws_and_losses_count_and_nothing_else_does(engine):
    first = [(1, 2, "first"), (3, 4, "draw"), (5, 6, "first_by_forfeit")]
    change(engine, hold_night, 1, first, [(5, 7, None), (3, 6, "both_forfeited")])
    rate(engine)
    latest = change(engine, latest_ratings)
    assert {member: (each.shown, *each[5:]) for member, each in latest.items()} == {
        1: (1560, 60, 1, 0, 0, 1),
        2: (1440, -60, 0, 0, 1, 1),
        3: (1500, 0, 0, 1, 0, 1),
        4: (1500, 0, 0, 1, 0, 1),
    }


@pytest.mark.parametrize("night", [1, 4, 6])
@pytest.mark.parametrize("result", [None, "draw", "both_forfeited"])
def test_a_correction_carries_through_every_later_night(season, night, result):
    rate(season)
    assert_right(season)
    before = change(season, latest_ratings)
    for round_ in (1, 2):
        change(season, correct, night, result, round_)
    rate(season)
    assert_right(season)
    assert change(season, latest_ratings) != before


def test_a_member_whose_only_game_becomes_a_forfeit_has_no_rating(engine):
    change(engine, hold_night, 1, [(1, 2, "first")])
    change(engine, hold_night, 2, [(3, 4, None)])
    rate(engine)
    assert change(engine, latest_ratings).keys() == {1, 2}
    change(engine, correct, 1, "first_by_forfeit")
    rate(engine)
    assert change(engine, latest_ratings) == {}


@pytest.mark.parametrize("batch", [1, 2, 3])
def test_work_that_is_cut_short_goes_on_where_it_stopped(season, batch):
    async def die(call):
        if call == batch:
            raise ConnectionAbortedError

    rate(season)
    change(season, correct, 1)
    with pytest.raises(ConnectionAbortedError):
        rate(season, Workers(die))
    rate(season, successor := Workers())
    assert_right(season)
    assert successor.calls == 4 - batch


@pytest.mark.parametrize("other_server", [False, True])
@pytest.mark.parametrize("night", [None, 1, 3, 4, 6])
def test_whatever_happens_during_a_batch_the_ratings_end_right(season, night, other_server):
    async def interfere(call):
        if call == 2 and night:
            change(season, correct, night)
        if call == 2 and other_server:
            await rating(season)

    rate(season, Workers(interfere))
    assert_right(season)


def test_a_batch_is_dropped_when_another_server_has_just_redone_the_nights_before_it(season):
    async def die(call):
        if call == 2:
            raise ConnectionAbortedError

    async def interfere(call):
        if call == 2:
            change(season, correct, 1)
            with pytest.raises(ConnectionAbortedError):
                await rating(season, Workers(die))

    rate(season, Workers(interfere))
    assert_right(season)


def test_with_nothing_behind_it_is_one_query_and_no_worker(season):
    rate(season)
    statements = []
    event.listen(season, "before_cursor_execute", lambda *call: statements.append(call[2]))
    rate(season, workers := Workers())
    assert [each.split()[0] for each in statements] == ["BEGIN", "SELECT"]
    assert workers.calls == 0


@pytest.mark.slow
def test_the_server_process_does_not_import_openskill():
    script = "import sys, balance.server.serve; sys.exit('openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
