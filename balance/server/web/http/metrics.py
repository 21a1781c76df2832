"""Prometheus metrics. They count only what a watcher could see, so never a draft."""

from collections.abc import Callable

from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.requests import Request
from starlette.responses import Response

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5)


class Metrics:
    def __init__(self, rooms: Callable[[], int], sockets: Callable[[], int]) -> None:
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Gauge("balance_rooms", "Rooms in memory", registry=registry).set_function(rooms)
        Gauge("balance_sockets", "Open sockets", registry=registry).set_function(sockets)
        self.move_seconds = Histogram(
            "balance_move_seconds",
            "From a move's arrival until it is on disk",
            buckets=_SECONDS,
            registry=registry,
        )
        self.refusals = Counter(
            "balance_refusals", "Requests refused, by error code", ["code"], registry=registry
        )

    async def respond(self, _request: Request) -> Response:
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)
