"""The bits that each question would teach its asker, and give away, for many secrets at once."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from operator import itemgetter
from struct import Struct
from typing import Any, NamedTuple

from balance.engine.duel.bots.model import STEPS, their_levels
from balance.engine.duel.bots.position import Range
from balance.engine.duel.bots.splits import DISTINCT, entropies, my_cuts, sizes, their_cuts
from balance.engine.duel.secrets import SECRETS, WEIGHT, SecretSet

_CELLS = [
    (question, weight)
    for question, ask in enumerate(DISTINCT)
    for weight in sorted(set(WEIGHT[ask.mine].values()))
]
"""Every question, with every weight that the asker's pan could have."""
_LANES = Struct(f"<{len(_CELLS)}H")


class Trade(NamedTuple):
    """Both are by question, and take every candidate as equally likely."""

    learned: list[float]
    given: list[float]


def trades(asker: Range, other: Range, places: Iterable[int]) -> Iterator[Trade]:
    """For each of those secrets of the asker's.

    What a question gives away is a mean over all that the opponent may hold. So each secret of
    theirs gets one integer, with 16 bits for each cell, and one addition sums all the cells.
    """
    levels = their_levels(1.0)

    @cache
    def row(place: int) -> int:
        left = other.left[place]
        parts, before = sizes(left, their_cuts(SECRETS[place])), levels[left.bit_count()]
        drops = [before - levels[count] for counts in parts for count in counts]
        return int.from_bytes(_LANES.pack(*_answer_in_each_cell(place)(drops)), "little")

    @cache
    def totals(left: int) -> tuple[int, ...]:
        total = sum(map(row, SecretSet(left).places()))
        return _LANES.unpack(total.to_bytes(_LANES.size, "little"))

    for place in places:
        left = asker.left[place]
        scale = STEPS * left.bit_count()
        given = [total / scale for total in _own_cells(place)(totals(left))]
        yield Trade(entropies(sizes(left, my_cuts(SECRETS[place]))), given)


@cache
def _answer_in_each_cell(place: int) -> Callable[[Any], tuple[int, ...]]:
    """Picks from a list that has each question's three answers in turn."""
    theirs = [WEIGHT[ask.theirs][SECRETS[place]] for ask in DISTINCT]
    return itemgetter(*(3 * q + (mine >= theirs[q]) + (mine > theirs[q]) for q, mine in _CELLS))


@cache
def _own_cells(place: int) -> Callable[[Any], tuple[int, ...]]:
    mine = [WEIGHT[ask.mine][SECRETS[place]] for ask in DISTINCT]
    return itemgetter(*(at for at, (q, weight) in enumerate(_CELLS) if weight == mine[q]))
