"""The Balance against its rules, written out a second time as plainly as they read."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from balance.engine import Illegal, Malformed, NotYourTurn
from balance.engine.catalog import GAMES
from balance.engine.coop import DECK, Concede, Coop, Discard, Match, MatchDiscard, Options, Sum
from balance.engine.coop.counting import most_turns
from tests.support.coop import TO_FIVES, stacked, winning_deck

CARDS, PILES = range(1, 10), range(8)
EVERY_MOVE = [
    *(Sum(*each) for each in product(PILES, CARDS, CARDS)),
    *(Match(each) for each in product(product(CARDS, PILES), repeat=2)),
    *(MatchDiscard(*each) for each in product(CARDS, PILES, CARDS)),
    *(Discard(each) for each in product(CARDS, CARDS)),
]


def plainly(action, hand, piles, deck):
    """The hand, piles, deck and burned cards after an action in JSON, or None if it is illegal."""
    hand, piles, deck, burn = list(hand), list(piles), list(deck), 0
    if action["type"] == "sum":
        spent = [action["under"], action["top"]]
        fits = sum(spent) % 10 == piles[action["pile"]]
        piles[action["pile"]] = action["top"]
    elif action["type"] == "match":
        spent = [play["card"] for play in action["plays"]]
        fits = all(play["card"] == piles[play["pile"]] for play in action["plays"])
    elif action["type"] == "match_discard":
        spent, burn = [action["card"], action["discard"]], action["discard"]
        fits = action["card"] == piles[action["pile"]]
    else:
        spent, burn, fits = action["cards"], sum(action["cards"]), True
    if not fits or any(spent.count(card) > hand.count(card) for card in spent):
        return None
    for card in spent:
        hand.remove(card)
    burned = [deck.pop(0) for _ in range(burn) if deck]
    while len(hand) < 5 and deck:
        hand.append(deck.pop(0))
    return sorted(hand), piles, deck, burned


def random_game(seed):
    """Yields each position. Free moves are preferred, so that games are long."""
    rng = Random(seed)
    players = 2 + seed % 3
    game = Coop.dealt(rng.sample(DECK, 90), rng.randrange(players), Options(players))
    yield game
    while game.turn is not None:
        moves = game.view(game.turn).moves()
        game = game.play(game.turn, min(rng.choices(moves, k=4), key=lambda move: move.cost))
        yield game


def holding(*hand, **changes):
    return replace(Coop.dealt(stacked(hand)), **changes)


@pytest.mark.parametrize("seed", range(30))
def test_each_turn_does_what_the_rules_say_and_loses_no_card(seed):
    before, *positions = random_game(seed)
    for after in positions:
        seat, turn = before.turn, after.history[-1]
        expected = plainly(turn.move.to_json(), before.hands[seat], before.piles, before.deck)
        actual = after.hands[seat], after.piles, after.deck, turn.burned
        assert tuple(map(list, actual)) == expected
        everywhere = sum(after.hands, after.deck + after.laid + after.discards)
        assert Counter(everywhere) == Counter(DECK)
        following = (seat + 1) % len(after.hands)
        ended = len(set(after.piles)) == 1 or len(after.hands[following]) < 2
        assert after.turn == (None if ended else following)
        before = after


@pytest.mark.parametrize("seed", range(3))
def test_the_moves_accepted_and_the_moves_listed_are_the_legal_ones(seed):
    def unordered(move):
        return move.type, move if isinstance(move, Sum) else (
            *sorted(move.laid),
            *sorted(move.thrown),
        )

    for game in list(random_game(seed))[:-1:8]:
        seat = game.turn
        legal = [m for m in EVERY_MOVE if plainly(m.to_json(), game.hands[seat], game.piles, [])]
        for move in EVERY_MOVE:
            if move in legal:
                game.play(seat, move)
            else:
                with pytest.raises(Illegal):
                    game.play(seat, move)
        listed = Counter(map(unordered, game.view(seat).moves()))
        assert listed == Counter(set(map(unordered, legal)))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Sum(0, 4, 9), "4 + 9 is 13, which counts as 3, and that pile shows 1."),
        (Sum(0, 1, 4), "1 + 4 is 5, and that pile shows 1."),
        (Sum(0, 1, 9), "1 + 9 is 10, which fits no pile."),
        (Match([(5, 4), (4, 4)]), "Your 4 does not match that pile, which shows 5."),
        (Discard([4, 4]), "You hold only one 4."),
        (MatchDiscard(5, 4, 2), "You hold no 2."),
    ],
)
def test_an_illegal_move_gets_its_reason(move, reason):
    with pytest.raises(Illegal) as refusal:
        holding(1, 4, 5, 5, 9).play(0, move)
    assert str(refusal.value) == reason


@pytest.mark.parametrize(
    "action",
    [
        {"type": "sum", "pile": 8, "under": 4, "top": 9},
        {"type": "sum", "pile": -1, "under": 4, "top": 4},
        {"type": "sum", "pile": True, "under": 4, "top": 8},
        {"type": "sum", "pile": 2, "under": 4},
        {"type": "match", "plays": [{"card": 5, "pile": 4}]},
        {"type": "match", "plays": [5, 5]},
        {"type": "match_discard", "card": 5.0, "pile": 4, "discard": 1},
        {"type": "discard", "cards": [0, 1]},
        {"type": "discard", "cards": "12"},
        {"type": "resign"},
    ],
)
def test_an_unreadable_action_is_malformed(action):
    with pytest.raises(Malformed):
        GAMES["coop"].parse_action(action)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_equal_piles_win_for_everyone_and_markers_count(players):
    game = Coop.dealt(winning_deck(players), 0, Options(players))
    with pytest.raises(NotYourTurn):
        game.play(1, TO_FIVES[1])
    for move in TO_FIVES:
        game = game.play(game.turn, move)
    assert (game.outcome.winners, game.view(None).won) == (tuple(range(players)), True)


def test_a_win_with_the_last_cards_comes_before_the_loss():
    game = holding(hands=((5, 8), (1,)), deck=(), piles=(5, 5, 3, 5, 5, 5, 5, 5))
    assert game.play(0, Sum(2, 8, 5)).outcome.reason == "balanced"
    assert game.play(0, Sum(2, 5, 8)).outcome.reason == "out_of_cards"


@pytest.mark.parametrize(
    ("hand", "played"),
    [
        ((1, 4, 9, 9, 9), Match([(1, 0), (4, 3)])),
        ((4, 9, 9, 9, 9), MatchDiscard(4, 3, 9)),
        ((9, 9, 9, 9, 9), Discard([9, 9])),
    ],
)
def test_running_out_of_time_changes_no_pile_and_spares_the_deck(hand, played):
    last = holding(*hand).time_out(0).history[-1]
    assert (last.move, last.to_json()["timed_out"]) == (played, True)


@pytest.mark.parametrize(("players", "turns"), [(2, 44), (3, 44), (4, 43)])
def test_the_longest_game(players, turns):
    assert most_turns(90 - 5 * players, [5] * players, 0) == turns


def test_a_game_can_be_conceded_only_once_the_count_rules_out_every_target():
    game = holding(hands=((5, 5, 8, 9), (1, 1, 2)), deck=(), piles=(5, 5, 3, 4, 5, 5, 5, 5))
    assert game.view(None).targets() == (5,)
    with pytest.raises(Illegal, match="can still be won"):
        game.play(1, Concede())
    for lost in (replace(game, discards=(5,) * 9), replace(game, hands=((5, 5, 8, 9), (1,)))):
        assert lost.view(1).to_json()["can_concede"]
        assert lost.play(1, Concede()).view(0).won is False


def test_no_target_is_ruled_out_while_some_line_of_play_reaches_it():
    @cache
    def reachable(game):
        if game.outcome:
            return frozenset(game.piles[:1] if game.outcome.winners else ())
        after = (game.play(game.turn, move) for move in game.view(game.turn).moves())
        forgetful = {replace(g, history=(), first=g.turn or 0, laid=(), discards=()) for g in after}
        return frozenset().union(*map(reachable, forgetful))

    rng, winnable, hopeless = Random(0), 0, 0
    for _ in range(100):
        cards = rng.choices([2, 3, 5, 5, 7, 8], k=rng.randrange(4, 7))
        piles = (*rng.choices([2, 3, 5, 8], k=2), *[5] * 6)
        gone = tuple((Counter(DECK) - Counter(cards)).elements())
        hands = tuple(sorted(cards[:2])), tuple(sorted(cards[2:4]))
        game = holding(hands=hands, deck=tuple(cards[4:]), piles=piles, discards=gone)
        assert reachable(game) <= set(game.view(None).targets())
        winnable += bool(reachable(game))
        hopeless += game.view(None).hopeless
    assert min(winnable, hopeless) >= 5


def test_a_view_holds_other_hands_and_the_deck_only_at_the_end():
    *_, last_turn, end = random_game(0)
    for seat in (0, 1, None):
        seen = last_turn.view(seat).to_json()
        assert (seen["hands"], seen["shuffle"], seen["hand"] is None) == (None, None, seat is None)
        assert end.view(seat).hands == end.hands


def test_the_helper_counts_the_cards_that_a_seat_has_not_seen():
    for game in random_game(4):
        unseen = Counter(sum(game.hands[1:], game.deck))
        assert game.view(0).unseen() == {value: unseen[value] for value in CARDS}
    forbidden = Coop.dealt(DECK, options=Options(helper=False)).view(0).to_json()
    assert (forbidden["unseen"], forbidden["targets"]) == (None, None)
