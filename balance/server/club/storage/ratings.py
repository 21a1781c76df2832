"""Keeps every member's rating in step with the results, a few nights at a time.

All progress is in the database, so the work may stop at any point, or run on two servers at once.
"""

from collections.abc import Collection, Iterable
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, true, tuple_

from balance.server.club.rules.record import MemberId
from balance.server.club.rules.results import Mark, Result
from balance.server.club.storage.transactions import Transactions
from balance.server.runtime.workers import Workers
from balance.server.store.club_schema import boards, members, nights
from balance.server.store.season_schema import rated_nights, ratings

# On this scale a lead of 200 wins about three games in four, as with Elo.
FIRST_RATING = 1500
FIRST_DOUBT = 200
LUCK = 125
DRIFT = 5
"""The doubt added by each game, so that an old hand's rating can still move."""

RESULTS_AT_ONCE = 200
"""Live moves wait while their ratings are written. A larger night is taken whole."""

_PROGRESS = nights.outerjoin(rated_nights)
_IS_BEHIND = nights.c.results_version != func.coalesce(rated_nights.c.results_version, 0)
_IS_RATED = boards.c.result.in_([result.value for result in Result if result.rated])


class Rating(NamedTuple):
    """Where a member stood after a game. The defaults are for one who has not played."""

    member_id: MemberId
    night_id: int = 0
    round: int = 0
    mu: float = FIRST_RATING
    sigma: float = FIRST_DOUBT
    change: int = 0
    """Of the rating as it is shown, so that the changes add up."""
    won: int = 0
    drawn: int = 0
    lost: int = 0
    nights: int = 0

    @property
    def shown(self) -> int:
        return round(self.mu)

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost


class _RatedGame(NamedTuple):
    night_id: int
    round: int
    first_id: MemberId
    second_id: MemberId
    result: str


class _Batch(NamedTuple):
    versions: dict[int, int]
    """Of the results of the nights to rate, by night."""
    basis: int
    """The sum of the versions of these nights and all before. Any new result raises it."""
    games: list[_RatedGame]
    before: dict[MemberId, Rating]
    stored: set[Rating]


async def catch_up(transactions: Transactions, workers: Workers) -> None:
    """Returns once it has found no night whose ratings are behind its results."""
    while batch := await transactions.read(_next_batch):
        fresh = await workers.run_in_background(_rate, batch.games, batch.before)
        await transactions.change(partial(_save, batch, fresh))


def latest_ratings(
    connection: Connection, among: Collection[MemberId] | None = None, before: int | None = None
) -> dict[MemberId, Rating]:
    """Of those who have one: now, or as a night began."""
    own = ratings.alias()
    last = (
        select(own.c.night_id, own.c.round)
        .where(own.c.member_id == members.c.id, own.c.night_id < before if before else true())
        .order_by(own.c.night_id.desc(), own.c.round.desc())
        .limit(1)
        .correlate(members)
    )
    # Two lookups by key for each member, however long their history.
    parts = (last.with_only_columns(each).scalar_subquery() for each in last.selected_columns)
    keys = select(members.c.id, *parts)
    if among is not None:
        keys = keys.where(members.c.id.in_(among))
    query = select(*ratings.c[Rating._fields]).where(tuple_(*ratings.primary_key).in_(keys))
    return {each.member_id: each for each in map(Rating._make, connection.execute(query).all())}


def forget_night(connection: Connection, night_id: int) -> None:
    """Deletes a night's ratings, and has those of every later night worked out again."""
    connection.execute(ratings.delete().where(ratings.c.night_id == night_id))
    connection.execute(rated_nights.delete().where(rated_nights.c.night_id >= night_id))


def first_night_behind(connection: Connection) -> int | None:
    query = select(func.min(nights.c.id)).select_from(_PROGRESS).where(_IS_BEHIND)
    first: int | None = connection.scalar(query)
    return first


def _next_batch(connection: Connection) -> _Batch | None:
    if first_night_behind(connection) is None:
        return None
    # One query, ahead of the rest, so `_save` notices whatever changes during the other reads.
    progress = select(nights, _IS_BEHIND.label("behind")).select_from(_PROGRESS)
    versions: dict[int, int] = {}
    basis = 0
    for night in connection.execute(progress.order_by(nights.c.id)).all():
        version = night.results_version
        if versions and sum(versions.values()) + version > RESULTS_AT_ONCE:
            break
        if version and (night.behind or versions):
            versions[night.id] = version
        basis += version
    if not versions:
        return None
    first, last = min(versions), max(versions)

    rated = select(*boards.c[_RatedGame._fields]).where(
        boards.c.night_id.between(first, last), _IS_RATED
    )
    games = [
        _RatedGame(**row._mapping)
        for row in connection.execute(rated.order_by(*boards.primary_key))
    ]
    players = {member for game in games for member in (game.first_id, game.second_id)}
    stored = connection.execute(select(ratings).where(ratings.c.night_id.between(first, last)))
    kept = {Rating(**row._mapping) for row in stored}
    return _Batch(versions, basis, games, latest_ratings(connection, players, first), kept)


def _rate(games: Iterable[_RatedGame], before: dict[MemberId, Rating]) -> set[Rating]:
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(mu=FIRST_RATING, sigma=FIRST_DOUBT, beta=LUCK, tau=DRIFT)
    latest, fresh = dict(before), set()
    for game in games:
        players = [latest.get(each) or Rating(each) for each in (game.first_id, game.second_id)]
        marks = Result(game.result).marks
        teams = model.rate(
            [[model.rating(player.mu, player.sigma)] for player in players],
            ranks=[2 if mark is Mark.LOST else 1 for mark in marks],
        )
        for old, mark, (new,) in zip(players, marks, teams, strict=True):
            latest[old.member_id] = Rating(
                old.member_id,
                game.night_id,
                game.round,
                new.mu,
                new.sigma,
                change=round(new.mu) - old.shown,
                won=old.won + (mark is Mark.WON),
                drawn=old.drawn + (mark is Mark.DREW),
                lost=old.lost + (mark is Mark.LOST),
                nights=old.nights + (old.night_id != game.night_id),
            )
            fresh.add(latest[old.member_id])
    return fresh


def _save(batch: _Batch, fresh: set[Rating], connection: Connection) -> None:
    """Saves nothing if a result has come in, or another server has been quicker."""
    first, last = min(batch.versions), max(batch.versions)
    basis = connection.scalar(select(func.sum(nights.c.results_version)).where(nights.c.id <= last))
    if (first_night_behind(connection), basis) != (first, batch.basis):
        return
    # Only what differs: on a live night, that is two rows for each result.
    if stale := [each._asdict() for each in batch.stored - fresh]:
        row = (column == bindparam(column.name) for column in ratings.primary_key)
        connection.execute(ratings.delete().where(*row), stale)
    if added := [each._asdict() for each in fresh - batch.stored]:
        connection.execute(ratings.insert(), added)
    # Every later night was rated on top of these, so it is now behind.
    connection.execute(rated_nights.delete().where(rated_nights.c.night_id >= first))
    rated = [{"night_id": night, "results_version": v} for night, v in batch.versions.items()]
    connection.execute(rated_nights.insert(), rated)
