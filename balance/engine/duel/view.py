"""What one viewer knows of a duel."""

from typing import Literal, NamedTuple

from balance.engine.duel.actions import Ask
from balance.engine.duel.deduction import Exposure, known_answers
from balance.engine.duel.moves import Answer, FaceUp, Move
from balance.engine.duel.secrets import Secret, SecretSet
from balance.engine.game import Json, Seat

Phase = Literal["setup", "play", "over"]

LISTED_AT_MOST = 24


class View(NamedTuple):
    """A seat's knowledge, or a watcher's when `seat` is None."""

    seat: Seat | None
    phase: Phase
    turn: Seat | None
    locked: tuple[bool, ...]
    secret: Secret | None
    history: tuple[Move, ...]
    possible: SecretSet | None
    exposure: Exposure | None
    can_claim: bool
    winner: Seat | None
    reason: str | None
    secrets: tuple[Secret, ...] | None
    face_up: FaceUp | None = None

    def known_answers(self) -> dict[Ask, Answer]:
        """The questions that would teach this seat nothing. Empty without the helper."""
        if self.secret is None or self.possible is None:
            return {}
        return known_answers(self.secret, self.possible)

    def to_json(self) -> Json:
        return {
            "phase": self.phase,
            "turn": self.turn,
            "locked": list(self.locked),
            "secret": self.secret and list(self.secret),
            "face_up": self.face_up and self.face_up.to_json(),
            "history": [move.to_json() for move in self.history],
            "possible": None if self.possible is None else _possible_json(self.possible),
            "exposure": self.exposure and {"min": self.exposure.min, "max": self.exposure.max},
            "can_claim": self.can_claim,
            "winner": self.winner,
            "reason": self.reason,
            "secrets": self.secrets and [list(secret) for secret in self.secrets],
        }


def _possible_json(possible: SecretSet) -> Json:
    count = len(possible)
    listed = [list(secret) for secret in possible] if count <= LISTED_AT_MOST else None
    return {"count": count, "secrets": listed}
