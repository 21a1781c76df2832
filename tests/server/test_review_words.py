"""No sentence of a review disagrees with a number beside it. These read only the page's HTML."""

import re
from collections import Counter
from html import unescape

import pytest
from balance.engine.duel.tells import Tell

from balance.engine.duel import Ask, Guess
from balance.server.web.render.templating import template
from tests.support.ladder import game_between
from tests.support.reviews import NAMES, played, practice_page, review_page, seeded_game

ZERO, ONE = (9, 1, 4, 6), (2, 5, 6, 7)


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def find(pattern, html):
    found = re.search(pattern, html, re.DOTALL)
    return words(found[1]) if found else ""


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def rows(html):
    return [
        [words(cell) for cell in re.findall("<t[hd].*?</t[hd]>", row, re.DOTALL)]
        for row in re.findall("<tr.*?</tr>", html, re.DOTALL)
    ]


def says_why(claim, better, worse):
    """Of two rows of a comparison: a move, what it leaves of their cards, and of the mover's."""
    if "to win now" in better[1]:
        return claim in ("guess", "wasted") and numbers(better[2]) >= numbers(worse[2])
    left, others_left = numbers(better[1])[-1], numbers(worse[1])[-1]
    learns, hides = left < others_left, numbers(better[2]) > numbers(worse[2])
    return {
        "wasted": learns and "still" in worse[1],
        "ask": learns and "to win now" in worse[1],
        "both": learns and hides,
        "learn": learns,
        "hide": hides,
    }[claim]


def claim_in(sentence):
    for pattern, claim in [
        ("ruled this|already missed|already certain|ran out|could learn nothing", "wasted"),
        ("early to guess|before a guess", "ask"),
        ("A guess had|win now", "guess"),
        (r"learn \w+ and give", "both"),
        ("learn", "learn"),
        (r"give \w+ away", "hide"),
    ]:
        if re.search(pattern, sentence):
            return claim
    return None


