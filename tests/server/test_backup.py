import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from balance.errors import CannotRun
from balance.server.store.backup import back_up, restore
from tests.support.process import run_balance, serving
from tests.support.remote import RemoteServer


@pytest.mark.slow
def test_a_backup_made_during_play_restores_over_a_crashed_database(tmp_path):
    database, copy = tmp_path / "db", tmp_path / "copy"
    with (
        serving("--database", database, "--no-rate-limit") as process,
        RemoteServer(process.url) as server,
        ThreadPoolExecutor() as background,
    ):
        first, second = server.in_play()
        first.do("ask", mine="A", theirs="A")
        saved = second.sync().view
        drafter, _ = server.in_setup()
        backing_up = background.submit(run_balance, "backup", copy, "--database", database)
        while not backing_up.done():
            drafter.do("draft", digits=[1, 5, 6, 8])
        assert backing_up.result().stdout == f"Backed up to {copy}. Rooms: 2.\n"
        assert (
            "Another Balance server" in run_balance("restore", copy, "--database", database).stderr
        )
        second.do("resign")
    assert copy.stat().st_mode & 0o077 == 0

    restored = run_balance("restore", copy, "--database", database)
    assert restored.returncode == 0
    replaced = restored.stdout.split()[-1]
    for path, view in ((database, saved), (replaced, second.view)):
        with serving("--database", path) as process, RemoteServer(process.url) as server:
            assert server.connect(second.code, second.token).view == view


def test_a_bad_backup_or_restore_changes_nothing(server, tmp_path):
    server.create()
    server.stop()
    database, before = server.database, server.database.read_bytes()
    junk, newer = tmp_path / "junk", tmp_path / "newer"
    junk.write_text("Not a database. " * 100)
    back_up(database, newer)
    with closing(sqlite3.connect(newer)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    for operation, source, target, reason in [
        (back_up, database, database, "already exists"),
        (back_up, database, tmp_path / "no folder" / "copy", "No such file"),
        (back_up, tmp_path / "missing", tmp_path / "copy", "no database at"),
        (restore, junk, database, "is no backup"),
        (restore, newer, database, f"{newer} was written by a newer"),
    ]:
        with pytest.raises(CannotRun, match=reason):
            operation(source, target)
    assert database.read_bytes() == before
    assert not list(tmp_path.glob("copy")) + list(tmp_path.glob(".balance*"))


def test_a_backup_cut_anywhere_is_called_damaged(server, tmp_path):
    server.in_play()
    server.stop()
    whole, cut, before = tmp_path / "whole", tmp_path / "cut", server.database.read_bytes()
    back_up(server.database, whole)
    content = whole.read_bytes()
    for length in {0, 50, len(content) - 1, *range(0, len(content), 2048)}:
        cut.write_bytes(content[:length])
        with pytest.raises(CannotRun, match=f"^{cut} is damaged or cut short"):
            restore(cut, server.database)
    assert server.database.read_bytes() == before
