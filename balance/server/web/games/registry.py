"""The games that have pages. Nothing else outside their own packages names one, the club aside."""

from balance.server.web.games.coop import COOP
from balance.server.web.games.daily import DAILY
from balance.server.web.games.duel import DUEL, training
from balance.server.web.render.templating import GLOBALS

WEB_GAMES = {game.name: game for game in (DUEL, DAILY, COOP)}
MAIN_GAME = DUEL
TRAINING = training
"""How the main game's moves are marked and practised."""
GAMES_WITH_RIVALS = [name for name, game in WEB_GAMES.items() if game.has_rivals]

# A page that is about no game in particular has the main one's look and rules.
GLOBALS.update(game=MAIN_GAME, web_games=WEB_GAMES)
