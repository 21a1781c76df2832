"""A player's devices, lists and notes across two servers."""

import pytest

from balance.server.store.postgres import listener
from tests.server.test_my_games import begin, gather
from tests.support.players import add_device, lists_socket


def in_play(one, other):
    """Ana's phone is at the table on one server, and her laptop uses the other."""
    phone = one.browser()
    code, players = gather(one, phone, one.browser())
    begin(players)
    return code, players, add_device(one, phone, other.browser())


def test_moves_and_notes_reach_a_player_s_pages_on_the_other_server(pair):
    code, (ana, _), laptop = in_play(*pair)
    page = pair[1].connect(code, browser=laptop, html=True)
    ana.note(A3="x")
    assert page.next("notes")["id"] is None
    home = lists_socket(pair[1], laptop)
    ana.sync().do("ask", mine="A", theirs="A")
    assert home.receive()["type"] == "state"


def test_a_removal_closes_a_socket_on_the_other_server(pair):
    _, (ana, _), laptop = in_play(*pair)
    laptop.post("/me/devices/remove-others")
    assert ana.close_code() == 4404


@pytest.fixture
def deaf(monkeypatch):
    monkeypatch.setattr(listener, "CHANNEL", "nothing_is_said_here")


def test_a_removal_that_was_missed_is_found_when_the_server_listens_again(deaf, pair):
    _, (ana, sam), laptop = in_play(*pair)
    laptop.post("/me/devices/remove-others")
    ana.sync()
    pair[0].on_loop(pair[0].app.state.context.rooms._cluster.joined)
    assert ana.close_code() == 4404
    sam.sync()
