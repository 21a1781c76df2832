"""What holds in every format, on nights where people come, go, forfeit and are corrected."""

import pickle
from contextlib import suppress
from copy import deepcopy
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balance.engine import Illegal
from balance.server.club.rules.results import Mark, Result
from balance.server.club.rules.standings import neighbours, player_rounds
from tests.club.nights import eventful_rounds, field_of, open_night, play, propose, standings

FORMATS = {
    "swiss": {"format_": "swiss", "rounds": 4},
    "round robin": {"format_": "round_robin", "rounds": 31},
    "knockout": {"format_": "knockout"},
    "long knockout": {"format_": "knockout", "best_of": 3, "final_best_of": 5, "third_place": True},
    "swiss and cut": {"rounds": 3, "cut": 4, "final_best_of": 3, "third_place": True},
    "round robin and cut": {"format_": "round_robin", "rounds": 31, "cut": 2, "best_of": 3},
}

pytestmark = pytest.mark.parametrize("plan", FORMATS.values(), ids=FORMATS)


def check_pairing(night, pairs):
    seated = [member for pair in pairs for member in pair]
    assert len(seated) == len(set(seated))
    assert set(seated) <= set(night.seeds or night.available)
    assert night.next_format.byes(night) <= set(night.entries) - set(seated)
    format_, field = pickle.loads(pickle.dumps((night.next_format, field_of(night))))
    assert format_.pair(field) == pairs


def check_table(night):
    table = standings(night)
    assert sorted(row.member for row in table) == sorted(night.entries)
    for place, (above, below) in enumerate(pairwise(table), 2):
        if above.scores == below.scores:
            assert above.rank == below.rank
        else:
            reason = neighbours(table, below.member).above
            assert reason.higher > reason.lower
            assert above.rank < below.rank >= place
    for row in table:
        assert row.points == sum(each.mark.points for each in row.rounds)
    for rounds in player_rounds(night).values():
        marks = [each.mark for each in rounds]
        assert marks == sorted(marks, key=lambda mark: mark is not Mark.LATE)


@settings(max_examples=25)
@given(st.integers(2, 9), st.integers(0, 2**32))
def test_an_eventful_night_is_paired_ranked_and_can_finish(plan, players, seed):
    night, rng = open_night(players, **plan), Random(seed)
    for pairs in eventful_rounds(night, rng):
        check_pairing(night, pairs)
        check_table(night)
        assert night.round < 100
    if night.status != "final":  # Too few are here. It goes on when they come back.
        assert not night.seeds
        for member in (*night.entries, 98, 99):
            night.check_in(member)
        while night.status != "final":
            assert propose(night)
            play(night)
    check_table(night)
    assert not night.proposal
    assert all(board.result for board in night.boards.values())


@settings(max_examples=15)
@given(st.integers(2, 9), st.integers(0, 2**32))
def test_a_correction_is_taken_whole_or_not_at_all(plan, players, seed):
    night, rng = open_night(players, **plan), Random(seed)
    while night.status != "final":
        for member in night.entries:
            night.check_in(member)
        propose(night)
        play(night, rng)
        before, board = deepcopy(night), rng.choice(list(night.boards.values()))
        result = rng.choice(list(Result))
        with suppress(Illegal):
            night.correct(board.round, board.number, result, now=0)
        assert night == before or night.boards[board.round, board.number].result == result
        assert night.seeds == before.seeds
        check_table(night)
        if night.seeds:  # Every game of the knockout is still one of its matches'.
            games = [game for match in night.format.bracket(night).matches for game in match.games]
            assert sorted(games) == sorted(
                b for b in night.boards.values() if b.round > night.rounds
            )


def test_a_proposal_changes_no_table(plan):
    night = open_night(7, **plan)
    while night.status != "final":
        before = standings(night)
        propose(night)
        assert standings(night) == before
        play(night)
