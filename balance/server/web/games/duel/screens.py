"""The duel's screens, made from one viewer's snapshot."""

from typing import NamedTuple

from markupsafe import Markup

from balance.engine.duel import QUESTIONS, SECRETS, Answer, SecretSet, TimedOut, View
from balance.engine.duel.secrets import DIGIT_SETS, TOTAL
from balance.engine.duel.view import LISTED_AT_MOST
from balance.server.rooms.snapshot import ShownPlaying, Snapshot
from balance.server.rooms.state import CREATOR
from balance.server.web.games.duel.coach import lesson
from balance.server.web.games.duel.facts import fact_row
from balance.server.web.games.duel.ladder import next_level
from balance.server.web.games.duel.perspective import (
    Danger,
    Perspective,
    Side,
    coming_head_start,
    danger,
    exposure_after_misses,
)
from balance.server.web.games.entry import Browser
from balance.server.web.games.onward import onward
from balance.server.web.render.painter import GrowingList, Screen
from balance.server.web.render.parts import Macros, Part, render

OVER = Macros("duel/over.html")
PANELS = Macros("duel/panels.html")
PIECES = Macros("duel/pieces.html")
PLAY = Macros("duel/play.html")
SETUP = Macros("duel/setup.html")
WORDS = Macros("duel/words.html")

# The page's script looks things up in these, so that it holds no rules of its own.
_SPELLED = {secret: "".join(map(str, secret)) for secret in SECRETS}
_ALL_SECRETS = " ".join(_SPELLED.values())
_DIGIT_SETS = tuple(_SPELLED[digits] for digits in DIGIT_SETS)
_ANSWERED = {
    (ask, answer): f"{ask.mine}{ask.theirs}:{answer}" for ask in QUESTIONS for answer in Answer
}


class Counts(NamedTuple):
    """How the race stands. What the viewer is not shown is None."""

    possible: int | None
    """The secrets that the viewer has to choose from."""
    least: int | None = None
    """The fewest that the opponent can have to choose from."""
    most: int | None = None
    danger: Danger | None = None


def house_rules(room: Snapshot) -> Part:
    return WORDS.house_rules(
        setup_seconds=room.options["setup_seconds"],
        turn_seconds=room.options["turn_seconds"],
        helper=room.options["helper"],
        head_start=coming_head_start(room),
    )


def latest_news(room: Snapshot) -> Part:
    """Says what just happened, for a hot-seat cover."""
    duel = Perspective(room)
    late = tuple(side for side in (duel.near, duel.far) if _ran_out_of_setup_time(duel, side))
    if duel.view.turn is None:
        locked = tuple(side for side in (duel.near, duel.far) if duel.view.locked[side.seat])
        return SETUP.locked_in(locked=locked, late=late)
    if turn := duel.latest_turn():
        return PLAY.latest_turn(turn=turn)
    opening = PLAY.opening(first=duel.side(duel.view.turn), booked=room.kind.belongs_to_club)
    return SETUP.after_setup(opening=Markup(render(opening)), late=late)


def _ran_out_of_setup_time(duel: Perspective, side: Side) -> bool:
    """Tells whether the clock locked that side's secret, until they have had a turn."""
    phase = duel.room.phase
    timed_out = isinstance(phase, ShownPlaying) and side.seat in phase.timed_out
    return timed_out and all(move.seat != side.seat for move in duel.view.history)


def table(room: Snapshot, browser: Browser) -> Screen:
    """Makes the screen for the duel's phase: setup, play or the result."""
    duel = Perspective(room)
    regions = {"near-name": _nameplate(room, duel.near), "far-name": _nameplate(room, duel.far)}
    if _shows_coach(room):
        regions["coach"] = lesson(duel)
    if duel.view.phase == "setup":
        return _setup(duel, browser, regions)
    history = duel.view.history
    lists = {"answers": GrowingList(history, lambda index: PANELS.answer(turn=duel.turn(index)))}
    if duel.view.phase == "over":
        if not room.kind.belongs_to_club:
            regions["next-level"] = next_level(duel, browser)
        return Screen(_result(duel, browser), regions, lists)
    if duel.near.you:
        lists["facts"] = GrowingList(history, lambda index: fact_row(duel.turn(index)))
    helper = (browser.helper or _shows_coach(room)) and duel.view.possible is not None
    layout = PLAY.table(
        near=duel.near,
        far=duel.far,
        game_number=room.games,
        coached=_shows_coach(room),
        solo=room.size == 1,
        hints=room.allows_hints and helper and not _shows_coach(room),
        helper=helper,
        secrets=_ALL_SECRETS,
        digit_sets=_DIGIT_SETS,
        total=TOTAL,
    )
    regions["onward"] = onward(room, browser)
    is_late = _ran_out_of_setup_time(duel, duel.near)
    regions["too-late"] = SETUP.too_late(secret=duel.near.secret if is_late else None)
    return Screen(layout, regions | _play_regions(duel, helper), lists)


