from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations
from math import log2
from random import Random
from statistics import fmean

import pytest

from balance.engine.duel import QUESTIONS, SECRETS, Ask, Duel, Guess
from balance.engine.duel.bots import choose, ending, hard, master
from balance.engine.duel.bots.position import START, Position, World, public, ranges_after
from balance.engine.duel.bots.race import race_chance, race_model
from balance.engine.duel.bots.reading import STYLES
from balance.engine.duel.bots.search import Search, WeightedSearch
from balance.engine.duel.bots.splits import DISTINCT
from balance.engine.duel.bots.trades import trades
from tests.engine.plain_rules import weigh
from tests.engine.test_bots import after, positions

ZERO, ONE = (9, 1, 4, 6), (2, 5, 6, 7)
weighed = cache(weigh)


def opening(*moves, zero=ZERO):
    duel = Duel.between(zero, ONE)
    for move in moves:
        duel = after(duel, move)
    return duel


def test_a_trade_is_the_mean_fall_in_each_count_in_bits():
    duel = opening(Ask("C", "A"), Ask("BC", "AD"), Ask("D", "B"), Ask("C", "D"))
    (trade,) = trades(*ranges_after(duel.history), [SECRETS.index(ZERO)])
    games = [replace(duel, secrets=(ZERO, theirs)) for theirs in duel.view(0).possible]
    for question, ask in enumerate(DISTINCT):
        learned, given = (
            fmean(
                log2(len(game.view(seat).possible) / len(game.play(0, ask).view(seat).possible))
                for game in games
            )
            for seat in (0, 1)
        )
        assert trade.learned[question] == pytest.approx(learned, abs=1e-9)
        assert trade.given[question] == pytest.approx(given, abs=1 / 16)


def test_the_largest_totals_of_a_trade_do_not_run_into_each_other():
    for trade, secret in zip(trades(*START, range(0, 384, 37)), SECRETS[::37], strict=True):
        for question, ask in list(enumerate(DISTINCT))[::11]:
            alike = {}
            for theirs in SECRETS:
                key = sum(theirs["ABCD".index(card)] for card in ask.theirs)
                if key not in alike:
                    answers = Counter(weigh(s, ask.mine, theirs, ask.theirs) for s in SECRETS)
                    alike[key] = answers[weigh(secret, ask.mine, theirs, ask.theirs)], []
                alike[key][1].append(theirs)
            given = sum(len(group) * log2(384 / left) for left, group in alike.values()) / 384
            assert trade.given[question] == pytest.approx(given, abs=1 / 16)


def test_an_even_belief_gives_hards_search_and_a_sure_one_makes_a_guess_win():
    position = Position.seen_in(opening(Ask("C", "A"), Ask("BC", "AD")).view(0))
    plain = Search(position, race_model())
    belief = {world.place: 3.0 for world in position.worlds}
    even = WeightedSearch(position, race_model(), belief)
    assert list(map(even.ask, even.useful)) == pytest.approx(list(map(plain.ask, plain.useful)))
    assert even.guess()[0] == pytest.approx(max(plain.guesses().values()))
    sure = WeightedSearch(position, race_model(), {**belief, SECRETS.index(ONE): 1e9})
    chance, gains = sure.guess()
    assert (chance > 0.999, SECRETS[max(gains, key=gains.get)]) == (True, ONE)


def test_the_race_chance_counts_who_would_guess_right_first():
    for movers, others in [(1, 1), (2, 1), (3, 7), (7, 3), (5, 5)]:
        wins = sum(mine <= theirs for mine in range(movers) for theirs in range(others))
        assert race_chance(movers, others) == pytest.approx(wins / (movers * others))


def reading_after(bot, seed, turns):
    """Of seat 0, with its real secret and the candidates for it. Seat 1 lets its turns run out."""
    rng = Random(seed)
    duel = Duel.between(*rng.choices(SECRETS, k=2))
    while duel.turn is not None and duel.turns < turns:
        duel = after(duel, None if duel.turn else bot(duel.view(0), rng))
    reading = master.reading_of(public(duel.view(None)), 0)
    return reading, SECRETS.index(duel.secrets[0]), duel.view(1).possible.places()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "sharp", "bits_read"),
    [
        (lambda view, rng: choose("medium", view, rng), (0.3, 1), (1, 9)),
        (lambda view, rng: rng.choice(QUESTIONS), (0, 0.02), (-0.3, 0.1)),
    ],
)
def test_master_learns_whom_it_faces_and_reads_only_tells_that_are_there(bot, sharp, bits_read):
    shares, gained = [], []
    styles = [list(STYLES).index(name) for name in ("greedy", "mechanical")]  # At first, 0.025.
    for seed in range(12):
        reading, real, places = reading_after(bot, seed, turns=5)
        belief = reading.belief
        total = sum(belief[at] for at in places)
        shares.append(sum(reading.weights[at][style] for at in places for style in styles) / total)
        gained.append(log2(len(places) * belief[real] / total))
    assert sharp[0] < fmean(shares) < sharp[1]
    assert bits_read[0] < fmean(gained) < bits_read[1]


