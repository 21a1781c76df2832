"""The daily puzzle's entry in the registry."""

from balance.engine.messages import gettext
from balance.server.web.games.daily import screens
from balance.server.web.games.daily.record import record_of
from balance.server.web.games.daily.screens import PUZZLE
from balance.server.web.games.duel import DUEL
from balance.server.web.games.entry import WebGame

DAILY = WebGame(
    name="daily",
    title=gettext("The puzzle"),
    description=gettext(
        "Name four hidden digits in as few turns as you can. There is a new one each day."
    ),
    helper="",
    path="/daily",
    sheets=(*DUEL.sheets, "daily"),
    timers=(),
    bot_levels=(),
    emblem=DUEL.emblem,
    pitch=PUZZLE.pitch(),
    house_rules=lambda room: PUZZLE.pitch(),
    table=screens.table,
    latest_news=lambda room: PUZZLE.pitch(),
    analyse=screens.analyse,
    review=screens.review,
    results=(gettext("Solved"), gettext("Not solved")),
    record=record_of,
)
