import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from balance.errors import CannotRun
from balance.server.rooms.opening import RoomPlan, first_append, open_room
from balance.server.store.database import open_database, share_database, store_on, write_once
from balance.server.store.location import locate
from balance.server.store.records import Append, Conflict, Occupant, StoredRoom
from balance.server.store.season_schema import ratings
from balance.server.store.sqlite import locks
from balance.server.store.sqlite.file import empty_log
from tests.support.postgres import sql

pytestmark = pytest.mark.both_databases


def test_the_migrations_make_the_schema_and_commits_reach_the_disk(tmp_path):
    path = tmp_path / "new folder" / "100%?.sqlite3"
    with open_database(path) as engine, engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), ratings.metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    assert path.stat().st_mode & 0o077 == 0


def test_on_postgresql_the_migrations_add_only_what_servers_share(postgres):
    url = postgres.new_database()
    sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    with open_database(locate(url)) as engine, engine.connect() as connection:
        extra = compare_metadata(MigrationContext.configure(connection), ratings.metadata)
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
    shared = {"servers", "presence", "ix_presence_server_id"}
    assert {thing.name for _, thing in extra} == shared


def test_the_key_settles_a_race_and_spares_the_rest_of_the_batch(new_database, caplog):
    def append(room, seq, body, **more):
        return Append(room, f"CODE{room}", seq, [body], "lobby", None, 0, **more)

    async def race(engine):
        store = store_on(engine)
        await store.append(append(1, 0, "opened"))
        loser = append(1, 1, "second", occupants={1: Occupant("Sam", "hash")})
        racing = [append(1, 1, "first"), loser, append(2, 0, "other")]
        results = await asyncio.gather(*map(store.append, racing), return_exceptions=True)
        assert [type(result) for result in results] == [type(None), Conflict, type(None)]
        assert await store.load("CODE1") == StoredRoom(1, ["opened", "first"], {})
        assert await store.load("CODE2") == StoredRoom(2, ["other"], {})
        with pytest.raises(Conflict):
            await store.append(append(3, 0, "same code")._replace(code="CODE1"))
        await store.close()

    with open_database(locate(str(new_database()))) as engine:
        asyncio.run(race(engine))
    assert not caplog.records  # A lost race is no fault.


def test_a_room_that_loses_a_race_rereads_its_log(server):
    first, second = server.in_play()
    resigned = '{"type":"acted","at":0,"seat":%d,"action":{"type":"resign"}}' % second.room["you"]  # noqa: UP031
    server.sql("INSERT INTO events SELECT max(room_id), max(seq) + 1, :e FROM events", e=resigned)
    assert first.attempt("ask", mine="A", theirs="A")["code"] == "stale"
    assert (second.sync().view["reason"], second.view["history"]) == ("resign", [])


def test_the_log_holds_no_name_and_the_file_no_token(server):
    first, second = server.in_play()
    log = str(server.sql("SELECT * FROM events"))
    everything = str([server.sql(f"SELECT * FROM {table}") for table in ratings.metadata.tables])
    assert '"deal"' in log
    assert ("Ana" in log, "Ana" in everything) == (False, True)
    assert first.token not in everything
    assert second.token not in everything


def test_rooms_that_are_made_in_one_instant_get_different_ids():
    events, state, seating = open_room(RoomPlan("duel", {}, ["Ana"]), "token", now=1)
    ids = {first_append("AAAAAA", events, state, seating).room_id for _ in range(5000)}
    assert len(ids) == 5000


@pytest.mark.only_sqlite
def test_no_write_or_checkpoint_runs_beside_another(server, venue, monkeypatch):
    """SQLite's WAL-reset bug needs a commit and a checkpoint at once."""
    first, _ = server.in_play()
    monkeypatch.setattr(locks, "LOCK_WAIT_SECONDS", 0.05)
    with share_database(server.database) as engine, locks.turn_to_write(server.database):
        assert "database is locked" in first.attempt("resign")["message"]
        assert venue.organiser.attempt("/club/console/members", name="Ana").status_code == 503
        assert not empty_log(engine, 1)
        with pytest.raises(CannotRun, match="database is locked"), write_once(server.database):
            pass
        assert venue.organiser.get("/club").status_code == 200
    first.do("resign")