def test_a_timeout_and_a_second_guess_in_a_row_say_nothing():
    once = opening(Ask("C", "A"), Ask("B", "B"), Guess([0, 5, 6, 9]), None)
    twice = after(after(after(once, Guess([0, 5, 7, 8])), None), None)
    before, first, second = (
        master.reading_of(history, 0).belief
        for history in (once.history[:2], public(once.view(None)), public(twice.view(None)))
    )
    assert before != first == second


@pytest.mark.slow
def test_masters_first_question_betrays_far_less_than_hards():
    def betrayed(policy):
        """The mutual information between the secret and the question, in bits."""
        plans = [policy(Duel.between(secret, ONE).view(0)) for secret in SECRETS[::5]]
        usual = {ask: fmean(plan.get(ask, 0) for plan in plans) for ask in QUESTIONS}
        return fmean(
            sum(plan[ask] * log2(plan[ask] / usual[ask]) for ask in QUESTIONS if plan.get(ask))
            for plan in plans
        )

    assert (
        betrayed(master.choices)
        < 0.1
        < 0.5
        < betrayed(lambda view: hard.choices(Position.seen_in(view)))
    )


@pytest.mark.slow
def test_master_always_has_a_move_and_takes_a_sure_win_or_a_last_chance():
    forced = 0
    for duel in positions(11, 12):
        view = duel.view(duel.turn)
        moves = master.choices(view)
        assert sum(moves.values()) == pytest.approx(1)
        assert all(move.digits in view.possible for move in moves if isinstance(move, Guess))
        if len(view.possible) == 1 or view.exposure.max == 1:
            assert not any(chance for move, chance in moves.items() if isinstance(move, Ask))
            forced += 1
    assert forced


@cache
def brute_force(secret, deals):
    """A deal is their secret, with the order in which they would try mine. All are as likely."""

    def after_their_guess(deals):
        alive = [(theirs, order[1:]) for theirs, order in deals if order[0] != secret]
        return brute_force(secret, tuple(sorted(alive))) if alive else 0

    wins = []
    for guess in (left := {theirs for theirs, _ in deals}):
        missed = [deal for deal in deals if deal[0] != guess]
        wins.append(len(deals) - len(missed) + after_their_guess(missed))
    for ask in DISTINCT:
        parts = {}
        for theirs, order in deals:
            answer = weighed(secret, ask.mine, theirs, ask.theirs)
            kept = (mine for mine in order if weighed(mine, ask.mine, theirs, ask.theirs) == answer)
            parts.setdefault(answer, []).append((theirs, tuple(kept)))
        if len(parts) > 1 and len(left) > 1:
            wins.append(sum(map(after_their_guess, parts.values())))
    return max(wins)


@pytest.mark.slow
def test_a_small_ending_is_solved_as_trying_every_line_would():
    rng, asked = Random(12), 0
    for worlds, exposure in [(2, 2), (2, 4), (3, 3), (4, 2), (4, 4), (5, 4), (5, 4)]:
        secret, *decoys = rng.sample(SECRETS, exposure)
        mine = [secret, *decoys]
        places = sorted(rng.sample(range(384), worlds))
        exposed = sum(1 << SECRETS.index(each) for each in mine)
        worlds = tuple(World(place, exposed, 1.0) for place in places)
        position = Position(secret, sum(1 << place for place in places), worlds)
        assert ending.is_small(position)
        asks, guesses = ending.solve(position, dict.fromkeys(places, 1))
        deals = [(SECRETS[place], order) for place in places for order in permutations(mine)]
        best = max([*asks.values(), *guesses.values()])
        assert best == pytest.approx(brute_force(secret, tuple(deals)) / len(deals))
        asked += best > max(guesses.values()) + 1e-9
    assert asked
