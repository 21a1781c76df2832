"""The Balance, the cooperative game, as a library. docs/engine.md has a tour."""

from balance.engine.coop.actions import Concede, Discard, Match, MatchDiscard, Move, Play, Sum
from balance.engine.coop.cards import DECK
from balance.engine.coop.rules import Coop, Options
from balance.engine.coop.view import Turn, View

__all__ = [
    "DECK",
    "Concede",
    "Coop",
    "Discard",
    "Match",
    "MatchDiscard",
    "Move",
    "Options",
    "Play",
    "Sum",
    "Turn",
    "View",
]
