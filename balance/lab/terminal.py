"""Results go to stdout, and progress to stderr."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import rich.table
from rich import box
from rich.console import Console

from balance.arena.terminal import progress_bar
from balance.lab.table import Table

_LONGEST_LINE = 80


def print_json(figures: Any) -> None:
    print(json.dumps(figures, indent=2, allow_nan=False))


def print_tables(*tables: Table) -> None:
    console = Console(highlight=False, markup=False)
    for table in tables:
        label, *figures = table.headings
        columns = (rich.table.Column(name, justify="right", overflow="fold") for name in figures)
        drawn = rich.table.Table(label, *columns, box=box.ROUNDED)
        for row in table.rows:
            drawn.add_row(*row)
        console.print(table.title, style="bold")
        console.print(drawn)
        if table.note:
            console.print(table.note, width=min(console.width, _LONGEST_LINE))
        if table is not tables[-1]:
            console.print()


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Yields a function that advances the bar. Without a total, the bar only pulses."""
    with progress_bar() as bar:
        yield partial(bar.advance, bar.add_task(description, total=total))
