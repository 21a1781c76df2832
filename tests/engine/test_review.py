from random import Random

import pytest

from balance.engine.duel import QUESTIONS, SECRETS, Ask, Duel, Guess, Lock, judge
from balance.engine.duel.bots import choose
from balance.engine.duel.hint import hint
from balance.engine.duel.review import (
    mattered_most,
    review_turns,
    ruled_out_by,
    view_before,
    weakest_turn,
)
from tests.engine import plain_yardstick as plain
from tests.support.reviews import played, seeded_game

ZERO, ONE = (9, 1, 4, 6), (2, 5, 6, 7)
EXAMPLE = [Ask("C", "A"), Ask("BC", "AD"), Ask("D", "B"), Ask("C", "D"), Guess([0, 5, 6, 9])]


def reviewed(moves, one=ONE):
    return review_turns(played(ZERO, one, moves).view(None), range(len(moves)))


@pytest.mark.parametrize("head_start", [None, 0, 1])
def test_judge_gives_every_question_and_a_guess_as_a_plain_calculation_does(head_start):
    for seed in range(4):
        duel = seeded_game(seed, sloppy=True, head_start=head_start)
        seats = [plain.Seat(duel, seat) for seat in (0, 1)]
        for index, move in enumerate(duel.history):
            view, mover = view_before(duel.view(None), index, move.seat), seats[move.seat]
            judged, best = judge(view), mover.best_score()
            (guess,) = {each.move for each in judged} - set(QUESTIONS)
            assert (len(judged), guess.digits in view.possible) == (53, True)
            assert judged == sorted(judged, key=lambda each: -each.score)
            for action, left, exposure, score, mark in judged:
                if is_guess := action == guess:
                    assert (left, exposure) == mover.after_guessing()
                else:
                    assert (left, exposure) == mover.after_asking(action.mine, action.theirs)
                assert score == pytest.approx(plain.score(left, exposure, is_guess))
                assert mark == plain.mark(best - score)
            assert hint(view).action == judged[0].move
            assert judge(view._replace(possible=None)) == judged
            for seat in seats:
                seat.hear(move)


@pytest.mark.slow
@pytest.mark.parametrize(("level", "least"), [("medium", 0.65), ("hard", 0.5)])
def test_whoever_always_makes_its_best_move_beats_the_computer(level, least):
    games, wins = 400, 0
    for seed in range(games):
        rng = Random(seed)
        duel = Duel.in_setup(rng.choice(SECRETS), rng.choice(SECRETS), seed % 2)
        duel = duel.play(0, Lock(duel.secrets[0])).play(1, choose(level, duel.view(1), rng))
        while (seat := duel.turn) is not None:
            view = duel.view(seat)
            duel = duel.play(seat, choose(level, view, rng) if seat else judge(view)[0].move)
        wins += duel.outcome.winners == (0,)
    assert wins / games >= least


def test_a_game_worked_by_hand_has_its_counts_by_whose_cards_they_are():
    counts = [tuple(map(len, turn.after)) for turn in reviewed(EXAMPLE)]
    assert counts == [(294, 126), (64, 96), (46, 46), (8, 8), (8, 7)]


def test_the_mark_ignores_the_opponents_secret():
    one, other = (reviewed([Ask("A", "A")], each)[0] for each in [(8, 1, 5, 6), (9, 1, 4, 6)])
    assert (one.played, one.played.mark) == (other.played, "costly")


def test_a_wasted_move_says_why():
    wrong = Guess([0, 3, 8, 9])
    turns = reviewed([Ask("C", "A"), Ask("A", "C"), None, wrong, Guess(ZERO), wrong])
    reasons = {index: turns[index].reason for index in (1, 2, 4, 5)}
    assert reasons == {1: "known", 2: "timeout", 4: "ruled-out", 5: "ruled-out"}
    assert [ruled_out_by(turns, index) for index in range(6)] == [None] * 4 + [0, 3]
    assert [mattered_most(turns, winner) for winner in (0, 1)] == [0, None]
    assert weakest_turn(turns[:2], [1]) == 1


def test_a_long_shot_that_wins_matters_most_and_is_still_marked_by_its_odds():
    turns = reviewed([Ask("C", "A"), Guess(ZERO)])
    assert (turns[1].reason, mattered_most(turns, winner=1)) == ("ask", 1)
