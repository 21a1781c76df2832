"""A knockout, alone or after a league. Each round is one game of every match of a stage."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from balance.engine import Illegal
from balance.engine.messages import gettext, pgettext
from balance.server.club.rules.bracket import Bracket, BracketMatch, replay
from balance.server.club.rules.formats.base import Format
from balance.server.club.rules.formats.league import League
from balance.server.club.rules.pairing.field import ticket
from balance.server.club.rules.record import MemberId, NightRecord, Pair
from balance.server.club.rules.standings import Standing, TieBreak, player_rounds, ranked

CUTS = 2, 4, 8, 16
MATCH_LENGTHS = 1, 3, 5


class DueGames(NamedTuple):
    pairs: tuple[Pair, ...]
    away: tuple[MemberId, ...]
    """Of those players. Starting the round costs them the match, so the organiser must see it."""


@dataclass(frozen=True)
class Knockout(Format):
    qualifier: League | None

    @property
    def label(self) -> str:
        return {
            "swiss": gettext("Swiss and knockout"),
            "round_robin": gettext("Round robin and knockout"),
            "knockout": pgettext("a tournament's format", "Knockout"),
        }[self.choice.format]

    @property
    def fixed_rounds(self) -> int | None:
        return self.qualifier.fixed_rounds if self.qualifier else 0

    @property
    def tie_break(self) -> TieBreak | None:
        return self.qualifier.tie_break if self.qualifier else None

    def next_format(self, night: NightRecord) -> Format:
        if self.qualifier and not (night.seeds or self.qualifier.is_complete(night)):
            return self.qualifier
        return self

    def needs_ratings(self, night: NightRecord) -> bool:
        return not (self.qualifier or night.seeds)

    def planned_rounds(self, night: NightRecord) -> int:
        if self.qualifier and not night.seeds:
            return self.qualifier.planned_rounds(night)
        return night.rounds

    def is_complete(self, night: NightRecord) -> bool:
        return bool(night.seeds) and not self._due(night)

    def bracket(self, night: NightRecord) -> Bracket | None:
        """Before it starts, as it would be if it started now."""
        if self.next_format(night) is not self:
            return None
        seeds = night.seeds or self._seeds(night, night.available)
        if len(seeds) < 2:
            return None
        rounds = range(night.league_rounds + 1, night.round + 1)
        boards = sorted(board for board in night.boards.values() if board.round in rounds)
        best_of, final = self.choice.best_of, self.choice.final_best_of
        return replay(seeds, boards, best_of, final or best_of, third=self.choice.third_place)

    def field(self, night: NightRecord) -> DueGames:
        chosen = {frozenset(each.players): each.players for each in night.proposal if each.pinned}
        pairs = tuple(
            match.next_game if match.games else chosen.get(match.players, match.next_game)
            for match in self._due(night)
        )
        away = (each for pair in pairs for each in pair if night.entries[each].status != "in")
        return DueGames(pairs, tuple(sorted(away)))

    def pair(self, field: DueGames) -> list[Pair]:
        return list(field.pairs)

    def byes(self, night: NightRecord) -> set[MemberId]:
        matches = bracket.in_turn if (bracket := self.bracket(night)) else []
        if any(match.games for match in matches):
            return set()
        return {member for each in matches if len(each.players) == 1 for member in each.players}

    def choosers(self, night: NightRecord) -> dict[frozenset[MemberId], MemberId]:
        return {match.players: match.next_game[0] for match in self._due(night) if not match.games}

    def start_round(self, night: NightRecord) -> None:
        if not night.seeds:
            night.rounds = night.round
            for seed, member in enumerate(self._seeds(night, night.available), 1):
                night.entries[member] = night.entries[member]._replace(seed=seed)

    def standings(self, night: NightRecord) -> list[Standing]:
        """Those still in share a place, as do those who go out together. The rest keep theirs."""
        table = self.league_standings(night)
        if not (night.seeds and (bracket := self.bracket(night))):
            return table
        runs = bracket.runs()

        def with_run(row: Standing) -> Standing:
            if (run := runs.get(row.member)) is None:
                return row._replace(scores=(("knockout", -inf), *row.scores))
            best = run.place or (3 if run.stage.for_third else 1)
            return row._replace(run=run, scores=(("knockout", -best),))

        return ranked(
            sorted(map(with_run, table), key=lambda row: row.run.seed if row.run else inf)
        )

    def league_standings(self, night: NightRecord) -> list[Standing]:
        if self.qualifier:
            return self.qualifier.standings(night.up_to(night.league_rounds))
        return ranked(Standing(member, ()) for member in player_rounds(night.up_to(0)))

    def check_swap(self, night: NightRecord, pair: Pair) -> None:
        raise Illegal("A knockout's pairings follow its bracket, so they cannot be swapped.")

    def check_correction(self, night: NightRecord, after: NightRecord) -> None:
        if not night.seeds:
            return
        rounds = player_rounds(night.up_to(night.rounds + 1))
        there = [member for member, row in rounds.items() if not row[-1].mark.is_away]
        if self.qualifier and self._seeds(night, there) != self._seeds(after, there):
            raise Illegal("That would change the seeds of the knockout, which has begun.")
        if match := _first_undone(self.bracket(night), self.bracket(after)):
            raise Illegal(
                "That would change who plays in the next match, which began in round %(round)s.",
                round=match.games[0].round,
            )
        due = {match.players for match in self._due(after)}
        if any(frozenset(board.players) not in due for board in night.unfinished):
            raise Illegal("That would decide a match whose next game is in play. End that first.")

    def check_plan(self, night: NightRecord, after: NightRecord, new_format: Format) -> None:
        if night.seeds and new_format.choice.cut != self.choice.cut:
            raise Illegal("The knockout has begun, so the number of players in it cannot change.")
        if match := _first_undone(self.bracket(night), new_format.bracket(after)):
            raise Illegal(
                "That would change a match that began in round %(round)s.",
                round=match.games[0].round,
            )

    def _due(self, night: NightRecord) -> list[BracketMatch]:
        return bracket.due if (bracket := self.bracket(night)) else []

    def _seeds(self, night: NightRecord, among: Iterable[MemberId]) -> list[MemberId]:
        """By the league's table, or else by rating. Level players draw lots."""
        ranks = {row.member: row.rank for row in self.league_standings(night)}
        order = sorted(
            among, key=lambda it: (ranks[it], -night.ratings.get(it, 0), ticket(night, 0, it))
        )
        return order[: self.choice.cut or None]


def _first_undone(before: Bracket | None, after: Bracket | None) -> BracketMatch | None:
    """Finds a match that has begun, and would have other players or another length."""
    kept = {(it.stage, it.best_of, it.players) for it in (after.matches if after else ())}
    begun = (match for match in (before.matches if before else ()) if match.games)
    return next((it for it in begun if (it.stage, it.best_of, it.players) not in kept), None)
