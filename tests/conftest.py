import logging
from itertools import count

import pytest
from hypothesis import settings

from balance.engine.catalog import GAMES
from balance.server.rooms import bot_seats
from tests.support import seeded_bots
from tests.support.postgres import running_postgres
from tests.support.server import Faults, LiveServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


NEED_MORE_THAN_PYTHON = {"browser", "other_browsers", "cluster"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip what is slow or needs a program")


def pytest_ignore_collect(collection_path, config):
    return (config.option.quick and collection_path.name in NEED_MORE_THAN_PYTHON) or None


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)


def is_quick(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    needs = {*getattr(item, "fixturenames", ()), parameters.get("database_kind")}
    return not (item.get_closest_marker("slow") or needs & {"chromium", "postgres"})


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker
    uses_one = "database_kind" in metafunc.fixturenames
    if uses_one and marked("both_databases") and not marked("only_sqlite"):
        metafunc.parametrize("database_kind", ["sqlite", "postgres"])


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as postgres:
        yield postgres


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def new_database(request, tmp_path, database_kind):
    """Makes what `--database` takes."""
    if database_kind == "postgres":
        return request.getfixturevalue("postgres").new_database
    numbers = count()
    return lambda: tmp_path / f"{next(numbers)}.sqlite3"


@pytest.fixture
def start_server(new_database, monkeypatch):
    """Starts servers, and fails the test if one of them logs a traceback."""
    servers, faults = [], Faults()
    monkeypatch.setattr(bot_seats, "_choose", seeded_bots.choose)

    def start(database=None, **options):
        servers.append(LiveServer(database or new_database(), **options))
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
