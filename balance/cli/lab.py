"""`balance lab`. Its libraries are an extra, so each command imports them late."""

import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from balance.cli.shared import Workers
from balance.engine.coop.cards import COPIES, HAND_SIZE, MARKERS, VALUES
from balance.errors import CannotRun

app = typer.Typer(no_args_is_help=True, help="The mathematics of The Balance.")

PILES = len(MARKERS)

Copies = Annotated[
    str, typer.Option(help="Of each value: a number, nine with commas between, or infinite.")
]
Piles = Annotated[int, typer.Option(help="How many piles.")]
Hand = Annotated[int, typer.Option(help="How many cards in a hand.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same figures.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print every figure as JSON.")]


def _check_libraries() -> None:
    if not all(map(find_spec, ("numpy", "matplotlib"))):
        raise CannotRun(
            "The lab needs numpy and matplotlib. "
            f'In a clone, run: {sys.executable} -m pip install ".[lab]"'
        )


@app.command()
def collisions(
    hand: Hand = HAND_SIZE,
    piles: Piles = PILES,
    values: Annotated[int, typer.Option(help="How many values a card can have.")] = len(VALUES),
    as_json: AsJson = False,
) -> None:
    """The chance that a hand and the piles, drawn independently, share no value."""
    _check_libraries()
    from balance.lab.commands import run_collisions

    run_collisions(hand, piles, values, as_json=as_json)


@app.command()
def hands(
    copies: Copies = str(COPIES),
    piles: Piles = PILES,
    hand: Hand = HAND_SIZE,
    exact: Annotated[bool, typer.Option(help="Enumerate every deal.")] = True,
    deals: Annotated[int, typer.Option(help="How many to sample. 0 is none.")] = 10_000_000,
    seed: Seed = 0,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """The sums, matches and forced discards of a fresh hand, exact and sampled."""
    _check_libraries()
    from balance.lab.commands import run_hands
    from balance.lab.setting import Setting

    setting = Setting.parse(copies, piles, hand)
    run_hands(setting, exact=exact, deals=deals, seed=seed, workers=workers, as_json=as_json)


@app.command()
def states(copies: Copies = str(COPIES), piles: Piles = PILES, as_json: AsJson = False) -> None:
    """How many states of the piles have each number of distinct values, d."""
    _check_libraries()
    from balance.lab.commands import run_states
    from balance.lab.setting import PilesOnly

    run_states(PilesOnly.parse(copies, piles), as_json=as_json)


@app.command()
def transitions(
    copies: Copies = str(COPIES),
    piles: Piles = PILES,
    hand: Hand = HAND_SIZE,
    as_json: AsJson = False,
) -> None:
    """The chances that a fresh hand lowers d, keeps it, or must discard."""
    _check_libraries()
    from balance.lab.commands import run_transitions
    from balance.lab.setting import Setting

    run_transitions(Setting.parse(copies, piles, hand), as_json=as_json)


@app.command()
def markov(
    copies: Copies = str(COPIES),
    piles: Piles = PILES,
    hand: Hand = HAND_SIZE,
    cards: Annotated[
        int | None, typer.Option(help="Cards at the start.", show_default="the deck")
    ] = None,
    matrix: Annotated[Path | None, typer.Option(help="Write a Matrix Market file.")] = None,
    diagram: Annotated[Path | None, typer.Option(help="Write a Graphviz DOT file.")] = None,
    levels: Annotated[int, typer.Option(help="How many turns the diagram shows.")] = 3,
    as_json: AsJson = False,
) -> None:
    """The Markov chain's chances of winning and losing, by turn."""
    _check_libraries()
    from balance.lab.commands import run_markov
    from balance.lab.setting import Setting

    setting = Setting.parse(copies, piles, hand)
    run_markov(setting, cards=cards, matrix=matrix, dot=diagram, levels=levels, as_json=as_json)


@app.command()
def simulate(
    policy: Annotated[str, typer.Option(help="random, fewest, aim-1 to aim-9, or bot.")] = "aim-5",
    players: Annotated[int, typer.Option(help="From 2 to 4.")] = 2,
    games: Annotated[int, typer.Option(help="How many.")] = 1000,
    seed: Seed = 0,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Play the real rules under a policy, beside the chain's prediction."""
    _check_libraries()
    from balance.lab.commands import run_simulate

    run_simulate(policy, players=players, games=games, seed=seed, workers=workers, as_json=as_json)


@app.command()
def report(
    output: Annotated[Path, typer.Option(help="The file to write.")] = Path("balance-lab.html"),
    copies: Copies = str(COPIES),
    piles: Piles = PILES,
    hand: Hand = HAND_SIZE,
    games: Annotated[int, typer.Option(help="Real games for each policy. 0 is none.")] = 200,
    seed: Seed = 0,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Write the whole analysis, with plots, as one HTML page."""
    _check_libraries()
    from balance.lab.commands import run_report
    from balance.lab.setting import Setting

    setting = Setting.parse(copies, piles, hand)
    run_report(setting, output=output, games=games, seed=seed, workers=workers, as_json=as_json)
