"""tie-breaks.json has nights with the tables that the TieBreakServer program gave them."""

import json
from pathlib import Path

import pytest

from balance.server.club.rules.record import Board
from balance.server.club.rules.results import Mark, Result
from balance.server.club.rules.standings import neighbours
from tests.club.nights import open_night, play_games, standings, start

KNOWN = json.loads(Path(__file__).with_name("tie-breaks.json").read_text(encoding="utf-8"))
RESULTS = {result.marks: result for result in Result}
FIRST, SECOND, DRAW = Result.FIRST, Result.SECOND, Result.DRAW


def night_of(format_, players):
    night = open_night(len(players), format_)
    for member, player in players.items():
        for index, (mark, *other) in enumerate(map(str.split, player["rounds"])):
            night.round = index + 1
            if not other:
                night.rests[night.round, int(member)] = Mark(mark)
            elif int(member) < int(other[0]):
                result = RESULTS[mark, players[other[0]]["rounds"][index].split()[0]]
                board = Board(night.round, int(member), int(member), int(other[0]), result=result)
                night.boards[board.round, board.number] = board
    return night


@pytest.mark.parametrize(
    ("format_", "players"), [(name, night) for name, nights in KNOWN.items() for night in nights]
)
def test_the_table_is_fides(format_, players):
    night = night_of(format_, players)
    for row in standings(night):
        expected = players[str(row.member)]
        figures = "place", "points", night.format.tie_break, "wins"
        assert [row.rank, row.points, row.tie_break, row.wins] == [expected[f] for f in figures]


def test_during_a_night_buchholz_counts_the_rounds_so_far():
    night = open_night(3, rounds=5)
    play_games(night, {(1, 2): FIRST})
    start(night, (3, 1))
    parts = {row.member: row.parts for row in standings(night)}
    assert parts == {1: (1, 1), 2: (1, 1), 3: (1, 1)}


def three_level_winners():
    """1 beats 2 and 3, 2 beats 3, and all three finish on 3 points."""
    night = open_night(6, "round_robin")
    for games in (
        {(1, 2): FIRST, (3, 4): FIRST, (5, 6): DRAW},
        {(1, 3): FIRST, (2, 5): FIRST, (4, 6): DRAW},
        {(1, 4): SECOND, (2, 6): FIRST, (3, 5): FIRST},
        {(1, 5): SECOND, (2, 4): SECOND, (3, 6): FIRST},
        {(1, 6): FIRST, (2, 3): FIRST, (4, 5): SECOND},
    ):
        play_games(night, games)
    return standings(night)


def test_whoever_beat_both_the_others_wins_a_round_robin():
    table = three_level_winners()
    assert [(row.rank, row.member) for row in table[:3]] == [(1, 1), (2, 2), (3, 3)]
    near = neighbours(table, 2)
    assert (near.above[2:], near.below[2:]) == (("head_to_head", 2, 1), ("head_to_head", 1, 0))
    assert neighbours(table, 3).below[2:] == ("points", 3, 2.5)


def test_head_to_head_is_skipped_for_players_who_have_not_all_met():
    night = open_night(4, "round_robin")
    play_games(night, {(1, 2): FIRST, (3, 4): DRAW})
    play_games(night, {(1, 3): SECOND, (2, 4): FIRST})
    assert neighbours(standings(night), 1).below.criterion == "head_to_head"
    night.correct(1, 2, SECOND, now=0)
    assert {name for row in standings(night) for name, _ in row.scores} == {
        *("points", "sonneborn_berger", "wins")
    }
