"""The `balance` command."""

from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from balance.cli import club, lab
from balance.cli.server_options import with_server_options
from balance.cli.shared import Database, Workers, settings_from
from balance.errors import CannotRun
from balance.settings import Settings


class OneLineErrors(TyperGroup):
    def invoke(self, context: Any) -> Any:
        try:
            return super().invoke(context)
        except CannotRun as error:
            typer.echo(error, err=True)
            raise typer.Exit(1) from None


app = typer.Typer(
    cls=OneLineErrors,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    epilog="The server's options are also environment variables: --port is BALANCE_PORT.",
)

app.add_typer(club.app, name="club")
app.add_typer(lab.app, name="lab")


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(version("balance-game"))
        raise typer.Exit


@app.callback()
def main(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Balance: a duel of deduction over four hidden digits."""


@app.command()
@with_server_options(lan=True)
def start(
    settings: Settings,
    browser: Annotated[bool, typer.Option(help="Open it in a browser.")] = True,
) -> None:
    """Serve on the network and open the game, as its owner. If it is running, only open it."""
    from balance.server.start import start

    start(settings, browser=browser, with_club=False)


@app.command()
@with_server_options()
def serve(settings: Settings) -> None:
    """Serve the game."""
    from balance.server.serve import serve

    serve(settings)


@app.command()
def backup(file: Path, database: Database = None) -> None:
    """Copy every game to a new file. It is safe while the server runs."""
    from balance.server.store.backup import back_up

    rooms = back_up(settings_from(database=database).location, file)
    typer.echo(f"Backed up to {file}. Rooms: {rooms:,}.")


@app.command()
def restore(file: Path, database: Database = None) -> None:
    """Put a backup in the database's place, and keep the old one. Stop the server first."""
    from balance.server.store.backup import restore

    target = settings_from(database=database).location
    rooms, kept = restore(file, target)
    typer.echo(f"Restored {file} as {target}. Rooms: {rooms:,}.")
    typer.echo("The backup's own private links and organisers no longer work.")
    typer.echo("The club's console shows who can still get in. To sign in: balance club link")
    if kept:
        typer.echo(f"The database that it replaced is now {kept}")


@app.command("copy-database")
def copy_database(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A file, or a postgresql:// URL.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="The same. It must be empty.")],
) -> None:
    """Move a whole club between SQLite and PostgreSQL. Stop its servers first."""
    from balance.server.store.copying import copy_database
    from balance.server.store.database import has_a_server

    old, new = (settings_from(database=each).location for each in (source, target))
    rooms = copy_database(old, new)
    if has_a_server(old):
        typer.echo(f"A server is still using {old}. Later moves stay behind.", err=True)
    typer.echo(f"Copied {old} to {new}. Rooms: {rooms:,}.")


@app.command()
def arena(
    context: typer.Context,
    one: Annotated[
        str, typer.Argument(help="A level, such as easy; for coop, bot. See docs/bots.md.")
    ],
    other: Annotated[
        str, typer.Argument(help="Its opponent; for coop, who plays one of the seats.")
    ],
    games: Annotated[int, typer.Option(help="How many; for coop, at each table size.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    players: Annotated[
        int | None, typer.Option(help="For coop, the table size: 2 to 4.", show_default="each")
    ] = None,
    secrets: Annotated[
        str | None,
        typer.Option(help="For the duel: random, or chosen by each bot.", show_default="random"),
    ] = None,
    head_start: Annotated[
        bool, typer.Option("--head-start", help="For the duel, show ONE its opponent's card A.")
    ] = False,
    sets: Annotated[
        bool, typer.Option("--sets", help="For the duel, show how each set of digits did.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print every figure as JSON.")] = False,
    workers: Workers = None,
    game: Annotated[str, typer.Option(help="duel, or coop for The Balance.")] = "duel",
) -> None:
    """Play bots against each other in the duel, or as a team in The Balance."""
    from balance.arena.commands import run_arena

    run_arena(**context.params)


@app.command()
def train(
    games: Annotated[
        int | None,
        typer.Option(help="How many training games.", show_default="as for the shipped tables"),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed learns the same tables.")] = 0,
    output: Annotated[
        Path | None, typer.Option(help="The module to write.", show_default="the one the bot uses")
    ] = None,
    workers: Workers = None,
    game: Annotated[str, typer.Option(help="duel, or coop for The Balance.")] = "duel",
) -> None:
    """Learn a bot's tables again: Hard's in the duel, or the bot's in The Balance."""
    from balance.arena.commands import run_training

    run_training(game=game, games=games, seed=seed, workers=workers, output=output)
