"""The values for a duel's review page, and for trying one of its turns again."""

from dataclasses import replace
from math import log2
from typing import Any, Literal, NamedTuple

from balance.engine.duel import SECRETS, Guessed, Judged, View, judge
from balance.engine.duel.judging import Reason, entry_for, why_better
from balance.engine.duel.review import (
    Reviewed,
    action_of,
    mattered_most,
    review_turns,
    ruled_out_by,
    view_before,
    weakest_turn,
)
from balance.engine.duel.secrets import WEIGHT
from balance.engine.game import Seat
from balance.server.errors import NotFound
from balance.server.rooms.snapshot import Snapshot
from balance.server.runtime.workers import Workers
from balance.server.web.games.chart import TurnChart
from balance.server.web.games.duel.perspective import (
    Perspective,
    ShownTurn,
    Side,
    danger,
    exposure_after_misses,
)

TURNS_AT_A_TIME = 12
"""A bot's move waits for no more than these."""


class RaceChart(TurnChart):
    def y(self, count: int) -> float:
        """Places a count of secrets on the vertical axis.

        The scale is logarithmic, like the game.
        """
        return self.height(log2(count) / log2(len(SECRETS)))


class ToldTurn(NamedTuple):
    """A turn as the page tells it. Counts are by place: what that side's cards could be."""

    number: int
    turn: ShownTurn
    by: Side
    other: Side
    before: dict[str, int]
    after: dict[str, int]
    reviewed: Reviewed
    ruled_out_by: "ToldTurn | None"
    is_masters_guess: bool
    """Master may have had better odds than the answers alone give."""


class Try(NamedTuple):
    """A move that the reader may try, against the one that was played."""

    judged: Judged
    verdict: Literal["played", "no use", "better", "worse", "alike"]
    reason: Reason | None = None
    """Why the better of the two is better."""


async def analyse(game: Snapshot, workers: Workers) -> list[Reviewed]:
    ended = game.view
    assert isinstance(ended, View)
    turns: list[Reviewed] = []
    while indexes := range(len(ended.history))[len(turns) : len(turns) + TURNS_AT_A_TIME]:
        turns += await workers.run_in_background(review_turns, ended, indexes)
    return turns


def review(game: Snapshot, reader: Seat | None, turns: list[Reviewed]) -> dict[str, Any]:
    duel = Perspective(replace(game, you=reader))
    winner, steps = duel.view.winner, _told(duel, turns)
    # Someone who did not play is told what the loser could have done.
    seats = [reader] if reader is not None else [seat for seat in (0, 1) if seat != winner]
    learners = [seat for seat in seats if any(turn.move.seat == seat for turn in turns)]
    weakest = weakest_turn(turns, learners)
    mattered = None if winner is None else mattered_most(turns, winner)
    counts = [steps[0].before, *(step.after for step in steps)] if steps else []
    return {
        "near": duel.near,
        "far": duel.far,
        "turns": len(turns),
        "winner": None if winner is None else duel.side(winner),
        "reason": duel.view.reason,
        "ending": duel.ending(),
        "steps": steps,
        "mattered": None if mattered is None else steps[mattered],
        "weakest": None if weakest is None else steps[weakest],
        "learners": [duel.side(seat) for seat in learners],
        "was_guided": game.kind.has_coach,
        "weights": WEIGHT,
        "danger": danger,
        "chart": RaceChart(len(turns), left=34, right=346),
        "counts": {place: [each[place] for each in counts] for place in ("near", "far")},
    }


def _told(duel: Perspective, turns: list[Reviewed]) -> list[ToldTurn]:
    steps: list[ToldTurn] = []
    for index, reviewed in enumerate(turns):
        turn, earlier, mover = duel.turn(index), ruled_out_by(turns, index), reviewed.move.seat
        before, after = (
            {duel.side(seat).place: len(sets[seat]) for seat in (0, 1)}
            for sets in (reviewed.before, reviewed.after)
        )
        is_open_guess = isinstance(reviewed.move, Guessed) and reviewed.choices > 1
        step = ToldTurn(
            number=index + 1,
            turn=turn,
            by=turn.by,
            other=duel.side(1 - mover),
            before=before,
            after=after,
            reviewed=reviewed,
            ruled_out_by=None if earlier is None else steps[earlier],
            is_masters_guess=is_open_guess and duel.room.players[mover].bot == "master",
        )
        steps.append(step)
    return steps


async def practice(
    game: Snapshot, reader: Seat | None, index: int, workers: Workers
) -> dict[str, Any]:
    """Gives the values for trying a turn again, from only what its mover knew at the time."""
    ended = game.view
    assert isinstance(ended, View)
    if index >= len(ended.history):
        raise NotFound("This game ended before that turn.")
    move = ended.history[index]
    view = view_before(ended, index, move.seat)
    assert view.possible
    judged, count = await workers.run_in_background(judge, view), len(view.possible)
    duel = Perspective(replace(game.with_view(view), you=move.seat))
    played = entry_for(action_of(move), judged, view.possible)
    least, most = exposure_after_misses(view)
    return {
        "near": duel.near,
        "far": duel.far,
        "number": index + 1,
        "own": reader == move.seat,
        "answers": [duel.turn(earlier) for earlier in range(index)],
        "count": count,
        "left_open": [
            "".join(map(str, sorted(set(card)))) for card in zip(*view.possible, strict=True)
        ],
        "exposure": (least, most, danger(least, most)),
        "played": played,
        "best": judged[0],
        "tries": [_against(played, tried, count) for tried in judged],
    }


def _against(played: Judged, tried: Judged, count: int) -> Try:
    # Any guess that fits is as good as another, and a try names none.
    if tried.move == played.move or (
        tried.is_fitting_guess(count) and played.is_fitting_guess(count)
    ):
        return Try(tried, "played")
    if tried.left == count:
        return Try(tried, "no use")
    if reason := why_better(tried, played, count):
        return Try(tried, "better", reason)
    if reason := why_better(played, tried, count):
        return Try(tried, "worse", reason)
    return Try(tried, "alike")
