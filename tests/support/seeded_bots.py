from random import Random


def choose(game, level, view):
    """As the server's, but the same in every run. A worker process imports it by name."""
    return game.bot_action(level, view, Random(len(view.history)))
