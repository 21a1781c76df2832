"""Everything that the report shows, for one setting."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from typing import Any, Self

from balance.engine.coop.cards import VALUES
from balance.lab.chain import Chain
from balance.lab.collisions import no_collision
from balance.lab.comparison import differences
from balance.lab.endings import Endings
from balance.lab.enumeration import check_size, count_pile_states
from balance.lab.hand_study import HandStudy
from balance.lab.hands import against_random_piles, against_the_opening
from balance.lab.setting import STANDARD, Copies, Setting, each_value
from balance.lab.simulation import Played
from balance.lab.transitions import Transitions, transition_table

_TABULATED = [*map(each_value, (10, 9, 8, 7)), None]
_PLOTTED = [*map(each_value, range(7, 16))]


@dataclass(frozen=True)
class Analysis:
    setting: Setting
    no_collision: Fraction
    hands: HandStudy
    transitions: dict[Setting, Transitions]
    """The setting's own deck first."""
    chain: Chain
    endings: Endings
    win_by_deck: dict[Setting, float]
    win_by_cards: dict[int, float]
    """With the setting's own transitions throughout."""
    played: Sequence[Played] = ()

    @classmethod
    def of(cls, setting: Setting) -> Self:
        tabulated = _with_decks(setting, [setting.copies, *_TABULATED])
        plotted = _with_decks(setting, _PLOTTED)
        check_size(setting, tables=len({*tabulated, *plotted}))
        chain = Chain.of(setting)
        most_cards = max(chain.start.cards, *(deck.deck_size or 0 for deck in plotted))
        return cls(
            setting,
            no_collision(setting.hand, setting.piles, len(VALUES)),
            HandStudy(setting, against_random_piles(setting), against_the_opening(setting)),
            {deck: transition_table(deck) for deck in tabulated},
            chain,
            chain.endings(),
            {deck: Chain.of(deck).endings().win for deck in plotted},
            Chain.of(setting, most_cards).win_by_cards(),
        )

    def to_json(self) -> dict[str, Any]:
        differing = differences() if self.setting == STANDARD else []
        return {
            "setting": asdict(self.setting),
            "collisions": collision_json(self.no_collision),
            "hands": self.hands.to_json(),
            "pile_multisets": count_pile_states(self.setting),
            "transitions": {
                deck.deck_name: transitions_json(table) for deck, table in self.transitions.items()
            },
            "markov": self.endings.to_json(),
            "win_by_deck_size": {deck.deck_size: win for deck, win in self.win_by_deck.items()},
            "win_by_starting_cards": self.win_by_cards,
            "simulated": [played.to_json() for played in self.played],
            "differences": [row._asdict() for row in differing],
        }


def collision_json(chance: Fraction) -> dict[str, Any]:
    return {"fraction": f"{chance.numerator}/{chance.denominator}", "p": float(chance)}


def transitions_json(table: Transitions) -> dict[int, dict[str, float]]:
    return {distinct: transition.by_move() for distinct, transition in table.items()}


def _with_decks(setting: Setting, decks: Sequence[Copies]) -> list[Setting]:
    return [replace(setting, copies=copies) for copies in decks]
