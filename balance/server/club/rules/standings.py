"""A night's table. Each format says what is compared, and this ranks by it."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from balance.server.club.rules.bracket import Run
from balance.server.club.rules.record import Board, MemberId, NightRecord
from balance.server.club.rules.results import Mark

TieBreak = Literal["buchholz", "plain_buchholz", "sonneborn_berger"]
"""Only a stored table has "plain_buchholz"."""
Criterion = Literal["knockout", "points", "head_to_head", "wins"] | TieBreak
Scores = tuple[tuple[Criterion, float], ...]
"""In the order in which they count. More is better."""


class PlayerRound(NamedTuple):
    """One player's round."""

    mark: Mark
    opponent: MemberId | None = None
    board: Board | None = None


Rounds = Mapping[MemberId, tuple[PlayerRound, ...]]
Parts = Mapping[MemberId, tuple[float, ...]]
"""What each of a player's rounds adds to a tie-break."""


class Standing(NamedTuple):
    member: MemberId
    rounds: tuple[PlayerRound, ...]
    """Those that give points, so not a knockout's."""
    points: float = 0
    parts: tuple[float, ...] = ()
    wins: int = 0
    """Games won by playing: not byes or forfeits."""
    scores: Scores = ()
    run: Run | None = None
    rank: int = 0
    """Shared by those whose scores are all level."""
    place: int | None = None
    """The rank, for those whom `with_places` gives one."""

    @property
    def tie_break(self) -> float:
        return sum(self.parts)


class Reason(NamedTuple):
    """The first thing on which two players are not level."""

    above: Standing
    below: Standing
    criterion: Criterion
    higher: float
    lower: float


class Neighbours(NamedTuple):
    own: Standing
    above: Reason | None
    level: list[Standing]
    below: Reason | None


def player_rounds(night: NightRecord) -> Rounds:
    """Every player's part in each round that has started. Nobody who was struck off counts."""
    struck_off = night.struck_off
    known = {key: PlayerRound(mark) for key, mark in night.rests.items()}
    for board in night.boards.values():
        first, second = (None if each in struck_off else each for each in board.players)
        for member, mark, opponent in zip(board.players, board.marks, (second, first), strict=True):
            # After a merge, a player can have a forfeit beside the round's game or bye.
            if mark is not Mark.FORFEITED or (board.round, member) not in known:
                known[board.round, member] = PlayerRound(mark, opponent, board)
    late, rounds = PlayerRound(Mark.LATE), range(1, night.round + 1)
    return {
        member: tuple(known.get((round_, member), late) for round_ in rounds)
        for member in sorted(night.entries.keys() - struck_off, key=night.entries.__getitem__)
    }


def who_took_part(night: NightRecord) -> set[MemberId]:
    """Finds those who have had a game, or a point without one."""
    return {
        member
        for member, row in player_rounds(night).items()
        if any(each.mark.took_part and each.mark is not Mark.FREE_ROUND for each in row)
    }


def points_of(rounds: Rounds) -> dict[MemberId, float]:
    return {member: sum(each.mark.points for each in row) for member, row in rounds.items()}


def by_points(
    rounds: Rounds,
    tie_break: TieBreak,
    parts: Parts,
    before_it: Mapping[MemberId, Scores] | None = None,
) -> list[Standing]:
    """Points, then any scores `before_it`, then the tie-break, then wins."""
    rows = []
    for member, points in points_of(rounds).items():
        wins = sum(each.mark is Mark.WON for each in rounds[member])
        scores: Scores = (
            ("points", points),
            *(before_it[member] if before_it else ()),
            (tie_break, sum(parts[member])),
            ("wins", wins),
        )
        rows.append(Standing(member, rounds[member], points, parts[member], wins, scores))
    return ranked(rows)


def published_standings(night: NightRecord) -> list[Standing] | None:
    """Returns the night's stored table, if it has one and its players and results still match."""
    if not night.published:
        return None
    rounds = player_rounds(night.up_to(night.league_rounds))
    marks = {
        (round_, member): played.mark
        for member, row in rounds.items()
        for round_, played in enumerate(row, 1)
    }
    if marks != {key: stored.mark for key, stored in night.published.items()}:
        return None
    numbers = range(1, night.league_rounds + 1)
    parts = {
        member: tuple(night.published[round_, member].tie_break for round_ in numbers)
        for member in rounds
    }
    return by_points(rounds, "plain_buchholz", parts)


def with_places(night: NightRecord, table: list[Standing]) -> list[Standing]:
    """Ranks those who took part among themselves, and lists the rest below with no place."""
    # A stored table gave everyone a place.
    placed = set(night.entries) if published_standings(night) else who_took_part(night)
    if night.status != "final":  # Nor does anyone pass a seed who is waiting for a first match.
        placed |= {row.member for row in table if row.run and not row.run.place}
    rows = []
    for row in ranked(row for row in table if row.member in placed):
        run = row.run._replace(place=row.rank) if row.run and row.run.place else row.run
        rows.append(row._replace(place=row.rank, run=run))
    return rows + [row for row in table if row.member not in placed]


def ranked(rows: Iterable[Standing]) -> list[Standing]:
    table: list[Standing] = []
    for place, row in enumerate(sorted(rows, key=lambda it: [-each for _, each in it.scores]), 1):
        above = table[-1].rank if table else 0
        level = table and table[-1].scores == row.scores
        # Nobody who is out of a knockout moves up to first, even if it has no champion.
        earned = max(place, above + 1, min(2, row.run.place or 0) if row.run else 0)
        table.append(row._replace(rank=above if level else earned))
    return table


def neighbours(table: list[Standing], member: MemberId) -> Neighbours:
    (own,) = (row for row in table if row.member == member)
    level = [row for row in table if row.scores == own.scores]
    before, after = table[: table.index(level[0])], table[table.index(level[-1]) + 1 :]
    return Neighbours(
        own,
        _reason(before[-1], own) if before else None,
        [row for row in level if row is not own],
        _reason(own, after[0]) if after else None,
    )


def _reason(above: Standing, below: Standing) -> Reason:
    both = zip(above.scores, below.scores, strict=False)
    name, high, low = next((name, high, low) for (name, high), (_, low) in both if high != low)
    return Reason(above, below, name, high, low)
