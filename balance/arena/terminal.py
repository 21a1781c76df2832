"""The checks, progress bar and tables that every game's commands share."""

from collections.abc import Collection, Iterable

from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table

from balance.arena.measures import Proportion
from balance.arena.workers import usable_workers
from balance.errors import CannotRun


def check_names(names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise CannotRun(f"There is no bot called {name!r}. Try: {', '.join(known)}.")


def checked_workers(games: int, workers: int | None) -> int:
    if games < 1:
        raise CannotRun("--games must be at least 1.")
    return usable_workers(workers)


def progress_bar() -> Progress:
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def rate_table(subject: str, *more: str) -> Table:
    figures = (Column(heading, justify="right") for heading in ("Won", "95% interval", *more))
    return Table(subject, *figures)


def rate_cells(rate: Proportion) -> tuple[str, str]:
    if rate.rate is None:
        return "", ""
    return f"{rate.rate:.1%}", f"{100 * rate.low:.1f} to {rate.high:.1%}"


def time_cells(*milliseconds: float | None) -> list[str]:
    return ["" if each is None else f"{each:.1f}" for each in milliseconds]
