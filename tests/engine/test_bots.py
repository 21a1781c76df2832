from collections import Counter
from hashlib import sha256
from math import exp, log2
from random import Random
from statistics import fmean

import pytest

from balance.engine import Illegal, Malformed
from balance.engine.duel import QUESTIONS, SECRETS, Ask, Duel, Guess, Lock, Options
from balance.engine.duel.bots import LEVELS, appraise, best_move, choose, hard, learned, simple
from balance.engine.duel.bots.choices import evenly
from balance.engine.duel.bots.model import ORDERS, level, load, prior, terms, unpack
from balance.engine.duel.bots.position import Position, candidates
from balance.engine.duel.bots.search import Search


def positions(seed, games, options=None):
    """Every position of games with sensible moves, silly ones and timeouts."""
    rng = Random(seed)
    for _ in range(games):
        duel = Duel.between(*rng.choices(SECRETS, k=2), rng.randrange(2), options or Options())
        while (seat := duel.turn) is not None:
            yield duel
            sensible = choose("medium", duel.view(seat), rng)
            silly = rng.choice([rng.choice(QUESTIONS), Guess(rng.choice(SECRETS)), None])
            duel = after(duel, sensible if rng.random() < 0.7 else silly)


def after(duel, move):
    return duel.play(duel.turn, move) if move else duel.time_out(duel.turn)


def holding(duel, theirs):
    """The same game, had the player who is waiting held `theirs`."""
    secrets = list(duel.secrets)
    secrets[1 - duel.turn] = theirs
    return Duel(tuple(secrets), duel.first, duel.options, duel.locked, duel.history)


def count_by_answers(duel, seat):
    asked = tuple(move for move in duel.history if hasattr(move, "answer"))
    return len(Duel(duel.secrets, 0, Options(), duel.locked, asked).view(seat).possible)


@pytest.mark.parametrize("bot", LEVELS)
def test_a_bot_locks_varied_secrets(bot):
    view, rng = Duel.in_setup(SECRETS[0], SECRETS[1]).view(1), Random(1)
    locks = [choose(bot, view, rng) for _ in range(500)]
    assert {type(lock) for lock in locks} == {Lock}
    assert len(set(locks)) > 200


def test_hard_favours_the_strong_sets_and_still_mixes():
    rng = Random(2)
    sets = Counter(tuple(sorted(hard.pick_secret(rng))) for _ in range(4000))
    assert len(sets) == 16
    assert sets[1, 5, 6, 8] > 2 * sets[1, 2, 8, 9]
    assert max(sets.values()) < 1000


@pytest.mark.slow
@pytest.mark.parametrize("bot", LEVELS)
def test_a_bot_makes_a_useful_move_and_the_same_one_without_the_helper(bot):
    unhelped = positions(3, 8, Options(helper=False))
    for duel, blind in zip(positions(3, 8), unhelped, strict=True):
        view = duel.view(duel.turn)
        move = choose(bot, view, Random(0))
        assert move == choose(bot, blind.view(blind.turn), Random(0))
        if bot == "beginner":  # It forgets, so its move may be of no use.
            continue
        if isinstance(move, Guess):
            assert move.digits in view.possible
        elif bot != "master":  # It may ask what it knows, as it would with other cards.
            assert move not in view.known_answers()


@pytest.mark.slow
def test_the_last_turn_of_a_long_game_still_gets_a_move():
    duel = Duel.between([9, 1, 4, 6], [2, 5, 6, 7])
    while len(duel.history) < 199:
        duel = after(duel, [Ask("C", "A"), Guess([0, 3, 8, 9]), None][len(duel.history) % 3])
    view = duel.view(duel.turn)
    for bot in LEVELS:
        assert after(duel, choose(bot, view, Random(0))).phase == "over"
    assert 0 <= appraise(view, None).win_chance <= best_move(view).win_chance <= 1


@pytest.mark.parametrize(
    ("bot", "digest"),
    [("easy", "697e395d4231c43a"), ("medium", "f7ae73d85053c12f"), ("hard", "9b465c62fde435f8")],
)
def test_a_released_level_plays_the_games_that_it_did(bot, digest):
    games = sha256()
    for seed in range(20):
        rng, duel = Random(seed), Duel.in_setup(SECRETS[0], SECRETS[1], seed % 2)
        while duel.deciding:
            duel = duel.play(duel.deciding[0], choose(bot, duel.view(duel.deciding[0]), rng))
        ended = duel.view(None).to_json()
        del ended["face_up"]  # The release had no such field.
        games.update(repr(ended).encode())
    assert games.hexdigest().startswith(digest)


def test_a_bot_refuses_what_it_cannot_play():
    duel = Duel.between(SECRETS[0], SECRETS[1])
    with pytest.raises(Malformed, match="beginner, easy, medium, hard or master"):
        choose("expert", duel.view(0), Random(0))
    for view in (duel.view(None), duel.play(0, Guess(SECRETS[1])).view(1)):
        with pytest.raises(Illegal):
            choose("hard", view, Random(0))
        with pytest.raises(Illegal):
            best_move(view)


