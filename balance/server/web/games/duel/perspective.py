"""A duel as one viewer faces it: their side is the near one, or for a watcher, seat 0's."""

from itertools import permutations
from math import sqrt
from typing import Literal, NamedTuple

from balance.engine.duel import SECRETS, Answer, Asked, Guessed, Secret, View
from balance.engine.duel.moves import Clue, Move
from balance.engine.duel.review import is_close, possible_before
from balance.engine.duel.rules import FACE_UP_CARD
from balance.engine.duel.secrets import WEIGHT
from balance.engine.game import Seat
from balance.server.rooms.snapshot import Snapshot

_TO_BOUND = {Answer.LESS: 1, Answer.EQUAL: 0, Answer.MORE: -1}
"""From the near pan's weight to the least or most that the far one's can be."""

_PANS = {digits: digits for size in (1, 2) for digits in permutations(range(10), size)}
"""One object for each pan's digits, which the cache of HTML then need not compare one by one."""

_ON_A_PAN = {
    cards: {
        secret: _PANS[tuple(secret["ABCD".index(card)] for card in cards)] for secret in SECRETS
    }
    for cards in WEIGHT
}
"""The digits of each choice of cards, for each secret."""


class Side(NamedTuple):
    """One player's side of the table."""

    place: str
    """Either "near" or "far"."""
    seat: Seat
    name: str
    you: bool
    secret: Secret | None
    """None unless the viewer may know it."""
    face_up: int | None = None
    """The digit on its card A, if a head start shows that to everyone."""


Danger = Literal["close", "maybe", "far"]


class Ending(NamedTuple):
    """How close the loser came."""

    winner: Side
    loser: Side
    left: int
    """The secrets that they still had to choose from."""
    is_close: bool


class ComingHeadStart(NamedTuple):
    """The head start of a game that has yet to begin."""

    you_get: bool
    you_give: bool
    getter: str = ""
    """This name and the next are for a viewer who is neither."""
    giver: str = ""


def coming_head_start(room: Snapshot) -> ComingHeadStart | None:
    """Reads the room's head start for its viewer. One who is invited would take the free seat."""
    if (seat := room.options.get("head_start")) is None:
        return None
    is_invited = room.you is None and len(room.players) < room.size
    reader = len(room.players) if is_invited else room.you
    if reader is not None:
        return ComingHeadStart(you_get=reader == seat, you_give=reader != seat)
    return ComingHeadStart(False, False, room.players[seat].name, room.players[1 - seat].name)


class ShownTurn(NamedTuple):
    """A turn, read from the near side. One with neither a clue nor `correct` ran out of time."""

    number: int
    by: Side
    near: Side
    far: Side
    clue: Clue | None = None
    near_digits: tuple[int, ...] = ()
    """Those on the near pan, if the viewer may know them."""
    far_digits: tuple[int, ...] = ()
    bound: int | None = None
    """The least, most or exact weight of the far pan, if the near digits are known."""
    correct: bool | None = None
    guess: Secret | None = None


def _read_turn(number: int, move: Move, near: Side, far: Side) -> ShownTurn:
    """Reads a move from the near side."""
    by = near if move.seat == near.seat else far
    if isinstance(move, Asked):
        clue = move.read_by(near.seat)
        near_digits, far_digits = _digits(near, clue.mine), _digits(far, clue.theirs)
        bound = sum(near_digits) + _TO_BOUND[clue.answer] if near_digits else None
        return ShownTurn(number, by, near, far, clue, near_digits, far_digits, bound)
    if isinstance(move, Guessed):
        return ShownTurn(number, by, near, far, correct=move.correct, guess=move.digits)
    return ShownTurn(number, by, near, far)


def _digits(side: Side, cards: str) -> tuple[int, ...]:
    if side.secret:
        return _ON_A_PAN[cards][side.secret]
    return (side.face_up,) if cards == FACE_UP_CARD and side.face_up is not None else ()


class Perspective:
    """The two sides of a room's duel, and its turns, for the room's viewer."""

    def __init__(self, room: Snapshot) -> None:
        view = room.view
        assert isinstance(view, View)
        self.room, self.view = room, view
        seated, near_seat = room.you is not None, room.you or 0
        far_seat = 1 - near_seat
        near_secret, far_secret = view.secret, None
        if view.secrets:
            near_secret, far_secret = view.secrets[near_seat], view.secrets[far_seat]
        near_name, far_name = room.players[near_seat].name, room.players[far_seat].name
        shown = {view.face_up.seat: view.face_up.digit} if view.face_up else {}
        self.near = Side("near", near_seat, near_name, seated, near_secret, shown.get(near_seat))
        self.far = Side("far", far_seat, far_name, False, far_secret, shown.get(far_seat))
        self._turns: dict[int, ShownTurn] = {}

    def side(self, seat: Seat) -> Side:
        return self.near if seat == self.near.seat else self.far

    def turn(self, index: int) -> ShownTurn:
        """Reads a turn of the history, once: the scale, the answers and the facts all show it."""
        if index not in self._turns:
            move = self.view.history[index]
            self._turns[index] = _read_turn(index + 1, move, self.near, self.far)
        return self._turns[index]

    def latest_turn(self) -> ShownTurn | None:
        return self.turn(len(self.view.history) - 1) if self.view.history else None

    def ending(self) -> Ending | None:
        """Tells how close the loser came, for the result and the review alike."""
        if self.view.winner is None or not self.view.history:
            return None
        winner, loser = self.side(self.view.winner), self.side(1 - self.view.winner)
        left = len(possible_before(self.view, len(self.view.history))[winner.seat])
        return Ending(winner, loser, left, is_close(left))


def danger(least: int, most: int) -> Danger:
    """Tells how close an opponent is who has that range of secrets to choose from.

    Counts fall by halves, so the middle of a range is its geometric mean.
    """
    if is_close(most):
        return "close"
    return "maybe" if is_close(sqrt(least * most)) else "far"


def exposure_after_misses(view: View) -> tuple[int, int]:
    """Gives the least and most exposure. Each wrong guess may have ruled out one more secret."""
    assert view.exposure
    misses = sum(isinstance(move, Guessed) and move.seat != view.seat for move in view.history)
    return max(view.exposure.min - misses, 1), view.exposure.max
