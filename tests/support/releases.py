"""One database for each release, named by its last migration, and what that release showed of it.

Each was made by playing on the release's own code. Add to them, and never change one.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, create_engine, select

from balance.server.store.database import write_once
from balance.server.store.location import locate
from balance.server.store.migrating import MIGRATIONS

STORED = Path(__file__).parents[1] / "server" / "stored"
RELEASES = sorted(dump.stem.removeprefix("release-") for dump in STORED.glob("*.sql"))


def shown_by(release):
    """Its seats with their views, its CSV files, its nights' tables, and when it stopped."""
    return json.loads((STORED / f"release-{release}.json").read_text(encoding="utf-8"))


def seats_in(release, about):
    return [seat for seat in shown_by(release)["seats"] if seat["about"] == about]


def released_database(path, release="0004"):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA synchronous=OFF")
        connection.executescript((STORED / f"release-{release}.sql").read_text(encoding="utf-8"))
    return path


def migrate_to(connection, revision):
    """Makes an empty database's tables as they were after that migration, and returns them."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS))
    command.upgrade(config, revision)
    tables = MetaData()
    tables.reflect(connection)
    return tables


def run_again(database, revision):
    """Runs one migration that changes only rows, on today's tables."""
    migration = ScriptDirectory(str(MIGRATIONS)).get_revision(revision).module
    with (
        write_once(locate(str(database))) as connection,
        Operations.context(MigrationContext.configure(connection)),
    ):
        migration.upgrade()


def copy_unmigrated(file, url, release):
    """Fills PostgreSQL with the release's own tables, so that the migrations run there."""
    source = create_engine(f"sqlite:///{file}")
    target = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    with source.connect() as reading, target.begin() as writing:
        for table in migrate_to(writing, release).sorted_tables:
            if reading.dialect.has_table(reading, table.name):
                writing.execute(table.delete())
                if rows := reading.execute(select(table)).mappings().all():
                    writing.execute(table.insert(), rows)
    source.dispose()
    target.dispose()
    return url
