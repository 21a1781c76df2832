"""Results as readable tables."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from balance.engine.coop.cards import VALUES
from balance.lab import published
from balance.lab.endings import Endings
from balance.lab.enumeration import count_pile_states
from balance.lab.setting import STANDARD, Setting, each_value
from balance.lab.simulation import Played
from balance.lab.table import Table, percent
from balance.lab.transitions import Transitions

MOVES_KEY = (
    "d is the number of distinct values on the piles. A hand lowers it if it can (down), or keeps "
    "it (stay), or matches one card and discards one, or discards two."
)
_LONGEST_FRACTION = 50


def _turn(turn: int | None) -> str:
    return "never" if turn is None else str(turn)


def _share(share: float) -> str:
    return percent(share, 2)


_SUMMARY_ROWS: dict[str, tuple[str, Callable[[Any], str]]] = {
    "win": ("Won", _share),
    "loss": ("Lost", _share),
    "ended_by_20": ("Ended by turn 20", _share),
    "ended_by_30": ("Ended by turn 30", _share),
    "mean_turns": ("Mean turns", "{:.2f}".format),
    "median_turn": ("Half have ended by turn", _turn),
    "turn_99pct": ("99% have ended by turn", _turn),
    "per_turn_loss_exceeds_win_turn": ("Losses in a turn pass wins on turn", _turn),
    "cum_loss_exceeds_win_turn": ("Total losses pass total wins on turn", _turn),
}


def _short_of_certain(chance: Fraction) -> str:
    shown = percent(float(chance), 6)
    return ">99.999999%" if chance < 1 and shown.startswith("100") else shown


def collisions(hand: int, piles: int, values: int, chance: Fraction) -> Table:
    rows = [["No shared value", _short_of_certain(chance)]]
    if len(str(chance)) <= _LONGEST_FRACTION:
        rows.append(["As a fraction", str(chance)])
    if (hand, piles, values) == (STANDARD.hand, STANDARD.piles, len(VALUES)):
        rows.append(["As published", percent(published.NO_COLLISION, 1)])
    rows.append(["At least one shared", _short_of_certain(1 - chance)])
    return Table(
        f"Collisions: {hand} and {piles} independent draws from {values:,} values",
        ["Outcome", "Chance"],
        rows,
    )


def pile_states(setting: Setting) -> Table:
    counts = count_pile_states(setting)
    rows = [[str(distinct), f"{count:,}"] for distinct, count in counts.items()]
    return Table(
        f"Pile states: {setting.deck_name}, {setting.piles} piles",
        ["Distinct values", "Multisets"],
        [*rows, ["All", f"{sum(counts.values()):,}"]],
    )


def transitions(setting: Setting, table: Transitions, key: str = "") -> Table:
    notes = [key] if key else []
    for copies, chance in published.LAST_STEP_DOWN.items():
        if setting == Setting(each_value(copies)):
            notes.append(f"The article has {percent(chance)} for down from d = 2.")
    return Table(
        f"Transitions: {setting}",
        ["d", "Down", "Stay", "Discard 1", "Discard 2"],
        [[str(d), *map(percent, row.by_move().values())] for d, row in table.items()],
        " ".join(notes),
    )


def summary(title: str, columns: Mapping[str, Endings], note: str = "") -> Table:
    summaries = [endings.summary() for endings in columns.values()]
    rows = [
        [label, *(show(figures[name]) for figures in summaries)]
        for name, (label, show) in _SUMMARY_ROWS.items()
    ]
    return Table(title, ["Games", *columns], rows, note)


def by_turn(endings: Endings) -> Table:
    rows = [list(row.values()) for row in endings.by_turn() if row["end"]]
    return Table(
        "By turn",
        ["Turn", "Win", "Loss", "End", "Won by", "Lost by", "Ended by"],
        [[str(turn), *map(_share, shares)] for turn, *shares in rows],
    )


def interval(played: Played) -> str:
    return f"{100 * abs(played.won.low):.1f} to {played.won.high:.1%}"


def real_play(results: Sequence[Played], chain: Endings) -> Table:
    def row(name: str, endings: Endings, spread: str) -> list[str]:
        return [name, percent(endings.win, 1), spread, f"{endings.summary()['mean_turns']:.1f}"]

    simulation = results[0].simulation
    return Table(
        f"Real play: {simulation.games:,} games each, {simulation.players} players",
        ["Policy", "Won", "95% interval", "Turns"],
        [
            *(
                row(played.simulation.policy, played.endings, interval(played))
                for played in results
            ),
            row("the chain", chain, "exact"),
        ],
        f"Seed {simulation.seed}. Turns is the mean length of a game.",
    )


def win_by_deck(wins: Mapping[Setting, float]) -> Table:
    return Table(
        "The chain's chance of winning, by deck",
        ["Deck", "Cards", "Won"],
        [[deck.deck_name, str(deck.deck_size), _share(win)] for deck, win in wins.items()],
    )
