"""The duel's part in a player's progress: which moves count, and practising a costly turn."""

import re
from collections.abc import Iterable
from typing import Any

from balance.engine import game as protocol
from balance.engine.duel import Ask, Guess, Judged, View, judge
from balance.engine.duel.judging import entry_for, why_better
from balance.engine.duel.review import is_close, review_turns, view_before
from balance.engine.errors import Malformed
from balance.engine.game import Seat
from balance.server.rooms.snapshot import Snapshot
from balance.server.runtime.workers import Workers
from balance.server.store.progress import MarkedMove
from balance.server.web.games.duel.review import TURNS_AT_A_TIME, practice


async def mark_moves(ended: protocol.View, seat: Seat, workers: Workers) -> list[MarkedMove]:
    """Marks those of a seat's moves that count towards its player's progress."""
    assert isinstance(ended, View)
    own = [index for index, move in enumerate(ended.history) if move.seat == seat]
    marked: list[MarkedMove] = []
    for start in range(0, len(own), TURNS_AT_A_TIME):
        some = own[start : start + TURNS_AT_A_TIME]
        marked += await workers.run_in_background(_mark, ended, some)
    return marked


def _mark(ended: View, indexes: Iterable[int]) -> list[MarkedMove]:
    marked = []
    for index in indexes:
        (turn,) = review_turns(ended, [index])
        mark = turn.played.mark
        # Naming the only secret left takes no judgement, and nor does letting time run out.
        if mark == "good" and (turn.choices == 1 or turn.played.move is None):
            continue
        reason = turn.reason if mark == "costly" else None
        marked.append(MarkedMove(index + 1, mark == "good", reason))
    return marked


async def exercise(
    game: Snapshot, seat: Seat, turn: int, answer: str | None, workers: Workers
) -> dict[str, Any]:
    """Gives the values for exercise.html. Until there is an `answer`, they hold no verdict."""
    assert isinstance(game.view, View)
    values = await practice(game, seat, turn - 1, workers)
    played, best, tries = (values.pop(key) for key in ("played", "best", "tries"))
    possible = view_before(game.view, turn - 1, seat).possible
    assert possible
    if answer is None:
        return values | {"fitting": list(possible) if is_close(len(possible)) else []}
    tried = entry_for(_move_in(answer), [each.judged for each in tries], possible)
    reason = why_better(best, tried, len(possible))
    values["is_better"] = bool(tried.move and why_better(tried, played, len(possible)))
    return values | {"played": played, "best": best, "tried": tried, "reason": reason}


async def solves(game: Snapshot, seat: Seat, turn: int, answer: str, workers: Workers) -> bool:
    """Tells whether the answer is a good move. It refuses one that is no move."""
    assert isinstance(game.view, View)
    if (move := _move_in(answer)) is None:
        return False
    view = view_before(game.view, turn - 1, seat)
    assert view.possible
    judged: list[Judged] = await workers.run_in_background(judge, view)
    return entry_for(move, judged, view.possible).mark == "good"


def _move_in(answer: str) -> Ask | Guess | None:
    """Reads a question such as "AB-CD", or a guess such as "3467". No answer is no move."""
    if not answer:
        return None
    if question := re.fullmatch("([A-D]{1,2})-([A-D]{1,2})", answer):
        return Ask(*question.groups())
    if re.fullmatch("[0-9]{4}", answer):
        return Guess([int(digit) for digit in answer])
    raise Malformed("Pick cards to weigh, or type four digits to guess.")
