import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balance.engine import Illegal
from balance.engine.duel import QUESTIONS, SECRETS, Duel, Guess, Options
from balance.engine.duel.game import DuelGame
from tests.engine import plain_rules
from tests.engine.plain_rules import PlainDuel, weigh

seats = st.sampled_from([0, 1])
head_starts = st.sampled_from([None, 0, 1])
secrets = st.sampled_from(plain_rules.SECRETS)
digits = (secrets | st.tuples(*[st.integers(0, 9)] * 4)).map(list)
cards = st.text("ABCD", min_size=1, max_size=3)
questions = st.sampled_from(QUESTIONS)


def action(kind, **fields):
    return st.fixed_dictionaries({"type": st.just(kind), **fields})


ACTIONS = {
    "ask": questions.map(lambda question: question.to_json()),
    "odd ask": action("ask", mine=cards, theirs=cards),
    **{kind: action(kind, digits=digits) for kind in ("draft", "lock", "guess")},
    **{kind: action(kind) for kind in ("timeout", "claim", "resign")},
}
# Weighted so that games get past setup, and runs of timeouts happen.
KINDS = ["timeout"] * 14 + ["ask"] * 5 + ["lock", "claim", "guess"] * 2 + [*ACTIONS, "hit"]


def test_the_secrets_are_the_same_384():
    assert sorted(SECRETS) == plain_rules.SECRETS
    assert len(SECRETS) == 384


@settings(max_examples=300)
@given(secrets, secrets, seats, head_starts, st.data())
def test_any_sequence_of_actions_gives_the_same_refusals_and_views(
    zero, one, first, head_start, data
):
    duel = Duel.in_setup(zero, one, first, Options(head_start=head_start))
    plain = PlainDuel([zero, one], first, head_start)
    for _ in range(30):
        seat = data.draw(st.sampled_from([0, 1, *duel.deciding * 4]))
        kind = data.draw(st.sampled_from(KINDS))
        hit = st.just({"type": "guess", "digits": list(plain.secrets[1 - seat])})
        move = data.draw(ACTIONS.get(kind, hit))
        was_over = duel.phase == "over"
        try:
            if kind == "timeout":
                duel = duel.time_out(seat)
            else:
                duel = duel.play(seat, DuelGame().parse_action(move))
        except Illegal:
            assert not plain.act(seat, move)
        else:
            assert plain.act(seat, move)
        for viewer in (0, 1, None):
            view = duel.view(viewer).to_json()
            del view["possible"], view["exposure"]
            assert view == plain.view(viewer)
        if was_over:
            break


@settings(max_examples=15)
@given(secrets, secrets, st.lists(questions | st.integers(0, 383), min_size=3, max_size=10))
@pytest.mark.parametrize("head_start", [None, 0, 1])
@pytest.mark.slow
def test_the_helper_and_exposure_match_brute_force(head_start, zero, one, turns):
    duel = Duel.between(zero, one, options=Options(head_start=head_start))
    plain = PlainDuel([zero, one], 0, head_start)
    for seat in (0, 1):
        plain.act(seat, {"type": "timeout"})
    for turn in turns:
        seat = duel.turn
        if seat is None:
            break
        if isinstance(turn, int):
            candidates = plain.possible(seat)
            turn = Guess(candidates[turn % len(candidates)])
        duel = duel.play(seat, turn)
        plain.act(seat, turn.to_json())

    for seat in (0, 1):
        view, possible = duel.view(seat), plain.possible(seat)
        assert sorted(view.possible) == possible
        assert view.to_json()["exposure"] == plain.exposure(seat)
        answers = {
            q: {weigh(view.secret, q.mine, other, q.theirs) for other in possible}
            for q in QUESTIONS
        }
        assert view.known_answers() == {q: a.pop() for q, a in answers.items() if len(a) == 1}
