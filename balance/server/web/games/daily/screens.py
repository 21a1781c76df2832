"""The puzzle's screens. In play it is the duel's table, with nobody behind the far cards."""

from dataclasses import replace
from math import log2
from typing import Any, Literal, NamedTuple

from balance.engine import duel
from balance.engine.daily.rules import PAR, TURNS, View
from balance.engine.duel.secrets import WEIGHT
from balance.engine.game import Seat
from balance.engine.messages import gettext, pgettext
from balance.server.rooms.snapshot import Snapshot
from balance.server.runtime.workers import Workers
from balance.server.web.games.duel import screens as duel_screens
from balance.server.web.games.entry import Browser
from balance.server.web.render.painter import Screen, paint_whole
from balance.server.web.render.parts import Macros, Part

PUZZLE = Macros("daily/table.html")

Worth = Literal["halved", "narrowed", "wasted", "missed", "solved"]
SYMBOLS: dict[Worth, str] = {
    "halved": "🟩",
    "narrowed": "🟨",
    "wasted": "⬛",
    "missed": "❌",
    "solved": "🎯",
}


class PuzzleTurn(NamedTuple):
    """A turn, as the result screen lists it."""

    move: duel.Asked | duel.Guessed
    weight: int
    """What the player's own pan weighed, in a question."""
    left: int
    bar: int
    """From 0 to 100. The scale is logarithmic, like the game."""
    worth: Worth


def table(room: Snapshot, browser: Browser) -> Screen:
    """Makes the screen for a puzzle's player, for its watcher, or for its result."""
    view, day = room.view, room.options["day"]
    assert isinstance(view, View)
    if view.solved is not None:
        return Screen(_result(room, view, browser), {})
    turn = TURNS - view.turns_left + 1
    if not room.seated:
        name, base = room.players[0].name, browser.site.base
        layout = PUZZLE.watching(name=name, day=day, turn=turn, most_turns=TURNS, base=base)
        return Screen(layout, {})
    screen = duel_screens.table(_as_duel(room, view), browser)
    own_regions = {
        "status": PUZZLE.status(daily=bool(day), turn=turn, most_turns=TURNS, par=PAR),
        "near-name": PUZZLE.whose_cards(yours=True),
        "far-name": PUZZLE.whose_cards(yours=False),
        "exposure-brief": PUZZLE.nothing(),
        "prompt": PUZZLE.nothing(),
    }
    if not view.history:
        own_regions |= {"scale": PUZZLE.opening(), "announcement": PUZZLE.pitch()}
    return screen._replace(regions={**screen.regions, **own_regions})


def _result(room: Snapshot, view: View, browser: Browser) -> Part:
    turns, day = _turns(view), room.options["day"]
    return PUZZLE.over(
        view=view,
        turns=turns,
        day=day,
        name=room.players[0].name,
        yours=room.seated,
        to_share=_to_share(view, turns, day),
        site=browser.site,
        most_turns=TURNS,
        par=PAR,
        symbols=SYMBOLS,
    )


def _as_duel(room: Snapshot, view: View) -> Snapshot:
    duel_view = duel.View(
        seat=0, phase="play", turn=0, locked=(True, True), secret=view.secret, history=view.history,
        possible=None, exposure=None, can_claim=False, winner=None, reason=None, secrets=None,
    )  # fmt: skip
    player = room.players[0]
    # Translators: it fills a player's %(name)s, as in "the puzzle's cards". Drop the article if
    # that fits your sentences better.
    name = pgettext("in place of an opponent's name", "the puzzle")
    return replace(room.with_view(duel_view), players=(player, player._replace(seat=1, name=name)))


def _turns(view: View) -> tuple[PuzzleTurn, ...]:
    if not (secret := view.secret):
        return ()
    counts = view.possible_counts()
    return tuple(
        PuzzleTurn(
            move,
            WEIGHT[move.mine][secret] if isinstance(move, duel.Asked) else 0,
            after,
            round(100 * log2(after) / log2(counts[0])),
            _worth(move, before, after),
        )
        for move, before, after in zip(view.history, counts, counts[1:], strict=False)
    )


def _worth(move: duel.Asked | duel.Guessed, before: int, after: int) -> Worth:
    if isinstance(move, duel.Guessed) and move.correct:
        return "solved"
    if after == before:
        return "wasted"
    if isinstance(move, duel.Guessed):
        return "missed"
    return "halved" if 2 * after <= before else "narrowed"


def _to_share(view: View, turns: tuple[PuzzleTurn, ...], day: str | None) -> str:
    # Translators: a result to paste into a chat. Keep the name Balance and the three lines.
    return gettext(
        "Balance %(day)s\n%(score)s/%(turns)s, par %(par)s\n%(symbols)s",
        day=day,
        score=len(turns) if view.solved else "X",
        turns=TURNS,
        par=PAR,
        symbols="".join(SYMBOLS[turn.worth] for turn in turns),
    )


async def analyse(game: Snapshot, workers: Workers) -> None:
    """Does nothing, since an analysis is kept for all readers, who may not all see the same."""


def review(game: Snapshot, reader: Seat | None, analysis: None) -> dict[str, Any]:
    """Gives the values for a puzzle's review, whose page is the last screen again."""
    own = replace(game, seated=reader is not None)
    return {"last_screen": lambda browser: paint_whole(table(own, browser))}
