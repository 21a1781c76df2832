"""The Markov chain on (d, cards left in hands and deck)."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from balance.engine.coop.cards import CARDS_A_TURN, DECK
from balance.errors import CannotRun
from balance.lab.endings import Endings
from balance.lab.errors import check_range
from balance.lab.setting import Setting
from balance.lab.transitions import Transitions, transition_table

MOST_CARDS = 1000


class ChainState(NamedTuple):
    distinct: int
    cards: int

    @property
    def won(self) -> bool:
        return self.distinct == 1

    @property
    def over(self) -> bool:
        return self.won or self.cards < CARDS_A_TURN

    def after(self, *, lowered: bool = False, discarded: int = 0) -> "ChainState":
        return ChainState(self.distinct - lowered, max(0, self.cards - CARDS_A_TURN - discarded))


@dataclass(frozen=True)
class Chain:
    transitions: Transitions
    start: ChainState

    @classmethod
    def of(cls, setting: Setting, cards: int | None = None) -> Self:
        """It starts with the whole deck. An infinite one is given the standard game's cards."""
        if cards is None:
            cards = setting.deck_size or len(DECK)
            if cards > MOST_CARDS:
                raise CannotRun(
                    f"A deck of {cards:,} cards is too large for the chain, which follows at most "
                    f"{MOST_CARDS:,}. Lower --copies."
                )
        check_range("--cards", cards, CARDS_A_TURN, MOST_CARDS)
        return cls(transition_table(setting), ChainState(len(set(setting.opening)), cards))

    def states(self) -> list[ChainState]:
        """The start comes first, and no move leads to an earlier state."""
        winning = [1] if 2 in self.transitions else []  # Too few copies may not even reach d = 2.
        return [
            ChainState(distinct, cards)
            for distinct in (*self.transitions, *winning)
            for cards in range(self.start.cards, -1, -1)
        ]

    def moves(self, state: ChainState) -> dict[ChainState, float]:
        """Where one turn leads, and with what chance. A game that is over stays as it is."""
        if state.over:
            return {state: 1.0}
        transition = self.transitions[state.distinct]
        chances: dict[ChainState, float] = defaultdict(float)
        chances[state.after(lowered=True)] += transition.down
        chances[state.after()] += transition.stay
        for value, chance in transition.discard_values.items():
            chances[state.after(discarded=value)] += chance
        return {target: chance for target, chance in chances.items() if chance}

    def entries(self) -> Iterator[tuple[int, int, float]]:
        """The transition matrix, as (from, to, chance), numbered as in `states`."""
        number = {state: index for index, state in enumerate(self.states())}
        for state, row in number.items():
            for target, chance in self.moves(state).items():
                yield row, number[target], chance

    def endings(self) -> Endings:
        states = self.states()
        won, over = np.array([(state.won, state.over) for state in states]).T
        rows, columns, chances = map(np.array, zip(*self.entries(), strict=True))
        playing = np.zeros(len(states))
        playing[states.index(self.start)] = 1
        wins, losses = [], []
        while playing.any():
            arrived = np.bincount(columns, playing[rows] * chances, len(states))
            wins.append(float(arrived[won].sum()))
            losses.append(float(arrived[over & ~won].sum()))
            playing = np.where(over, 0.0, arrived)
        return Endings(tuple(wins), tuple(losses))

    def win_by_cards(self) -> dict[int, float]:
        """The chance of winning from the opening d, for every number of cards up to the start's."""
        win: dict[ChainState, float] = {}
        for state in reversed(self.states()):
            if state.over:
                win[state] = float(state.won)
            else:
                win[state] = sum(p * win[target] for target, p in self.moves(state).items())
        return {state.cards: p for state, p in win.items() if state.distinct == self.start.distinct}
