"""A duel as one viewer faces it: their side is the near one, or for a watcher, seat 0's."""

from functools import cache
from typing import NamedTuple

from balance.engine.duel import SECRETS, Asked, Guessed, Secret, View
from balance.engine.duel.moves import Clue
from balance.engine.duel.secrets import TOTAL, WEIGHT
from balance.engine.game import Seat
from balance.server.rooms.snapshot import Snapshot
from balance.server.web.render.stencils import Macro, Part, Text, text

_NUMERALS = [str(weight) for weight in range(TOTAL)]
SPELLED = {secret: "".join(map(str, secret)) for secret in SECRETS}
SPACED = {secret: " ".join(spelled) for secret, spelled in SPELLED.items()}


class Side(NamedTuple):
    place: str
    """Either "near" or "far". The blank of that name is this player's name."""
    you: bool
    known: bool
    """If so, blanks like `near_A` and `near_AD` are what its cards weigh."""


class SeenMove(NamedTuple):
    """A move, read from the near side. One with neither a clue nor a verdict is a timeout."""

    by: Side
    clue: Clue | None = None
    correct: bool | None = None
    digits_known: bool = False


def _weights(place: str) -> dict[Secret, dict[str, str]]:
    blanks = {f"{place}_{cards}": weights for cards, weights in WEIGHT.items()}
    return {s: {blank: _NUMERALS[weights[s]] for blank, weights in blanks.items()} for s in SECRETS}


_NEAR_WEIGHTS, _FAR_WEIGHTS = _weights("near"), _weights("far")


@cache
def _sides(seated: bool, over: bool) -> tuple[Side, Side]:
    return Side("near", seated, seated or over), Side("far", False, over)


class Perspective:
    __slots__ = ("far", "names", "near", "near_seat", "room", "text", "view")

    def __init__(self, room: Snapshot) -> None:
        assert isinstance(room.view, View)
        self.room, self.view = room, room.view
        seat = self.near_seat = room.you or 0
        secret, secrets = self.view.secret, self.view.secrets
        self.near, self.far = _sides(room.you is not None, secrets is not None)
        self.text = self.names = text(near=room.players[seat].name, far=room.players[1 - seat].name)
        self.names["toss"] = "As paired" if room.booking else "Coin flip"
        if secrets:
            weights = _NEAR_WEIGHTS[secrets[seat]] | _FAR_WEIGHTS[secrets[1 - seat]]
            self.text = Text({**self.names, **weights})
        elif secret:
            self.text = Text({**self.names, **_NEAR_WEIGHTS[secret]})

    @property
    def guided(self) -> bool:
        return self.room.guided and self.room.seated

    def side(self, seat: Seat) -> Side:
        return self.near if seat == self.near_seat else self.far

    def turn(self, index: int) -> tuple[SeenMove, Text]:
        move = self.view.history[index]
        by, filling = self.side(move.seat), text(self.text, number=index + 1)
        if isinstance(move, Asked):
            return SeenMove(by, move.read_by(self.near_seat)), filling
        if isinstance(move, Guessed):
            if move.digits:
                filling = text(filling, guess=SPACED[move.digits])
            return SeenMove(by, None, move.correct, move.digits is not None), filling
        return SeenMove(by), filling

    def nameplate(self, macro: Macro, seat: Seat) -> Part:
        side = self.side(seat)
        player = self.room.players[seat]
        connected = None if side.you or player.bot or self.room.hot_seat else player.connected
        return macro, (side.place, connected), self.names
