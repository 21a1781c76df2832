"""The counts and scores of docs/bots.md, from a table of every pair of secrets and nothing else."""

from math import log

import numpy as np

from balance.engine.duel import QUESTIONS, SECRETS, Asked, Guessed

DIGITS = np.array(SECRETS)


def weights(cards):
    return sum(DIGITS[:, "ABCD".index(card)] for card in cards)


SIGNS = {
    (q.mine, q.theirs): np.sign(weights(q.mine)[None] - weights(q.theirs)[:, None]).astype("int8")
    for q in QUESTIONS
}
"""For each question: its answer, by the opponent's secret and then the asker's."""


def typical(counts):
    return round(float(np.exp(np.log(counts).mean())))


def score(left, exposure, is_guess=False):
    return log(exposure / (left + 1)) + 8 / (left + 1) if is_guess else log(exposure / left)


def mark(behind):
    return "good" if behind < log(1.1) else "fine" if behind < log(1.5) else "costly"


class Seat:
    """What one seat knows, as the moves come."""

    def __init__(self, duel, seat):
        self.seat, self.own = seat, SECRETS.index(duel.secrets[seat])
        self.fits = np.ones((384, 384), bool)
        self.possible = np.ones(384, bool)
        if shown := duel.face_up:
            has_it = DIGITS[:, 0] == shown.digit
            self.fits &= has_it[None] if shown.seat == seat else has_it[:, None]
            self.possible &= self.fits[:, self.own]

    @property
    def count(self):
        return int(self.possible.sum())

    def hear(self, move):
        if isinstance(move, Asked):
            signs = SIGNS[move.mine, move.theirs]
            answer = ["less", "equal", "more"].index(move.answer) - 1
            self.fits &= (signs if move.seat == self.seat else signs.T) == answer
            self.possible &= self.fits[:, self.own]
        elif isinstance(move, Guessed) and move.seat == self.seat:
            self.possible &= (move.digits == DIGITS).all(1) == move.correct

    def after_asking(self, mine, theirs):
        signs = SIGNS[mine, theirs][self.possible]
        answers = signs[:, self.own]
        exposed = (self.fits[self.possible] & (signs == answers[:, None])).sum(1)
        return typical(np.bincount(answers + 1)[answers + 1]), typical(exposed)

    def after_guessing(self):
        return self.count - 1, typical(self.fits[self.possible].sum(1))

    def best_score(self):
        asking = [score(*self.after_asking(*question)) for question in SIGNS]
        return max(*asking, score(*self.after_guessing(), is_guess=True))
