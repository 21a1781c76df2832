from itertools import permutations
from random import Random

import pytest

from balance.engine import Illegal, Malformed
from balance.engine.catalog import GAMES
from balance.engine.daily.rules import HANDS, PAR, Puzzle
from balance.engine.duel import QUESTIONS, SECRETS, Ask, Guess, Resign
from balance.engine.duel.secrets import DIGIT_SETS
from tests.engine.plain_rules import weigh

DAILY = GAMES["daily"]


def answers(cards, secret, questions=QUESTIONS):
    return tuple(weigh(cards, each.mine, secret, each.theirs) for each in questions)


def test_the_six_hands_are_those_that_tell_all_secrets_apart():
    telling = [cards for cards in DIGIT_SETS if len({answers(cards, s) for s in SECRETS}) == 384]
    assert telling == list(HANDS)


def test_a_deal_has_one_of_them_in_any_order_and_any_secret():
    deals = [DAILY.deal({}, Random(seed)) for seed in range(4000)]
    assert {tuple(d["secret"]) for d in deals} == {p for hand in HANDS for p in permutations(hand)}
    assert {tuple(d["solution"]) for d in deals} == set(SECRETS)


def test_par_is_what_the_most_even_split_takes():
    def total_turns(secrets):
        if len(secrets) <= 2:  # They are guessed, one after the other.
            return 2 * len(secrets) - 1
        splits = []
        for index in range(len(QUESTIONS)):
            parts = {}
            for each in secrets:
                parts.setdefault(each[index], []).append(each)
            splits.append(parts.values())
        best = min(splits, key=lambda parts: sum(len(part) ** 2 for part in parts))
        return len(secrets) + sum(map(total_turns, best))

    mean = total_turns([answers(HANDS[0], secret) for secret in SECRETS]) / 384
    assert PAR - 0.3 < mean < PAR


def test_the_twelfth_turn_is_the_last_and_can_still_win():
    puzzle = Puzzle((2, 5, 6, 7), (0, 3, 8, 9))
    for _ in range(11):
        puzzle = puzzle.play(0, Ask("A", "A"))
    assert puzzle.view(0).to_json()["solution"] is None
    ends = [puzzle.play(0, last) for last in (Guess((0, 3, 8, 9)), Ask("A", "B"), Resign())]
    assert [(end.view(0).solved, end.view(0).turns_left) for end in ends] == [
        *((True, 0), (False, 0), (False, 1))
    ]
    with pytest.raises(Illegal, match="over"):
        ends[1].play(0, Guess((0, 3, 8, 9)))


def test_the_counts_follow_the_answers_and_the_misses():
    puzzle = Puzzle((2, 5, 6, 7), (0, 3, 8, 9))
    for action in (Ask("A", "A"), Ask("A", "A"), Guess((0, 3, 9, 8)), Guess((0, 3, 8, 9))):
        puzzle = puzzle.play(0, action)
    low = sum(secret[0] < 2 for secret in SECRETS)
    assert puzzle.view(0).possible_counts() == [384, low, low, low - 1, 1]


@pytest.mark.parametrize("day", ["20261225", "2026-W52-5", "2026-02-30", "", 5, True, []])
def test_a_day_has_one_spelling(day):
    with pytest.raises(Malformed, match="day must be a date"):
        DAILY.complete_options({"day": day})
