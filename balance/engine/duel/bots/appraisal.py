"""Hard's estimate of a move's winning chance, for programs. Pages go by `judge`."""

from functools import lru_cache
from typing import NamedTuple

from balance.engine.duel.actions import Ask, Guess
from balance.engine.duel.bots import learned
from balance.engine.duel.bots.hard import LONGEST_SHOT
from balance.engine.duel.bots.model import load
from balance.engine.duel.bots.position import Position, outcomes_for
from balance.engine.duel.bots.search import Search
from balance.engine.duel.bots.splits import DISTINCT, INDEX, my_cuts, sizes
from balance.engine.duel.secrets import BIT, SECRETS
from balance.engine.duel.view import View


class Appraisal(NamedTuple):
    move: Ask | Guess | None
    win_chance: float
    """An estimate, against a competent opponent."""
    expected_left: float
    """The mover's candidates afterwards. A right guess leaves none."""
    expected_exposure: float
    """The opponent's candidates afterwards, by the answers alone."""


def appraise(view: View, move: Ask | Guess | None) -> Appraisal:
    """Any legal move of the viewer's. None is a turn that ran out."""
    return _appraise(Position.seen_in(view), move)


def best_move(view: View) -> Appraisal:
    """The move with the highest winning chance."""
    position = Position.seen_in(view)
    chances = _chances(position)
    return _appraise(position, max(chances, key=chances.__getitem__))


def _appraise(position: Position, move: Ask | Guess | None) -> Appraisal:
    secret, left, worlds = position
    chances, count = _chances(position), len(worlds)
    if isinstance(move, Ask):
        question = INDEX[move]
        _, fitting = outcomes_for(secret, question)
        return Appraisal(
            move,
            chances[DISTINCT[question]],
            sum(part * part for part in sizes(left, my_cuts(secret))[question]) / count,
            sum((world.exposed & fitting[world.place]).bit_count() for world in worlds) / count,
        )
    exposure = sum(world.exposed.bit_count() for world in worlds) / count
    if move is not None and left & BIT[move.digits]:
        return Appraisal(move, chances[move], (count - 1) ** 2 / count, exposure)
    return Appraisal(move, chances[None], float(count), exposure)


@lru_cache(maxsize=16)  # A position is asked about once for each move.
def _chances(position: Position) -> dict[Ask | Guess | None, float]:
    """Sensible moves come first, so that they win ties."""
    search = Search(position, load(learned.FOR_REVIEW))
    asks = {DISTINCT[question]: search.ask(question) for question in search.useful}
    guesses = {Guess(SECRETS[at]): chance for at, chance in search.guesses().items()}
    chances: dict[Ask | Guess | None, float] = {}
    if asks and len(guesses) > LONGEST_SHOT:
        # The table was learned from players who never stall, so it overrates stalling.
        ceiling = max(asks.values())
        guesses = {guess: min(chance, ceiling) for guess, chance in guesses.items()}
        chances.update([*asks.items(), *guesses.items()])
    else:
        chances.update([*guesses.items(), *asks.items()])
    # The model's noise must not rank a wasted turn above a guess, which gives as little away,
    # or a question that only teaches them above a wasted turn.
    chances[None] = wasted = min(search.wait(), *guesses.values())
    for question, ask in enumerate(DISTINCT):
        if ask not in chances:
            chances[ask] = min(search.ask(question), wasted)
    return chances
