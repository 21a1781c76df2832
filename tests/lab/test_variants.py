"""Other decks, piles and hands, against brute force."""

from collections import Counter
from fractions import Fraction

import pytest

from balance.engine.coop import actions
from balance.lab import enumeration
from balance.lab.chain import Chain
from balance.lab.collisions import no_collision
from balance.lab.enumeration import count_pile_states
from balance.lab.hands import against_random_piles, against_the_opening
from balance.lab.setting import Setting, each_value
from balance.lab.transitions import transition_table
from tests.lab import brute_force

UNEVEN = (1, 4, 2, 1, 6, 1, 3, 2, 5)
SMALL_SETTINGS = [
    Setting(each_value(4), piles=3, hand=3),
    Setting(each_value(2), piles=2, hand=5),
    Setting(each_value(1), piles=4, hand=4),
    Setting(None, piles=3, hand=3),
    Setting(UNEVEN, piles=4, hand=2),
    Setting((1, 1, 1, 3, 1, 1, 2, 1, 3), piles=10, hand=3),
]
every_setting = pytest.mark.parametrize("setting", SMALL_SETTINGS, ids=str)


def close_to(table):
    return {key: pytest.approx(dict(row), abs=1e-12, rel=0) for key, row in table.items()}


@pytest.mark.parametrize("draws", [(1, 1, 1), (1, 1, 2), (3, 4, 4), (5, 2, 3), (2, 2, 9)])
def test_collisions(draws):
    hand, piles, values = draws
    ways = brute_force.count_without_collision(*draws)
    assert no_collision(*draws) == Fraction(ways, values ** (hand + piles))


@every_setting
def test_hands(setting):
    piles = brute_force.draws(setting.copies, setting.piles)
    expected = brute_force.hand_distributions(setting.copies, setting.hand, piles)
    assert against_random_piles(setting) == close_to(expected)


@every_setting
def test_the_opening(setting):
    markers = {tuple(range(1, min(setting.piles, 9) + 1)): 1}
    expected = brute_force.hand_distributions(
        setting.copies, setting.hand, markers, from_the_deck=False
    )
    assert against_the_opening(setting) == close_to(expected)


@every_setting
def test_pile_states(setting):
    states = brute_force.pile_states(setting.copies, setting.piles)
    assert count_pile_states(setting) == {d: len(found) for d, found in states.items()}


@every_setting
def test_transitions_and_their_chain(setting, monkeypatch):
    monkeypatch.setattr(actions, "MARKERS", setting.opening)  # The engine checks pile numbers.
    expected = brute_force.transitions(setting.copies, setting.piles, setting.hand)
    by_move = {d: Counter(down=0, stay=0, discard1=0, discard2=0) for d in expected}
    by_value = {d: Counter() for d in expected}
    for distinct, chances in expected.items():
        for (move, cost), chance in chances.items():
            by_move[distinct][move] += chance
            if cost:
                by_value[distinct][cost] += chance
    table = transition_table(setting)
    assert {d: row.by_move() for d, row in table.items()} == close_to(by_move)
    assert {d: row.discard_values for d, row in table.items()} == close_to(by_value)

    start, chain = min(setting.piles, 9), Chain.of(setting, cards=41)
    wins = {cards: brute_force.win_chance(expected, start, cards) for cards in range(42)}
    assert chain.win_by_cards() == pytest.approx(wins, abs=1e-12)
    assert chain.endings().win == pytest.approx(wins[41], abs=1e-12)
    assert sum(chain.endings().ends) == pytest.approx(1)


def test_splitting_the_work_into_blocks_changes_nothing(monkeypatch):
    setting = Setting(UNEVEN, piles=5, hand=2)
    whole = against_random_piles(setting)
    monkeypatch.setattr(enumeration, "_CELLS_A_BLOCK", 100)
    assert against_random_piles(setting) == close_to(whole)


def test_the_chain_starts_with_the_deck_or_the_standard_cards(figures):
    for deck, cards in {"4": 36, "1,4,2,1,6,1,3,2,5": 25, "infinite": 90}.items():
        assert figures(f"markov --piles 3 --copies {deck}")["start"] == {"d": 3, "cards": cards}
