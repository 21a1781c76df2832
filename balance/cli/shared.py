"""What the commands have in common. They import the rest late, so that --help is quick."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from balance.server.errors import CannotStart
from balance.settings import Settings

Database = Annotated[
    str | None,
    typer.Option(
        help="An SQLite file, or a postgresql:// URL.", show_default="in your data folder"
    ),
]
Workers = Annotated[int | None, typer.Option(help="Processes to use.", show_default="all cores")]


def settings_from(**options: Any) -> Settings:
    try:
        return Settings(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name, cause = str(first["loc"][0]), first["msg"].removeprefix("Value error, ")
        raise CannotStart(f"The setting {name} (BALANCE_{name.upper()}): {cause}.") from None


@contextmanager
def one_line_errors() -> Iterator[None]:
    try:
        yield
    except CannotStart as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