class Page:
    def __init__(self, html, reader):
        self.html, self.you = html, None if reader is None else NAMES[reader]
        self.counts = {}
        for label in re.findall('<div class="label">(.*?)</div>', html, re.DOTALL):
            shown = re.findall('<span class="count".*?</span>', label)
            counts = [(numbers(words(each)) or [1])[0] for each in shown[1:]]
            self.counts[find("(<bdi.*?</bdi>)", label)] = [384, *counts]
        panel = html[html.index("verdict-panel") : html.index('<nav class="panel moves')]
        self.steps = re.split('<div class="stack" data-step', panel)[1:]
        self.moves = ["", *map(words, re.findall('<p class="latest">(.*?)</p>', html, re.DOTALL))]
        self.seen = Counter()

    def owner(self, text):
        """The first player that the text names."""
        name = re.search("Ana|Sam|[Yy]our", text)[0]
        return name if name in NAMES else self.you

    def around(self, turn, name):
        return self.counts[name][turn - 1 : turn + 1]

    def sides(self, turn):
        mover = self.owner(find('<span class="tag">(.*?)</span>', self.steps[turn]))
        return mover, NAMES[mover == "Ana"]

    def comparison(self, turn):
        return rows("".join(re.findall("<details.*</details>", self.steps[turn], re.DOTALL)))

    def check(self):
        assert not re.search(r"points?\b|%|to go\b|\b1 secrets|None", find("<main(.*)", self.html))
        chart = re.findall('role="img" aria-label="(.*?)"', self.html)[-1]
        for line in chart.split(".")[:2]:
            assert numbers(line) == self.counts[self.owner(line)]
        marks = re.findall('class="mark (\\w+)', self.html[self.html.index("panel moves") :])
        assert marks == [self.check_step(turn) for turn in range(1, len(self.steps))]
        assert numbers(" ".join(re.findall(r">Turn \d+<", self.steps[0]))) == sorted(
            (
                turn
                for turn, mark in enumerate(marks, 1)
                if mark == "costly" and self.you in (None, self.sides(turn)[0])
            ),
            key=lambda turn: (self.sides(turn)[0], turn),
        )
        if marks:
            story = re.findall("</small>(.*?)</p>", self.html.split('"story"')[1], re.DOTALL)
            self.check_closeness(words(story[0]))
            self.check_what_mattered(words(story[1]))
            self.check_lesson(words(story[2]), marks)
        return self.seen

    def check_step(self, turn):
        step, _, belief = self.steps[turn].partition('<section class="belief">')
        mover, other = self.sides(turn)
        if belief:
            whose = self.owner(find("<h3>(.*?)</h3>", belief))
            assert numbers(find("without tells(.*?)</p>", belief))[-1] == self.counts[whose][turn]
            self.seen["belief"] += 1
        if tell := find('class="tell">.*?</small>(.*?)</p>', step):
            self.check_tell(turn, tell)
        before, after = self.around(turn, other)
        mark, headline = find('class="mark (\\w+)', step), find("<h2>(.*?)</h2>", step)
        claim, comparison = claim_in(headline), self.comparison(turn)
        self.seen.update([mark, claim])
        for cards, *counts in rows(step.partition("<details")[0])[1:]:
            assert list(map(int, counts)) == self.around(turn, self.owner(cards))
        assert re.findall(r"1 in (\d+)", words(step)) in ([str(before)] * n for n in range(3))
        assert ("#try-" in step) == (self.you in (None, mover))

        if luck := find('class="luck">(.*?)</p>', step):
            left, expected = numbers(luck)
            assert left == after < before
            assert not comparison or numbers(comparison[2][1]) == [expected]
            kind = luck.split()[1]
            near = 0.85 < left / expected < 1.16
            assert {"lucky": left < expected, "unlucky": left > expected, "ordinary": near}[kind]
            self.seen[kind] += 1
        if "got it" in self.moves[turn]:
            assert (comparison, mark != "costly", after) == ([], True, 1)
            assert ("only secret" in headline) == (before == 1)
            return mark
        assert (claim == "wasted") == (before == after)
        assert (mark == "good") == (claim is None) == (not comparison)
        if claim == "wasted":
            assert (mark, luck, "Mattered most" in step) == ("costly", "", False)
        if comparison:
            heading, known, was, better = comparison
            assert [self.owner(cell) for cell in heading[1:]] == [other, mover]
            assert int(known[1]) == before
            assert numbers(known[2])[0] <= self.around(turn, mover)[0] <= numbers(known[2])[-1]
            assert says_why(claim, better, was), (headline, comparison)
        if "this guess" in headline.lower():
            self.check_earlier(turn, headline)
        return mark

    def check_tell(self, turn, tell):
        mover, quoted = self.sides(turn)[0], self.moves[turn]
        assert self.you in (None, mover)
        if "little" not in tell:
            *suggested, real = numbers(tell)
            assert ("True" in tell) == (suggested[0] <= real <= suggested[-1])
            assert real == int(re.findall(r"(\d+)\)", quoted)[self.owner(quoted) != mover])
            self.seen["true" if "True" in tell else "misleading"] += 1

    def check_earlier(self, turn, headline):
        (earlier,) = numbers(headline)
        quoted = self.moves[earlier]
        assert earlier < turn
        assert find('class="earlier".*?>(.*?)</a>', self.steps[turn]) == f"Turn {earlier} {quoted}"
        if "missed" in headline:
            assert quoted == self.moves[turn]
            self.seen["missed again"] += 1
            return
        # With the guess in place of the real cards, that answer would be false.
        cards, weight = re.search(r"guess, (\S+) is (\d+)", words(self.steps[turn])).groups()
        guess = dict(zip("ABCD", numbers(self.moves[turn]), strict=True))
        assert int(weight) == sum(guess[card] for card in cards.split("+"))
        weights = [int(each) for each in re.findall(r"(\d+)\)", quoted)]
        weights[self.owner(quoted) == self.sides(turn)[0]] = int(weight)
        answer = (
            "less" if weights[0] < weights[1] else "more" if weights[0] > weights[1] else "equal"
        )
        assert answer not in quoted
        self.seen["ruled out"] += 1

    def check_closeness(self, sentence):
        first = self.owner(sentence)
        counts = [self.counts[name][-1] for name in (first, NAMES[first == "Ana"])]
        assert numbers(sentence) in (counts, counts[:1])
        if "stood at" not in sentence:
            assert (first, counts[1]) == (self.sides(len(self.steps) - 1)[0], 1)
            assert ("close" in sentence) == (counts[0] <= 12)

    def check_what_mattered(self, sentence):
        turn, *counts = numbers(sentence) or [None]
        starred = [at for at, step in enumerate(self.steps) if "Mattered most" in step]
        assert starred == ([turn] if turn else [])
        if "it cut" in sentence:
            cut = self.owner(sentence)
            assert counts == self.around(turn, cut) + self.around(turn, NAMES[cut == "Ana"])[::-1]
            assert counts[1] / counts[0] < counts[2] / counts[3]
            result = find("<h1.*?>(.*?)<small", self.html)
            assert not result.startswith(f"{'You' if cut == self.you else cut} win")
        elif turn:
            assert "got it" in self.moves[turn]
            assert (counts or [1])[-1] == self.around(turn, self.sides(turn)[1])[0]

    def check_lesson(self, sentence, marks):
        if "no mistake" in sentence or "Neither" in sentence:
            blameless = self.you or re.match("Ana|Sam|", sentence)[0]
            for turn, mark in enumerate(marks, 1):
                assert mark != "costly" or blameless not in ("", self.sides(turn)[0])
            return
        turn = int(
            re.findall(r'href="#turn-(\d+)', self.html.split('"story"')[1].split("</ol>")[0])[-1]
        )
        assert turn in numbers(sentence)
        assert self.you in (None, self.sides(turn)[0])
        _, _, was, better = self.comparison(turn)
        if "splits" in sentence:
            assert numbers(sentence)[1:] == numbers(was[1] + " " + better[1])
            assert says_why("learn", better, was)
        elif "exposure" in sentence:
            assert numbers(sentence)[1:] == numbers(was[2] + " " + better[2])
            assert says_why("hide", better, was)
        else:
            assert set(numbers(sentence)) - {turn} <= set(
                numbers(find("<h2>(.*?)</h2>", self.steps[turn]))
            )


