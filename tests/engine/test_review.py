import pytest

from balance.engine import Illegal
from balance.engine.duel import SECRETS, Ask, Duel, Guess, Resign
from balance.engine.duel.review import race_chance, review_turn, turning_point
from tests.engine.plain_rules import weigh

ZERO, ONE = (9, 1, 4, 6), (2, 5, 6, 7)
EXAMPLE = [Ask("C", "A"), Ask("BC", "AD"), Ask("D", "B"), Ask("C", "D"), Guess([0, 5, 6, 9])]


def reviewed(moves, one=ONE):
    duel = Duel.between(ZERO, one)
    for move in moves:
        duel = duel.play(duel.turn, move)
    ended = (duel if duel.outcome else duel.play(0, Resign())).view(None)
    return [review_turn(ended, index) for index in range(len(moves))]


def test_the_worked_example_has_its_true_counts_and_trades():
    turns = reviewed(EXAMPLE)
    assert [turn.after for turn in turns] == [(126, 294), (96, 64), (46, 46), (8, 8), (7, 8)]
    assert [turn.trade for turn in turns] == ["won", "won", "won", "even", "slight"]
    assert turning_point(turns, winner=0) == 0
    assert turning_point(turns, winner=1) == 1
    assert turning_point(turns, winner=None) is None
    assert turning_point(reviewed([*EXAMPLE[:4], Guess(ONE)]), winner=0) == 4


def test_what_was_expected_is_the_average_over_what_could_have_been():
    (turn,) = reviewed([Ask("C", "A")])
    answers = [weigh(ZERO, "C", other, "A") for other in SECRETS]
    assert turn.played.expected_left == pytest.approx(sum(map(answers.count, answers)) / 384)


def test_nobody_is_expected_to_know_less_after_a_question():
    for turn in reviewed(EXAMPLE[:4]):
        assert turn.played.expected_left < turn.before[turn.move.seat]
        assert turn.expected_for_other < turn.before[1 - turn.move.seat]


def test_skill_ignores_the_opponents_secret_and_luck_averages_to_nothing():
    turns = [reviewed([Ask("A", "A")], one)[0] for one in [(8, 1, 5, 6), (1, 8, 5, 6)]]
    assert len({(turn.played, turn.best) for turn in turns}) == 1
    assert turns[0].cost > 0
    assert (turns[0].trade, turns[0].luck < 0, turns[1].luck > 0) == ("lost", True, True)

    duel = Duel.between(ZERO, ONE)
    for move in EXAMPLE[:4]:
        duel = duel.play(duel.turn, move)
    candidates = list(duel.view(0).possible)
    for move in (Ask("AB", "AC"), Guess(candidates[0])):
        lucks = [reviewed([*EXAMPLE[:4], move], one)[-1].luck for one in candidates]
        assert sum(lucks) == pytest.approx(0)
        assert max(lucks) > 0.01


def test_a_repeated_question_is_wasted_and_has_no_luck():
    first, again = reviewed([Ask("C", "A"), Ask("A", "C")])
    assert (first.wasted, again.wasted, again.luck) == (False, True, 0)


def test_the_race_chance_counts_who_would_guess_right_first():
    for movers, others in [(1, 1), (2, 1), (3, 7), (7, 3), (5, 5)]:
        wins = sum(mine <= theirs for mine in range(movers) for theirs in range(others))
        assert race_chance(movers, others) == pytest.approx(wins / (movers * others))


def test_a_wild_guess_that_wins_is_luck_and_the_turning_point_and_a_miss_is_neither():
    turns = reviewed([Ask("C", "A"), Guess(ZERO)])
    assert (turns[1].luck > 0.5, turning_point(turns, winner=1)) == (True, 1)
    assert turning_point(reviewed([Guess(ZERO), Guess(ONE)]), winner=1) is None


def test_a_game_in_play_cannot_be_reviewed():
    with pytest.raises(Illegal, match="once it is over"):
        review_turn(Duel.between(ZERO, ONE).play(0, Ask("A", "A")).view(0), 0)
