import logging

import pytest
from hypothesis import settings

from balance.engine.catalog import GAMES
from balance.server.rooms import bot_seats
from tests.support import seeded_bots
from tests.support.server import Faults, LiveServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def start_server(tmp_path, monkeypatch):
    """Starts servers, and fails the test if one of them logs a traceback."""
    servers, faults = [], Faults()
    monkeypatch.setattr(bot_seats, "_choose", seeded_bots.choose)

    def start(**options):
        servers.append(LiveServer(tmp_path / f"{len(servers)}.sqlite3", **options))
        return servers[-1].start()

    logging.getLogger().addHandler(faults)
    yield start
    for server in servers:
        server.stop()
    logging.getLogger().removeHandler(faults)
    assert not faults.seen, faults.seen[0]


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def rig_deal(monkeypatch):
    """Fixes parts of what chance decides: `first`, a duel's `secrets`, or the `shuffle`."""
    deals = {type(game): type(game).deal for game in GAMES.values()}

    def rig(**fixed):
        for game, deal in deals.items():
            monkeypatch.setattr(game, "deal", lambda *a, deal=deal: deal(*a) | fixed)

    return rig
