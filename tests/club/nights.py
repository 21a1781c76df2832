"""Plays nights by the rules alone, with no server."""

from contextlib import suppress

from balance.engine import Illegal
from balance.server.club.rules.formats import FormatChoice, format_of
from balance.server.club.rules.night import Night
from balance.server.club.rules.results import Result

PLAYED = [Result.FIRST, Result.SECOND, Result.DRAW]


def open_night(players, format_="swiss", rounds=250, code="CODE", **choice):
    """Members are numbered from 1, and rated in that order."""
    chosen = format_of(FormatChoice(format_, **choice))
    rounds = 0 if chosen.fixed_rounds == 0 else rounds
    night = Night(1, code, 0, rounds, options={}, wait_seconds=60, format=chosen)
    for member in range(1, players + 1):
        night.check_in(member)
    if chosen.needs_ratings(night):
        night.ratings = {member: -member for member in night.entries}
    night.begin()
    return night


def standings(night):
    return night.format.standings(night)


def field_of(night):
    return night.next_format.field(night)


def propose(night):
    pairs = night.next_format.pair(field_of(night))
    night.propose(pairs, "")
    return pairs


def start(night, *pairs):
    """The proposed round, or one of these pairs."""
    if pairs:
        night.propose(pairs, "")
    night.start_round(night.round + 1, ["ROOM"] * len(night.proposal))


def play(night, rng=None, results=PLAYED):
    """Plays the proposal. With no `rng`, the first turn wins."""
    start(night)
    for board in night.unfinished:
        result = rng.choice(results) if rng else Result.FIRST
        night.record(board, result, played=result.rated)


def play_games(night, results):
    start(night, *results)
    for board in night.unfinished:
        night.record(board, results[board.players], played=results[board.players].rated)


def eventful_rounds(night, rng):
    """Yields each pairing of a night in which people come, go, fail to show and are swapped."""
    while night.status == "running":
        for _ in range(rng.choice([0, 0, 1, 3])):
            member = rng.choice([*night.entries, max(night.entries, default=0) + 1])
            if member in night.available:
                night.set_attendance(member, rng.choice(["sat_out", "withdrawn"]))
            else:
                night.check_in(member)
            if night.status == "final":  # A round robin's last opponent has withdrawn.
                return
        yield (pairs := propose(night))
        if not pairs:
            return
        if rng.random() < 0.25 and len(night.available) > 1:
            with suppress(Illegal):  # Only a Swiss takes every swap.
                night.swap(night.round + 1, *rng.sample(night.available, 2), now=0)
            yield propose(night)
        play(night, rng, PLAYED * 8 + list(Result))
