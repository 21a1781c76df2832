"""Brings a database's tables up to date."""

from collections.abc import Callable
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from balance.errors import CannotRun
from balance.server.store.location import Location

MIGRATIONS = Path(__file__).with_name("migrations")


class NotOurs(CannotRun):
    """The file is damaged, or is no database of Balance's."""


class TooNew(CannotRun):
    """A later release has migrated it."""


def migrate(
    connection: Connection,
    location: Location,
    before_upgrade: Callable[[str], None] = lambda revision: None,
) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = revision_of(connection)
    if current is None and inspect(connection).get_table_names():
        raise NotOurs(f"{location} belongs to another program: choose another database.")
    if current is not None and current not in known:
        raise TooNew(f"{location} was written by a newer Balance: upgrade Balance to open it.")
    if current in known[1:]:
        before_upgrade(current)
    command.upgrade(config, "head")


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def check_current(connection: Connection, location: Location) -> None:
    """For when a running server keeps the tables as they are."""
    if revision_of(connection) != ScriptDirectory(str(MIGRATIONS)).get_current_head():
        raise CannotRun(f"A server of another version is using {location}: stop it first.")
