import pytest

from tests.browser.player import to_setup
from tests.support.remote import ONE, ZERO


@pytest.fixture
def database_kind():
    return "postgres"


def test_a_secret_and_a_move_made_while_the_database_is_down_arrive_by_themselves(device, postgres):
    ana, sam, visitor = device(), device(), device()
    to_setup(ana, sam)
    sam.lock(ONE)
    sam.sees("Waiting for Ana")
    with postgres.down():
        ana.enter(ZERO)
        ana.sees("cannot reach its database", "#problem")
        assert visitor.page.goto("/").status == 200
    ana.sees("9 1 4 6", "[data-region=draft]")
    ana.tap("Lock in")
    ana.sees("Your turn", "h1")
    with postgres.down():
        ana.pick("A", "A")
        ana.tap("Weigh")
        assert visitor.page.goto("/r/AAAAAA").status == 503
    sam.sees("Turn 1")
    visitor.follow("Try again")
    visitor.sees("There is no room")
