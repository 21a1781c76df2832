"""Looks back at a finished duel: what each move taught and gave away, and what was better."""

from collections.abc import Sequence
from math import log2
from statistics import fmean
from typing import Literal, NamedTuple

from balance.engine.duel.actions import Ask, Guess
from balance.engine.duel.bots import Appraisal, appraise
from balance.engine.duel.deduction import possible_secrets
from balance.engine.duel.hint import advised_move
from balance.engine.duel.moves import Answer, Asked, Guessed, Move
from balance.engine.duel.rules import Duel
from balance.engine.duel.secrets import WEIGHT, Secret
from balance.engine.duel.view import View
from balance.engine.errors import Illegal
from balance.engine.game import Seat

NOTABLE_BITS = 0.4
"""Smaller differences in what was learned, about a quarter of a count, are called even."""
NOTABLE_SWING = 0.05
CLEARLY_AHEAD = 0.6


class Reviewed(NamedTuple):
    """One turn. Counts are true ones, of the secrets each seat still had to choose from."""

    move: Move
    before: tuple[int, ...]
    after: tuple[int, ...]
    played: Appraisal
    best: Appraisal
    """Like `played`, it uses only what the mover could know then."""
    expected_for_other: float
    """The opponent's true count, cut by the share that the mover could expect to give away."""
    luck: float
    """What the move did for the mover's chance in the race, less what it does on average."""

    @property
    def cost(self) -> float:
        """The winning chance that the choice gave up, whatever then happened."""
        return max(self.best.win_chance - self.played.win_chance, 0)

    @property
    def wasted(self) -> bool:
        """Whether the mover could know that it would teach them nothing."""
        return self.played.expected_left == self.before[self.move.seat]

    @property
    def trade(self) -> Literal["slight", "won", "even", "lost"]:
        seat = self.move.seat
        mine, theirs = (log2(self.before[s] / self.after[s]) for s in (seat, 1 - seat))
        if abs(mine - theirs) >= NOTABLE_BITS:
            return "won" if mine > theirs else "lost"
        return "slight" if max(mine, theirs) < NOTABLE_BITS else "even"


def race_chance(movers: int, others: int) -> float:
    """The exact chance of the player to move, with these counts, if both only guess from here."""
    return 1 - (movers - 1) / (2 * others) if movers <= others else (others + 1) / (2 * movers)


def review_turn(ended: View, index: int) -> Reviewed:
    """Reviews one entry of a finished game's history."""
    if ended.secrets is None:
        raise Illegal("A game can be reviewed only once it is over.")
    zero, one = ended.secrets
    before = Duel.between(zero, one, ended.history[0].seat)
    for earlier in ended.history[:index]:
        before = _after(before, earlier)
    move = ended.history[index]
    view, counts, other = before.view(move.seat), _counts(before), 1 - move.seat
    effects = {secret: _effect(view, move, secret) for secret in view.possible or ()}
    return Reviewed(
        move=move,
        before=counts,
        after=_counts(_after(before, move)),
        played=appraise(view, _action(move)),
        best=advised_move(view),
        expected_for_other=counts[other] * fmean(each.share_kept for each in effects.values()),
        luck=effects[ended.secrets[other]].gain - fmean(each.gain for each in effects.values()),
    )


def turning_point(turns: Sequence[Reviewed], winner: Seat | None) -> int | None:
    """The index of the last turn that put the winner clearly ahead, or else of their best one."""
    if winner is None:
        return None

    def chance(counts: tuple[int, ...], mover: Seat) -> float:
        movers = race_chance(counts[mover], counts[1 - mover])
        return movers if mover == winner else 1 - movers

    swings = {}
    for index, turn in enumerate(turns):
        won = isinstance(turn.move, Guessed) and turn.move.correct
        was = chance(turn.before, turn.move.seat)
        now = 1 if won else chance(turn.after, 1 - turn.move.seat)
        if now - was >= NOTABLE_SWING:
            swings[index] = was, now
    overtakes = [index for index, (was, now) in swings.items() if was < CLEARLY_AHEAD <= now]
    biggest = max(swings, key=lambda index: swings[index][1] - swings[index][0], default=None)
    return overtakes[-1] if overtakes else biggest


class _Effect(NamedTuple):
    gain: float
    """In the mover's race chance, over letting the turn go by."""
    share_kept: float
    """Of the opponent's count."""


def _effect(view: View, move: Move, opposing: Secret) -> _Effect:
    """What the move would have done, had the opponent held that secret."""
    assert view.secret
    assert view.possible
    seat, other = move.seat, 1 - move.seat
    clues = [past.read_by(other) for past in view.history if isinstance(past, Asked)]
    mine, theirs = view.possible, len(possible_secrets(opposing, clues, ()))
    mine_after, theirs_after = len(mine), theirs
    if isinstance(move, Asked):
        answer = Answer.of(WEIGHT[move.mine][view.secret], WEIGHT[move.theirs][opposing])
        asked = move._replace(answer=answer)
        fitting = possible_secrets(view.secret, [asked.read_by(seat)], ())
        mine_after = (mine.bits & fitting.bits).bit_count()
        theirs_after = len(possible_secrets(opposing, [*clues, asked.read_by(other)], ()))
    elif isinstance(move, Guessed) and move.digits and move.digits in mine:
        if move.digits == opposing:
            return _Effect(race_chance(theirs, len(mine)), 1)
        mine_after -= 1
    gain = race_chance(theirs, len(mine)) - race_chance(theirs_after, mine_after)
    return _Effect(gain, theirs_after / theirs)


def _action(move: Move) -> Ask | Guess | None:
    if isinstance(move, Asked):
        return Ask(move.mine, move.theirs)
    return Guess(move.digits) if isinstance(move, Guessed) and move.digits else None


def _after(duel: Duel, move: Move) -> Duel:
    action = _action(move)
    return duel.play(move.seat, action) if action else duel.time_out(move.seat)


def _counts(duel: Duel) -> tuple[int, ...]:
    return tuple(len(duel.view(seat).possible or ()) for seat in (0, 1))
