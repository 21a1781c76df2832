"""Reads the club's history: the leaderboard, the list of nights, and each member's history."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Subquery,
    case,
    func,
    literal,
    select,
    tuple_,
    union_all,
)

from balance.server.club.rules.formats import Format
from balance.server.club.rules.record import MemberId
from balance.server.club.rules.results import Mark, Result
from balance.server.club.storage.night_rows import format_in
from balance.server.club.storage.played import EVERYONE, Nameable, shown_name
from balance.server.club.storage.ratings import Rating, latest_ratings
from balance.server.errors import NotFound
from balance.server.identity.alphabet import alphabetical
from balance.server.store.club_schema import boards, entries, members, nights
from balance.server.store.paging import Page, last_page
from balance.server.store.season_schema import ratings

GAMES_FOR_A_RANK = 5
NIGHTS_PER_PAGE = 8
GAMES_PER_PAGE = 20


class Place(NamedTuple):
    """A line of the leaderboard."""

    rank: int | None
    """None while the rating is provisional. Equal ratings share one."""
    name: str
    rating: Rating


class Leaderboard(NamedTuple):
    ranked: list[Place]
    provisional: list[Place]
    unrated: list[Place]
    members: int
    """How many the club has, listed or not."""


class NightSummary(NamedTuple):
    id: int
    opened_at: int
    format: Format
    status: str
    round: int
    players: int
    winners: list[str]


class Opponent(NamedTuple):
    id: MemberId | None
    """None once erased, and for one whom the reader may not see."""
    name: str


class HeadToHead(NamedTuple):
    opponent: Opponent
    won: int
    drawn: int
    lost: int

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost


class PastGame(NamedTuple):
    night_id: int
    opened_at: int
    round: int
    opponent: Opponent
    mark: Mark
    corrected: bool
    change: int | None
    """None for a forfeit, and for a game that is about to be rated."""
    review_room: str | None


class Profile(NamedTuple):
    name: str
    removed: bool
    rating: Rating
    rank: int | None
    ranked_members: int
    history: list[int]
    """The rating after each rated game."""
    head_to_head: list[HeadToHead]
    games: Page[PastGame]


def leaderboard(
    connection: Connection, nameable: Nameable = EVERYONE, language: str = "en"
) -> Leaderboard:
    latest = latest_ratings(connection)
    listed = select(members.c.id, members.c.name).where(
        members.c.name.is_not(None), ~members.c.removed
    )
    everyone = connection.execute(listed).all()
    places = [
        Place(None, name, latest.get(member) or Rating(member))
        for member, name in everyone
        if member in nameable
    ]
    places.sort(key=lambda each: (-each.rating.shown, alphabetical(each.name, language)))
    table = Leaderboard([], [], [], len(everyone))
    ranks: dict[int, int] = {}
    for place in places:
        if place.rating.games >= GAMES_FOR_A_RANK:
            rank = ranks.setdefault(place.rating.shown, len(table.ranked) + 1)
            table.ranked.append(Place(rank, place.name, place.rating))
        else:
            (table.provisional if place.rating.games else table.unrated).append(place)
    return table


def recent_nights(
    connection: Connection, page: int, among: range, nameable: Nameable = EVERYONE
) -> Page[NightSummary]:
    wanted = nights.c.id.between(among.start, among.stop - 1)
    total = connection.execute(select(func.count()).where(wanted)).scalar_one()
    last = last_page(total, NIGHTS_PER_PAGE, page)
    entered = entries.c.night_id == nights.c.id, ~entries.c.struck_off
    players = select(func.count()).where(*entered).scalar_subquery()
    newest = select(nights, players.label("players")).where(wanted).order_by(nights.c.id.desc())
    rows = connection.execute(
        newest.limit(NIGHTS_PER_PAGE).offset((page - 1) * NIGHTS_PER_PAGE)
    ).all()
    first = select(entries.c.night_id, members.c.id, members.c.name).join_from(entries, members)
    first = first.where(entries.c.place == 1, entries.c.night_id.in_(row.id for row in rows))
    winners = defaultdict(list)
    for winner in connection.execute(first.order_by(entries.c.number)):
        winners[winner.night_id].append(shown_name(winner.id, winner.name, nameable))
    summaries = [
        NightSummary(
            it.id, it.opened_at, format_in(it), it.status, it.round, it.players, winners[it.id]
        )
        for it in rows
    ]
    return Page(summaries, page, last)


def profile(
    connection: Connection,
    member: MemberId,
    page: int,
    nameable: Nameable = EVERYONE,
    language: str = "en",
) -> Profile:
    query = select(members.c.name, members.c.removed).where(members.c.id == member)
    row = connection.execute(query).one_or_none()
    if row is None or row.name is None or member not in nameable:
        raise NotFound("The club has no member %(number)s.", number=member)
    games = _past_games(connection, member, page, nameable)
    ranked = leaderboard(connection).ranked
    history = select(ratings.c.mu).where(ratings.c.member_id == member)
    return Profile(
        row.name,
        row.removed,
        latest_ratings(connection, [member]).get(member) or Rating(member),
        next((place.rank for place in ranked if place.rating.member_id == member), None),
        len(ranked),
        [round(mu) for mu in connection.scalars(history.order_by(*ratings.primary_key)).all()],
        _head_to_head(connection, member, language),
        games,
    )


def _finished_boards(member: MemberId) -> Subquery:
    """With the member's `side`, 0 or 1, and their `opponent_id`."""
    sides = boards.c.first_id, boards.c.second_id
    halves = (
        select(boards, literal(side).label("side"), sides[1 - side].label("opponent_id")).where(
            sides[side] == member, boards.c.result.is_not(None)
        )
        for side in (0, 1)
    )
    return union_all(*halves).subquery()


