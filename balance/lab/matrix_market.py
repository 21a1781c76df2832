"""The chain's transition matrix, in Matrix Market's coordinate format."""

from balance.lab.chain import Chain


def matrix_market(chain: Chain, title: str) -> str:
    entries, size = sorted(chain.entries()), len(chain.states())
    distinct, cards = chain.start
    lines = [
        "%%MatrixMarket matrix coordinate real general",
        f"% {title}",
        "% Entry (i, j) is the chance that one turn leads from state i to state j.",
        f"% The state (d, cards) is number ({distinct} - d) * {cards + 1} + ({cards} - cards) + 1.",
        "% State 1 is the start. A state that is won or lost leads to itself.",
        f"{size} {size} {len(entries)}",
        *(f"{row + 1} {column + 1} {chance!r}" for row, column, chance in entries),
    ]
    return "\n".join(lines) + "\n"
