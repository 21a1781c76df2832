"""Solves a small ending: my best line of play, against an opponent who only guesses."""

from functools import cache

from balance.engine.duel.bots.position import Position, World, after_a_miss, outcomes_for
from balance.engine.duel.bots.search import Belief
from balance.engine.duel.bots.splits import DISTINCT

MINE_AT_MOST = 5
THEIRS_AT_MOST = 8

Odds = tuple[tuple[World, float], ...]
"""Each world, with the chance that it is the real one and the game has lasted this far."""


def is_small(position: Position) -> bool:
    """Whether they are too close to do better than guess. With two left, so am I."""
    worlds = position.worlds
    close = all(_count(world) <= THEIRS_AT_MOST for world in worlds)
    return len(worlds) <= (MINE_AT_MOST if close else 2)


def solve(position: Position, belief: Belief) -> tuple[dict[int, float], dict[int, float]]:
    """The winning chance after each useful question, and after each guess by its place."""
    outcomes = [outcomes_for(position.secret, question) for question in range(len(DISTINCT))]

    def asks(odds: Odds) -> dict[int, float]:
        chances = {}
        # Of two candidates, one guess and then the other is never slower than a question.
        for question, (answers, fitting) in enumerate(outcomes if len(odds) > 2 else ()):
            parts: dict[int, Odds] = {}
            for (at, exposed, untried), chance in odds:
                world = World(at, exposed & fitting[at], untried)
                parts[answers[at]] = (*parts.get(answers[at], ()), (world, chance))
            if len(parts) > 1:
                chances[question] = sum(map(after_their_guess, parts.values()))
        return chances

    def guesses(odds: Odds) -> dict[int, float]:
        return {
            world.place: chance + after_their_guess(odds[:index] + odds[index + 1 :])
            for index, (world, chance) in enumerate(odds)
        }

    @cache
    def after_their_guess(odds: Odds) -> float:
        missed = tuple(
            (world._replace(untried=after_a_miss(world.exposed, world.untried)), chance - hit)
            for world, chance in odds
            if (hit := chance / _count(world)) < chance
        )
        return max([*guesses(missed).values(), *asks(missed).values()], default=0.0)

    total = sum(belief[world.place] for world in position.worlds)
    odds = tuple((world, belief[world.place] / total) for world in position.worlds)
    return asks(odds), guesses(odds)


def _count(world: World) -> float:
    return 1 + (world.exposed.bit_count() - 1) * world.untried