def check_practice(html):
    *tries, was = rows(html)[2:]
    sentences = list(map(words, re.findall("<p data-try.*?</p>", html, re.DOTALL)))
    for sentence, tried in zip(sentences, tries, strict=True):
        if not sentence.startswith("This is what"):
            assert sentence.startswith("No use") == ("still" in tried[1])
        if sentence.startswith("Better"):
            assert says_why(claim_in(sentence), tried, was), (sentence, tried, was)
        elif sentence.startswith("Worse"):
            assert says_why(claim_in(sentence), was, tried), (sentence, tried, was)
            assert "among the best" not in sentence
        elif sentence.startswith("This is what"):
            assert tried[1:] == was[1:]


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [range(250), range(250, 500)])
def test_no_sentence_disagrees_with_a_number_beside_it(seeds):
    seen = Counter()
    for seed in seeds:
        duel, reader = seeded_game(seed, sloppy=seed % 2), (0, 1, None)[seed % 3]
        bots = None, "master" if seed % 10 < 2 else None
        seen += Page(review_page(duel, reader, bots), reader).check()
        seen[duel.outcome.reason] += 1
        if duel.turns and seed % 5 == 0:
            check_practice(practice_page(duel, reader, seed // 5 % duel.turns + 1))
    cases = "good fine costly wasted ask guess both learn hide lucky unlucky ordinary"
    endings = "resign", "claim", "abandoned", "stopped"
    assert {*cases.split(), *endings, "ruled out", "missed again"} <= set(seen)
    assert {"true", "misleading", "belief"} <= set(seen)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("A lucky answer", "An unlucky answer"),
        ("it left 126", "it left 127"),
        ("mark costly", "mark good"),
        ("The answer was already certain", "Another question was likely to give less away"),
        ("Exposure <b>294", "Exposure <b>126"),
        ("it cut <bdi", "it cut your <bdi"),
        ("down to 8", "down to 9"),
        ("True: it was 4", "Misleading: it was 4"),
        ("that was 1 in 294", "that was 1 in 126"),
        ("The answer on turn 1", "The answer on turn 3"),
    ],
)
def test_that_reading_notices_a_false_sentence(true, false):
    moves = [Ask("C", "A"), Ask("A", "C"), Guess(ZERO), Ask("BC", "AD"), Ask("D", "B")]
    html = review_page(played(ZERO, ONE, [*moves, Ask("C", "D"), Guess(ONE)]), 0, (None, "master"))
    Page(html, 0).check()
    with pytest.raises(AssertionError):
        Page(html.replace(true, false), 0).check()


def test_a_review_of_beginner_says_what_it_forgot_and_nothing_false():
    said = ""
    for seed in range(30):
        duel = game_between("one-card", "beginner", seed)
        html = review_page(duel, 0, (None, "beginner"))
        Page(html, 0).check()
        said += words(html)
    assert "already certain" in said
    assert "ruled this" in said


def test_an_answer_that_leaves_fewer_than_expected_is_lucky_whatever_the_race():
    duel = played((4, 5, 2, 9), (1, 6, 8, 5), [Ask("AC", "AB"), Ask("B", "B"), Ask("B", "C")])
    step = words(Page(review_page(duel, 0), 0).steps[3])
    assert "A lucky answer: it left 55, against about 80 expected." in step


def test_a_long_shot_tried_again_is_early_and_no_question_is_worse_than_one():
    def said(html):
        return dict(re.findall(r'<p data-try="(\w+)" hidden>(.*?)</p>', html, re.DOTALL))

    for move in Ask("A", "A"), Ask("C", "A"), Ask("BC", "AD"):
        assert "early to guess" in said(practice_page(played(ZERO, ONE, [move]), 0, 1))["guess"]
    tries = said(practice_page(played(ZERO, ONE, [Guess(ZERO)]), 0, 1))
    assert not any("Worse" in each for each in tries.values())


@pytest.mark.parametrize(
    ("tell", "cards", "expected"),
    [
        (Tell(7, 8, 7), "C", "suggests that it is 7 or 8. True: it was 7."),
        (Tell(7, 8, 3), "AB", "of 7 or 8. Misleading: it was 3. That worked in your favour."),
        (Tell(6, 8, 7), "C", "a digit from 6 to 8. True: it was 7."),
    ],
)
def test_a_tell_names_two_neighbours_and_says_who_gains_if_it_misleads(tell, cards, expected):
    html = template("duel/tells.html").module.tell(tell, cards, len(cards) > 1, True)
    assert words(str(html)).endswith(expected)


def test_a_turn_tried_again_holds_nothing_that_its_player_did_not_know():
    def page(one, their_guess, *later):
        moves = [Ask("C", "A"), Guess(their_guess), Ask("D", "B"), *later]
        return practice_page(played(ZERO, one, moves), 0, 3)

    assert page(ONE, (0, 3, 8, 9), Guess(ZERO)) == page((0, 9, 3, 8), (1, 2, 8, 9))
    assert page(ONE, (0, 3, 8, 9)) != page((9, 0, 3, 8), (0, 3, 8, 9))
