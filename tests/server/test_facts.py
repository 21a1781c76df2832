"""What a tap on a fact crosses out, and when the table says that the opponent is close."""

from itertools import combinations, permutations

import pytest

from balance.engine.duel import Answer, Asked
from balance.server.web.games.duel.facts import fact_row
from balance.server.web.games.duel.perspective import Side, _read_turn, danger

SECRETS = [digits for digits in permutations(range(10), 4) if sum(digits) == 20]
PANS = ["".join(cards) for size in (1, 2) for cards in combinations("ABCD", size)]


def weight(cards, secret):
    return sum(secret["ABCD".index(card)] for card in cards)


def marks_of(secret):
    digits = {f"{card}{digit}" for card, digit in zip("ABCD", secret, strict=True)}
    return digits | {"".join(map(str, sorted(secret)))}


@pytest.mark.parametrize("cards", PANS)
def test_a_fact_rules_out_exactly_what_no_secret_with_that_answer_has(cards):
    every_mark = set().union(*map(marks_of, SECRETS))
    far = Side("far", 1, "Sam", False, None)
    for own in {weight(cards, secret): secret for secret in SECRETS}.values():
        still_open = {}
        for theirs in SECRETS:
            answer = Answer.of(weight(cards, own), weight(cards, theirs))
            still_open.setdefault(answer, set()).update(marks_of(theirs))
        for answer, marks in still_open.items():
            near = Side("near", 0, "Ana", True, own)
            *_, values = fact_row(_read_turn(1, Asked(0, cards, cards, answer), near, far))
            assert set(values["rules_out"].split()) == every_mark - marks


@pytest.mark.parametrize(
    ("least", "most", "expected"),
    [(384, 384, "far"), (7, 324, "far"), (25, 25, "far"), (6, 90, "maybe"), (24, 24, "close")],
)
def test_they_are_close_only_if_they_are_for_any_cards_that_they_hold(least, most, expected):
    assert danger(least, most) == expected
