"""The computer's players, and its opinion of a move. docs/bots.md says how they work."""

from random import Random

from balance.engine.duel.actions import Ask, Guess, Lock
from balance.engine.duel.bots import beginner, hard, master, simple
from balance.engine.duel.bots.appraisal import Appraisal, appraise, best_move
from balance.engine.duel.bots.choices import pick
from balance.engine.duel.bots.position import Position, candidates
from balance.engine.duel.secrets import SECRETS
from balance.engine.duel.view import View
from balance.engine.errors import Malformed

__all__ = ["LEVELS", "Appraisal", "appraise", "best_move", "choose"]

LEVELS = ("beginner", "easy", "medium", "hard", "master")
"""From the weakest to the strongest."""


def choose(level: str, view: View, rng: Random) -> Lock | Ask | Guess:
    """What a bot does in the seat that sees `view`: a `Lock` in setup, a move in play."""
    if level not in LEVELS:
        raise Malformed("The level must be beginner, easy, medium, hard or master.")
    if view.phase == "setup":
        return Lock(hard.pick_secret(rng) if level in ("hard", "master") else rng.choice(SECRETS))
    if level == "master":
        return pick(master.choices(view), rng)
    if level == "hard":
        return pick(hard.choices(Position.seen_in(view)), rng)
    if level == "beginner":
        return pick(beginner.choices(view), rng)
    return pick((simple.easy if level == "easy" else simple.medium)(*candidates(view)), rng)
