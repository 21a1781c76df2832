"""Beginner, and how far apart the lower levels are for those who play like people."""

from dataclasses import replace
from random import Random

import pytest

from balance.arena.duel import people
from balance.arena.duel.match import DuelMatch, play_match
from balance.engine.duel import SECRETS, Ask, Asked, Duel, Guess, Guessed, Options
from balance.engine.duel.bots import beginner, choose
from balance.engine.duel.hint import hint
from tests.support.ladder import game_between, positions_between

GAMES = 1000
CLEAR_STEP = 0.07
"""Over three standard errors of the difference between two shares of that many games."""


def share_won(person, level):
    games = play_match(DuelMatch((person, level), GAMES, seed=7), workers=1)
    return sum(game.winner == 0 for game in games) / GAMES


def test_one_card_facts_beat_beginner_most_of_the_time_but_not_always():
    assert 0.65 <= share_won("one-card", "beginner") <= 0.85


@pytest.mark.parametrize("person", ["one-card", "list-watcher"])
def test_each_level_is_a_clear_step(person):
    first, second, third = (share_won(person, level) for level in ("beginner", "easy", "medium"))
    assert first - second > CLEAR_STEP
    assert second - third > CLEAR_STEP


def test_beginner_mostly_weighs_single_cards_and_never_repeats_a_guess():
    sizes = []
    for seed in range(100):
        own = [m for m in game_between("one-card", "beginner", seed).history if m.seat == 1]
        sizes += [len(move.mine) for move in own if isinstance(move, Asked)]
        guesses = [move.digits for move in own if isinstance(move, Guessed)]
        assert len(set(guesses)) == len(guesses)
    assert 0.75 < sizes.count(1) / len(sizes) < 0.95


def test_beginner_keeps_the_latest_answers_and_two_in_three_of_its_own():
    duel = Duel.between([9, 1, 4, 6], [2, 5, 6, 7])
    for mine, theirs in ["AA", "AB", "AC", "AD", "BA", "BB", "BC", "BD", "CA", "CB"]:
        duel = duel.play(duel.turn, Ask(mine, theirs))
    kept = beginner.remembered(duel.view(0))
    assert [duel.history.index(move) for move in kept] == [0, 2, 6, 7, 8, 9]


def test_beginner_wins_in_the_end_against_someone_who_never_guesses():
    for seed in range(100):
        rng = Random(seed)
        duel = Duel.between(*rng.choices(SECRETS, k=2))
        while (seat := duel.turn) is not None:
            move = choose("beginner", duel.view(1), rng) if seat else Ask("A", "A")
            duel = duel.play(seat, move)
        assert duel.outcome.winners == (1,)


def test_one_card_learns_nothing_from_pairs():
    start = Duel.between([9, 1, 4, 6], [2, 5, 6, 7]).play(0, Ask("C", "A"))
    after_a_pair = start.play(1, Ask("AB", "CD"))
    assert people.one_card(after_a_pair.view(0)) == people.one_card(start.time_out(1).view(0))
    assert {len(ask.mine) for ask in people.one_card(after_a_pair.view(0))} == {1}


@pytest.mark.parametrize("choices", [beginner.choices, people.one_card, people.list_watcher])
def test_they_choose_the_same_without_the_helper(choices):
    for seed in range(10):
        for duel in list(positions_between("list-watcher", "beginner", seed))[:-1]:
            unhelped = replace(duel, options=Options(helper=False))
            chances = choices(duel.view(duel.turn))
            assert chances == choices(unhelped.view(duel.turn))
            assert sum(chances.values()) == pytest.approx(1)


def test_a_hint_against_beginner_is_of_use_whatever_it_has_forgotten():
    for seed in range(10):
        for duel in positions_between("one-card", "beginner", seed):
            if duel.turn == 0:
                view = duel.view(0)
                if isinstance(move := hint(view).action, Guess):
                    assert move.digits in view.possible
                else:
                    assert move not in view.known_answers()
