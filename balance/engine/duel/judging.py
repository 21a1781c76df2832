"""Marks and compares the moves of one turn, by what the mover knew. docs/bots.md has the method.

The estimate of a winning chance is never shown. So one move counts as better than another only if
the counts that are shown, rounded as they are here, say why.
"""

from typing import Literal, NamedTuple

from balance.engine.duel.actions import Ask, Guess
from balance.engine.duel.bots.appraisal import Appraisal, appraise_all
from balance.engine.duel.bots.hard import LONGEST_SHOT
from balance.engine.duel.bots.position import Position
from balance.engine.duel.bots.splits import DISTINCT, INDEX
from balance.engine.duel.hint import LONG_SHOT, advised_among
from balance.engine.duel.secrets import SecretSet

# Gaps in winning chance. Hard's two tables disagree by more than these on one gap in 4, and in 20.
SLIGHT = 0.02
NOISE = 0.06
PLAIN = 1.1
"""The least ratio between counts that a reader can be asked to care about."""

Mark = Literal["good", "fine", "costly"]
Reason = Literal["wasted", "guess", "ask", "learn", "hide", "both"]


class Option(NamedTuple):
    """A move, and the counts that its player could expect."""

    move: Ask | Guess | None
    wasted: bool
    """It could teach them nothing."""
    long_shot: bool
    """A guess among too many secrets, unless a hint would advise it as a waiting move."""
    left: int
    exposure: int
    cost: float
    """The winning chance that it gives up, against the advised move."""


class Verdict(NamedTuple):
    mark: Mark
    better: Option | None = None
    reason: Reason | None = None


class Alternatives:
    """All that the mover could have done."""

    def __init__(self, position: Position) -> None:
        self.possible = SecretSet(position.left)
        count, moves = len(self.possible), appraise_all(position)
        advised = advised_among(moves, count)

        def option(each: Appraisal) -> Option:
            wasted = each.expected_left == count
            cost = max(advised.win_chance - each.win_chance, 0)
            # The estimate overrates stalling, and a lost turn is a loss without any estimate.
            stalls = isinstance(each.move, Guess) and count > LONGEST_SHOT and each is not advised
            cost = max(cost, NOISE if wasted else SLIGHT if stalls else 0)
            left, exposure = round(each.expected_left), round(each.expected_exposure)
            return Option(each.move, wasted, stalls, left, exposure, cost)

        self._all = {each.move: option(each) for each in (advised, *moves)}
        self.advised = self._all[advised.move]
        self.guess = next(each for each in self._all.values() if isinstance(each.move, Guess))

    def of(self, move: Ask | Guess | None) -> Option:
        """Guesses that fit every answer are all one option, and the rest are lost turns."""
        if isinstance(move, Ask):
            return self._all[DISTINCT[INDEX[move]]]._replace(move=move)
        fits = move is not None and move.digits in self.possible
        return (self.guess if fits else self._all[None])._replace(move=move)

    def verdict(self, played: Option) -> Verdict:
        for rival in sorted(self._all.values(), key=lambda each: each.cost):
            if reason := self.why_better(rival, played):
                mark: Mark = "costly" if played.cost - rival.cost >= NOISE else "fine"
                return Verdict(mark, rival, reason)
        return Verdict("good")

    def why_better(self, one: Option, other: Option) -> Reason | None:
        """None unless the estimate prefers `one`, and the counts show why."""
        # A long shot's estimate is not trusted: it loses to any sound question, and beats none.
        preferred = other.cost - one.cost >= SLIGHT or (other.long_shot and one.cost < NOISE)
        if one.wasted or not preferred:
            return None
        if other.wasted:
            return "wasted"
        if isinstance(other.move, Guess):
            return "ask" if one.left < len(self.possible) - 1 else None
        learns, hides = other.left / max(one.left, 1), one.exposure / other.exposure
        if isinstance(one.move, Guess):
            worth_it = len(self.possible) <= LONG_SHOT or hides >= PLAIN
            return "guess" if worth_it and not one.long_shot else None
        if learns * hides < PLAIN:
            return None
        return "both" if min(learns, hides) >= PLAIN else "learn" if learns > hides else "hide"
