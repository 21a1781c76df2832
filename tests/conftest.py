import gc
import logging
import shutil
from itertools import count

import pytest
from hypothesis import settings

from balance.engine.catalog import GAMES
from balance.server.rooms import bot_seats, uptime
from balance.server.sharing import tunnel
from balance.server.store.database import open_database
from balance.server.store.location import locate
from tests.support import seeded_bots
from tests.support.postgres import running_postgres
from tests.support.push_service import running_push_service
from tests.support.releases import copy_unmigrated, released_database, shown_by
from tests.support.server import Faults, LiveServer
from tests.support.sharing import StandIn
from tests.support.shortcuts import take_shortcuts
from tests.support.venue import Venue

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


FOLDERS_NOT_QUICK = {"browser", "other_browsers", "cluster", "lab"}
"""They need more than Python, or the lab's libraries, so --quick does not even import them."""
FIXTURES_NOT_QUICK = {"chromium", "postgres", "venue", "stand_in", "push_service"}
"""A browser, PostgreSQL, a club's hall, and the stand-ins for outside services."""


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip what is slow or needs a program")


def pytest_ignore_collect(collection_path, config):
    return (config.option.quick and collection_path.name in FOLDERS_NOT_QUICK) or None


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)


def pytest_collection_finish():
    gc.freeze()  # Or every full collection would scan all that was imported.
    gc.set_threshold(20_000)


def is_quick(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    needs = {*getattr(item, "fixturenames", ()), parameters.get("database_kind")}
    return not (item.get_closest_marker("slow") or needs & FIXTURES_NOT_QUICK)


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker
    uses_one = "database_kind" in metafunc.fixturenames
    if uses_one and marked("both_databases") and not marked("only_sqlite"):
        metafunc.parametrize("database_kind", ["sqlite", "postgres"])


@pytest.fixture(scope="session")
def postgres(pytestconfig):
    if pytestconfig.option.quick:
        pytest.skip("It needs PostgreSQL.")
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


def migrated(database):
    with open_database(locate(str(database))):
        return database


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    return migrated(tmp_path_factory.mktemp("template") / "db")


@pytest.fixture(scope="session")
def postgres_template(postgres):
    return migrated(postgres.new_database()).rpartition("/")[2]


@pytest.fixture
def new_migrated_database(request, new_database, database_kind):
    """A copy is much quicker than the migrations."""
    template = request.getfixturevalue(f"{database_kind}_template")
    if database_kind == "postgres":
        return lambda: new_database(f"TEMPLATE {template}")
    return lambda: shutil.copy(template, new_database())


@pytest.fixture
def start_server(new_migrated_database, monkeypatch):
    """Starts servers, and fails the test if one of them logs a traceback."""
    servers, faults = [], Faults()
    monkeypatch.setattr(bot_seats, "_choose", seeded_bots.choose)
    take_shortcuts(monkeypatch)

    def start(database=None, **options):
        servers.append(LiveServer(database or new_migrated_database(), **options))
        return servers[-1].start()

    logging.getLogger().addHandler(faults)
    yield start
    for server in servers:
        server.stop()
    logging.getLogger().removeHandler(faults)
    assert not faults.seen, faults.seen[0]


@pytest.fixture
def start_on(start_server, new_database, database_kind, tmp_path):
    """Starts a server on a release's stored database, an hour after that release stopped."""

    def start(release):
        database = released_database(tmp_path / "released.sqlite3", release)
        if database_kind == "postgres":
            database = copy_unmigrated(database, new_database(), release)
        return start_server(database, starts_at=shown_by(release)["stopped_at"] + 3600_000)

    return start


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def venue(server):
    venue = Venue(server.url, server.database)
    with venue.open:
        yield venue


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "ASK_WHILE_STARTING_SECONDS", 0.02)
    monkeypatch.setattr(tunnel, "ASK_WHILE_UP_SECONDS", 0.05)
    return StandIn(tmp_path / "stand-in", monkeypatch)


@pytest.fixture
def push_service(tmp_path, monkeypatch):
    with running_push_service(tmp_path) as service:
        monkeypatch.setenv("BALANCE_PUSH_SERVICES", service.host)
        monkeypatch.setenv("SSL_CERT_FILE", str(service.certificate))
        monkeypatch.setenv("no_proxy", "*")
        yield service


@pytest.fixture
def quick_days(monkeypatch):
    """Lets a server's clock pass through days without ringing for every second."""
    monkeypatch.setattr(uptime, "TICK_MS", 600_000)
    monkeypatch.setattr(uptime, "LONGEST_SILENCE_MS", 1200_000)


@pytest.fixture
def rig_deal(monkeypatch):
    """Fixes parts of what chance decides: `first`, a duel's `secrets`, and so on."""
    deals = {type(game): type(game).deal for game in GAMES.values()}

    def rig(**fixed):
        for game, deal in deals.items():
            monkeypatch.setattr(game, "deal", lambda *a, deal=deal: deal(*a) | fixed)

    return rig
