"""The Balance's entry in the registry."""

from balance.engine.coop.game import LEVEL
from balance.engine.messages import gettext
from balance.server.web.games.coop import review, screens
from balance.server.web.games.coop.screens import PIECES, WORDS
from balance.server.web.games.entry import WebGame

COOP = WebGame(
    name="coop",
    # Translators: the name of the team game, which stays as it is.
    title=gettext("The Balance"),
    description=gettext("The Balance, a cooperative card game for two to four."),
    helper=gettext("In The Balance it counts the unseen cards, and the targets that are lost."),
    path="/coop",
    sheets=("coop",),
    timers=("none", "standard", "quick"),
    bot_levels=(LEVEL,),
    default_level=LEVEL,
    emblem=PIECES.row_of_piles(),
    pitch=WORDS.pitch(),
    house_rules=screens.house_rules,
    table=screens.table,
    latest_news=screens.latest_news,
    analyse=review.analyse,
    review=review.review,
)
