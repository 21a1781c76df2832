"""A duel as one viewer faces it: their side is the near one, or for a watcher, seat 0's."""

from functools import cache

from balance.engine.duel import SECRETS, Answer, Asked, Guessed, Secret, View
from balance.engine.duel.deduction import possible_secrets
from balance.engine.duel.secrets import TOTAL, WEIGHT
from balance.engine.game import Seat
from balance.server.rooms.snapshot import Snapshot
from balance.server.web.games.duel.shapes import DUEL_PARTS, SPACED, SeenMove, Side, TableShape
from balance.server.web.render.stencils import Part, Text, text

_NUMERALS = [str(weight) for weight in range(TOTAL)]
_TO_BOUND = {Answer.LESS: 1, Answer.EQUAL: 0, Answer.MORE: -1}
"""From my weight to the least or most that theirs can be."""


def _weights(place: str) -> dict[Secret, dict[str, str]]:
    blanks = {f"{place}_{cards}": weights for cards, weights in WEIGHT.items()}
    return {s: {blank: _NUMERALS[weights[s]] for blank, weights in blanks.items()} for s in SECRETS}


_NEAR_WEIGHTS, _FAR_WEIGHTS = _weights("near"), _weights("far")


@cache
def _setting(seated: bool, over: bool, *flags: bool) -> TableShape:
    near, far = Side("near", seated, seated or over), Side("far", False, over)
    return TableShape(near, far, *flags)


class Perspective:
    def __init__(self, room: Snapshot) -> None:
        assert isinstance(room.view, View)
        self.room, self.view = room, room.view
        self._turns: dict[int, tuple[SeenMove, Text]] = {}
        seat = self.near_seat = room.you or 0
        secret, secrets = self.view.secret, self.view.secrets
        guided, booked = room.guided and room.seated, room.booking is not None
        flags = guided, room.hot_seat, booked, room.size == 1
        self.setting = _setting(room.you is not None, bool(secrets), *flags)
        self.text = self.names = text(near=room.players[seat].name, far=room.players[1 - seat].name)
        if secrets:
            weights = _NEAR_WEIGHTS[secrets[seat]] | _FAR_WEIGHTS[secrets[1 - seat]]
            self.text = Text({**self.names, **weights})
        elif secret:
            self.text = Text({**self.names, **_NEAR_WEIGHTS[secret]})

    def side(self, seat: Seat) -> Side:
        return self.setting.near if seat == self.near_seat else self.setting.far

    def turn(self, index: int) -> tuple[SeenMove, Text]:
        """The latest is asked for by the scale, the answers and the facts."""
        if index not in self._turns:
            self._turns[index] = self._read(index)
        return self._turns[index]

    def _read(self, index: int) -> tuple[SeenMove, Text]:
        move = self.view.history[index]
        by, filling = self.side(move.seat), text(self.text, number=index + 1)
        if isinstance(move, Asked):
            clue = move.read_by(self.near_seat)
            if secret := self.view.secret:
                filling["bound"] = _NUMERALS[WEIGHT[clue.mine][secret] + _TO_BOUND[clue.answer]]
            return SeenMove(by, clue), filling
        if isinstance(move, Guessed):
            if move.digits:
                filling = text(filling, guess=SPACED[move.digits])
            return SeenMove(by, None, move.correct, move.digits is not None), filling
        return SeenMove(by), filling

    def left_at_the_end(self, seat: Seat) -> int:
        """How many secrets that seat still had to choose from."""
        assert self.view.secrets
        clues = [move.read_by(seat) for move in self.view.history if isinstance(move, Asked)]
        guesses = [m for m in self.view.history if isinstance(m, Guessed) and m.seat == seat]
        misses = [guess.digits for guess in guesses if guess.digits and not guess.correct]
        return len(possible_secrets(self.view.secrets[seat], clues, misses))

    def nameplate(self, seat: Seat) -> Part:
        side = self.side(seat)
        player = self.room.players[seat]
        connected = None if side.you or player.bot or self.room.hot_seat else player.connected
        return DUEL_PARTS.nameplate(self.names, side=side, connected=connected)


def exposure_after_misses(view: View) -> tuple[int, int]:
    """Each of the opponent's wrong guesses may have ruled out one more secret."""
    assert view.exposure
    misses = sum(isinstance(move, Guessed) and move.seat != view.seat for move in view.history)
    return max(view.exposure.min - misses, 1), view.exposure.max
