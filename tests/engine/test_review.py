from dataclasses import replace

import pytest

from balance.engine.duel import QUESTIONS, SECRETS, Ask, Duel, Guess
from balance.engine.duel.bots.position import Position
from balance.engine.duel.hint import advised_move
from balance.engine.duel.judging import Alternatives
from balance.engine.duel.review import Knowledge, lesson, mattered_most, review_turns, ruled_out_by
from tests.engine.plain_rules import weigh
from tests.support.reviews import played, seeded_game

ZERO, ONE = (9, 1, 4, 6), (2, 5, 6, 7)
EXAMPLE = [Ask("C", "A"), Ask("BC", "AD"), Ask("D", "B"), Ask("C", "D"), Guess([0, 5, 6, 9])]


def reviewed(moves, one=ONE):
    return review_turns(Knowledge([ZERO, one]), played(ZERO, one, moves).history)[0]


def views(duel):
    for index, move in enumerate(duel.history):
        yield replace(duel, history=duel.history[:index], outcome=None).view(move.seat)


def test_a_game_worked_by_hand_has_its_counts_by_whose_cards_they_are():
    counts = [tuple(map(len, turn.after)) for turn in reviewed(EXAMPLE)]
    assert counts == [(294, 126), (64, 96), (46, 46), (8, 8), (8, 7)]


def test_what_is_carried_from_turn_to_turn_is_what_a_replay_gives():
    for seed in range(10):
        duel = seeded_game(seed, sloppy=True)
        knowledge = Knowledge(duel.secrets)
        for move, view in zip(duel.history, views(duel), strict=True):
            assert knowledge.position(move.seat) == Position.seen_in(view)
            knowledge = knowledge.after(move)


def test_what_was_expected_is_the_average_over_what_could_have_been():
    (turn,) = reviewed([Ask("C", "A")])
    answers = [weigh(ZERO, "C", other, "A") for other in SECRETS]
    assert turn.played.left == round(sum(map(answers.count, answers)) / 384)


def test_the_mark_ignores_the_opponents_secret_and_luck_follows_it():
    one, other = (reviewed([Ask("A", "A")], each)[0] for each in [(8, 1, 5, 6), (9, 1, 4, 6)])
    assert (one.verdict, one.verdict.mark) == (other.verdict, "costly")
    assert (one.luck, other.luck) == ("even", "lucky")


@pytest.mark.slow
def test_the_advised_move_is_always_good_and_so_is_a_move_named_as_better():
    for seed in range(40):
        for view in views(seeded_game(seed, sloppy=seed % 2)):
            options = Alternatives(Position.seen_in(view))
            assert options.verdict(options.of(advised_move(view).move)).mark == "good"
            for question in QUESTIONS:
                if better := options.verdict(options.of(question)).better:
                    assert options.verdict(better).mark != "costly"


def test_guesses_that_fit_are_not_ranked():
    duel = Duel.between(ZERO, ONE)
    for move in EXAMPLE[:4]:
        duel = duel.play(duel.turn, move)
    fitting = duel.view(0).possible
    assert {reviewed([*EXAMPLE[:4], Guess(each)])[-1].verdict.mark for each in fitting} == {"good"}


def test_a_wasted_move_is_costly_has_no_luck_and_never_matters_most():
    wrong = Guess([0, 3, 8, 9])
    turns = reviewed([Ask("C", "A"), Ask("A", "C"), None, wrong, Guess(ZERO), wrong])
    for index in (1, 2, 4, 5):
        assert (turns[index].verdict.mark, turns[index].luck) == ("costly", None)
    assert [ruled_out_by(turns, index) for index in range(6)] == [None] * 4 + [0, 3]
    assert [mattered_most(turns, winner) for winner in (0, 1, None)] == [0, None, 0]
    assert lesson(turns[:2], [1]) == 1
    assert lesson(turns[:2], [0]) is None


def test_a_long_shot_is_never_good_and_if_it_wins_it_matters_and_nothing_was_better():
    assert reviewed([Guess(ZERO)])[0].verdict.reason == "ask"
    turns = reviewed([Ask("C", "A"), Guess(ZERO)])
    assert (turns[1].verdict, mattered_most(turns, winner=1)) == (("fine", None, None), 1)


def test_a_long_shot_beats_no_open_question_and_loses_to_the_advised_one():
    seen = 0
    for seed in range(6):
        for view in views(seeded_game(seed, sloppy=False)):
            options = Alternatives(Position.seen_in(view))
            if (guess := options.guess).long_shot:
                seen += 1
                assert options.why_better(options.advised, guess) == "ask"
                for asked in map(options.of, QUESTIONS):
                    assert asked.wasted or options.why_better(guess, asked) is None
    assert seen
