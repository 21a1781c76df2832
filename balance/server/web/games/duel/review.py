"""The values for a duel's review page, and for trying one of its turns again."""

from dataclasses import replace
from math import log2
from typing import Any, NamedTuple

from balance.engine.duel import QUESTIONS, SECRETS, Duel, Options, View
from balance.engine.duel.bots.position import Position
from balance.engine.duel.bots.reading import Reading
from balance.engine.duel.deduction import could_hold
from balance.engine.duel.judging import Alternatives
from balance.engine.duel.review import (
    Knowledge,
    Reviewed,
    action_of,
    lesson,
    mattered_most,
    review_turns,
    ruled_out_by,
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
    exposure_after_misses,
)

TURNS_AT_A_TIME = 6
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


async def analyse(game: Snapshot, workers: Workers) -> list[Reviewed]:
    ended = game.view
    assert isinstance(ended, View)
    assert ended.secrets
    turns: list[Reviewed] = []
    faced_master = [seat for seat in (0, 1) if game.players[1 - seat].bot == "master"]
    knowledge = Knowledge(ended.secrets, tuple(map(Reading, faced_master)))
    if ended.face_up:
        knowledge = knowledge.after(ended.face_up)
    while moves := ended.history[len(turns) : len(turns) + TURNS_AT_A_TIME]:
        more, knowledge = await workers.run_in_background(review_turns, knowledge, moves)
        turns += more
    return turns


def review(game: Snapshot, reader: Seat | None, turns: list[Reviewed]) -> dict[str, Any]:
    duel = Perspective(replace(game, you=reader))
    winner = duel.view.winner
    steps: list[ToldTurn] = []
    for index, reviewed in enumerate(turns):
        turn, earlier = duel.turn(index), ruled_out_by(turns, index)
        before, after = (
            {duel.side(seat).place: len(sets[seat]) for seat in (0, 1)}
            for sets in (reviewed.before, reviewed.after)
        )
        sides = turn.by, duel.side(1 - reviewed.move.seat)
        cause = None if earlier is None else steps[earlier]
        steps.append(ToldTurn(index + 1, turn, *sides, before, after, reviewed, cause))
    # Someone who did not play is told what the loser could have done.
    learners = [reader] if reader is not None else [seat for seat in (0, 1) if seat != winner]
    mattered, taught = mattered_most(turns, winner), lesson(turns, learners)
    return {
        "near": duel.near,
        "far": duel.far,
        "turns": len(turns),
        "winner": None if winner is None else duel.side(winner),
        "reason": duel.view.reason,
        "steps": steps,
        "mattered": None if mattered is None else steps[mattered],
        "lesson": None if taught is None else steps[taught],
        "learners": [duel.side(seat) for seat in learners],
        "weights": WEIGHT,
        "sides": [duel.side(seat) for seat in (0, 1)],
        "chart": RaceChart(len(turns), left=34, right=346),
        "counts": {
            side.place: [
                could_hold(side.seat, duel.view.face_up).bit_count(),
                *(step.after[side.place] for step in steps),
            ]
            for side in (duel.near, duel.far)
        },
    }


async def practice(
    game: Snapshot, reader: Seat | None, index: int, workers: Workers
) -> dict[str, Any]:
    """Gives the values for trying a turn again, from only what its mover knew at the time."""
    ended = game.view
    assert isinstance(ended, View)
    assert ended.secrets
    if index >= len(ended.history):
        raise NotFound("This game ended before that turn.")
    move = ended.history[index]
    rules = Options(head_start=game.options.get("head_start"))
    start = Duel.between(ended.secrets[0], ended.secrets[1], ended.history[0].seat, rules)
    view = replace(start, history=ended.history[:index]).view(move.seat)
    options = await workers.run_in_background(_options, view)
    duel = Perspective(replace(game.with_view(view), you=move.seat))
    played = options.of(action_of(move))
    return {
        "near": duel.near,
        "far": duel.far,
        "number": index + 1,
        "own": reader == move.seat,
        "answers": [duel.turn(earlier) for earlier in range(index)],
        "count": len(options.possible),
        "exposure": exposure_after_misses(view),
        "options": options,
        "played": played,
        "best": options.verdict(played).better or options.advised,
        "tries": [options.guess, *map(options.of, QUESTIONS)],
    }


def _options(view: View) -> Alternatives:
    return Alternatives(Position.seen_in(view))
