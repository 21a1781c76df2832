"""What the server sends on the socket: each frame is the text of one JSON object."""

from operator import attrgetter
from typing import NamedTuple

from orjson import Fragment, dumps

from balance.engine import Refused
from balance.engine.game import Hint, Json, Seat
from balance.server.rooms.phases import Status
from balance.server.rooms.snapshot import Player, Snapshot
from balance.server.web.render.languages import Language


def frame(kind: str, **fields: object) -> str:
    return dumps({"type": kind, **fields}).decode()


def state_frame(snapshot: Snapshot, ack: str | None, content: Json) -> str:
    state = {
        "type": "state",
        "seq": snapshot.seq,
        "step": snapshot.step,
        "ack": ack,
        "remaining_ms": snapshot.remaining_ms,
        "paused": snapshot.kind.is_paused,
        **content,
    }
    return dumps(state).decode()


class _RoomFacts(NamedTuple):
    """All that a state's `room` is made from, so that none can change unnoticed."""

    code: str
    game: str
    status: Status
    you: Seat | None
    players: tuple[Player, ...]
    options: Json
    hot_seat: bool


_facts_of = attrgetter(
    "code", "game", "phase.status", "you", "players", "options", "kind.shares_screen"
)


class JsonContent:
    """Turns snapshots into the JSON that a program's socket is sent.

    One socket's `room` seldom changes, so it is kept as JSON until it does.
    """

    def __init__(self) -> None:
        self._facts: tuple[object, ...] = ()
        self._room = Fragment(b"null")

    def __call__(self, snapshot: Snapshot) -> Json:
        if (facts := _facts_of(snapshot)) != self._facts:
            self._facts, self._room = facts, Fragment(dumps(_room_json(_RoomFacts(*facts))))
        view = snapshot.early_view or snapshot.view
        return {"room": self._room, "view": view and view.to_json()}


def _room_json(room: _RoomFacts) -> Json:
    return room._asdict() | {
        "players": [
            {
                "seat": player.seat,
                "name": player.name,
                "connected": player.connected,
                "bot": player.bot is not None,
                "stand_in": player.stand_in,
                "ready": player.ready,
                "wins": player.wins,
            }
            for player in room.players
        ],
    }


def error_frame(refusal: Refused, act_id: str | None, language: Language) -> str:
    return frame("error", id=act_id, code=refusal.code, message=language.translate(refusal.message))


def hint_frame(hint: Hint, hint_id: str | None, step: int, language: Language) -> str:
    reason = language.translate(hint.reason)
    return frame("hint", id=hint_id, step=step, action=hint.action.to_json(), reason=reason)


def pong_frame(remaining_ms: int | None, *, cut_off: bool) -> str:
    return frame("pong", remaining_ms=remaining_ms, **({"cut_off": True} if cut_off else {}))
