"""The duel's screens, made from one viewer's snapshot."""

from balance.engine.duel import QUESTIONS, SECRETS, Answer, SecretSet, View
from balance.engine.duel.view import LISTED_AT_MOST
from balance.server.rooms.snapshot import Snapshot
from balance.server.web.games.duel.coach import lesson
from balance.server.web.games.duel.perspective import Perspective, exposure_after_misses
from balance.server.web.games.duel.shapes import DUEL_PARTS as PARTS
from balance.server.web.games.duel.shapes import SPACED, SPELLED, SeenMove
from balance.server.web.games.entry import Browser
from balance.server.web.render.languages import plural_form
from balance.server.web.render.painter import GrowingList, Screen
from balance.server.web.render.stencils import Part, Text, render, text

_ANSWERED = {(q, a): f"{q.mine}{q.theirs}:{a}" for q in QUESTIONS for a in Answer}
_CANDIDATE = {
    s: render(PARTS.candidate(text(digits=SPELLED[s], spaced=SPACED[s]))) for s in SECRETS
}


def house_rules(room: Snapshot) -> Part:
    return PARTS.house_rules(**room.options)


def latest_news(room: Snapshot) -> Part:
    seen = Perspective(room)
    if seen.view.turn is None:
        locked = tuple(seen.side(seat) for seat in (0, 1) if seen.view.locked[seat])
        return PARTS.locked_in(seen.names, locked=locked)
    turn, t = _latest(seen)
    return PARTS.weighing(t, s=seen.setting, turn=turn, mover=seen.side(seen.view.turn))


def table(room: Snapshot, browser: Browser) -> Screen:
    seen = Perspective(room)
    regions = {
        "near-name": seen.nameplate(seen.near_seat),
        "far-name": seen.nameplate(1 - seen.near_seat),
    }
    if seen.setting.guided:
        regions["coach"] = lesson(seen)
    if seen.view.phase == "setup":
        return Screen(_setup(seen, regions), regions)

    def answer(index: int) -> Part:
        turn, t = seen.turn(index)
        return PARTS.answer(t, s=seen.setting, turn=turn)

    def fact(index: int) -> Part:
        turn, t = seen.turn(index)
        return PARTS.fact(t, turn=turn)

    lists = {"answers": GrowingList(seen.view.history, answer)}
    if seen.view.phase == "over":
        return Screen(_over(seen, browser), regions, lists)
    if room.you is not None:
        lists["facts"] = GrowingList(seen.view.history, fact)
    return Screen(_play(seen, browser, regions), regions, lists)


def _latest(seen: Perspective) -> tuple[SeenMove | None, Text]:
    turns = len(seen.view.history)
    return seen.turn(turns - 1) if turns else (None, seen.names)


def _setup(seen: Perspective, regions: dict[str, Part]) -> Part:
    """Like `_play`, it adds its regions and returns its layout."""
    room, view, seat, s = seen.room, seen.view, seen.near_seat, seen.setting
    regions["far-lock"] = PARTS.lock_state(seen.names, side=s.far, locked=view.locked[1 - seat])
    if view.secret and not view.locked[seat]:
        timed = room.options["setup_seconds"] is not None
        regions["draft"] = PARTS.draft(text(digits=SPACED[view.secret]), timed=timed)
        return PARTS.choosing(text(seen.names, game=room.games, seat=seat), s=s)
    regions["near-lock"] = PARTS.lock_state(seen.names, side=s.near, locked=view.locked[seat])
    return PARTS.waiting(seen.text, s=s)


def _play(seen: Perspective, browser: Browser, regions: dict[str, Part]) -> Part:
    view, s, names = seen.view, seen.setting, seen.names
    assert view.turn is not None
    mover = seen.side(view.turn)
    turn, t = _latest(seen)
    regions["status"] = PARTS.status(names, s=s, mover=mover)
    regions["scale"] = PARTS.weighing(t, s=s, turn=turn, mover=mover)
    regions["announcement"] = PARTS.announcement(t, s=s, turn=turn, mover=mover)
    if view.exposure:
        least, most = exposure_after_misses(view)
        counts = text(names, least=least, most=most)
        regions["exposure-brief"] = PARTS.exposure_brief(counts, exact=least == most)
        regions["exposure"] = PARTS.exposure(counts, exact=least == most, form=plural_form(most))
        must_pass = s.hot_seat and not mover.you
        regions["prompt"] = PARTS.prompt(names, must_pass=must_pass, can_claim=view.can_claim)
    helper = (browser.helper or s.guided) and view.possible is not None
    if helper and view.possible:
        count = len(view.possible)
        regions["possible-brief"] = PARTS.possible_brief(text(count=count), form=plural_form(count))
        regions["possible"] = _helper(view, view.possible)
    t = text(seen.text, game=seen.room.games, seat=seen.near_seat)
    return PARTS.table(t, s=s, hints=seen.room.allows_hints and helper, helper=helper)


def _helper(view: View, possible: SecretSet) -> Part:
    count, known = len(possible), view.known_answers()
    listed = sorted(possible) if count <= LISTED_AT_MOST else ()
    # Numbers, our own words and HTML that is already rendered: there is nothing to escape.
    t = {
        "count": str(count),
        "candidates": "".join(map(_CANDIDATE.__getitem__, listed)),
        "bits": hex(possible.bits),
        "known": " ".join(map(_ANSWERED.__getitem__, known.items())),
    }
    only_guess = len(known) == len(QUESTIONS)
    return PARTS.possible(
        Text(t), form=plural_form(count), listed=bool(listed), only_guess=only_guess
    )


def _over(seen: Perspective, browser: Browser) -> Part:
    room, view = seen.room, seen.view
    near, far = room.players[seen.near_seat], room.players[1 - seen.near_seat]
    winner = None if view.winner is None else seen.side(view.winner)
    t = text(seen.text, turns=len(view.history), near_wins=near.wins, far_wins=far.wins)
    t = text(t, base=browser.site.base, code=room.code, game=room.games)
    left = seen.left_at_the_end(1 - view.winner) if view.winner is not None and view.history else 0
    t = text(t, left=left, link=f"{browser.site.invite(room.code)}/games/{room.games}")
    form, close = plural_form(left) if left else None, left <= LISTED_AT_MOST
    return PARTS.over(
        t, s=seen.setting, winner=winner, reason=view.reason, left_form=form, close=close
    )