def _head_to_head(connection: Connection, member: MemberId, language: str) -> list[HeadToHead]:
    """Rated games, the most frequent opponent first. Erased members count as one."""
    own = _finished_boards(member)
    rated = [result for result in Result if result.rated]

    def games(mark: Mark) -> ColumnElement[int]:
        ways = [(it.value, side) for it in rated for side in (0, 1) if it.marks[side] is mark]
        return func.count().filter(tuple_(own.c.result, own.c.side).in_(ways))

    who = case((members.c.name.is_not(None), members.c.id)).label("who"), members.c.name
    query = (
        select(*who, games(Mark.WON), games(Mark.DREW), games(Mark.LOST))
        .join_from(own, members, members.c.id == own.c.opponent_id)
        .where(own.c.result.in_([result.value for result in rated]))
        .group_by(*who)
    )
    records = [
        HeadToHead(_opponent(opponent, name), *tally)
        for opponent, name, *tally in connection.execute(query).all()
    ]
    return sorted(
        records, key=lambda each: (-each.games, alphabetical(each.opponent.name, language))
    )


def _past_games(
    connection: Connection, member: MemberId, page: int, nameable: Nameable
) -> Page[PastGame]:
    own = _finished_boards(member)
    total = connection.execute(select(func.count()).select_from(own)).scalar_one()
    last = last_page(total, GAMES_PER_PAGE, page)
    newest = select(own).order_by(own.c.night_id.desc(), own.c.round.desc())
    shown = newest.limit(GAMES_PER_PAGE).offset((page - 1) * GAMES_PER_PAGE).subquery()
    its_rating = tuple_(*ratings.primary_key) == tuple_(
        literal(member), shown.c.night_id, shown.c.round
    )
    query = (
        select(shown, nights.c.opened_at, members.c.name, ratings.c.change)
        .join_from(shown, nights, nights.c.id == shown.c.night_id)
        .join(members, members.c.id == shown.c.opponent_id)
        .outerjoin(ratings, its_rating)
        .order_by(shown.c.night_id.desc(), shown.c.round.desc())
    )
    games = [
        PastGame(
            row.night_id,
            row.opened_at,
            row.round,
            _opponent(row.opponent_id, row.name, nameable),
            Result(row.result).marks[row.side],
            row.corrected,
            row.change if Result(row.result).rated else None,
            row.room_code if row.played else None,
        )
        for row in connection.execute(query)
    ]
    return Page(games, page, last)


def _opponent(member: MemberId, name: str | None, nameable: Nameable = EVERYONE) -> Opponent:
    named = name is not None and member in nameable
    return Opponent(member if named else None, shown_name(member, name, nameable))
