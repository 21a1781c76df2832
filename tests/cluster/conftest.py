import pytest


@pytest.fixture
def database_kind():
    return "postgres"


@pytest.fixture
def pair(start_server, rig_deal):
    """Two servers on one database. Seat 0 starts every game."""
    rig_deal(first=0)
    one = start_server(bot_delay_seconds=2, metrics=True)
    return one, start_server(one.database, bot_delay_seconds=2, metrics=True)
