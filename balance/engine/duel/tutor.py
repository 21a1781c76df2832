"""The guided game: its deal, its gentle opponent, and the move that each lesson suggests."""

from random import Random

from balance.engine.duel.actions import QUESTIONS, Ask, Guess, Lock
from balance.engine.duel.bots import choose
from balance.engine.duel.bots.position import candidates
from balance.engine.duel.bots.splits import INDEX, entropies, my_cuts, sizes
from balance.engine.duel.judging import judge
from balance.engine.duel.moves import Asked, Guessed
from balance.engine.duel.secrets import SECRETS, SecretSet
from balance.engine.duel.view import View
from balance.engine.game import Json

LEARNER = 0
FRIENDLY_SECRET = (2, 4, 6, 8)
PAIRS_LESSON, LAST_LESSON = 3, 4
"""How many turns the learner has had when each of these begins."""


class DuelTutor:
    level = "beginner"

    def deal(self, rng: Random) -> Json:
        return {"secrets": [list(FRIENDLY_SECRET), list(rng.choice(SECRETS))], "first": LEARNER}

    def action(self, view: View, rng: Random) -> Lock | Ask | Guess:
        """Only weighs single cards, until the learner has tried a guess in the last lesson."""
        learners_turns = [move for move in view.history if move.seat == LEARNER]
        has_tried = any(isinstance(move, Guessed) for move in learners_turns[LAST_LESSON:])
        if view.phase == "setup" or has_tried:
            return choose(self.level, view, rng)
        clues = [move.read_by(1 - LEARNER) for move in view.history if isinstance(move, Asked)]
        asked = {Ask(clue.mine, clue.theirs) for clue in clues}
        singles = [ask for ask in QUESTIONS if len(ask.mine) == 1]
        return rng.choice([ask for ask in singles if ask not in asked] or singles)


def suggested_move(view: View) -> Ask | Guess:
    """Suggests the lesson's most telling question, or a guess when no question is worth asking.

    Where the lesson leaves a choice, it avoids what the review would call costly.
    """
    secret, left = candidates(view)
    turns = sum(move.seat == LEARNER for move in view.history)
    taught = entropies(sizes(left, my_cuts(secret)))
    useful = [ask for ask in QUESTIONS if taught[INDEX[ask]]]
    costly = {each.move for each in judge(view) if each.mark == "costly"}
    if turns >= LAST_LESSON:
        useful = [ask for ask in useful if ask not in costly]
    if not useful:
        return Guess(min(SecretSet(left)))
    cards_on_a_pan = 2 if turns == PAIRS_LESSON else 1
    fitting = [ask for ask in useful if len(ask.mine) == cards_on_a_pan]
    return max(fitting or useful, key=lambda ask: (ask not in costly, taught[INDEX[ask]]))
