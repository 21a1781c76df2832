"""Opening, copying and backing up a PostgreSQL database."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import MetaData, select

from balance.server.store.database import share_database
from balance.server.store.location import locate
from tests.support.coop import make, quiet_move
from tests.support.coop import sit_down as sit_down_together
from tests.support.nginx import free_port
from tests.support.postgres import PASSWORD, sql
from tests.support.process import run_balance, serving
from tests.support.remote import RemoteServer
from tests.support.venue import Device, Venue, organising, sit_down, win
from tests.support.waiting import PATIENCE_SECONDS


def everything_in(database):
    """By the tables that are there, and not those that the copy knows of."""
    found = MetaData()
    with share_database(locate(str(database))) as engine, engine.connect() as connection:
        found.reflect(connection)
        return {
            name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for name, table in found.tables.items()
            if name not in ("servers", "presence")
        }


def fill(server):
    """Puts a row in every table. Returns a player in mid-game."""
    venue = Venue(server.url, server.database)
    with venue.open:
        venue.open_night("Ana", "김민준", "=1+1")
        win(sit_down(*venue.start_round()), 0)
        venue.until_results()
        venue.order("/rounds/1/boards/1/correct", result="draw")
        Device(venue).check_in("Ana")
        venue.organiser.post("/club/console/seasons/1", name="Winter")
        venue.organiser.post("/club/console/members", name="Gone")
        venue.organiser.post("/club/console/members/4", action="erase")
        server.sql("INSERT INTO dropped_members VALUES ('dropped', true, NULL)")
        server.sql("INSERT INTO published_rounds VALUES (1, 1, 1, 'drew', 0.5)")
        server.sql("INSERT INTO blocks VALUES ('one', 'other')")
        venue.organiser.post("/me/link")
        venue.organiser.post("/daily", mode="solo", day="2027-01-15")
    ana, _ = sit_down_together(server)
    ((room,),) = server.sql("SELECT max(id) FROM rooms")
    server.sql(f"INSERT INTO reactions VALUES ({room}, 1, 0, 'nice')")
    server.sql("INSERT INTO push_keys VALUES ('public', 'private')")
    server.sql("INSERT INTO subscriptions VALUES ('device', 'to', 'p', 'a', 'public', 'de', 0)")
    server.sql(f"INSERT INTO judged_games VALUES ({room}, 0, 1, 2900, 5, 3)")
    server.sql(f"INSERT INTO costly_turns VALUES ({room}, 0, 1, 3, 0, 'hide', 0, 'A-A')")
    never = 2 * server.clock.now()
    server.sql(f"INSERT INTO notifications VALUES ({room}, 0, 1, 'turn', 'x', 0, 0, {never}, 0)")
    server.until_quiet()
    return ana


def one_line(result):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result
    return result.stderr


def test_a_club_moves_to_postgresql_and_back_whole(start_server, postgres, tmp_path, rig_deal):
    rig_deal(first=0)
    home, url, back = tmp_path / "home", postgres.new_database(), tmp_path / "back"
    ana = fill(server := start_server(home))
    ana.note(A3="x")
    server.stop()
    original = everything_in(home)
    assert all(original.values())

    for source, target in [(home, url), (url, back)]:
        result = run_balance("copy-database", source, target)
        assert (result.stdout.endswith("Rooms: 3.\n"), PASSWORD in result.stdout) == (True, False)
        assert (everything_in(target), result.stderr) == (original, "")
    for source, target in [(home, url), (url, back)]:
        assert "is not empty" in one_line(run_balance("copy-database", source, target))
        assert everything_in(target) == original

    server = start_server(url)
    make(server.connect(ana.code, ana.token), quiet_move(ana.view))
    assert "김민준" in organising(server).http.get("/club").text


def test_a_backup_of_a_running_site_restores_to_either_database(server, postgres, tmp_path):
    fill(server)
    file, empty, saved = (
        tmp_path / "friday",
        postgres.new_database(),
        everything_in(server.database),
    )
    assert "Rooms: 3." in run_balance("backup", file, "--database", server.database).stdout
    assert ([each.name for each in tmp_path.iterdir()], file.stat().st_mode & 0o077) == (
        ["friday"],
        0,
    )
    for target in (empty, tmp_path / "restored"):
        assert run_balance("restore", file, "--database", target).returncode == 0
        restored = everything_in(target)
        ways_in = {"organiser_keys", "links", "claims"}
        assert {name for name in saved if restored[name] != saved[name]} == {"club", *ways_in}
        assert not any(restored[name] for name in ways_in)
        assert restored["club"][0].name == saved["club"][0].name
    assert "is not empty" in one_line(run_balance("restore", file, "--database", empty))


def test_copying_from_under_a_server_gets_a_warning(start_server, postgres, tmp_path):
    for source in (start_server(tmp_path / "home"), start_server()):
        result = run_balance("copy-database", source.database, postgres.new_database())
        assert (result.returncode, "still using" in result.stderr) == (0, True)


def test_a_copy_that_fails_leaves_its_target_empty(start_server, postgres, tmp_path):
    server, url = start_server(tmp_path / "home"), postgres.new_database()
    server.in_play()
    server.stop()
    server.sql("UPDATE seats SET name = 'A' || char(0)")  # SQLite holds this, and PostgreSQL not.
    assert "Nothing was copied" in one_line(run_balance("copy-database", server.database, url))
    assert sql(url, "SELECT (SELECT count(*) FROM rooms), count(*) FROM club") == [(0, 1)]


def test_nothing_is_made_where_a_source_is_missing(postgres, tmp_path):
    empty = postgres.new_database()
    for source, target in [(empty, tmp_path / "new"), (tmp_path / "missing", empty)]:
        assert "no database at" in one_line(run_balance("copy-database", source, target))
    assert list(tmp_path.iterdir()) == []
    assert sql(empty, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


def test_processes_that_start_together_migrate_once(postgres):
    url = postgres.new_database()
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda _: run_balance("club", "link", "--database", url), range(4))
        assert [result.returncode for result in results] == [0] * 4
    assert sql(url, "SELECT version, (SELECT count(*) FROM organiser_keys) FROM club") == [(4, 4)]


def test_ctrl_c_stops_a_server_whose_database_has_frozen(postgres):
    with serving("--database", postgres.new_database()) as server, RemoteServer(server.url) as site:
        site.create()
        with postgres.frozen():
            assert site.http.get("/healthz").status_code == 503
            server.send_signal(signal.SIGINT)
            assert server.wait(PATIENCE_SECONDS) == 1
        assert "Traceback" not in server.stdout.read()


def test_tables_are_not_migrated_under_a_running_server(server):
    sql(server.database, "UPDATE alembic_version SET version_num = '0003'")
    assert "stop it first" in one_line(run_balance("serve", "--database", server.database))


def test_a_database_that_cannot_be_used_gets_one_line_and_no_password(postgres):
    foreign = postgres.new_database()
    sql(foreign, "CREATE TABLE accounts (name text)")
    place = f"127.0.0.1:{postgres.port}/postgres"
    cases = [
        (foreign, "another program"),
        (postgres.new_database("ENCODING LATIN1 TEMPLATE template0"), "use UTF8"),
        (postgres.url("missing"), "does not exist"),
        (postgres.url("x").replace(str(postgres.port), str(free_port())), "refused"),
        (f"postgres://balance:hunter@{place}", "authentication failed"),
        (f"postgresql://{place}?user=balance&password=hunter", "authentication failed"),
        *(
            (f"postgresql://balance:{password}@{place}", "cannot be read")
            for password in ("hunter@hunter", "hunter/hunter", "hunter%hunter")
        ),
        ("host=127.0.0.1 password=hunter", "postgresql:// URL"),
        (f"postgresql:/balance:hunter@{place}", "postgresql:// URL"),
        (f"mysql://balance:hunter@{place}", "postgresql:// URL"),
    ]
    with ThreadPoolExecutor(2) as pool:
        results = pool.map(lambda case: run_balance("serve", "--database", case[0]), cases)
        for (_, cause), result in zip(cases, results, strict=True):
            assert cause in (said := one_line(result))
            assert "hunter" not in said


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("postgresql://me:secret@db.example:5432/club", "postgresql://db.example:5432/club"),
        ("postgres:///club?host=/run&password=secret", "postgresql:///club"),
        ("postgresql://db/club?password=se@cr/et", "PostgreSQL"),
        ("postgresql://me:secret/club", "PostgreSQL"),
    ],
)
def test_a_url_is_shown_without_its_password(url, shown):
    assert (str(locate(url)), repr(locate(url))) == (shown, "PostgresUrl()")


def test_without_the_extra_the_command_says_how_to_install_it():
    program = "import sys; sys.modules['psycopg'] = None; from balance.cli import app; app()"
    command = [sys.executable, "-c", program, "serve", "--database", "postgresql:///club"]
    assert '".[postgres]"' in one_line(subprocess.run(command, capture_output=True, text=True))
