import json
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from balance.engine import Malformed
from balance.engine.catalog import GAMES
from balance.engine.duel import SECRETS
from balance.server.identity.names import clean_name
from balance.server.web.sockets.messages import parse_message
from tests.engine.test_conformance import PLAYERS, json_values
from tests.server.test_daily import started_by_api
from tests.support.coop import winning_deck

ROOM_KINDS = ["ready", "remove", "cover", "uncover", "stand_in", "take_back"]
cards = st.text("ABCD", max_size=3)
digit = st.integers(-1, 10)


def fuzzed(kinds, **fields):
    return st.fixed_dictionaries(
        {"type": st.sampled_from(kinds + ROOM_KINDS) | json_values},
        optional={
            name: values | json_values
            for name, values in (fields | {"seat": st.integers(-1, 2)}).items()
        },
    )


ACTIONS = {
    "duel": fuzzed(
        ["draft", "lock", "ask", "guess", "claim", "resign"],
        digits=st.sampled_from(SECRETS),
        mine=cards,
        theirs=cards,
    ),
    "coop": fuzzed(
        ["sum", "match", "match_discard", "discard", "concede"],
        **dict.fromkeys(["pile", "under", "top", "card", "discard"], digit),
        cards=st.lists(digit, max_size=3),
        plays=st.lists(st.fixed_dictionaries({"card": digit, "pile": digit}), max_size=3),
    ),
}
actions = st.one_of(*ACTIONS.values())
ids = st.text(min_size=1, max_size=64)
well_formed = st.one_of(
    st.fixed_dictionaries({"type": st.just(kind)} | fields)
    for kind, fields in {
        "hello": {"token": st.none() | st.text(max_size=50), "html": st.booleans()},
        "act": {"id": ids, "step": st.integers(0, 500), "action": st.dictionaries(cards, digit)},
        "hint": {"id": st.none() | ids},
        "ping": {},
    }.items()
)
messages = st.fixed_dictionaries(
    {"type": st.sampled_from(["hello", "act", "hint", "ping"]) | json_values},
    optional=dict.fromkeys(["id", "step", "token", "html"], json_values) | {"action": actions},
).map(json.dumps)
spliced = st.builds(
    lambda text, at, junk: text[:at] + junk + text[at + 1 :],
    messages,
    st.integers(0, 60),
    st.text(max_size=3),
)


@given(well_formed)
def test_the_parser_reads_every_field_of_a_well_formed_message(message):
    parsed = parse_message(json.dumps(message))
    assert {name: getattr(parsed, name) for name in message} == message


@settings(max_examples=500)
@given(st.text() | messages | spliced | json_values.map(json.dumps))
@pytest.mark.slow
def test_the_parser_reads_a_message_or_calls_it_malformed(text):
    with suppress(Malformed):
        assert parse_message(text).type == json.loads(text)["type"]


@settings(max_examples=500)
@example("Ana")
@given(
    st.text(st.characters() | st.sampled_from(" a\u200d\ufe0f\u0301\u202e👩ی\u094d"), max_size=12)
)
def test_a_cleaned_name_is_visible_and_stays_as_it_is(typed):
    try:
        name = clean_name(typed)
    except Malformed:
        assert not (typed.isascii() and typed.isalnum())
        return
    assert clean_name(name) == name == name.strip()
    assert not set(name) & set("\u202a\u202b\u202d\u202e\u2066\u2067\u2068\u200b\u200e\u200f\n\0")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_every_fuzzed_act_is_answered_and_only_an_ack_changes_the_room(
    start_server, rig_deal, game
):
    rig_deal(first=0, shuffle=winning_deck(2))
    server = start_server(rate_limit=False)
    players = [started_by_api(server, None)] if game == "daily" else server.in_setup(game=game)
    rng, replies = Random(0), Counter()

    def attempt(player, action):
        before = player.sync().state
        reply = player.attempt(action.pop("type"), **action)
        after = player.sync().state
        if after["seq"] == before["seq"]:
            assert (after["room"], after["view"]) == (before["room"], before["view"])
        else:
            assert reply["type"] == "state"
        server.until_quiet()  # The act may have let a bot stand in.
        return reply.get("code", "ack")

    def play_on():
        """So that fuzzed acts meet every stage of a game, and are seen to leave it playable."""
        for player in players:
            if player.sync().room["status"] == "over":
                assert attempt(player, {"type": "ready"}) == "ack"
            elif player.room["players"][seat := player.room["you"]]["stand_in"]:
                assert attempt(player, {"type": "take_back"}) == "ack"
            elif (
                player.view.get("turn", 0) == seat
                or not player.view.get("locked", [True] * 2)[seat]
            ):
                assert attempt(player, PLAYERS[game](player.view, rng)) == "ack"

    @settings(max_examples=400, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(players), ACTIONS.get(game, ACTIONS["duel"]))
    def fuzz(player, action):
        replies[attempt(player, action)] += 1
        if replies.total() % 10 == 0:
            play_on()

    fuzz()
    assert {"malformed", "illegal"} <= set(replies)
    live = players[0].sync().view
    server.restart()
    assert server.connect(players[0].code, players[0].token).view == live


@pytest.mark.slow
def test_schemathesis_finds_nothing_in_the_api(start_server, tmp_path):
    server = start_server(rate_limit=False)
    command = [
        Path(sys.executable).with_name("schemathesis"),
        *("run", f"{server.url}/openapi.json", "--seed=1", "--max-examples=40", "--checks=all"),
        # Whether a name is visible and short enough is not something that a schema can say.
        "--exclude-checks=positive_data_acceptance",
    ]
    result = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=300)
    assert result.returncode == 0, result.stdout
    assert "Tested: 4" in result.stdout
