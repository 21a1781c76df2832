"""Plays the seats that bots hold. A bot is given its seat's view, and nothing else."""

from contextlib import suppress
from secrets import SystemRandom

from balance.engine.game import Action, View
from balance.server.errors import Stale
from balance.server.rooms.kinds import Strategy
from balance.server.rooms.room import Room
from balance.server.runtime.workers import BOT_MOVE, Workers


async def play_for_bot(room: Room, workers: Workers) -> None:
    """Makes the moves that bots owe in this room at its present step."""
    step = room.state.step
    while (turn := room.bot_turn()) and turn.step == step:  # Several may decide at one step.
        kind = BOT_MOVE._replace(name=turn.level)
        strategy = room.state.kind.strategy(room.state.game, turn.level)
        action = await workers.run(kind, _choose, strategy, turn.view)
        with suppress(Stale):  # The game moved on, or ended, meanwhile.
            await room.act_for_bot(turn, action)


def _choose(strategy: Strategy, view: View) -> Action:
    return strategy(view, SystemRandom())
