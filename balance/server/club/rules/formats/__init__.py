"""A night's formats. Each owns its pairing, rounds, byes and standings."""

from balance.engine import Malformed
from balance.server.club.rules.formats.base import Format, FormatChoice, FormatName
from balance.server.club.rules.formats.knockout import CUTS, MATCH_LENGTHS, Knockout
from balance.server.club.rules.formats.round_robin import RoundRobin
from balance.server.club.rules.formats.swiss import Swiss

__all__ = ["Format", "FormatChoice", "FormatName", "format_of"]

_LEAGUES = {"swiss": Swiss, "round_robin": RoundRobin}


def format_of(choice: FormatChoice) -> Format:
    if choice.cut not in (0, *CUTS):
        raise Malformed("A cut is of the top 2, 4, 8 or 16.")
    if not {choice.best_of, choice.final_best_of or 1} <= set(MATCH_LENGTHS):
        raise Malformed("A match is the best of 1, 3 or 5 games.")
    league = _LEAGUES[choice.format](choice) if choice.format in _LEAGUES else None
    if league and not choice.cut:
        return league
    return Knockout(choice if league else choice._replace(cut=0), league)
