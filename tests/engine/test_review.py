import pytest

from balance.engine import Illegal
from balance.engine.duel import SECRETS, Ask, Duel, Guess, Resign
from balance.engine.duel.review import review_turn, turning_point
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
    assert [turn.trade for turn in turns] == ["won", "won", "won", "even", "even"]
    assert turning_point(turns, winner=0) == 0
    assert turning_point(turns, winner=1) == 1
    assert turning_point(turns, winner=None) is None


def test_what_was_expected_is_the_average_over_what_could_have_been():
    (turn,) = reviewed([Ask("C", "A")])
    answers = [weigh(ZERO, "C", other, "A") for other in SECRETS]
    assert turn.played.expected_left == pytest.approx(sum(map(answers.count, answers)) / 384)


def test_skill_ignores_the_opponents_secret_and_luck_does_not():
    (lucky,), (unlucky,) = (reviewed([Ask("A", "A")], one) for one in [(9, 2, 3, 6), (8, 1, 5, 6)])
    (usual,) = reviewed([Ask("A", "A")], ONE)
    assert (lucky.played, lucky.best) == (unlucky.played, unlucky.best)
    assert lucky.cost == unlucky.cost > 0.03
    assert (unlucky.luck, unlucky.trade) == ("bad", "lost")
    assert usual.luck == "good"


def test_a_wild_guess_that_wins_is_luck_a_mistake_and_the_turning_point():
    turns = reviewed([Ask("C", "A"), Guess(ZERO)])
    assert (turns[1].luck, turning_point(turns, winner=1)) == ("good", 1)
    assert turns[1].cost > 0.03


def test_a_game_in_play_cannot_be_reviewed():
    with pytest.raises(Illegal, match="once it is over"):
        review_turn(Duel.between(ZERO, ONE).play(0, Ask("A", "A")).view(0), 0)
