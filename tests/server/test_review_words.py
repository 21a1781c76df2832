"""Reads a review's HTML, and checks each sentence and number by an independent calculation."""

import re
from collections import Counter
from html import unescape
from math import log

import pytest

from balance.engine.duel import SECRETS, Ask, Asked, Guess, Guessed
from tests.engine.plain_yardstick import Seat, mark, score
from tests.support.ladder import game_between
from tests.support.reviews import NAMES, played, practice_page, review_page, seeded_game

ZERO, ONE = (9, 1, 4, 6), (2, 5, 6, 7)
PEOPLE, A_TENTH = ("one-card", "list-watcher"), log(1.1)
REASONS = {
    "runs out": ("timeout", "Move before"),
    "ruled out already": ("ruled-out", "Check a guess"),
    "Only one secret|chance to win": ("guess", "Guess sooner"),
    "only one possible answer": ("known", "Ask only"),
    "early to guess": ("ask", "Ask more"),
    "finds out more, and gives away less": ("both", "Choose a sharper"),
    "finds out more": ("learn", "Find out more"),
    "gives away less": ("hide", "Give less"),
}


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def find(pattern, html):
    found = re.search(pattern, html, re.DOTALL)
    return words(found[1]) if found else ""


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def rows(html):
    body = html.partition("<tbody>")[2]
    return [list(map(words, row.split("<td>"))) for row in re.findall("(?s)<tr.*?</tr>", body)]


def reason_in(sentence):
    return next((said for pattern, said in REASONS.items() if re.search(pattern, sentence)), None)


class Row:
    """A move in a comparison. Making one checks its numbers against what the mover knew."""

    def __init__(self, cells, mover):
        name, left, exposure = cells
        self.count, self.exposure = mover.count, numbers(exposure)[0]
        self.is_guess, self.is_timeout = "guess" in name, "No move" in name
        self.could_win = "win" in left
        self.left = 0 if left == "a sure win" else numbers(left)[-1] - self.could_win
        self.cards = re.findall(r"\b[A-D]{1,2}\b", name.replace("+", ""))
        if self.is_guess or self.is_timeout:
            assert self.could_win == ("that fits" in name)
            expected = self.count - self.could_win, mover.after_guessing()[1]
        else:
            expected = mover.after_asking(*self.cards)
        assert (self.left, self.exposure) == expected
        assert ("still" in left) == (self.left == self.count)
        self.score = score(self.left, self.exposure, self.could_win)

    def check_beats(self, other, sentence):
        assert self.score - other.score >= A_TENTH
        learns, hides = self.left < other.left, self.exposure > other.exposure
        assert {
            "timeout": other.is_timeout,
            "ruled-out": other.is_guess and not other.could_win,
            "known": other.left == self.count and not other.is_guess and learns,
            "guess": self.could_win and self.exposure >= other.exposure,
            "ask": other.could_win and learns,
            "both": learns and hides,
            "learn": learns,
            "hide": hides,
        }[reason_in(sentence)[0]], sentence
        assert re.findall(r"1 in (\d+)", sentence) in ([], [str(self.count)])
        assert ("Only one secret" in sentence) <= (self.count == 1)


