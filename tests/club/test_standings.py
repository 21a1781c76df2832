"""The table of a night from before FIDE's tie-breaks, which must stay as it was."""

import pytest

from balance.server.club.rules.results import Mark, Result
from tests.club.nights import open_night, play_games, standings, start

ANA, BEN, CAL, DEE, EVE, FAY = range(1, 7)


def table(night):
    return [(row.rank, row.member, row.points, row.tie_break, row.wins) for row in standings(night)]


def marks(night):
    return {row.member: [played.mark for played in row.rounds] for row in standings(night)}


@pytest.fixture
def night():
    """Eve has a bye, Fay comes late, and Dee forfeits round 2."""
    night = open_night(5, rounds=4)
    play_games(night, {(ANA, BEN): Result.FIRST, (CAL, DEE): Result.DRAW})
    night.check_in(FAY)
    play_games(
        night,
        {(EVE, ANA): Result.DRAW, (DEE, BEN): Result.SECOND_BY_FORFEIT, (FAY, CAL): Result.FIRST},
    )
    return night


def test_points_come_first_and_then_buchholz(night):
    assert table(night) == [
        (1, ANA, 1.5, 1 + 1.5, 1),
        (2, EVE, 1.5, 1 + 1.5, 0),  # The bye is a point and adds half the rounds, but is no win.
        (3, BEN, 1, 1.5 + 0.5, 0),  # The forfeit is a point and an opponent, but no win.
        (4, FAY, 1, 1 + 0.5, 1),
        (5, CAL, 0.5, 0.5 + 1, 0),
        (6, DEE, 0.5, 0.5 + 0.5, 0),  # Forfeiting adds no more than their own points.
    ]


def test_wins_part_those_who_are_level_and_a_shared_rank_skips_the_next():
    night = open_night(6, rounds=1)
    forfeits = dict.fromkeys([(ANA, BEN), (EVE, FAY)], Result.FIRST_BY_FORFEIT)
    play_games(night, forfeits | {(CAL, DEE): Result.SECOND})
    assert table(night) == [
        (1, DEE, 1, 0, 1),
        (2, ANA, 1, 0, 0),
        (2, EVE, 1, 0, 0),
        (4, CAL, 0, 1, 0),
        (5, BEN, 0, 0, 0),
        (5, FAY, 0, 0, 0),
    ]


def test_each_round_is_shown_as_what_it_was(night):
    night.set_attendance(CAL, "sat_out")
    night.set_attendance(EVE, "withdrawn")
    start(night, (ANA, FAY))
    assert marks(night) == {
        ANA: [Mark.WON, Mark.DREW, Mark.PLAYING],
        BEN: [Mark.LOST, Mark.FORFEIT_WIN, Mark.BYE],
        CAL: [Mark.DREW, Mark.LOST, Mark.SAT_OUT],
        DEE: [Mark.DREW, Mark.FORFEITED, Mark.ABSENT],
        EVE: [Mark.BYE, Mark.DREW, Mark.WITHDRAWN],
        FAY: [Mark.LATE, Mark.WON, Mark.PLAYING],
    }


def test_a_proposal_counts_for_nothing(night):
    before = standings(night)
    night.propose([(ANA, FAY), (BEN, EVE)], "")
    assert standings(night) == before


def test_a_correction_reaches_the_opponents_buchholz(night):
    night.correct(1, 1, Result.SECOND, now=0)
    assert table(night) == [
        (1, BEN, 2, 0.5 + 0.5, 1),
        (2, EVE, 1.5, 1 + 0.5, 0),
        (3, FAY, 1, 1 + 0.5, 1),
        (4, ANA, 0.5, 2 + 1.5, 0),
        (5, CAL, 0.5, 0.5 + 1, 0),
        (6, DEE, 0.5, 0.5 + 0.5, 0),
    ]
