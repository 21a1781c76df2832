"""Which goal the team is playing for, read from the public history.

Either everyone goes along with the goal that looks likeliest, or one seat has a goal of its own.
A move for the likeliest goal fits both, so followers cannot outvote a teammate who insists. Every
seat reads the same history in the same way, so bots agree without knowing each other.
"""

from balance.engine.coop.actions import Sum
from balance.engine.coop.cards import VALUES
from balance.engine.coop.view import Turn, View

OPENING_GOAL = 8
"""The goal until a teammate shows another."""

_SOMEONE_LEADS = 0.6
_CHANGE_OF_MIND = 0.01  # Each turn.
# How much likelier a move is from a player with that goal. None is zero, because people slip.
_BUILDS = 8.0
_WASTES = 0.05
_UNDOES = 0.02
_EACH_PILE_SPARED = 0.3  # With any other goal, the player would have been free to cover it.
_EACH_PIP = 0.9  # Everyone sheds high cards, so one on top says less.
_NEW_VALUE = 0.55  # So does a value that no pile showed.


def goal_chances(view: View) -> dict[int, float]:
    """For each goal that the count allows, the chance that it is the team's. Empty if none."""
    seats = len(view.hand_sizes)
    prior = _SOMEONE_LEADS / (seats * len(VALUES))
    leading = [[prior] * len(VALUES) for _ in range(seats)]
    nobody, likeliest = 1 - _SOMEONE_LEADS, VALUES.index(OPENING_GOAL)
    chances = _by_goal(leading, nobody, likeliest)
    for turn in view.history:
        if turn.timed_out:
            continue
        fits = _fits(turn)
        leading[turn.seat] = [
            before * fit / fits[likeliest]
            for before, fit in zip(leading[turn.seat], fits, strict=True)
        ]
        stays = (1 - _CHANGE_OF_MIND) / (nobody + sum(map(sum, leading)))
        fresh = _CHANGE_OF_MIND * prior
        leading = [[stays * each + fresh for each in goals] for goals in leading]
        nobody = stays * nobody + _CHANGE_OF_MIND * (1 - _SOMEONE_LEADS)
        chances = _by_goal(leading, nobody, likeliest)
        likeliest = chances.index(max(chances))
    allowed = {goal: chances[VALUES.index(goal)] for goal in view.targets()}
    total = sum(allowed.values())
    return {goal: each / total for goal, each in allowed.items()}


def _by_goal(leading: list[list[float]], nobody: float, likeliest: int) -> list[float]:
    chances = [sum(seats) for seats in zip(*leading, strict=True)]
    chances[likeliest] += nobody
    return chances


def _fits(turn: Turn) -> list[float]:
    """How well the move fits each goal."""
    move, piles = turn.move, turn.piles
    signs = dict.fromkeys(move.spent, _WASTES)
    if isinstance(move, Sum):
        novelty = 1 if move.top in piles else _NEW_VALUE
        signs[move.top] = _BUILDS * novelty * _EACH_PIP ** (move.top - 5)
        signs[piles[move.pile]] = _UNDOES
    return [signs.get(goal, 1) * (1 + _EACH_PILE_SPARED * piles.count(goal)) for goal in VALUES]
