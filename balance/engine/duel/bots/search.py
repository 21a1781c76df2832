"""The winning chance after each move: the model's, averaged over all that they may hold."""

from functools import cache, cached_property
from math import exp
from operator import mul
from typing import NamedTuple

from balance.engine.duel.bots import learned
from balance.engine.duel.bots.model import ORDERS, Model, level, their_levels
from balance.engine.duel.bots.outlook import Outlook
from balance.engine.duel.bots.position import Position, outcomes_for
from balance.engine.duel.bots.splits import my_cuts, sizes
from balance.engine.duel.secrets import SECRETS

_SEPARATE_GUESSES_AT = 8  # Above this, which candidate a miss removes hardly changes the splits.


class Judge(NamedTuple):
    """Two models: `quick` sees counts and digits, and `deep` the outlook as well."""

    quick: Model
    deep: Model


def unpack(thousandths: str) -> list[float]:
    return [int(weight) / 1000 for weight in thousandths.split()]


@cache
def trained() -> Judge:
    return Judge(Model(unpack(learned.QUICK)), Model(unpack(learned.DEEP)))


class Search:
    """Values the moves of one position. A guess is named by its place in `SECRETS`."""

    def __init__(self, position: Position, judge: Judge) -> None:
        self._secret, self._left, worlds = position
        self._judge = judge
        self._my_set = SECRETS.index(self._secret) // ORDERS
        self._worlds = [
            (place, exposed, their_levels(untried), judge.quick.their_hand(place // ORDERS))
            for place, exposed, untried in worlds
        ]
        self._cuts = my_cuts(self._secret)
        self.parts = sizes(self._left, self._cuts)
        self.useful = [q for q, parts in enumerate(self.parts) if max(parts) < len(worlds)]

    def ask(self, question: int, deep: bool) -> float:
        answers, fitting = outcomes_for(self._secret, question)
        if deep:
            less, more = self._cuts[question]
            lefts = (self._left & less, self._left & ~(less | more), self._left & more)
            chances = [
                self._deep(left, left.bit_count(), at, exposed & fitting[at], levels)
                for at, exposed, levels, _ in self._worlds
                for left in [lefts[answers[at]]]
            ]
        else:
            rows, my_hands = zip(*map(self._quick_row, self.parts[question]), strict=True)
            chances = [
                1 / (1 + rows[answer][theirs] * my_hands[answer] * their_hand[theirs])
                for at, exposed, levels, their_hand in self._worlds
                for answer in [answers[at]]
                for theirs in [levels[(exposed & fitting[at]).bit_count()]]
            ]
        return sum(chances) / len(chances)

    def guesses(self, deep: bool) -> dict[int, float]:
        """For each candidate. The best tends to be the one whose holder is nearest to winning."""
        count = len(self._worlds)
        places = [world[0] for world in self._worlds]
        if deep and count <= _SEPARATE_GUESSES_AT:
            missed = [
                sum(self._unasked(self._left ^ 1 << at, count - 1, deep).values()) for at in places
            ]
        else:
            chances = self._unasked(self._left, count - 1, deep)
            total = sum(chances.values())
            missed = [total - chances[at] for at in places]
        return {at: (1 + rest) / count for at, rest in zip(places, missed, strict=True)}

    def wait(self, deep: bool) -> float:
        """After a turn that teaches nobody anything."""
        count = len(self._worlds)
        return sum(self._unasked(self._left, count, deep).values()) / count

    def _unasked(self, left: int, count: int, deep: bool) -> dict[int, float]:
        if deep:
            return {
                at: self._deep(left, count, at, exposed, levels)
                for at, exposed, levels, _ in self._worlds
                if left >> at & 1
            }
        row, my_hand = self._quick_row(count)
        return {
            at: 1 / (1 + row[theirs] * my_hand * their_hand[theirs])
            for at, exposed, levels, their_hand in self._worlds
            for theirs in [levels[exposed.bit_count()]]
        }

    def _quick_row(self, count: int) -> tuple[list[float], float]:
        mine = level(count or 1)
        return self._judge.quick.counts(mine), self._judge.quick.my_hand(self._my_set, mine)

    def _deep(self, left: int, count: int, at: int, exposed: int, levels: tuple[int, ...]) -> float:
        model, mine, theirs = self._judge.deep, level(count), levels[exposed.bit_count()]
        if not theirs:
            return 0.0
        features = self._outlook.features(left, at, exposed)
        against = (
            model.counts(mine)[theirs]
            * model.my_hand(self._my_set, mine)
            * model.their_hand(at // ORDERS)[theirs]
            * exp(-sum(map(mul, model.slopes(mine, theirs), features)))
        )
        return 1 / (1 + against)

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self._secret)
