"""What a room relies on, checked for every game in the catalog."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from balance.engine import Illegal, Malformed, Refused
from balance.engine.catalog import GAMES
from balance.engine.coop.moves import legal_moves
from balance.engine.duel import QUESTIONS, SECRETS
from balance.engine.game import Outcome


def duel_action(view, rng):
    if view["phase"] == "setup":
        return {"type": rng.choice(["draft", "lock"]), "digits": list(rng.choice(SECRETS))}
    if listed := view["possible"]["secrets"]:
        return {"type": "guess", "digits": rng.choice(listed)}
    return rng.choice(QUESTIONS).to_json()


def coop_action(view, rng):
    return rng.choice(list(legal_moves(view["hand"], view["piles"]))).to_json()


def daily_action(view, rng):
    guess = {"type": "guess", "digits": list(rng.choice(SECRETS))}
    return rng.choice([rng.choice(QUESTIONS).to_json(), guess])


# A game in the catalog must add its own way to pick a legal action from a view.
PLAYERS = {"duel": duel_action, "coop": coop_action, "daily": daily_action}

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=6,
)

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def through_json(value):
    return json.loads(json.dumps(value))


def some_steps_on(game, state, steps):
    rng = Random(1000)
    for _ in range(steps):
        seat = state.deciding[0]
        action = game.parse_action(PLAYERS[game.name](state.view(seat).to_json(), rng))
        state = state.time_out(seat) if state.seconds else state.play(seat, action)
    return state


@pytest.mark.parametrize("seed", range(20))
def test_a_random_game_keeps_the_contract(game, seed):
    rng = Random(seed)
    options = game.complete_options({})
    deal = game.deal(options, rng)
    state = game.start(options, deal)
    replayed = game.start(through_json(options), through_json(deal))
    viewers = [*range(game.seats(options)), None]
    assert state.step == 0
    while state.outcome is None:
        before, seat = state, rng.choice(state.deciding)
        if rng.random() < 0.1:
            state, replayed = state.time_out(seat), replayed.time_out(seat)
            assert state.step > before.step or seat not in state.deciding
        else:
            action = game.parse_action(PLAYERS[game.name](state.view(seat).to_json(), rng))
            state = state.play(seat, action)
            replayed = replayed.play(seat, game.parse_action(through_json(action.to_json())))
            if action.private:
                assert (state.step, state.deciding) == (before.step, before.deciding)
                assert all(state.view(v) == before.view(v) for v in viewers if v != seat)
        assert state == replayed
        assert state.step >= before.step
        assert state.turns - before.turns in (0, 1)
        for viewer in viewers:
            view = state.view(viewer).to_json()
            assert view == through_json(view)

    assert state.step > before.step
    assert (state.deciding, state.seconds) == ((), None)
    assert set(state.outcome.winners) <= set(viewers[:-1])
    with pytest.raises(Illegal):
        state.time_out(0)


def test_running_out_of_time_alone_ends_a_game(game):
    options = game.complete_options({})
    state = game.start(options, game.deal(options, Random(0)))
    for _ in range(1000):
        if state.deciding:
            state = state.time_out(state.deciding[0])
    assert state.outcome is not None


@pytest.mark.parametrize("timeouts", range(4))
@pytest.mark.parametrize("winners", [(), (0,)])
def test_an_arbiter_can_stop_a_game_at_any_point_and_once(game, timeouts, winners):
    options = game.complete_options({})
    state = game.start(options, game.deal(options, Random(0)))
    state = some_steps_on(game, state, timeouts)
    outcome = Outcome(winners, "stopped")
    stopped = state.stop(outcome)
    assert (stopped.outcome, stopped.deciding) == (outcome, ())
    assert stopped.step > state.step
    assert stopped.view(None).to_json()["phase"] == "over"
    with pytest.raises(Illegal):
        stopped.stop(outcome)


@pytest.mark.parametrize("seed", range(4))
def test_a_deal_can_give_the_first_turn_to_any_seat(game, seed):
    options = game.complete_options({})
    for seat in range(game.seats(options)):
        state = game.start(options, game.deal(options, Random(seed), seat))
        while state.view(None).to_json()["phase"] == "setup":
            state = state.time_out(state.deciding[0])
        assert state.deciding == (seat,)


@given(data=st.data())
def test_a_damaged_action_is_refused_or_read_but_never_crashes(game, data):
    rng = Random(data.draw(st.integers(0, 99)))
    options = game.complete_options({})
    state = game.start(options, game.deal(options, rng))
    state = some_steps_on(game, state, rng.randrange(4))
    action = PLAYERS[game.name](state.view(state.deciding[0]).to_json(), rng)
    action[data.draw(st.sampled_from(sorted(action)))] = data.draw(json_values)
    try:
        parsed = game.parse_action(action)
    except Refused:
        return
    assert game.parse_action(parsed.to_json()) == parsed


def test_options_are_completed_once_and_checked(game):
    options = game.complete_options({})
    assert game.complete_options(options) == options
    for name in [*options, "no such option"]:
        with pytest.raises(Malformed, match=name):
            game.complete_options({name: "nonsense"})


def test_every_bot_level_plays_legally_to_the_end_from_its_view(game):
    options = game.complete_options({})
    for level in game.bot_levels:
        rng = Random(0)
        state = game.start(options, game.deal(options, rng))
        while state.deciding:
            seat = state.deciding[0]
            action = game.bot_action(level, state.view(seat), rng)
            state = state.play(seat, game.parse_action(action.to_json()))
        assert state.outcome is not None
