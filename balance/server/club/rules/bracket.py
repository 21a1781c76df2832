"""A knockout's matches. They are never stored, but worked out from its seeds and games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from itertools import groupby
from typing import NamedTuple

from balance.engine.messages import gettext, pgettext
from balance.server.club.rules.record import Board, MemberId, Pair


class Stage(NamedTuple):
    size: int
    """How many places it has: 2 in the final, and in the match for third that goes with it."""
    for_third: bool = False

    @property
    def label(self) -> str:
        if self.for_third:
            return pgettext("a stage of a knockout", "Third place")
        return {
            2: pgettext("a stage of a knockout", "Final"),
            4: gettext("Semi-final"),
            8: gettext("Quarter-final"),
        }.get(self.size, pgettext("a stage of a knockout", "Last %(size)s", size=self.size))


class Slot(NamedTuple):
    member: MemberId | None = None
    seed: int = 0
    pending: bool = False
    """It waits for an earlier match."""


NOBODY, PENDING = Slot(), Slot(pending=True)


class BracketMatch(NamedTuple):
    stage: Stage
    best_of: int
    slots: tuple[Slot, Slot]
    games: tuple[Board, ...] = ()
    wins: tuple[int, ...] = (0, 0)
    winner: Slot = PENDING
    loser: Slot = PENDING
    """Nobody after a bye. If both were away, nobody wins or loses, and both are out."""

    @property
    def players(self) -> frozenset[MemberId]:
        return frozenset(slot.member for slot in self.slots if slot.member)

    def is_settled_among(self, members: Set[MemberId]) -> bool:
        """Whether it is over, and had no player but some of these."""
        return bool(self.players) and self.players <= members and not self.winner.pending

    @property
    def next_game(self) -> Pair:
        """The higher seed starts unless they choose not to, and then it alternates."""
        if self.games:
            return self.games[-1].second_id, self.games[-1].first_id
        high, low = (slot.member for slot in sorted(self.slots, key=lambda slot: slot.seed))
        assert high
        assert low
        return high, low


class Run(NamedTuple):
    """How far a player has got."""

    seed: int
    stage: Stage
    place: int | None
    """None while they have a match to come."""


class Bracket(NamedTuple):
    matches: tuple[BracketMatch, ...]
    """Stage by stage, with the match for third place last."""

    @property
    def in_turn(self) -> list[BracketMatch]:
        """The earliest stage that has a match to decide."""
        size = next((each.stage.size for each in self.matches if each.winner.pending), None)
        return [each for each in self.matches if each.stage.size == size]

    @property
    def due(self) -> list[BracketMatch]:
        return [each for each in self.in_turn if each.winner.pending]

    def runs(self) -> dict[MemberId, Run]:
        has_third = self.matches[-1].stage.for_third
        runs = {}
        for match in self.matches:  # A player's later match replaces their earlier one.
            size, for_third = match.stage
            won = 3 if for_third else 1
            lost = 4 if for_third or (size == 4 and has_third) else size // 2 + 1
            for slot in match.slots:
                place = None if match.winner.pending else won if slot == match.winner else lost
                if slot.member:
                    runs[slot.member] = Run(slot.seed, match.stage, place)
        if decider := self._early_decider():
            assert decider.loser.member
            runs[decider.loser.member] = Run(decider.loser.seed, decider.stage, 2)
        return runs

    def _early_decider(self) -> BracketMatch | None:
        """Finds the match that stood in for the final, since nobody else got through its stage."""
        for stage, matches in groupby(self.matches, key=lambda match: match.stage):
            with_winner = [match for match in matches if match.winner != NOBODY]
            if stage.size > 2 and len(with_winner) == 1 and with_winner[0].loser.member:
                return with_winner[0]
        return None


def replay(
    seeds: Sequence[MemberId], boards: Iterable[Board], best_of: int, final: int, *, third: bool
) -> Bracket:
    """It needs two seeds or more. The boards are the knockout's, in the order of their rounds."""
    games = defaultdict(list)  # No two players meet in more than one match.
    for board in boards:
        games[frozenset(board.players)].append(board)

    def match(stage: Stage, one: Slot, other: Slot) -> BracketMatch:
        empty = BracketMatch(stage, final if stage == Stage(2) else best_of, (one, other))
        return _decided(empty._replace(games=tuple(games[empty.players])))

    order = [1]
    while len(order) < len(seeds):  # The best two can meet only in the final, and so on.
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    slots = [Slot(seeds[seed - 1], seed) if seed <= len(seeds) else NOBODY for seed in order]
    matches: list[BracketMatch] = []
    while len(slots) > 1:
        pairs = zip(slots[::2], slots[1::2], strict=True)
        matches += (stage := [match(Stage(len(slots)), *pair) for pair in pairs])
        slots = [each.winner for each in stage]
    if third and len(matches) > 1:
        matches.append(match(Stage(2, for_third=True), matches[-3].loser, matches[-2].loser))
    return Bracket(tuple(matches))


def _decided(match: BracketMatch) -> BracketMatch:
    """A draw, or a game that both forfeited, counts for neither, and so is played again."""
    one, other = match.slots
    if PENDING in match.slots:
        return match
    if NOBODY in match.slots:
        return match._replace(winner=one if one.member else other, loser=NOBODY)
    for game in match.games:
        marks = game.marks if game.first_id == one.member else game.marks[::-1]
        won = [mark.points == 1 for mark in marks]
        match = match._replace(wins=tuple(map(sum, zip(match.wins, won, strict=True))))
        if game.walkover or max(match.wins) > match.best_of // 2:
            winner, loser = (one, other) if won[0] else (other, one) if won[1] else (NOBODY, NOBODY)
            return match._replace(winner=winner, loser=loser)
    return match
