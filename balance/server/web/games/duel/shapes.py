"""The parts of the duel's screens, and what each may branch on."""

from typing import NamedTuple, Protocol

from balance.engine.duel import SECRETS
from balance.engine.duel.moves import Clue
from balance.engine.duel.secrets import DIGIT_SETS, TOTAL
from balance.server.web.render.stencils import Part, Text, stencils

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


class TableShape(NamedTuple):
    """What stays the same for one viewer from turn to turn."""

    near: Side
    far: Side
    guided: bool
    hot_seat: bool
    booked: bool
    solo: bool
    """Nobody holds the far cards."""


class DuelShapes(Protocol):
    def pitch(self) -> Part: ...
    def example_scale(self) -> Part: ...
    def house_rules(self, *, setup_seconds: int, turn_seconds: int, helper: bool) -> Part: ...
    def nameplate(self, t: Text, *, side: Side, connected: bool | None) -> Part: ...

    def choosing(self, t: Text, *, s: TableShape) -> Part: ...
    def waiting(self, t: Text, *, s: TableShape) -> Part: ...
    def draft(self, t: Text, *, timed: bool) -> Part: ...
    def lock_state(self, t: Text, *, side: Side, locked: bool) -> Part: ...
    def locked_in(self, t: Text, *, locked: tuple[Side, ...]) -> Part: ...

    def table(self, t: Text, *, s: TableShape, hints: bool, helper: bool) -> Part: ...
    def status(self, t: Text, *, s: TableShape, mover: Side) -> Part: ...
    def weighing(self, t: Text, *, s: TableShape, turn: SeenMove | None, mover: Side) -> Part: ...
    def announcement(
        self, t: Text, *, s: TableShape, turn: SeenMove | None, mover: Side
    ) -> Part: ...
    def prompt(self, t: Text, *, must_pass: bool, can_claim: bool) -> Part: ...
    def answer(self, t: Text, *, s: TableShape, turn: SeenMove) -> Part: ...
    def fact(self, t: Text, *, turn: SeenMove) -> Part: ...
    def possible(self, t: Text, *, form: int, listed: bool, only_guess: bool) -> Part: ...
    def possible_brief(self, t: Text, *, form: int) -> Part: ...
    def candidate(self, t: Text) -> Part: ...
    def exposure(self, t: Text, *, exact: bool, form: int) -> Part: ...
    def exposure_brief(self, t: Text, *, exact: bool) -> Part: ...
    def over(
        self,
        t: Text,
        *,
        s: TableShape,
        winner: Side | None,
        reason: str | None,
        left_form: int | None,
        close: bool,
    ) -> Part: ...
    def lesson(self, t: Text, *, topic: str, turn: SeenMove | None, rules_out: bool) -> Part: ...
    def last_lesson(self, *, missed: tuple[str, ...]) -> Part: ...


DUEL_PARTS = stencils(
    DuelShapes,
    "duel",
    *("play", "setup", "over", "panels", "notes", "pieces", "words", "coach"),
    # The page's script looks things up in these, so that it holds no rules of its own.
    secrets=" ".join(SPELLED.values()),
    digit_sets=[SPELLED[digits] for digits in DIGIT_SETS],
    total=TOTAL,
)
