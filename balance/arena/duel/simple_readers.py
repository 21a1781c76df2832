"""Two readers that know no bot's policy, never look ahead, and ignore what they give away."""

from operator import add

from balance.arena.duel.reader import Reader, likeliest
from balance.engine.duel import SECRETS, View
from balance.engine.duel.bots.choices import Choices, evenly
from balance.engine.duel.bots.position import candidates, public, ranges_after
from balance.engine.duel.bots.reading import softmax
from balance.engine.duel.bots.splits import SPELLINGS, entropies, most_even, my_cuts, sizes

_SHARPNESS = 6
_SLIPS = 0.03
_GUESSES_FROM = 0.1


def greedy_reader() -> Reader:
    """Asks by a softmax of the bits that it learns."""
    return Reader(_assumed, lambda view, belief: _guess(view, belief) or _greedy(view))


def range_reader() -> Reader:
    """Asks what teaches most over all that it might hold, so its questions have no tells."""
    return Reader(_assumed, lambda view, belief: _guess(view, belief) or _for_its_range(view))


def _taught(view: View) -> list[float]:
    secret, left = candidates(view)
    return entropies(sizes(left, my_cuts(secret)))


def _greedy(view: View, slips: float = 0) -> Choices:
    shares = softmax([_SHARPNESS * bits for bits in _taught(view)], slips)
    return {ask: shares[q] / len(asks) for q, asks in enumerate(SPELLINGS) for ask in asks}


def _assumed(view: View) -> Choices:
    return _greedy(view, _SLIPS)


def _for_its_range(view: View) -> Choices:
    assert view.seat is not None
    mine, taught = ranges_after(public(view))[view.seat], [0.0] * len(SPELLINGS)
    for place in mine.places:
        left = mine.left[place]
        bits, odds = entropies(sizes(left, my_cuts(SECRETS[place]))), left.bit_count()
        taught = list(map(add, taught, [odds * each for each in bits]))
    return evenly([ask for question in most_even(taught) for ask in SPELLINGS[question]])


def _guess(view: View, belief: dict[int, float]) -> Choices:
    due = max(belief.values()) >= _GUESSES_FROM or not any(_taught(view))
    return likeliest(belief) if due else {}
