"""The duel's entry in the registry."""

from balance.engine.duel.bots import LEVELS
from balance.engine.messages import gettext
from balance.server.web.games.duel import review, screens
from balance.server.web.games.duel.screens import PIECES, WORDS
from balance.server.web.games.entry import WebGame

DUEL = WebGame(
    name="duel",
    title=gettext("The duel"),
    description=gettext("A duel of deduction over four hidden digits."),
    helper=gettext("In the duel it lists the secrets that still fit."),
    path="",
    sheets=("duel", "notes", "coach", "levels"),
    timers=("standard", "quick", "none", "show"),
    bot_levels=LEVELS,
    default_level="easy",
    emblem=PIECES.example_scale(),
    pitch=WORDS.pitch(),
    house_rules=screens.house_rules,
    table=screens.table,
    latest_news=screens.latest_news,
    analyse=review.analyse,
    review=review.review,
    practice=review.practice,
    early_setup=screens.early_setup,
    has_head_start=True,
    has_rivals=True,
)
