"""Causes that come from a worker or the store still reach the organiser in their own language."""

import sqlite3
from contextlib import closing

import pytest

from balance.server.web.http.limits import RESTORE_PATH, UPLOAD_PATH
from tests.support.languages import add_german
from tests.support.releases import released_database

GERMAN = {
    "%(file)s was written by a newer Balance: upgrade Balance to open it.": "Zu neu: %(file)s",
    "%(file)s is damaged or cut short, or is no backup. Nothing was restored.": "Kaputt: %(file)s",
    "Row %(row)s has this name too: add an initial, or drop one.": "Auch in Zeile %(row)s",
    "Line %(line)s has a cell that does not end.": "Zeichen in Zeile %(line)s",
}


@pytest.fixture
def organiser(venue, tmp_path, monkeypatch):
    add_german(monkeypatch, tmp_path, GERMAN)
    venue.organiser._http.headers["accept-language"] = "de"
    return venue.organiser


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = 'later'", "Zu neu"),
        ("DROP TABLE alembic_version", "Kaputt"),
        ("DROP TABLE rooms", "Kaputt"),
    ],
)
def test_a_refused_backup(organiser, tmp_path, change, cause):
    with closing(sqlite3.connect(backup := released_database(tmp_path / "old"))) as connection:
        connection.executescript(change)
    reply = organiser.submit(RESTORE_PATH, files={"backup": ("friday", backup.read_bytes())})
    assert f"{cause}: friday" in reply.text


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("Name;Nr\nAnn;1\nAnn;2\n", "Auch in Zeile 2"),
        ('Name\n"' + "Ann\n" * 40_000, "Zeichen in Zeile"),
    ],
    ids=["a name", "the file"],
)
def test_a_fault_in_a_roster(organiser, roster, cause):
    assert cause in organiser.submit(UPLOAD_PATH, files={"roster": ("a.csv", roster.encode())}).text