class Reading:
    """A reader goes through a review. If `thorough`, they also work out every other move."""

    def __init__(self, duel, reader, thorough=True, html=None):
        self.duel, self.reader, self.thorough = duel, reader, thorough
        self.html = html or review_page(duel, reader)
        panel = self.html[self.html.index("verdict-panel") : self.html.index('"panel moves')]
        self.steps = panel.split('<div class="stack" data-step')[1:]
        self.seats, self.seen = [Seat(duel, seat) for seat in (0, 1)], Counter()
        self.counts, self.behind, self.headlines = [[seat.count for seat in self.seats]], {}, {}

    def check(self):
        assert not re.search(r"%|\b1 secrets|None|[Ee]xposure", find("<main(.*)", self.html))
        marks = [self.check_step(turn, move) for turn, move in enumerate(self.duel.history, 1)]
        assert marks == re.findall(r'class="mark (\w+)', self.html.partition('"panel moves')[2])
        costly = [turn for turn in self.behind if marks[turn - 1] == "costly"]
        own = [turn for turn in costly if self.reader in (None, self.duel.history[turn - 1].seat)]
        assert sorted(numbers(" ".join(re.findall(r">Turn \d+<", self.steps[0])))) == own
        if marks:
            self.check_counts()
            story = self.html.partition('"story"')[2].partition("</ol>")[0]
            lines = dict(re.findall("(?s)<small>(.*?)</small>(.*?)</p>", story))
            self.check_closeness(words(lines.pop("How close it was", "")))
            self.check_what_mattered(words(lines.pop("The move that mattered", "")))
            self.check_advice(*map(words, next(iter(lines.items()), ("", ""))))
        return self.seen

    def check_step(self, turn, move):
        step, mover = self.steps[turn], self.seats[move.seat]
        shown, headline = find(r'class="mark (\w+)', step), find("<h2>(.*?)</h2>", step)
        before, *compared, after = rows(step)
        assert numbers(" ".join(before)) == [mover.count, mover.after_guessing()[1]]
        was, *better = (Row(cells, mover) for cells in compared)
        assert was.cards[:2] == [move.mine, move.theirs] if isinstance(move, Asked) else True
        assert (shown == "good") == (not better) == (not reason_in(headline))
        best = max(each.score for each in (was, *better))
        if self.thorough:
            assert best == pytest.approx(mover.best_score(), abs=1e-9 if better else A_TENTH)
        assert shown == mark(best - was.score)
        if better:
            better[0].check_beats(was, headline)
            was_certain = isinstance(move, Asked) and 1 < was.count == was.left
            assert ("only one possible answer" in headline) == was_certain
            self.check_instead(headline, better[0], mover)
            self.behind[turn], self.headlines[turn] = best - was.score, headline
        else:
            assert ("found out nothing" in headline) == (was.left == was.count)
            assert ("only secret" in headline) <= (was.count == 1)
        if isinstance(move, Guessed):
            assert was.could_win == mover.possible[SECRETS.index(move.digits)]
            self.check_earlier(step, move)
        assert ("#try-" in step) == (self.reader in (None, move.seat))

        for seat in self.seats:
            seat.hear(move)
        self.counts.append([seat.count for seat in self.seats])
        assert numbers(" ".join(after)) == [mover.count, self.seats[1 - move.seat].count]
        if "came off" in (luck := find('class="luck">(.*?)</p>', step)):
            assert (move.correct, numbers(luck)) == (True, [1, was.count])
        elif luck:
            assert self.duel.outcome.winners == (move.seat,)
        self.seen.update([shown, *(reason_in(headline) or ())[:1]])
        return shown

    def check_instead(self, headline, better, mover):
        assert (NAMES[mover.seat] in headline) == (self.reader != mover.seat)
        assert bool(re.search("[Gg]uess( \\d| that fits)", headline)) == better.could_win
        if asked := re.search(r"(?:your|the) (\d\S*) against (?:their )?(\S+?)\.", headline):
            held = dict(zip("ABCD", self.duel.secrets[mover.seat], strict=True))
            assert numbers(asked[1]) == [held[card] for card in better.cards[0]]
            assert asked[2].replace("+", "") == better.cards[1]
        elif guess := re.search(r"\d \d \d \d", headline):
            assert mover.possible[SECRETS.index(tuple(numbers(guess[0])))]
        else:
            assert self.reader != mover.seat

    def check_earlier(self, step, move):
        if earlier := numbers(find('class="earlier".*?<small>(.*?)</small>', step)):
            then, place = Seat(self.duel, move.seat), SECRETS.index(move.digits)
            for each in self.duel.history[: earlier[0]]:
                assert then.possible[place]
                then.hear(each)
            assert not then.possible[place]
            if clash := re.search(r"this guess, (\S+) is (\d+)", words(step)):
                pan = [move.digits["ABCD".index(card)] for card in clash[1].split("+")]
                assert sum(pan) == int(clash[2])

    def check_counts(self):
        near = self.reader or 0
        chart = re.findall('role="img" aria-label="(.*?)"', self.html)[-1]
        labels = re.findall('(?s)<div class="label">(.*?)</div>', self.html)
        for line, label, seat in zip(
            chart.split("."), labels[::-1], (near, 1 - near), strict=False
        ):
            counts = [each[1 - seat] for each in self.counts]
            assert numbers(line) == counts
            for shown, count in zip(label.split("data-step")[2:], counts[1:], strict=True):
                said = words(shown.partition(">")[2] + ">")
                assert "Named" in said or numbers(said)[0] == count
                assert ("close" in said) <= (count <= 24)

    def check_closeness(self, sentence):
        winners = self.duel.outcome.winners
        assert bool(sentence) == bool(winners)
        if sentence:
            left = self.counts[-1][1 - winners[0]]
            assert (numbers(sentence), "down to" in sentence) == ([left], left <= 24)
            assert sentence.startswith("You") == (self.reader == 1 - winners[0])

    def check_what_mattered(self, sentence):
        turn, *said = numbers(sentence) or [None]
        starred = [at for at, step in enumerate(self.steps) if "Mattered most" in step]
        assert starred == ([turn] if turn else [])
        if not turn:
            return
        (winner,), counts = self.duel.outcome.winners, self.counts
        if "came off" in sentence:
            assert (turn, said) == (self.duel.turns, [1, counts[-2][winner]])
            return
        assert said == [counts[turn - 1][winner], counts[turn][winner]]
        others = [each[1 - winner] for each in counts[turn - 1 : turn + 1]]
        assert said[0] / said[1] > others[0] / others[1]
        assert ("learned nothing" if others[0] == others[1] else "learned less") in sentence
        assert ("helped you" in sentence) == (self.reader == winner)
        assert ("gave you away" in sentence) == (self.reader == 1 - winner)
        leads = [each[1 - winner] / each[winner] for each in counts]
        asked = [at for at, move in enumerate(self.duel.history, 1) if isinstance(move, Asked)]
        gains = {at: leads[at] / leads[at - 1] for at in asked}
        assert gains[turn] == pytest.approx(max(gains.values()))

    def check_advice(self, habit, sentence):
        losers = {0, 1} - set(self.duel.outcome.winners)
        learners = losers if self.reader is None else {self.reader}
        own = [turn for turn in self.behind if self.duel.history[turn - 1].seat in learners]
        if not own:
            assert not habit or (habit, "among the best" in sentence) == ("Nothing to change", True)
            return
        turn = numbers(sentence)[0]
        assert self.behind[turn] == pytest.approx(max(self.behind[each] for each in own))
        assert turn in own
        assert sentence.endswith(self.headlines[turn])
        assert habit.startswith(reason_in(sentence)[1])
        assert ("no mistake" in sentence) == (mark(self.behind[turn]) == "fine")


