"""The figures on which the article and the rules part, for the standard game."""

from typing import NamedTuple

from balance.engine.coop.cards import DECK, HAND_SIZE, TABLE_SIZES
from balance.engine.coop.counting import most_turns
from balance.lab import published
from balance.lab.chain import Chain
from balance.lab.first_pair import last_step_by_first_pair
from balance.lab.hands import against_the_opening
from balance.lab.setting import STANDARD, Setting, each_value
from balance.lab.table import Table, percent
from balance.lab.transitions import transition_table


class Difference(NamedTuple):
    quantity: str
    published: str
    by_the_rules: str


def differences() -> list[Difference]:
    endings = Chain.of(STANDARD).endings()
    pairs = against_the_opening(STANDARD)["sum_pairs"]
    longest: dict[int, list[str]] = {}
    for players in TABLE_SIZES:
        turns = most_turns(len(DECK) - players * HAND_SIZE, [HAND_SIZE] * players, 0)
        longest.setdefault(turns, []).append(str(players))
    return [
        *(
            Difference(
                f"d from 2 to 1, {copies} copies",
                percent(chance),
                percent(transition_table(Setting(each_value(copies)))[2].down),
            )
            for copies, chance in published.LAST_STEP_DOWN.items()
        ),
        *(
            Difference(f"Games ended by turn {turn}", share, percent(endings.ended_by(turn), 1))
            for turn, share in published.ENDED_BY.items()
        ),
        Difference(
            "Total losses pass total wins",
            f"turn {published.TURN_LOSSES_PASS_WINS}",
            f"turn {endings.summary()['cum_loss_exceeds_win_turn']}",
        ),
        Difference("Chance of winning in the chain", "not given", percent(endings.win, 2)),
        Difference(
            "Summing pairs at the opening, most often",
            str(published.COMMONEST_SUM_PAIRS),
            str(max(pairs, key=pairs.__getitem__)),
        ),
        *(
            Difference(
                f"Longest game, {' or '.join(sizes)} players",
                f"{published.LONGEST_GAME} turns",
                f"{turns} turns",
            )
            for turns, sizes in longest.items()
        ),
    ]


def differences_table() -> Table:
    shortcut = " and ".join(
        percent(last_step_by_first_pair(Setting(each_value(copies))))
        for copies in published.LAST_STEP_DOWN
    )
    return Table(
        "Where the article and the rules differ",
        ["Quantity", "Published", "By the rules"],
        differences(),
        f"Trying only the first summing pair for each pile value gives {shortcut}, which may "
        "explain the first two rows; that is an inference. The article's opening has random "
        "piles, and the real one has the markers.",
    )