def test_medium_is_the_baseline_as_defined():
    def entropy(view, ask):
        answers = Counter(
            Duel.between(view.secret, theirs).play(0, ask).history[0].answer
            for theirs in view.possible
        )
        shares = [count / len(view.possible) for count in answers.values()]
        return round(-sum(share * log2(share) for share in shares), 9)

    for duel in positions(4, 3):
        view = duel.view(duel.turn)
        if len(view.possible) > 130:
            continue
        taught = {ask: entropy(view, ask) for ask in QUESTIONS}
        most = max(taught.values())
        if len(view.possible) <= 8 or not most:
            expected = map(Guess, view.possible)
        else:
            expected = (ask for ask in QUESTIONS if taught[ask] == most)
        assert simple.medium(*candidates(view)) == evenly(list(expected))


def test_each_world_has_the_count_that_its_holder_would_see():
    for duel in positions(5, 4):
        worlds = Position.seen_in(duel.view(duel.turn)).worlds
        assert [SECRETS[world.place] for world in worlds] == list(duel.view(duel.turn).possible)
        for place, exposed, _ in worlds[::9]:
            supposed = holding(duel, SECRETS[place])
            assert exposed.bit_count() == count_by_answers(supposed, 1 - duel.turn)


def test_hard_reads_nothing_into_who_chose_a_question():
    start = Duel.between([9, 1, 4, 6], [2, 5, 6, 7])
    one = after(after(start, Ask("C", "A")), Ask("BC", "AD"))
    other = after(after(start, Ask("AD", "BC")), Ask("A", "C"))
    assert hard.choices(Position.seen_in(one.view(0))) == hard.choices(
        Position.seen_in(other.view(0))
    )


def test_hard_guesses_when_the_race_calls_for_it():
    certain = doomed = 0
    for duel in positions(6, 150):
        view = duel.view(duel.turn)
        if len(view.possible) == 1 or view.exposure.max == 1:
            assert isinstance(choose("hard", view, Random(0)), Guess)
            assert best_move(view).win_chance == pytest.approx(1 / len(view.possible))
            certain += len(view.possible) == 1
            doomed += len(view.possible) > 1
    assert certain
    assert doomed


def test_the_search_computes_the_model_that_was_trained():
    weights = unpack(learned.FOR_PLAY)
    duel = Duel.between([9, 1, 4, 6], [2, 5, 6, 7])
    for ask in (Ask("C", "A"), Ask("BC", "AD"), Ask("D", "B"), None):
        duel = after(duel, ask)
    secret, _, worlds = position = Position.seen_in(duel.view(0))
    chances = []
    for place, exposed, _ in worlds:
        mine, theirs = level(len(worlds)), level(exposed.bit_count())
        summed = terms(SECRETS.index(secret) // ORDERS, mine, place // ORDERS, theirs)
        odds = prior(mine, theirs) + sum(weights[at] * part for at, part in summed)
        chances.append(1 / (1 + exp(-odds)))
    assert Search(position, load(learned.FOR_PLAY)).wait() == pytest.approx(fmean(chances))


def test_no_move_is_appraised_above_the_best():
    for duel in positions(7, 3):
        view = duel.view(duel.turn)
        best = best_move(view)
        assert appraise(view, best.move) == best
        for move in (*QUESTIONS, *map(Guess, [*SECRETS[::50], *list(view.possible)[:9]]), None):
            appraisal = appraise(view, move)
            assert appraisal.move == move
            assert 0 <= appraisal.win_chance <= best.win_chance <= 1


def test_an_appraisal_expects_what_playing_the_move_gives():
    rng = Random(8)
    for duel in positions(8, 3):
        seat, view = duel.turn, duel.view(duel.turn)
        if len(view.possible) > 50:
            continue
        for move in (rng.choice(QUESTIONS), Guess(min(view.possible)), Guess(view.secret), None):
            ends = [after(holding(duel, theirs), move) for theirs in view.possible]
            views = [end.view(seat) for end in ends]
            appraisal = appraise(view, move)
            assert appraisal.expected_left == pytest.approx(
                fmean(0 if end.winner == seat else len(end.possible) for end in views)
            )
            assert appraisal.expected_exposure == pytest.approx(
                fmean(count_by_answers(end, 1 - seat) for end in ends)
            )


@pytest.mark.slow
def test_winning_chances_come_true_between_hard_bots():
    rng, behind, ahead = Random(9), [], []
    for number in range(120):
        duel, estimates = Duel.between(*rng.choices(SECRETS, k=2), number % 2), []
        while (seat := duel.turn) is not None:
            move = choose("hard", duel.view(seat), rng)
            estimates.append((seat, appraise(duel.view(seat), move).win_chance))
            duel = duel.play(seat, move)
        for seat, chance in estimates:
            (ahead if chance > 0.5 else behind).append((chance, duel.view(None).winner == seat))
    for group in (behind, ahead):
        estimated, won = map(fmean, zip(*group, strict=True))
        assert won == pytest.approx(estimated, abs=0.1)