def tried_again(duel, turn):
    """Checks each try at a turn, and returns what is said of it."""
    html, move = practice_page(duel, 0, turn), duel.history[turn - 1]
    mover = Seat(duel, move.seat)
    for earlier in duel.history[: turn - 1]:
        mover.hear(earlier)
    *tries, was = (Row(cells, mover) for cells in rows(html)[1:])
    said = dict(re.findall(r'(?s)<p data-try="(\w+)" hidden>(.*?)</p>', html))
    best = max(each.score for each in tries)
    for sentence, tried in zip(map(words, said.values()), tries, strict=True):
        assert ("among the best" in sentence) == (mark(best - tried.score) == "good")
        if sentence.startswith("This is what"):
            assert (tried.cards, tried.score) == (was.cards, was.score)
        elif sentence.startswith("No use"):
            assert tried.left == mover.count
        elif sentence.startswith("Better"):
            tried.check_beats(was, sentence)
        elif sentence.startswith("About as good"):
            assert abs(tried.score - was.score) < A_TENTH
        else:
            was.check_beats(tried, sentence)
    return {key: words(sentence) for key, sentence in said.items()}


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 2000, 250))
def test_no_sentence_disagrees_with_the_numbers_in_games_between_people(first):
    seen = Counter()
    for seed in range(first, first + 250):
        duel = game_between(PEOPLE[seed % 2], PEOPLE[seed // 2 % 2], seed)
        seen += Reading(duel, (0, 1, None)[seed % 3], thorough=seed % 11 == 0).check()
        if seed % 13 == 0:
            tried_again(duel, seed % duel.turns + 1)
    cases = "good fine costly known ruled-out guess both learn hide"
    assert set(cases.split()) <= set(seen)


@pytest.mark.slow
def test_nor_in_games_with_blunders_timeouts_head_starts_and_every_ending():
    seen = Counter()
    for seed in range(120):
        duel = seeded_game(seed, sloppy=True, head_start=(None, None, 0, 1)[seed % 4])
        seen += Reading(duel, (0, 1, None)[seed % 3], thorough=seed % 5 == 0).check()
        seen[duel.outcome.reason] += 1
        if duel.turns and seed % 7 == 0:
            tried_again(duel, seed % duel.turns + 1)
    assert {"timeout", "ask", "resign", "claim", "abandoned", "stopped"} <= set(seen)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("<td>126</td>", "<td>127</td>"),
        ("mark costly", "mark fine"),
        ("The question that was asked had only one possible answer", "It gives away less"),
        ("gives away less", "had been ruled out already"),
        ("helped you most", "gave you away"),
        ("down to <b>8", "down to <b>9"),
        ("Sam</bdi> could have", "Try your"),
    ],
)
def test_that_reading_notices_a_false_sentence(true, false):
    moves = [Ask("C", "A"), Ask("A", "C"), Guess(ZERO), Ask("BC", "AD"), Ask("D", "B")]
    duel = played(ZERO, ONE, [*moves, Ask("C", "D"), Guess(ONE)])
    html = review_page(duel, 0)
    Reading(duel, 0).check()
    with pytest.raises(AssertionError):
        Reading(duel, 0, html=html.replace(true, false)).check()


