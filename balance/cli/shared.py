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
Host = Annotated[
    str | None,
    typer.Option(help="The address to listen on.", show_default="127.0.0.1, or all with --lan"),
]
Port = Annotated[
    int | None, typer.Option(help="The port. 0 picks a free one.", show_default="8000")
]
Lan = Annotated[
    bool | None, typer.Option("--lan", help="Let other devices on this network connect.")
]
PublicUrl = Annotated[
    str | None, typer.Option(help="Behind a proxy or a domain name, the address that players use.")
]
TrustedProxies = Annotated[
    str | None,
    typer.Option(
        help="Whose X-Forwarded-For to believe.",
        show_default="none, or localhost with --public-url",
    ),
]
RateLimit = Annotated[
    bool | None, typer.Option(help="Limit each socket and address.", show_default="on")
]
Metrics = Annotated[
    bool | None, typer.Option("--metrics", help="Serve Prometheus metrics at /metrics.")
]
Workers = Annotated[int | None, typer.Option(help="Processes to use.", show_default="all cores")]


def settings_from(**options: Any) -> Settings:
    try:
        return Settings(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name, cause = str(first["loc"][0]), first["msg"].removeprefix("Value error, ")
        raise CannotRun(f"The setting {name} (BALANCE_{name.upper()}): {cause}.") from None
