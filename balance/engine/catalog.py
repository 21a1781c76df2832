"""The games that a room can host, by their name in the protocol."""

from balance.engine.coop.game import CoopGame
from balance.engine.daily.game import DailyGame
from balance.engine.duel.game import DuelGame
from balance.engine.game import Game

GAMES: dict[str, Game] = {game.name: game for game in (DuelGame(), CoopGame(), DailyGame())}
