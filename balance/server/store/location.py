"""Where a database is: an SQLite file, or a PostgreSQL URL."""

import re
from dataclasses import dataclass, field
from pathlib import Path

_POSTGRES = re.compile(r"postgres(ql)?(\+psycopg)?://")
_MEANT_FOR_POSTGRES = re.compile(r"^postgres(ql)?:|(^|\s)(host|dbname|password)\s*=", re.IGNORECASE)
"""Taken for a file's name, it would be printed, password and all."""


@dataclass(frozen=True)
class PostgresUrl:
    """It never prints its password."""

    whole: str = field(repr=False)

    def __str__(self) -> str:
        place = self.whole.rpartition("@")[2].removeprefix("postgresql://").partition("?")[0]
        # In a URL that is not well formed, there is no telling which part is the password.
        plain = re.fullmatch(r"[\w.%\[\],-]*(:\d+)?/[\w.%-]*", place)
        hidden_after = "?" in self.whole.rpartition("@")[0]
        return f"postgresql://{place}" if plain and not hidden_after else "PostgreSQL"


Location = Path | PostgresUrl


def locate(text: str) -> Location:
    """Raises `ValueError`, which does not quote the text."""
    if scheme := _POSTGRES.match(text):
        return PostgresUrl(f"postgresql://{text[scheme.end() :]}")
    if ("://" in text or _MEANT_FOR_POSTGRES.search(text)) and not text.startswith("sqlite:///"):
        raise ValueError("give the path of an SQLite file, or a sqlite:/// or postgresql:// URL")
    return Path(text.removeprefix("sqlite:///")).expanduser().absolute()
