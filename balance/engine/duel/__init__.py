"""The duel as a library. docs/engine.md has a tour."""

from balance.engine.duel.actions import QUESTIONS, Ask, Claim, Draft, Guess, Lock, Resign
from balance.engine.duel.deduction import Exposure
from balance.engine.duel.judging import Judged, judge
from balance.engine.duel.moves import Answer, Asked, FaceUp, Guessed, TimedOut
from balance.engine.duel.rules import Duel, Options
from balance.engine.duel.secrets import SECRETS, Secret, SecretSet
from balance.engine.duel.view import View

__all__ = [
    "QUESTIONS",
    "SECRETS",
    "Answer",
    "Ask",
    "Asked",
    "Claim",
    "Draft",
    "Duel",
    "Exposure",
    "FaceUp",
    "Guess",
    "Guessed",
    "Judged",
    "Lock",
    "Options",
    "Resign",
    "Secret",
    "SecretSet",
    "TimedOut",
    "View",
    "judge",
]
