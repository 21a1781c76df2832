import re
from dataclasses import replace
from random import Random

import pytest

from balance.engine.coop import DECK, Coop, Discard, Match, Options, Sum, Turn
from balance.engine.coop.bots import POLICIES, choose, hint
from balance.engine.coop.bots.prospects import prospects
from balance.engine.coop.bots.reading import OPENING_GOAL, goal_chances
from balance.engine.coop.cards import MARKERS
from balance.engine.errors import Illegal


def dealt(seed, players=2):
    return Coop.dealt(Random(seed).sample(DECK, len(DECK)), 0, Options(players))


def positions(team, seed):
    """Every position of one game, the last included. An illegal move raises."""
    game, rng = dealt(seed, len(team)), Random(seed)
    while (seat := game.turn) is not None:
        yield game
        game = game.play(seat, POLICIES[team[seat]](game.view(seat), rng))
    yield game


def balanced_at(team, seed):
    *_, end = positions(team, seed)
    return end.piles[0] if end.outcome.winners else None


def seen(hand, turns=(), players=2, **changes):
    """Seat 0's view after these (seat, move) pairs, with no regard to whose turn they were."""
    piles, history, laid = list(MARKERS), [], []
    for seat, move in turns:
        history.append(Turn(seat, move, (), tuple(piles)))
        for card, pile in move.laid:
            piles[pile] = card
            laid.append(card)
    view = dealt(0, players).view(0)
    view = view._replace(hand=hand, piles=tuple(piles), laid=tuple(laid), history=tuple(history))
    return view._replace(**changes)


def builds(goal, marker):
    return Sum(MARKERS.index(marker), (marker - goal) % 10, goal)


def likeliest(view):
    chances = goal_chances(view)
    return max(chances, key=chances.get)


@pytest.mark.parametrize("name", POLICIES)
def test_every_policy_plays_legal_moves_to_the_end(name):
    for players in (2, 3, 4):
        *_, end = positions([name, *["random"] * (players - 1)], seed=players)
        assert end.outcome.reason in ("balanced", "out_of_cards")


def test_fewest_merges_piles_and_otherwise_spares_the_deck():
    fewest = POLICIES["fewest"]
    assert fewest(seen((4, 9, 9, 9, 9)), Random(0)) == Sum(2, 9, 4)
    assert fewest(seen((1, 9, 9), piles=(2, 2, 2, 2, 3, 3, 3, 3)), Random(0)) == Discard([1, 9])


def test_aim_converts_a_pile_and_otherwise_keeps_its_goal_card():
    aim = POLICIES["aim-5"]
    assert aim(seen((1, 5, 9, 9, 9), piles=(5, 5, 5, 5, 5, 5, 4, 3)), Random(0)) == Sum(6, 9, 5)
    assert aim(seen((1, 5, 7), piles=(5, 5, 5, 5, 5, 5, 4, 3)), Random(0)) == Discard([1, 7])


def test_the_bot_weighs_every_distinct_result_at_its_lowest_cost():
    for game in list(positions(["aim-5", "random"], seed=1))[:-1]:
        view, cheapest = game.view(game.turn), {}

        def result(move, game=game):
            return *sorted(move.spent), *sorted(game.play(game.turn, move).piles)

        for move in view.moves():
            cheapest[result(move)] = min(move.cost, cheapest.get(result(move), move.cost))
        assert {result(each.move): each.move.cost for each in prospects(view)} == cheapest


def test_the_bot_plays_the_same_whatever_it_cannot_see_or_played_before():
    games = list(positions(["bot", "aim-3"], seed=2))[:-1:2]
    moves = [choose(game.view(0), Random(0)) for game in games]
    for game, move in reversed(list(zip(games, moves, strict=True))):
        mine, theirs = game.hands
        hidden = (theirs + game.deck)[::-1]
        other = replace(game, hands=(mine, hidden[: len(theirs)]), deck=hidden[len(theirs) :])
        assert choose(other.view(0), Random(1)) == move


# These two guard against breakage, well below the figures in docs/bots.md.
@pytest.mark.slow
def test_a_table_of_bots_usually_wins():
    ends = [balanced_at(["bot"] * (2 + seed % 3), seed) for seed in range(45)]
    assert len([end for end in ends if end]) >= 38


@pytest.mark.slow
def test_bots_usually_win_on_a_stubborn_teammates_goal():
    followed = 0
    for seed in range(48):
        goal, team = MARKERS[seed % 8], ["bot"] * (1 + seed % 3)
        team.insert(seed % 2, f"aim-{goal}")
        followed += balanced_at(team, seed) == goal
    assert followed >= 28


