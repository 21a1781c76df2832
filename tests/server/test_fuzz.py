import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from balance.engine import Malformed
from balance.engine.duel import SECRETS
from balance.server.identity.names import clean_name
from balance.server.web.sockets.messages import parse_message
from tests.engine.test_conformance import json_values

KINDS = ["ready", "remove", "cover", "uncover", "draft", "lock", "ask", "guess", "claim", "resign"]
cards = st.text("ABCD", max_size=3) | json_values
actions = st.fixed_dictionaries(
    {"type": st.sampled_from(KINDS) | json_values},
    optional={
        "digits": st.sampled_from(SECRETS) | json_values,
        "mine": cards,
        "theirs": cards,
        "seat": st.integers(-1, 2) | json_values,
    },
)
messages = st.fixed_dictionaries(
    {"type": st.sampled_from(["hello", "act", "ping"]) | json_values},
    optional=dict.fromkeys(["id", "step", "token", "html"], json_values) | {"action": actions},
).map(json.dumps)
spliced = st.builds(
    lambda text, at, junk: text[:at] + junk + text[at + 1 :],
    messages,
    st.integers(0, 60),
    st.text(max_size=3),
)


@settings(max_examples=500)
@given(st.text() | messages | spliced | json_values.map(json.dumps))
def test_the_parser_reads_a_message_or_calls_it_malformed(text):
    with suppress(Malformed):
        assert parse_message(text).type == json.loads(text)["type"]


@settings(max_examples=500)
@given(
    st.text(st.characters() | st.sampled_from(" a\u200d\ufe0f\u0301\u202e👩ی\u094d"), max_size=12)
)
def test_a_cleaned_name_is_visible_and_stays_as_it_is(typed):
    try:
        name = clean_name(typed)
    except Malformed:
        return
    assert clean_name(name) == name == name.strip()
    assert not set(name) & set("\u202a\u202b\u202d\u202e\u2066\u2067\u2068\u200b\u200e\u200f\n\0")


def test_every_fuzzed_act_is_answered_and_only_an_ack_changes_the_room(start_server):
    server = start_server(rate_limit=False)
    players = server.in_setup()

    @settings(max_examples=400, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(players), actions)
    def attempt(player, action):
        before = player.sync().state["seq"]
        reply = player.attempt(action.pop("type"), **action)
        assert (player.sync().state["seq"] > before) == (reply["type"] == "state")

    attempt()
    live = players[0].sync().view
    server.restart()
    assert server.connect(players[0].code, players[0].token).view == live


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
