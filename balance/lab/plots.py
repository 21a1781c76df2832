"""The report's plots, each as an SVG image."""

from collections.abc import Mapping
from io import BytesIO
from typing import NamedTuple

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from balance.lab.analysis import Analysis
from balance.lab.endings import Endings
from balance.lab.table import percent

_GREEN, _RED, _BRASS, _BLUE, _INK = "#14584c", "#b5412f", "#c9962f", "#5b8fb9", "#1d2623"
_INCHES = 4.4, 3.2  # At a phone's width the text is still ten pixels high.


class Plot(NamedTuple):
    title: str
    description: str
    svg: bytes


def transitions(analysis: Analysis) -> Plot:
    table = analysis.transitions[analysis.setting]
    axes = _axes("d, distinct values on the piles")
    below = [0.0] * len(table)
    for move, label, colour in (
        ("down", "Down", _GREEN),
        ("stay", "Stay", _BLUE),
        ("discard1", "Discard 1", _BRASS),
        ("discard2", "Discard 2", _RED),
    ):
        heights = [row.by_move()[move] for row in table.values()]
        axes.bar(list(table), heights, bottom=below, label=label, color=colour, edgecolor="white")
        below = [bottom + height for bottom, height in zip(below, heights, strict=True)]
    axes.set_xticks(list(table))
    axes.set_ylim(0, 1)
    axes.invert_xaxis()
    return _plot(axes, "Transitions by d", "Stacked bars of each move's chance, for each d.")


def going_down(analysis: Analysis) -> Plot:
    axes = _axes("d, distinct values on the piles")
    colours = _GREEN, _BLUE, _BRASS, _RED, "#8a8f8c", _INK
    for (deck, table), colour in zip(analysis.transitions.items(), colours, strict=False):
        chances = [row.down for row in table.values()]
        label = "this deck" if len(set(deck.copies or ())) > 1 else deck.deck_name
        axes.plot(list(table), chances, marker="o", markersize=3, label=label, color=colour)
    axes.set_ylim(0, 1.03)
    axes.invert_xaxis()
    return _plot(axes, "The chance of lowering d, by deck", "A line for each deck.", columns=3)


def by_turn(endings: Endings, *, running: bool) -> Plot:
    axes, rows = _axes("Turn"), endings.by_turn()
    names = ("won_by", "lost_by", "ended_by") if running else ("win", "loss", "end")
    lines = ("Win", _GREEN, "-"), ("Loss", _RED, "--"), ("End", _INK, ":")
    turns = [row["turn"] for row in rows]
    for name, (label, colour, style) in zip(names, lines, strict=True):
        axes.plot(turns, [row[name] for row in rows], style, label=label, color=colour)
    axes.set_ylim(bottom=0)
    title = "Win, loss and end, in total by each turn" if running else "Win, loss and end, by turn"
    return _plot(axes, title, "A line for each. The table by turn has the figures.")


def win_by_deck_size(analysis: Analysis) -> Plot:
    axes, wins = _axes("Cards at the start"), analysis.win_by_cards
    axes.plot(list(wins), list(wins.values()), label="This deck's transitions", color=_BLUE)
    decks = analysis.win_by_deck
    sizes = [deck.deck_size or 0 for deck in decks]
    axes.scatter(
        sizes, list(decks.values()), 25, _GREEN, label="Each deck's own", clip_on=False, zorder=3
    )
    cards, win = analysis.chain.start.cards, analysis.endings.win
    axes.annotate(
        f"{cards} cards: {percent(win, 1)}",
        (cards, win),
        (-12, 22 if win <= 0.7 * max(wins.values()) else -30),
        textcoords="offset points",
        horizontalalignment="right" if cards > max(wins) / 3 else "left",
        arrowprops={"arrowstyle": "-", "shrinkB": 4},
    )
    axes.set_ylim(bottom=0)
    return _plot(
        axes, "Win chance by deck size", "A line over the starting cards, and a dot for each deck."
    )


def real_play(endings: Mapping[str, Endings], chain: Endings) -> Plot:
    axes = _axes("Turn")
    last = max(len(line.wins) for line in (*endings.values(), chain))

    def draw(label: str, line: Endings, style: str, colour: str) -> None:
        turns = range(last + 1)
        axes.plot(turns, [sum(line.wins[:t]) for t in turns], style, label=label, color=colour)

    for (policy, line), colour in zip(endings.items(), (_RED, _BRASS, _BLUE, _GREEN), strict=True):
        draw(policy, line, "-", colour)
    draw("the chain", chain, ":", _INK)
    return _plot(axes, "Games won by each turn", "A line for each policy.", columns=3)


def _axes(label: str) -> Axes:
    axes = Figure(_INCHES, layout="constrained").add_subplot(xlabel=label, axisbelow=True)
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="#e6dfcd")
    return axes


def _plot(axes: Axes, title: str, description: str, columns: int = 4) -> Plot:
    figure, image = axes.figure, BytesIO()
    assert isinstance(figure, Figure)
    figure.legend(
        loc="outside upper center", ncols=columns, frameon=False, handlelength=1.4, columnspacing=1
    )
    # With a fixed salt and no date, the same figures give the same bytes.
    with rc_context({"svg.hashsalt": title}):
        figure.savefig(image, format="svg", transparent=True, metadata={"Date": None})
    return Plot(title, description, image.getvalue())