def test_a_try_that_is_better_on_both_counts_is_called_better():
    duel = played((3, 4, 6, 7), ONE, [Ask("AB", "AB")])
    assert tried_again(duel, 1)["ADAB"].startswith("Better than the move that was played.")


def test_asking_with_one_secret_left_is_told_to_guess():
    questions = [Ask("A", "A"), Ask("B", "B"), Ask("C", "C"), Ask("D", "D"), Ask("A", "B")]
    duel = played(ONE, ONE, questions)
    story = find('"story">(.*?)</li>', review_page(duel, 0))
    assert story.startswith("Guess sooner")
    assert story.endswith("Guess 2 5 6 7. Only one secret was left.")


def test_only_a_guess_of_masters_comes_with_a_word_on_tells():
    duel = played(ZERO, ONE, [Guess(ZERO), Guess(ONE), Ask("C", "A"), Ask("C", "A")])
    pages = [review_page(duel, 0, (None, bot)) for bot in ("master", "easy")]
    assert [page.count("reads tells") for page in pages] == [1, 0]


def test_a_turn_tried_again_holds_nothing_that_its_player_did_not_know():
    def page(one, their_guess, *later):
        moves = [Ask("C", "A"), Guess(their_guess), Ask("D", "B"), *later]
        return practice_page(played(ZERO, one, moves), 0, 3)

    assert page(ONE, (0, 3, 8, 9), Guess(ZERO)) == page((0, 9, 3, 8), (1, 2, 8, 9))
    assert page(ONE, (0, 3, 8, 9)) != page((9, 0, 3, 8), (0, 3, 8, 9))
