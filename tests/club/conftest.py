import pytest

from tests.support.venue import Venue


@pytest.fixture
def venue(server):
    venue = Venue(server.url, server.database)
    with venue.open:
        yield venue
