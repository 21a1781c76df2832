"""Keeps a small field out of pairings that would force a repeat in a later round."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from balance.server.club.rules.pairing.costs import Costs
from balance.server.club.rules.pairing.field import Field
from balance.server.club.rules.pairing.matching import Game

MOST_PLAYERS = 16
_MOST_CANDIDATES = 2000
_MOST_STEPS = 100_000

_Edges = tuple[tuple[int, int], ...]
_Graph = tuple[int, ...]
"""For each node, the bits of those it has yet to meet. An odd field's last node is the bye."""


class _OutOfSteps(Exception):
    pass


def avoid_dead_end(field: Field, rules: Costs, games: list[Game]) -> list[Game]:
    """The cheapest games that leave the most rounds with no repeat and no early second bye.

    It keeps the given ones if they are not such a round themselves, or if the search is too long.
    """
    players, bye = field.players, len(field.players)
    if not games or bye > MOST_PLAYERS or len(games) < len(field.unpinned) // 2:
        return games
    node = {player.member: index for index, player in enumerate(players)}
    graph = _without(_unmet(field), [(node[one], node[other]) for one, other in field.pinned])
    chosen = [(node[one.member], node[other.member]) for one, other in games]
    free = {node[player.member] for player in field.unpinned}
    if bye % 2:
        [resting] = free.difference(*chosen)
        chosen.append((resting, bye))
        free.add(bye)
    if not all(graph[i] >> j & 1 for i, j in chosen):
        return games

    def cost(edges: _Edges) -> int:
        return sum(
            rules.bye_cost(players[i]) if j == bye else rules.game_cost(players[i], players[j]) or 0
            for i, j in edges
        )

    search, after = _Search(), _without(graph, chosen)
    most = min(field.rounds_left, *(unmet.bit_count() for unmet in after))
    with suppress(_OutOfSteps):
        for rounds in range(most, 0, -1):
            if search.lasts(after, rounds):
                break
            candidates = search.matchings(graph, sum(1 << index for index in free))
            for edges in sorted(islice(candidates, _MOST_CANDIDATES), key=cost):
                if search.lasts(_without(graph, edges), rounds):
                    return [(players[i], players[j]) for i, j in edges if j != bye]
    return games


def _unmet(field: Field) -> _Graph:
    players = field.players
    graph = [
        sum(1 << j for j, other in enumerate(players) if j != i and other.member not in one.met)
        for i, one in enumerate(players)
    ]
    if len(players) % 2 == 0:
        return tuple(graph)
    fewest = min(player.byes for player in players)
    due = [player.byes == fewest for player in players]
    return (
        *(unmet | is_due << len(players) for unmet, is_due in zip(graph, due, strict=True)),
        sum(is_due << i for i, is_due in enumerate(due)),
    )


def _without(graph: _Graph, edges: Iterable[tuple[int, int]]) -> _Graph:
    left = list(graph)
    for i, j in edges:
        left[i] &= ~(1 << j)
        left[j] &= ~(1 << i)
    return tuple(left)


class _Search:
    """It counts steps and not time, so that every machine gives the same answer."""

    def __init__(self) -> None:
        self._steps = 0

    def lasts(self, graph: _Graph, rounds: int) -> bool:
        """Whether it holds that many full rounds."""
        if rounds == 0:
            return True
        # Rounds can come in any order, so take them in the order of node 0's opponents.
        while graph[0].bit_count() >= rounds:
            opponent = graph[0].bit_length() - 1
            graph = _without(graph, [(0, opponent)])
            others = (1 << len(graph)) - 2 - (1 << opponent)
            for edges in self.matchings(graph, others):
                if self.lasts(_without(graph, edges), rounds - 1):
                    return True
        return False

    def matchings(self, graph: _Graph, nodes: int) -> Iterator[_Edges]:
        """Every way to pair all of the nodes whose bits are given."""
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise _OutOfSteps
        if not nodes:
            yield ()
            return
        i = (nodes & -nodes).bit_length() - 1
        opponents = graph[i] & nodes
        while opponents:
            j = opponents.bit_length() - 1
            opponents ^= 1 << j
            for rest in self.matchings(graph, nodes ^ 1 << i ^ 1 << j):
                yield (i, j), *rest
