"""`balance club`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from balance.cli.server_options import with_server_options
from balance.cli.shared import Database, settings_from
from balance.errors import CannotRun
from balance.settings import Settings

app = typer.Typer(no_args_is_help=True, help="Run a club. These are safe while the server runs.")


@app.command()
@with_server_options(lan=True)
def start(
    settings: Settings,
    browser: Annotated[bool, typer.Option(help="Open the console in a browser.")] = True,
) -> None:
    """Serve on the network and open the console, signed in. If it is running, only open that."""
    from balance.server.start import start

    start(settings, browser=browser, with_club=True)


@app.command()
def link(
    database: Database = None,
    public_url: Annotated[
        str | None,
        typer.Option(help="The address that players use.", show_default="the server's latest"),
    ] = None,
) -> None:
    """Print a link that signs the organiser in. It works on any device until it is revoked."""
    from balance.server.club.commands import sign_in_link
    from balance.server.web.render.qr import print_qr

    url = sign_in_link(settings_from(database=database, public_url=public_url))
    typer.echo(url)
    if sys.stdout.isatty():
        print_qr(url)
    typer.echo("Whoever opens this can run the club: keep it off the projector.", err=True)


@app.command()
def revoke(database: Database = None) -> None:
    """Cancel every organiser's link, and sign out the devices that used one."""
    from balance.server.club.commands import revoke_links

    revoked = revoke_links(settings_from(database=database))
    typer.echo(f"Links revoked: {revoked}. To make a new one: balance club link")


@app.command("import")
def import_(
    file: Path,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEADING",
            help="The column of names, by heading or by letter. Repeat it to join several.",
        ),
    ] = None,
    encoding: Annotated[
        str, typer.Option(metavar="NAME", help="Such as windows-1250.", show_default="detected")
    ] = "",
    sheet: Annotated[
        str, typer.Option(metavar="NAME", help="A workbook's sheet.", show_default="the active one")
    ] = "",
    delimiter: Annotated[
        str, typer.Option(metavar="C", help="A sign, tab or none.", show_default="detected")
    ] = "",
    keep_row: Annotated[list[int] | None, typer.Option(metavar="N", help="A row to add.")] = None,
    skip_row: Annotated[list[int] | None, typer.Option(metavar="N", help="One to omit.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print the names, and add nobody.")
    ] = False,
    database: Database = None,
) -> None:
    """Add the members in a CSV file or a workbook, and print their names."""
    from balance.server.club.commands import import_roster
    from balance.server.club.roster.reader import Choices

    ticks = dict.fromkeys(keep_row or [], True) | dict.fromkeys(skip_row or [], False)
    choices = Choices(sheet=sheet, encoding=encoding, delimiter=delimiter, ticks=ticks)
    choices.columns = [*column] if column else None
    enrolled, remarks = import_roster(settings_from(database=database), file, choices, dry_run)
    added, known, removed = map(len, enrolled)
    if dry_run:
        tally = f"Dry run. Members to add: {added:,}. Already on the roster: {known:,}."
    else:
        tally = f"Members added: {added:,}. Already on the roster: {known:,}."
    if removed:
        tally += f" Removed earlier, and left so until you restore them: {removed:,}."
    # As bytes, since a Windows pipe's encoding cannot hold every name.
    typer.echo("\n".join([*enrolled.added, tally]).encode())
    for remark in remarks:
        typer.echo(remark, err=True)


@app.command()
def members(database: Database = None) -> None:
    """Print the members as CSV."""
    from balance.server.club.commands import members_csv

    typer.echo(members_csv(settings_from(database=database)), nl=False)


@app.command()
def publish(
    file: Path,
    night: Annotated[
        int | None,
        typer.Option(min=1, max=2**31 - 1, help="Its number.", show_default="the latest finished"),
    ] = None,
    database: Database = None,
) -> None:
    """Write a night's results as one HTML file, and print a short text for a group chat."""
    from balance.server.club.commands import read_results
    from balance.server.web.club.publishing import chat_text, results_file

    if file.suffix.lower() not in (".html", ".htm"):  # A slip must not overwrite other work.
        raise CannotRun(f"The file's name must end in .html, and {file} does not.")
    results = read_results(settings_from(database=database), night)
    try:
        file.write_bytes(results_file(results).encode())
    except OSError as error:
        raise CannotRun(f"Cannot write {file}: {error.strerror}.") from None
    typer.echo(chat_text(results).encode())
