"""What the commands have in common. They import the rest late, so that --help is quick."""

from typing import Annotated, Any

import typer
from pydantic import ValidationError

from balance.errors import CannotRun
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
        raise CannotRun(f"The setting {name} (BALANCE_{name.upper()}): {cause}.") from None
