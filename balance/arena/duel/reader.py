"""Mind readers: given the opponent's policy, they ask which secrets would have played so."""

from collections.abc import Callable
from math import log2
from random import Random

from balance.engine.duel import SECRETS, Ask, Asked, Guess, Guessed, View
from balance.engine.duel.bots.choices import Choices, evenly, pick
from balance.engine.duel.bots.position import candidates, outcomes_for
from balance.engine.duel.bots.splits import SPELLINGS, most_even
from balance.engine.duel.moves import Move
from balance.engine.duel.secrets import SecretSet

_GUESSES_FROM = 0.06  # It did better against Hard than 0.12 or 0.25.
_SURPRISE = 1e-6  # Never zero, so that a reader with the wrong policy can still finish.

Policy = Callable[[View], Choices]
Tactic = Callable[[View, dict[int, float]], Choices]
"""What to do, given the chance of each opposing secret."""


def even_split(view: View, belief: dict[int, float]) -> Choices:
    """The most even split of its belief, and a guess that is likely enough."""
    secret, _ = candidates(view)
    taught = []
    for question in range(len(SPELLINGS)):
        answers, _ = outcomes_for(secret, question)
        parts = [0.0, 0.0, 0.0]
        for place, chance in belief.items():
            parts[answers[place]] += chance
        taught.append(-sum(part * log2(part) for part in parts if part))
    if max(belief.values()) >= _GUESSES_FROM or max(taught) < 0.1:
        return likeliest(belief)
    return evenly([ask for question in most_even(taught) for ask in SPELLINGS[question]])


def likeliest(belief: dict[int, float]) -> Choices:
    best = max(belief.values())
    return evenly([Guess(SECRETS[at]) for at in belief if belief[at] == best])


class Reader:
    """Plays one game."""

    def __init__(self, policy: Policy, tactic: Tactic = even_split) -> None:
        self._policy, self._tactic = policy, tactic
        self._belief = dict.fromkeys(range(len(SECRETS)), 1.0)
        self._imagined: dict[int, list[Move]] = {place: [] for place in self._belief}
        """For each secret, the history as its holder would have seen it."""
        self._seen = 0

    def __call__(self, view: View, rng: Random) -> Ask | Guess:
        moves = self._tactic(view, self.belief(view))
        return rng.choice(list(moves)) if len(set(moves.values())) == 1 else pick(moves, rng)

    def belief(self, view: View) -> dict[int, float]:
        """The chance of each opposing secret, by its place in `SECRETS`."""
        belief = {at: self._belief[at] for at in SecretSet(candidates(view)[1]).places()}
        for move in view.history[self._seen :]:
            negligible = max(belief.values()) * _SURPRISE
            for place, chance in belief.items():
                if move.seat == view.seat:
                    self._imagined[place].append(move)
                elif chance > negligible:
                    belief[place] *= max(self._likelihood(view, place, move), _SURPRISE)
                else:
                    belief[place] *= _SURPRISE
                    self._imagined[place].append(move)
        total = sum(belief.values())
        self._seen, self._belief = len(view.history), {at: belief[at] / total for at in belief}
        return self._belief

    def _likelihood(self, view: View, place: int, move: Move) -> float:
        history = self._imagined[place]
        choices = self._policy(
            view._replace(
                seat=move.seat,
                turn=move.seat,
                secret=SECRETS[place],
                history=tuple(history),
                possible=None,
                exposure=None,
            )
        )
        likelihood = 0.0
        if isinstance(move, Asked):
            likelihood = choices.get(Ask(move.mine, move.theirs), 0.0)
        elif isinstance(move, Guessed):
            misses = [c for c in choices if isinstance(c, Guess) and c.digits != view.secret]
            if misses:
                likelihood = sum(choices[miss] for miss in misses)
                # Their digits are hidden, so the likeliest of those misses stands in.
                move = move._replace(digits=max(misses, key=choices.__getitem__).digits)
        history.append(move)
        return likelihood
