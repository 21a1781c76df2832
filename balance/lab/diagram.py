"""The chain's first turns, in Graphviz's DOT language."""

from collections import defaultdict
from collections.abc import Iterator

from balance.lab.chain import Chain, ChainState
from balance.lab.errors import check_range
from balance.lab.table import percent

MOST_LEVELS = 50
_DISCARD_COLOUR = "#a02c2c"


def check_levels(levels: int) -> None:
    check_range("--levels", levels, 1, MOST_LEVELS)


def diagram(chain: Chain, levels: int, title: str) -> str:
    """A state's discards lead to as many as 18 others, so they are drawn as one dead end."""
    check_levels(levels)
    key = "A box gives the chance of getting there with no discard. Discards are not followed."
    lines = [
        f'graph [label="{title}\\n{key}\\n ", labelloc=t]',
        "graph [fontname=Helvetica, fontsize=12, pad=0.2]",
        'node [shape=box, style="rounded,filled", fontname=Helvetica, fontsize=11]',
        "edge [fontname=Helvetica, fontsize=10, arrowsize=0.7]",
        _node(chain.start, 1.0),
    ]
    level = {chain.start: 1.0}
    for _ in range(levels):
        following: dict[ChainState, float] = defaultdict(float)
        for state, reached in level.items():
            if state.over:
                continue
            transition = chain.transitions[state.distinct]
            for move, target, chance in (
                ("down", state.after(lowered=True), transition.down),
                ("stay", state.after(), transition.stay),
            ):
                if chance:
                    following[target] += reached * chance
                    lines.append(_arrow(state, target, move, chance))
            lines += _discards(state, transition.discard_values)
        lines += (_node(state, chance) for state, chance in following.items())
        level = following
    return "digraph chain {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def _name(state: ChainState) -> str:
    return f"d{state.distinct}_{state.cards}"


def _node(state: ChainState, chance: float) -> str:
    ending, fill = "", "#f4eee1"
    if state.over:
        ending, fill = ("Won: ", "#bfe3d0") if state.won else ("Lost: ", "#f3c9c4")
    label = f"{ending}d = {state.distinct}, {state.cards} cards\\n{percent(chance)}"
    return f'{_name(state)} [label="{label}", fillcolor="{fill}"]'


def _arrow(state: ChainState, target: ChainState, move: str, chance: float) -> str:
    label, width = f" {move}\\l {percent(chance)}\\l", 0.6 + 2 * chance
    return f'{_name(state)} -> {_name(target)} [label="{label}", penwidth={width:.2f}]'


def _discards(state: ChainState, values: dict[int, float]) -> Iterator[str]:
    if not values:
        return
    fewest, most = (state.after(discarded=pick(values)).cards for pick in (max, min))
    cards = f"{fewest} to {most}" if fewest < most else most
    name, ink = f"{_name(state)}_discards", f'fontcolor="{_DISCARD_COLOUR}"'
    yield f'{name} [label="d = {state.distinct}\\n{cards} cards", shape=plain, style="", {ink}]'
    yield (
        f'{_name(state)} -> {name} [label=" discard\\l {percent(sum(values.values()))}\\l", '
        f'style=dashed, color="{_DISCARD_COLOUR}", {ink}]'
    )
