from random import Random


def choose(strategy, view):
    """As the server's, but the same in every run. A worker process imports it by name."""
    return strategy(view, Random(len(view.history)))