def early_setup(room: Snapshot) -> Screen | None:
    """Makes the screen on which a secret is chosen before the game starts, until it is locked."""
    view = room.early_view
    assert isinstance(view, View)
    if view.seat is None or view.locked[view.seat]:
        return None
    layout = SETUP.choosing_early(
        seat=view.seat,
        rematch=room.status == "over",
        creator=view.seat == CREATOR,
        head_start=coming_head_start(room),
        secrets=_ALL_SECRETS,
        total=TOTAL,
    )
    return Screen(layout, {"draft": SETUP.draft(secret=view.secret, timed=False)})


def _shows_coach(room: Snapshot) -> bool:
    return room.kind.has_coach and room.seated


def _nameplate(room: Snapshot, side: Side) -> Part:
    player = room.players[side.seat]
    is_obvious = side.you or player.bot or room.kind.shares_screen
    is_news = not is_obvious and (player.connected or not room.pace.is_slow)
    connected = player.connected if is_news else None
    return PIECES.nameplate(name=side.name, connected=connected, level=player.bot)


def _setup(duel: Perspective, browser: Browser, shared_regions: dict[str, Part]) -> Screen:
    room, locked, near, far = duel.room, duel.view.locked, duel.near, duel.far
    regions = shared_regions | {
        "far-lock": SETUP.lock_state(name=far.name, locked=locked[far.seat])
    }
    if near.secret and not locked[near.seat]:
        timed = room.options["setup_seconds"] is not None
        regions["draft"] = SETUP.draft(secret=near.secret, timed=timed)
        layout = SETUP.choosing(
            seat=near.seat,
            name_on_shared_screen=near.name if room.kind.shares_screen else None,
            game_number=room.games,
            coached=_shows_coach(room),
            head_start=coming_head_start(room),
            secrets=_ALL_SECRETS,
            total=TOTAL,
        )
        return Screen(layout, regions)
    regions["near-lock"] = SETUP.lock_state(name=near.name, locked=locked[near.seat])
    regions["onward"] = onward(room, browser)
    layout = SETUP.waiting(
        near=near, far=far, booked=room.kind.belongs_to_club, head_start=coming_head_start(room)
    )
    return Screen(layout, regions)


def _play_regions(duel: Perspective, helper: bool) -> dict[str, Part]:
    room, view = duel.room, duel.view
    assert view.turn is not None
    mover, seated = duel.side(view.turn), duel.near.you
    shared_screen = room.kind.shares_screen and seated
    regions = {
        "status": PLAY.status(
            name=mover.name, yours=mover.you, shared_screen=shared_screen, seated=seated
        )
    }
    counts = _counts(view, helper)
    if turn := duel.latest_turn():
        regions["scale"] = PLAY.latest_turn(turn=turn)
        # A learner's lesson is about their own question, so the scale must say whose it shows.
        if (room.pace.is_slow or _shows_coach(room)) and mover.you:
            missed = view.history[-2:-1] == (TimedOut(mover.seat),)
            regions["scale"] = PLAY.since_your_move(turn=turn, missed=missed)
        regions["announcement"] = PLAY.announcement(turn=turn, mover=mover, counts=counts)
    else:
        booked = room.kind.belongs_to_club
        regions["scale"] = PLAY.opening(first=mover, booked=booked)
        regions["announcement"] = PLAY.first_announcement(first=mover, booked=booked, counts=counts)
    if view.exposure:
        _, least, most, how_close = counts
        regions["exposure-brief"] = PANELS.exposure_brief(least=least, most=most, danger=how_close)
        regions["exposure"] = PANELS.exposure(
            opponent=duel.far.name, least=least, most=most, danger=how_close
        )
        pass_to = mover.name if shared_screen and not mover.you else None
        regions["prompt"] = PLAY.prompt(pass_to=pass_to)
        regions["claim"] = PLAY.claim(can_claim=view.can_claim, slow=room.pace.is_slow)
    if helper and view.possible:
        regions["possible-brief"] = PANELS.possible_brief(count=len(view.possible))
        regions["possible"] = _possible(view, view.possible)
    return regions


def _counts(view: View, helper: bool) -> Counts:
    possible = len(view.possible) if helper and view.possible else None
    if not view.exposure:
        return Counts(possible)
    least, most = exposure_after_misses(view)
    return Counts(possible, least, most, danger(least, most))


def _possible(view: View, possible: SecretSet) -> Part:
    count, known = len(possible), view.known_answers()
    return PANELS.possible(
        count=count,
        listed=tuple(sorted(possible)) if count <= LISTED_AT_MOST else (),
        bits=hex(possible.bits),
        known=" ".join(map(_ANSWERED.__getitem__, known.items())),
        only_guess=len(known) == len(QUESTIONS),
    )


def _result(duel: Perspective, browser: Browser) -> Part:
    room, view = duel.room, duel.view
    winner = None if view.winner is None else duel.side(view.winner)
    return OVER.over(
        near=duel.near,
        far=duel.far,
        winner=winner,
        reason=view.reason,
        turns=len(view.history),
        how_close=duel.ending(),
        score=(room.players[duel.near.seat].wins, room.players[duel.far.seat].wins),
        coached=_shows_coach(room),
        booked=room.kind.belongs_to_club,
        site=browser.site,
        review_path=f"/r/{room.code}/games/{room.games}",
    )
