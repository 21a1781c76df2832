"""Looking into a server's files, harming them, and using the console's pages for backups."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from balance.server.club.backups import SETTLE_AT_A_NIGHT_MS
from balance.server.store.sqlite.backups import kept_backups
from tests.support.venue import Device

DOWNLOAD, RESTORE = "/club/console/backup", "/club/console/restore"


def query(database, statement):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def zero_a_page(database, table):
    """Its last page, which in a small table is its only one."""
    pages = f"SELECT pgoffset, pgsize FROM dbstat WHERE name = '{table}' ORDER BY path DESC"
    offset, size = query(database, pages)[0]
    with Path(database).open("r+b") as file:
        file.seek(offset)
        file.write(bytes(size))


def files_holding(text, folder):
    return [each for each in folder.rglob("*") if each.is_file() and text in each.read_bytes()]


def settled_backup(server):
    """Lets the club's changes settle, and returns the newest backup."""
    server.until_quiet()
    server.advance(SETTLE_AT_A_NIGHT_MS / 1000)
    server.until_quiet()
    return kept_backups(server.database)[0].path


def upload(organiser, data):
    """Returns the page that follows."""
    return organiser.submit(RESTORE, files={"backup": ("friday.sqlite3", data)})


def agree(organiser, preview):
    version = re.search(r'name="version" value="(\d+)"', preview.text)[1]
    return organiser.submit(preview.url.path, version=version)


def restore(organiser, backup):
    """From the bytes of a file, or from the path of an automatic backup."""
    if isinstance(backup, bytes):
        preview = upload(organiser, backup)
    else:
        preview = organiser.get(f"/club/console/backups/{backup.name}")
    done = agree(organiser, preview.raise_for_status())
    assert "The backup has been restored" in done.text, done.text
    return done


def invite(venue, name):
    """Returns the device of a new organiser."""
    page = venue.organiser.submit("/club/console/organisers", name=name).text
    invited = Device(venue)
    invited.post("/club/sign-in", secret=re.search(r"/club/sign-in#([\w-]+)", page)[1])
    return invited
