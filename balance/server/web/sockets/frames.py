"""What the server sends on the socket, in UTF-8. runtime/transport.py sends it as text."""

from orjson import Fragment, dumps

from balance.engine import Refused
from balance.engine.game import Hint, Json
from balance.server.rooms.snapshot import Snapshot
from balance.server.web.render.languages import Language


def frame(kind: str, **fields: object) -> bytes:
    return dumps({"type": kind, **fields})


def state_frame(snapshot: Snapshot, ack: str | None, content: Json) -> bytes:
    state = {
        "type": "state",
        "seq": snapshot.seq,
        "step": snapshot.step,
        "ack": ack,
        "remaining_ms": snapshot.remaining_ms,
        "paused": snapshot.paused,
        **content,
    }
    return dumps(state)


class JsonContent:
    """For programs. One socket's `room` seldom changes, so it is kept as JSON until it does."""

    def __init__(self) -> None:
        self._described: tuple[object, ...] = ()
        self._room = Fragment(b"null")

    def __call__(self, snapshot: Snapshot) -> Json:
        described = snapshot.status, snapshot.you, snapshot.players
        if described != self._described:
            self._described, self._room = described, Fragment(dumps(_room_json(snapshot)))
        return {"room": self._room, "view": snapshot.view and snapshot.view.to_json()}


def _room_json(snapshot: Snapshot) -> Json:
    return {
        "code": snapshot.code,
        "game": snapshot.game,
        "status": snapshot.status,
        "you": snapshot.you,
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
            for player in snapshot.players
        ],
        "options": snapshot.options,
        "hot_seat": snapshot.hot_seat,
    }


def error_frame(refusal: Refused, act_id: str | None, language: Language) -> bytes:
    return frame("error", id=act_id, code=refusal.code, message=language.translate(refusal.message))


def hint_frame(hint: Hint, hint_id: str | None, step: int, language: Language) -> bytes:
    reason = language.translate(hint.reason)
    return frame("hint", id=hint_id, step=step, action=hint.action.to_json(), reason=reason)


def pong_frame(remaining_ms: int | None, *, cut_off: bool) -> bytes:
    return frame("pong", remaining_ms=remaining_ms, **({"cut_off": True} if cut_off else {}))
