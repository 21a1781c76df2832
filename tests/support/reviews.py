"""Finished duels, and their review pages without a server."""

import asyncio
from dataclasses import fields
from random import Random
from types import SimpleNamespace

from balance.engine.duel import (
    QUESTIONS,
    SECRETS,
    Asked,
    Claim,
    Duel,
    Guess,
    Guessed,
    Options,
    Resign,
)
from balance.engine.duel.bots import choose
from balance.engine.game import Outcome
from balance.server.rooms.kinds import Online
from balance.server.rooms.snapshot import ShownOver, Snapshot
from balance.server.web.games.registry import WEB_GAMES
from balance.server.web.render.templating import template

DUEL, NAMES = WEB_GAMES["duel"], ("Ana", "Sam")
_AROUND = {
    **dict.fromkeys(("base", "static", "night_code", "correction"), ""),
    **dict.fromkeys(("number", "finished"), 1),
    "room_code": "AAAAAA",
    "game": DUEL,
    "site": SimpleNamespace(origin="", through_tunnel=False),
    "owners_bar": None,
    "push": "available",
    "preferences": SimpleNamespace(theme="auto", reactions="on"),
}


class NoWorkers:
    async def run_in_background(self, function, *arguments):
        return function(*arguments)


def played(zero, one, moves):
    """None is a turn that ran out. Seat 0 resigns if the moves do not end the game."""
    duel = Duel.between(zero, one)
    for move in moves:
        duel = duel.play(duel.turn, move) if move else duel.time_out(duel.turn)
    return duel if duel.outcome else duel.play(0, Resign())


def seeded_game(seed, sloppy, head_start=None):
    """Between two bots, who if sloppy also blunder, stall, resign and get stopped."""
    rng = Random(seed)
    options = Options(head_start=head_start)
    duel = Duel.between(rng.choice(SECRETS), rng.choice(SECRETS), rng.randrange(2), options)
    levels = rng.choices(["easy", "medium", "hard"], k=2)
    slips, asleep = (rng.choice([0.2, 0.6]), rng.choice([0, 0, 0.1, 0.8])) if sloppy else (0, 0)
    while (seat := duel.turn) is not None:
        view = duel.view(seat)
        if view.can_claim and rng.random() < 0.5:
            duel = duel.play(seat, Claim())
        elif rng.random() < slips / 20:
            stopped = duel.stop(Outcome(rng.choice([(), (0,), (1,)]), "stopped"))
            duel = rng.choice([duel.play(rng.randrange(2), Resign()), stopped])
        elif rng.random() < asleep:
            duel = duel.time_out(seat)
        elif rng.random() < slips:
            duel = duel.play(seat, _slip(view, rng))
        else:
            duel = duel.play(seat, choose(levels[seat], view, rng))
    return duel


def _slip(view, rng):
    asked = [move.read_by(view.seat)[:2] for move in view.history if isinstance(move, Asked)]
    again = [q for q in QUESTIONS if (q.mine, q.theirs) in asked]
    again += [Guess(m.digits) for m in view.history if isinstance(m, Guessed) and m.digits]
    guesses = [Guess(rng.choice(secrets)) for secrets in (SECRETS, list(view.possible))]
    return rng.choice([rng.choice(QUESTIONS), rng.choice(again or QUESTIONS), *guesses])


def _snapshot(duel, bots=(None, None)):
    players = [SimpleNamespace(name=name, bot=bot) for name, bot in zip(NAMES, bots, strict=True)]
    unused = dict.fromkeys(field.name for field in fields(Snapshot))
    over = ShownOver(duel.view(None), frozenset(), options_changed=False)
    return Snapshot(**unused | {"players": players, "phase": over, "kind": Online()})


def review_page(duel, reader, bots=(None, None)):
    game = _snapshot(duel, bots)
    values = DUEL.review(game, reader, asyncio.run(DUEL.analyse(game, NoWorkers())))
    return template("duel/review.html").render(_AROUND | values)


def practice_page(duel, reader, turn):
    values = asyncio.run(DUEL.practice(_snapshot(duel), reader, turn - 1, NoWorkers()))
    return template("duel/practice.html").render(values)
