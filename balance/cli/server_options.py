"""The options of every command that starts a server."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

from typer import Option

from balance.cli.shared import Database, settings_from
from balance.settings import Settings

Command = Callable[..., None]


def _settings(
    host: Annotated[
        str | None,
        Option(help="The address to listen on.", show_default="127.0.0.1, or all with --lan"),
    ] = None,
    port: Annotated[
        int | None, Option(help="The port. 0 picks a free one.", show_default="8000")
    ] = None,
    lan: Annotated[
        bool | None, Option("--lan", help="Let other devices on this network connect.")
    ] = None,
    database: Database = None,
    public_url: Annotated[
        str | None, Option(help="Behind a proxy or a domain name, the address that players use.")
    ] = None,
    share: Annotated[
        bool | None,
        Option("--share", help="Let anyone reach it at a temporary address, through Cloudflare."),
    ] = None,
    trusted_proxies: Annotated[
        str | None,
        Option(
            help="Whose X-Forwarded-For to believe.",
            show_default="none, or localhost with --public-url",
        ),
    ] = None,
    rate_limit: Annotated[
        bool | None, Option(help="Limit each socket and address.", show_default="on")
    ] = None,
    metrics: Annotated[
        bool | None, Option("--metrics", help="Serve Prometheus metrics at /metrics.")
    ] = None,
) -> Settings:
    """Makes the settings from the options. The environment supplies any that are not given."""
    return settings_from(**locals())


def with_server_options(**defaults: Any) -> Callable[[Command], Command]:
    """Gives a command the server's options, which reach it as its first argument, `settings`."""
    options = {
        name: option.replace(default=defaults.get(name))
        for name, option in inspect.signature(_settings).parameters.items()
    }

    def decorate(command: Command) -> Command:
        def run(**given: Any) -> None:
            settings = _settings(**{name: given.pop(name) for name in options})
            command(settings, **given)

        # Typer learns a command's name, help and options from these.
        _, *own_options = inspect.signature(command).parameters.values()
        run.__name__, run.__doc__ = command.__name__, command.__doc__
        run.__signature__ = inspect.Signature([*own_options, *options.values()])  # type: ignore[attr-defined]
        run.__annotations__ = {
            option.name: option.annotation for option in (*own_options, *options.values())
        }
        return run

    return decorate
