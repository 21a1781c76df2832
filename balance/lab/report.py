"""The whole analysis as one HTML page that loads nothing else."""

from base64 import b64encode

from jinja2 import Environment, PackageLoader, StrictUndefined

from balance.engine.coop.cards import VALUES
from balance.lab import plots, published, tables
from balance.lab.analysis import Analysis
from balance.lab.comparison import differences_table
from balance.lab.setting import STANDARD
from balance.lab.table import percent

POLICIES = ("random", "fewest", "aim-5", "bot")


def render(analysis: Analysis) -> str:
    setting, endings, played = analysis.setting, analysis.endings, analysis.played
    by_policy = {result.simulation.policy: result.endings for result in played}
    pairs, matches, discards, *discarded_values = analysis.hands.tables()
    environment = Environment(
        loader=PackageLoader("balance.lab", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["base64"] = lambda image: b64encode(image).decode()
    return environment.get_template("report.html").render(
        setting=setting,
        start=analysis.chain.start,
        win=percent(endings.win, 2),
        published=published,
        moves_key=tables.MOVES_KEY,
        differences=[differences_table()] if setting == STANDARD else [],
        transition_plots=[plots.transitions(analysis), plots.going_down(analysis)],
        transitions=[
            *(tables.transitions(*entry) for entry in analysis.transitions.items()),
            tables.pile_states(setting),
        ],
        chain_plots=[plots.by_turn(endings, running=running) for running in (False, True)],
        chain=[tables.summary("How the chain ends", {"Chain": endings})],
        by_turn=[tables.by_turn(endings)],
        deck_plots=[plots.win_by_deck_size(analysis)],
        decks=[tables.win_by_deck(analysis.win_by_deck)],
        play_plots=[plots.real_play(by_policy, endings)] if played else [],
        play=[tables.real_play(played, endings)] if played else [],
        # The two long tables of values sit side by side.
        hands=[pairs, matches, *discarded_values, discards],
        collisions=[
            tables.collisions(setting.hand, setting.piles, len(VALUES), analysis.no_collision)
        ],
    )
