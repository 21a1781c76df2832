import pytest

from balance.engine import Illegal, Malformed
from balance.server.club.rules.formats import FormatChoice, format_of
from balance.server.club.rules.merging import merge_players
from balance.server.club.rules.results import Mark, Result
from tests.club.nights import open_night, play_games, propose, standings, start

FIRST, SECOND, DRAW = Result.FIRST, Result.SECOND, Result.DRAW


def knockout(players, **choice):
    return open_night(players, "knockout", **choice)


def next_round(night, *winners):
    """A board with none of the winners is drawn. Returns the round's pairs."""
    pairs = propose(night)
    start(night)
    for board in night.unfinished:
        first, second = (member in winners for member in board.players)
        night.record(board, FIRST if first else SECOND if second else DRAW, played=True)
    return pairs


def places(night):
    return {row.member: row.rank for row in standings(night)}


def replan(night, **changes):
    night.change(format_of(night.format.choice._replace(**changes)), night.rounds, {}, 60, now=0)


@pytest.mark.parametrize("players", [*range(2, 20), 33, 250])
def test_the_top_seeds_have_the_byes_and_meet_as_late_as_they_can(players):
    night = knockout(players)
    size = 1 << (players - 1).bit_length()
    propose(night)
    assert night.format.byes(night) == set(range(1, size - players + 1))
    while night.status != "final":
        pairs = next_round(night, *range(1, size // 2 + 1))
        assert {sum(pair) for pair in pairs} == {size + 1}
        size //= 2
    assert len(night.boards) == players - 1
    assert all(
        rank == (2 ** (seed - 1).bit_length()) // 2 + 1 for seed, rank in places(night).items()
    )


def test_the_higher_seed_chooses_who_starts_and_then_it_alternates_and_a_draw_is_replayed():
    night = knockout(2, best_of=3)
    assert propose(night) == [(1, 2)]
    with pytest.raises(Illegal, match="Only the higher seed"):
        night.give_first_turn(1, starter=2, by=2)
    night.give_first_turn(1, starter=2, by=1)
    assert next_round(night, 1) == [(2, 1)]
    propose(night)
    with pytest.raises(Illegal, match="before a match's first game"):
        night.give_first_turn(2, starter=2, by=1)
    assert [next_round(night, 2), next_round(night), next_round(night, 2)] == [
        *([(1, 2)], [(2, 1)], [(1, 2)])
    ]
    assert (night.status, places(night)) == ("final", {2: 1, 1: 2})


def test_a_longer_final_has_the_match_for_third_beside_it():
    night = knockout(4, final_best_of=3, third_place=True)
    next_round(night, 4, 2)
    assert next_round(night, 4, 3) == [(2, 4), (1, 3)]
    assert next_round(night, 4) == [(4, 2)]
    assert (night.status, places(night)) == ("final", {4: 1, 2: 2, 3: 3, 1: 4})
    assert night.rests[3, 1] is Mark.NO_GAME


def test_a_no_show_loses_a_game_and_the_match_only_if_still_away():
    night = knockout(2, best_of=5)
    for comes_back in (True, False):
        [pair] = propose(night)
        play_games(night, {pair: Result.by_forfeit((pair.index(2),))})
        if comes_back:
            night.check_in(1)
    next_round(night)
    assert (night.status, places(night)) == ("final", {2: 1, 1: 2})
    assert night.board(3, 1).room_code is None


def test_after_a_double_forfeit_whoever_comes_back_goes_through():
    night = knockout(4)
    play_games(night, {(1, 4): Result.BOTH_FORFEITED, (2, 3): FIRST})
    night.check_in(4)
    assert next_round(night) == [(4, 1)]
    assert propose(night) == [(2, 4)]


def test_if_neither_comes_back_their_next_opponent_has_a_bye():
    night = knockout(4, third_place=True)
    play_games(night, {(1, 4): Result.BOTH_FORFEITED, (2, 3): FIRST})
    next_round(night)
    assert (night.status, places(night)) == ("final", {2: 1, 3: 2, 1: 3, 4: 3})


def test_a_final_that_both_leave_has_no_winner():
    night = knockout(2, best_of=3)
    next_round(night, 1)
    for member in (1, 2):
        night.set_attendance(member, "withdrawn")
    next_round(night)
    assert (night.status, places(night)) == ("final", {1: 2, 2: 2})


def test_a_correction_carries_through_until_the_next_match_has_begun():
    night = knockout(4)
    next_round(night, 1, 2)
    night.correct(1, 1, SECOND, now=0)
    assert propose(night) == [(2, 4)]
    start(night)
    with pytest.raises(Illegal, match="next match, which began in round 2"):
        night.correct(1, 1, FIRST, now=0)
    night.correct(1, 1, Result.SECOND_BY_FORFEIT, now=0)  # The same player goes through.


def test_correcting_a_final_can_call_for_another_game():
    night = knockout(2, best_of=3)
    next_round(night, 1), next_round(night, 1)
    night.correct(1, 1, SECOND, now=0)
    assert night.status == "running"
    night.correct(1, 1, FIRST, now=0)
    assert night.status == "final"


def test_a_correction_does_not_decide_a_match_under_a_game_in_play():
    night = knockout(2, best_of=3)
    next_round(night, 1), next_round(night, 2)
    propose(night), start(night)
    with pytest.raises(Illegal, match="next game is in play"):
        night.correct(1, 1, SECOND, now=0)


def test_a_seed_wins_nothing_when_the_night_is_finished_early():
    night = knockout(4, final_best_of=5)
    next_round(night, 1, 2), next_round(night, 2)
    night.finish_early(now=0)
    assert places(night) == {1: 1, 2: 1, 3: 3, 4: 3}


@pytest.fixture
def league():
    """It leaves 1, 2, 3 and 4 in that order."""
    night = open_night(4, "round_robin", cut=2)
    for _ in range(3):
        pairs = propose(night)
        next_round(night, *map(min, pairs))
    return night


def test_a_cut_takes_the_best_who_are_there_and_the_rest_keep_their_order(league):
    assert propose(league) == [(1, 2)]
    league.set_attendance(2, "withdrawn")
    assert next_round(league, 3) == [(1, 3)]
    assert list(places(league).items()) == [(3, 1), (1, 2), (2, 3), (4, 4)]
    assert [row.points for row in standings(league)] == [1, 3, 2, 0]


def test_a_league_game_is_corrected_only_if_the_seeds_stay(league):
    propose(league), start(league)

    def reverse(*players):
        (board,) = (b for b in league.up_to(3).boards.values() if set(b.players) == set(players))
        league.correct(board.round, board.number, SECOND if board.result is FIRST else FIRST, 0)

    reverse(3, 4)
    with pytest.raises(Illegal, match="change the seeds"):
        reverse(1, 2)


def test_a_latecomer_joins_no_knockout_that_has_begun(league):
    next_round(league)
    league.check_in(99)
    assert next_round(league, 1) == [(2, 1)]
    assert places(league)[99] > 3


def test_the_organiser_can_go_to_the_knockout_early():
    night = open_night(6, rounds=5, cut=4)
    with pytest.raises(Illegal, match="a round that has been played"):
        night.cut_now(now=0)
    next_round(night, *map(min, propose(night)))
    night.cut_now(now=0), night.cut_now(now=0)
    assert (len(propose(night)), len(night.journal)) == (2, 1)


def test_the_plan_changes_only_for_matches_that_have_not_begun():
    night = open_night(6, rounds=1, cut=4)
    next_round(night, *map(min, propose(night)))
    next_round(night, *map(min, propose(night)))
    with pytest.raises(Illegal, match="match that began in round 2"):
        replan(night, best_of=3)
    with pytest.raises(Illegal, match="number of players in it"):
        replan(night, cut=0)
    replan(night, final_best_of=3, third_place=True)
    assert len(propose(night)) == 2


def test_pairings_cannot_be_swapped_nor_two_seeds_merged():
    night = knockout(3)
    propose(night)
    with pytest.raises(Illegal, match="follow its bracket"):
        night.swap(1, 1, 2, now=0)
    next_round(night, 2)
    with pytest.raises(Illegal, match="Both were in the knockout"):
        merge_players(night, 1, 3)


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"cut": 3}, "top 2, 4, 8 or 16"),
        ({"cut": 2, "best_of": 2}, "best of 1, 3 or 5"),
    ],
)
def test_a_plan_that_makes_no_sense_is_refused(choice, cause):
    with pytest.raises(Malformed, match=cause):
        format_of(FormatChoice(**choice))
