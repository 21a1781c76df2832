"""The most games that can be made, at the least cost."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from balance.server.club.rules.pairing.costs import Costs
from balance.server.club.rules.pairing.field import Entrant

Game = tuple[Entrant, Entrant]
_Costs = dict[tuple[int, int], int]


def cheapest_games(players: Sequence[Entrant], rules: Costs) -> list[Game]:
    """Every possible game is weighed, so the result is exact at any size."""
    # networkx settles ties by the order of its input. With that order drawn from the tickets,
    # one more player disturbs only a few boards. Ties also make it fast, so costs hold no noise.
    players = sorted(players, key=lambda player: player.ticket)
    tickets = [player.ticket for player in players]
    bye = len(players)
    edges = sorted(combinations(range(bye), 2), key=lambda e: tickets[e[0]] ^ tickets[e[1]])
    games = {
        (i, j): cost
        for i, j in edges
        if (cost := rules.game_cost(players[i], players[j])) is not None
    }
    bye_costs = [rules.bye_cost(player) for player in players]
    byes = {(i, bye): cost for i, cost in enumerate(bye_costs)} if bye % 2 else {}
    matched = _match(games | byes)
    if 2 * len(matched) < len(players):
        # There are several byes, so each game is credited with the two that it saves.
        matched = _match({(i, j): c - bye_costs[i] - bye_costs[j] for (i, j), c in games.items()})
    return [(players[i], players[j]) for i, j in matched if j != bye]


def _match(costs: _Costs) -> list[tuple[int, int]]:
    import networkx

    class Graph(networkx.Graph):  # type: ignore[type-arg]  # Only its stub is generic.
        def __getitem__(self, node: int) -> Any:
            # Most of a matching's time would go on making a read-only view at each look-up.
            return neighbours[node]

    graph = Graph()
    graph.add_nodes_from(sorted({node for edge in costs for node in edge}))
    top = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*edge, top - cost) for edge, cost in costs.items())
    neighbours = dict(graph.adjacency())
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(edge), max(edge)) for edge in matching)
