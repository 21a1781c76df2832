"""Master: Hard's search under a reading of the opponent, and a choice that betrays little."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import mul

from balance.engine.duel.actions import Guess
from balance.engine.duel.bots import ending
from balance.engine.duel.bots.choices import Choices, evenly
from balance.engine.duel.bots.position import Position, public, ranges_after
from balance.engine.duel.bots.race import race_model
from balance.engine.duel.bots.reading import Reading
from balance.engine.duel.bots.search import Belief, WeightedSearch
from balance.engine.duel.bots.splits import DISTINCT, GUESS, SPELLINGS
from balance.engine.duel.moves import Evidence
from balance.engine.duel.secrets import SECRETS, SecretSet
from balance.engine.duel.view import View
from balance.engine.game import Seat

CANDOUR = 0.36
"""How far its own cards sway its move, for each unit of log-odds that they stand to gain."""
_TIE = 1e-9
_BUDGET = 2500
"""Worlds searched for the secrets that it might hold. Each such secret costs as much as 15 more."""
_ROUNDS = 60
GUESS_SHARPNESS = 5
"""A guess is drawn in proportion to this power of what it stands to gain."""
_CLEARLY_BETTER = 0.1
"""A guess that leads every question by this much winning chance is made, whatever it betrays."""


def choices(view: View) -> Choices:
    position, history = Position.seen_in(view), public(view)
    assert view.seat is not None
    belief = _belief(history, 1 - view.seat)
    if ending.is_small(position):
        return best_ending(position, belief)
    search = WeightedSearch(position, race_model(), belief)
    chances, gains = _chances(search)
    if not search.useful or chances[GUESS] > max(chances[:GUESS]) + _CLEARLY_BETTER:
        shares = [0.0] * GUESS + [1.0]
    else:
        shares = _normalised(list(map(mul, _habits(history, view.seat), _appeal(chances))))
    # The likeliest secret is not always named first, or a bluffer could make sure of being last.
    best = max(gains.values())
    guesses = _normalised([(gain / best) ** GUESS_SHARPNESS for gain in gains.values()])
    return {
        **{ask: shares[q] / len(asks) for q, asks in enumerate(SPELLINGS) for ask in asks},
        **{Guess(SECRETS[at]): shares[GUESS] * s for at, s in zip(gains, guesses, strict=True)},
    }


def best_ending(position: Position, belief: Belief) -> Choices:
    asks, guesses = ending.solve(position, belief)
    enough = max([*asks.values(), *guesses.values()]) - _TIE
    return evenly(
        [Guess(SECRETS[at]) for at, chance in guesses.items() if chance >= enough]
        or [ask for q, chance in asks.items() if chance >= enough for ask in SPELLINGS[q]]
    )


@lru_cache(maxsize=64)
def reading_of(history: tuple[Evidence, ...], seat: Seat) -> Reading:
    """Of every secret that the seat might hold. Its next move then costs one step, not a replay."""
    if not history:
        return Reading(seat)
    earlier = reading_of(history[:-1], seat)
    return earlier.after(
        ranges_after(history[:-1]), history[-1], ranges_after(history)[seat].places
    )


@lru_cache(maxsize=2)
def _belief(history: tuple[Evidence, ...], seat: Seat) -> Belief:
    return reading_of(history, seat).belief


@lru_cache(maxsize=256)  # The openings recur.
def _habits(history: tuple[Evidence, ...], seat: Seat) -> list[float]:
    """How often it makes each move here, over all the secrets that it might hold.

    They are found by the Blahut-Arimoto iteration, which trades winning chance against what the
    choice reveals. A move that suits only a few secrets dies out, since it would give them away.
    """
    mine, theirs = ranges_after(history)[seat], ranges_after(history)[1 - seat]
    belief, places = _belief(history, 1 - seat), mine.places
    odds = [sum(map(belief.__getitem__, SecretSet(mine.left[at]).places())) for at in places]
    worlds = sum(mine.left[at].bit_count() for at in places) / len(places)
    appeals, stakes = [], []
    for at, times in _sample(places, odds, max(round(_BUDGET / (worlds + 15)), 8)).items():
        position = theirs.facing(SECRETS[at], mine.left[at])
        chances, _ = _chances(WeightedSearch(position, race_model(), belief))
        appeals.append(_appeal(chances))
        # Log-odds are worth most winning chance in a close game.
        stakes.append(times * (max(chances) * (1 - max(chances)) + 0.01))
    habits, by_move = [1.0] * (GUESS + 1), list(zip(*appeals, strict=True))
    for _ in range(_ROUNDS):
        pulls = [s / sum(map(mul, habits, each)) for s, each in zip(stakes, appeals, strict=True)]
        # The square makes two of the usual steps in one.
        steps = [sum(map(mul, pulls, column)) ** 2 for column in by_move]
        habits = [share + 1e-7 for share in _normalised(list(map(mul, habits, steps)))]
    return habits


def _sample(places: list[int], odds: list[float], size: int) -> dict[int, int]:
    """Evenly spaced, so that it depends on nothing private. Each comes with its multiple."""
    scale = size / sum(odds)
    marks = [0, *(round(scale * total) for total in accumulate(odds))]
    return {at: marks[i + 1] - marks[i] for i, at in enumerate(places) if marks[i + 1] > marks[i]}


def _chances(search: WeightedSearch) -> tuple[list[float], dict[int, float]]:
    guess, gains = search.guess()
    return [*map(search.ask, range(len(DISTINCT))), guess], gains


def _appeal(chances: Sequence[float]) -> list[float]:
    return [((chance + 1e-6) / (1 - chance + 1e-6)) ** CANDOUR for chance in chances]


def _normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
