"""The analysis the slow way: card by card, with the engine's own list of legal moves."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from balance.engine.coop.actions import Sum
from balance.engine.coop.moves import legal_moves

VALUES = range(1, 10)


@cache
def draws(copies, size, gone=()):
    """The chance of each sorted draw, one card after another. No copies is an infinite deck."""
    if not size:
        return {(): 1.0}
    chances = defaultdict(float)
    for drawn, chance in draws(copies, size - 1, gone).items():
        left = [copies[v - 1] - (gone + drawn).count(v) if copies else 1 for v in VALUES]
        for value, count in zip(VALUES, left, strict=True):
            if count:
                chances[tuple(sorted((*drawn, value)))] += chance * count / sum(left)
    return chances


def hand_distributions(copies, hand_size, piles_and_chances, *, from_the_deck=True):
    totals = defaultdict(Counter)
    for piles, pile_chance in piles_and_chances.items():
        for hand, chance in draws(copies, hand_size, piles if from_the_deck else ()).items():
            pairs = sum((a + b) % 10 in piles for a, b in combinations(hand, 2))
            matches = sum(card in piles for card in hand)
            discards = 0 if pairs else max(0, 2 - matches)
            unmatched = [card for card in hand if card not in piles]
            for name, value in {
                "sum_pairs": pairs,
                "matches": matches,
                "discards": discards,
                "discard_value": sum(hand[:discards]),
                "discard_value_legal": sum(unmatched[:discards]),
            }.items():
                totals[name][value] += pile_chance * chance
    return totals


def pile_states(copies, piles):
    states = defaultdict(list)
    for state in combinations_with_replacement(VALUES, piles):
        if not copies or all(state.count(v) <= copies[v - 1] for v in state):
            states[len(set(state))].append(state)
    return states


@cache
def best_move(hand, piles):
    """Its name, and the value that it discards."""

    def rank(move):
        after = list(piles)
        if isinstance(move, Sum):
            after[move.pile] = move.top
        return len(set(after)), len(move.thrown), move.cost

    distinct, thrown, cost = min(map(rank, legal_moves(hand, piles)))
    return "down" if distinct < len(set(piles)) else ("stay", "discard1", "discard2")[thrown], cost


def transitions(copies, piles, hand_size):
    """By d, the chance of each (move, value discarded)."""
    table = defaultdict(Counter)
    for distinct, states in pile_states(copies, piles).items():
        for state in states if distinct > 1 else ():
            for hand, chance in draws(copies, hand_size, state).items():
                table[distinct][best_move(hand, state)] += chance / len(states)
    return table


def win_chance(table, start, cards):
    @cache
    def win(distinct, cards):
        if distinct == 1 or cards < 2:
            return float(distinct == 1)
        return sum(
            chance * win(distinct - (move == "down"), cards - 2 - cost)
            for (move, cost), chance in table[distinct].items()
        )

    return win(start, cards)


def count_without_collision(hand, piles, values):
    every_draw = product(range(values), repeat=hand + piles)
    return sum(set(draw[:hand]).isdisjoint(draw[hand:]) for draw in every_draw)