def test_the_bot_leads_by_building_its_opening_goal():
    move = choose(seen((1, 3, 4, 6, OPENING_GOAL)), Random(0))
    assert isinstance(move, Sum)
    assert move.top == OPENING_GOAL


@pytest.mark.parametrize("goal", [3, 4])
def test_the_same_hand_builds_whichever_goal_a_teammate_showed(goal):
    view = seen((2, 3, 4, 8, 9), [(1, builds(goal, 1)), (1, builds(goal, 2))])
    assert choose(view, Random(0)).top == goal


def test_followers_do_not_outvote_a_teammate_who_insists():
    turns = [(1, builds(8, 1)), (2, builds(8, 2)), (3, builds(3, 4))]
    turns += [(0, builds(8, 5)), (1, builds(8, 7)), (3, builds(3, 6))]
    assert likeliest(seen((1, 2, 4, 6, 9), turns, players=4)) == 3


def test_one_slip_is_forgiven_and_a_change_of_mind_is_followed():
    hand, threes = (1, 2, 5, 7, 9), [(1, builds(3, marker)) for marker in (1, 2)]
    assert likeliest(seen(hand, [*threes, (1, builds(4, 5))])) == 3
    fours = [(1, builds(4, marker)) for marker in (5, 6, 7)]
    assert likeliest(seen(hand, threes + fours)) == 4


def test_a_turn_that_timed_out_says_nothing():
    view = seen((1, 2, 3, 4, 5), [(1, Match([(8, 7), (8, 7)]))])
    timed_out = view._replace(history=(view.history[0]._replace(timed_out=True),))
    assert goal_chances(timed_out) == goal_chances(view._replace(history=()))
    assert goal_chances(view)[8] < goal_chances(timed_out)[8] / 2


def test_the_bot_leaves_a_goal_that_the_count_rules_out():
    view = seen((2, 3, 4, 4, 6), [(1, builds(3, 1)), (1, builds(3, 2))])
    assert choose(view, Random(0)).top == 3
    short = view._replace(discards=(3, 3, 3, 3))
    assert 3 not in goal_chances(short)
    assert int(re.match(r"Aim for (\d)s", hint(short).reason)[1]) in short.targets()


def test_the_bot_takes_a_win_on_a_goal_that_nobody_showed():
    view = seen((2, 3, 8, 8, 8), piles=(2, 2, 2, 2, 2, 2, 2, 5))
    assert hint(view) == (Sum(7, 3, 2), "This turns the last pile to 2 and wins the game.")


def test_a_hint_admits_to_covering_the_goal():
    turns = [(1, builds(3, marker)) for marker in (2, 4, 5, 7)]
    move, reason = hint(seen((6, 7, 9, 9, 9), turns, piles=(1, 3, 3, 3, 3, 3, 3, 3), deck=16))
    assert isinstance(move, Sum)
    assert reason == "Aim for 3s: this gives up one pile of 3, but discards no deck cards."


def test_a_hint_admits_a_lost_game():
    view = seen((1, 2, 3, 4, 5), deck=0)
    assert view.hopeless
    assert hint(view).action in view.moves()
    assert hint(view).reason == "By the count, no move leaves a way to win."


def test_a_hint_is_the_bots_move_with_a_short_true_reason():
    checked = set()
    for seed, other in enumerate(["bot", "aim-2", "random", "aim-6"]):
        for game in list(positions(["bot", other], seed))[:-1]:
            view = game.view(game.turn)
            move, reason = hint(view)
            assert move == choose(view, Random(seed))
            assert len(reason) <= 90
            after, kept = game.play(game.turn, move), list(view.hand)
            for card in move.spent:
                kept.remove(card)
            if said := re.search(r"the (\d) on top, (\d) pile", reason):
                assert (move.top, after.piles.count(move.top)) == (int(said[1]), int(said[2]))
                checked.add("builds")
            if said := re.search(r"discards (\w+) deck", reason):
                assert said[1] == str(len(after.history[-1].burned) or "no")
                checked.add("price")
            if said := re.search(r"keeps (\d) \+ (\d) ready for a pile of (\d)", reason):
                under, top, value = map(int, said.groups())
                later = view._replace(hand=tuple(kept), piles=after.piles)
                assert Sum(after.piles.index(value), under, top) in later.moves()
                checked.add("ready")
            if said := re.search(r"wastes no (\d)", reason):
                assert int(said[1]) not in move.spent
                checked.add("thrift")
    assert checked == {"builds", "price", "ready", "thrift"}


def test_only_the_seat_to_move_gets_a_hint():
    start, *_, end = positions(["random", "random"], seed=0)
    for view in (start.view(1), start.view(None), end.view(0), end.view(None)):
        with pytest.raises(Illegal):
            hint(view)
