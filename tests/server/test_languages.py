"""Each reader gets their own language, and a program gets English."""

import json
import pickle
import re

import pytest
from markupsafe import Markup

from balance.engine import Illegal
from balance.engine.duel import Guess
from balance.engine.messages import gettext, ngettext
from balance.server.web.render.languages import ENGLISH, LANGUAGES, negotiate
from balance.server.web.render.templating import template
from tests.support.languages import PSEUDO, add_language, pseudo, source_messages
from tests.support.remote import ONE, ZERO

HANGUL = re.compile("[가-힣]")


def language_in(reply):
    return re.search('<html lang="(.*?)"', reply.text)[1]


def page_socket(server, code, token, language, html=True):
    socket = server.socket(code, additional_headers={"Accept-Language": language})
    return socket.hello(token=token, html=html)


def rendered(language, source, **values):
    with language.in_use():
        return template("base.html").environment.from_string(source).render(values)


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("ko-KR,ko;q=0.9,en-US;q=0.8,en;q=0.7", "ko"),
        ("DE-at", "de"),
        ("es-419", "es"),
        ("en-US,de;q=0.9", "en"),
        ("de;q=0.4, tlh, es ; q=0.5", "es"),
        ("de;q=0", "en"),
        ("fr,en;q=0.7,es-419;q=0.2", "en"),
        ("de-1996;q=0.1,ko;q=0.2", "ko"),
        ("es-419;q=0,de;q=0.1", "de"),
        ("de;Q=0.1,\tko\t;\tq = 0.5 ", "ko"),
        ("de-AT,de;q=0.000,es;q=.2", "es"),
        ("de-AT;q=0,de", "de"),
        ("ko_KR", "ko"),
        *[(f"de;q={bad},es;q=0.1", "es") for bad in ("", "2", "1.5", "-1", "nan", "1e3", "ko")],
        ("fr," * 132 + "de;q=0", "en"),
        ("fr,*;q=0.5,de;q=0.1", "en"),
        ("en-US;q=0.1,es;q=0.1,ko;q=0.1,*", "de"),
        ("en;q=0,de;q=0,ko;q=0,*", "es"),
        ("*;q=0,ko;q=0.1", "ko"),
        ("*", "en"),
        (";;q=,\x00 q=1e9", "en"),
        ("", "en"),
    ],
)
def test_a_browser_gets_the_language_that_it_likes_best(header, code):
    assert negotiate(header).code == code


def test_a_choice_in_settings_comes_before_the_browsers_and_can_be_taken_back(server):
    browser = server.browser()
    browser.headers["accept-language"] = "ko"
    assert language_in(browser.get("/")) == "ko"
    for chosen, shown in [("de", "de"), ("../x", "de"), ("en", "en"), ("auto", "ko")]:
        assert language_in(browser.post("/settings", data={"language": chosen})) == shown
    assert language_in(server.http.get("/")) == "en"
    for name in ("English", "Deutsch", "Español", "한국어"):
        assert name in browser.get("/settings").text


def test_opponents_read_one_game_in_their_own_languages_and_a_program_in_english(server, rig_deal):
    rig_deal(first=0)
    ana, sam = server.in_setup()
    korean, german = (
        page_socket(server, ana.code, seat.token, code) for seat, code in [(ana, "ko"), (sam, "de")]
    )
    program = page_socket(server, ana.code, sam.token, "ko", html=False)
    ana.do("lock", digits=ZERO)
    sam.do("lock", digits=ONE)
    korean.sync().do("ask", mine="C", theirs="A")
    assert HANGUL.search(korean.frames[-1])
    assert not re.search(r"&#\d{5}", "".join(korean.frames))
    assert not HANGUL.search("".join(german.sync().frames + program.sync().frames))
    assert LANGUAGES["de"].translate(gettext("Your turn")) in german.frames[-3]
    refusals = [each.attempt("guess", digits=[1, 2, 3, 4]) for each in (program, german, korean)]
    assert {each["code"] for each in refusals} == {"illegal"}
    assert refusals[0]["message"] == "The digits total 10, and must total 20."
    assert len({each["message"] for each in refusals}) == 3
    assert all("10" in each["message"] for each in refusals)


def test_a_page_that_reconnects_keeps_the_language_that_it_was_loaded_in(server):
    room = server.create()
    socket = server.socket(room["code"], additional_headers={"Accept-Language": "de"})
    assert HANGUL.search(socket.hello(token=room["token"], html=True, language="ko").frames[-1])


def test_a_hint_is_in_the_pages_language(server, rig_deal):
    rig_deal(first=0)
    room = server.create()
    holder = {"Authorization": f"Bearer {room['token']}"}
    server.http.post(f"/api/rooms/{room['code']}/bots", json={"level": "easy"}, headers=holder)
    program = server.connect(room["code"], room["token"])
    program.do("ready")
    program.until(lambda client: client.view).do("lock", digits=ZERO)
    server.advance(5)
    program.until(lambda client: client.view["phase"] == "play")
    korean = page_socket(server, room["code"], room["token"], "ko")
    for each in (program, korean):
        each.send(type="hint")
    assert program.next("hint")["reason"].startswith("It should cut your 384 options")
    assert HANGUL.search(korean.next("hint")["reason"])


def test_a_refusal_is_translated_for_a_page_but_not_for_the_api(server):
    korean = {"accept-language": "ko"}
    assert not HANGUL.search(server.http.post("/api/rooms/AAAAAA/join", headers=korean).text)
    assert not HANGUL.search(server.http.get("/api/nothing", headers=korean).text)
    assert HANGUL.search(server.http.get("/r/AAAAAA", headers=korean).text.partition("</h1>")[2])
    live = server.http.post("/n/AAAAAA", headers=korean | {"accept": "application/json"})
    assert HANGUL.search(live.json()["message"])


def test_a_script_comes_in_its_pages_language_alone(server):
    room = f"/r/{server.create()['code']}"
    scripts = {}
    for code in ("en", "ko"):
        page = server.http.get(room, headers={"accept-language": code}).text
        scripts[code] = server.http.get(re.search('<script .*?src="(.*?)"', page)[1]).text
    assert "because you are offline" in scripts["en"]
    assert not HANGUL.search(scripts["en"])
    calls = re.findall(r'\b_\(\s*"(.*?)"', scripts["ko"])
    assert len(calls) > 20
    assert [each for each in calls if re.search("[a-z]{3} [a-z]", each)] == []


def test_a_translation_cannot_add_markup_or_break_a_page(server, monkeypatch, tmp_path):
    hostile = "</title></script><i a='\"'> *x* 5% %s {{ 1 }} \\"
    add_language(monkeypatch, tmp_path, "fr", lambda english: english + hostile)
    browser = server.browser()
    browser.headers["accept-language"] = "fr"
    room = browser.post("/rooms", data={"mode": "computer", "level": "easy"})
    for reply in (room, *map(browser.get, ["/", "/rules", "/coop", "/daily", "/r/AAAAAA"])):
        assert "&lt;i a=&#39;&#34;&#39;&gt; *x* 5% %s {{ 1 }}" in reply.text
        assert "<i a=" not in reply.text


def test_an_entry_with_wrong_values_is_shown_in_english(monkeypatch, tmp_path):
    french = add_language(monkeypatch, tmp_path, "fr", lambda english: "Oui %(secret)s")
    assert french.translate(gettext("Your turn")) == "Your turn"


def test_values_are_escaped_unless_they_are_markup_and_their_stars_stress_nothing():
    source = '{{ _("*%(a)s* beat %(b)s, 100%%", a=a, b=b) }}'
    html = rendered(ENGLISH, source, a=Markup("<i>A</i>"), b="*<b>*%(a)s")
    assert html == "<strong><i>A</i></strong> beat *&lt;b&gt;*%(a)s, 100%"


def test_plurals_follow_cldr(monkeypatch, tmp_path):
    russian = add_language(monkeypatch, tmp_path, PSEUDO, pseudo)
    forms = next(each.id for each in source_messages() if each.pluralizable)
    singular, plural = map(pseudo, forms)
    assert [russian.pattern(forms, n) for n in (1, 2, 21)] == [singular, plural, singular]


@pytest.mark.parametrize("code", ["ar", "cs", "fr", "ja", "pl", "pt_BR"])
def test_a_new_language_needs_only_its_catalogue(server, monkeypatch, tmp_path, code):
    language = add_language(monkeypatch, tmp_path, code, pseudo)
    forms = next(each.id for each in source_messages() if each.pluralizable)
    assert language.pattern(forms, 384) == pseudo(forms[1])
    reply = server.http.get("/", headers={"accept-language": code.replace("_", "-")})
    assert (language_in(reply), pseudo("Rules") in reply.text) == (language.code, True)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "12,345 | 5 Jan 2027 | 19:30 | a, b and c | 22nd"),
        ("de", "12.345 | 05.01.2027 | 19:30 | a, b und c | 22."),
        ("es", "12.345 | 5 ene 2027 | 19:30 | a, b y c | 22.º"),
    ],
)
def test_numbers_dates_lists_and_ordinals_are_the_languages_own(code, expected):
    parts = "n | number", "ms | day(zone)", "ms | time(zone)", "'abc' | listed", "22 | ordinal"
    source = " | ".join(f"{{{{ {part} }}}}" for part in parts)
    assert rendered(LANGUAGES[code], source, n=12345, ms=1799177400000, zone="UTC") == expected


def test_a_message_is_english_to_a_program_and_keeps_its_values_between_processes():
    with pytest.raises(Illegal) as raised:
        Guess([1, 2, 3, 4])
    refusal = pickle.loads(pickle.dumps(raised.value))
    assert refusal.args == (str(refusal),) == ("The digits total 10, and must total 20.",)
    assert 10 in refusal.message.values.values()
    assert LANGUAGES["ko"].translate(Illegal("100% %(odd)s").message) == "100% %(odd)s"
    some = ngettext("One byte", "%(n)d bytes in %(files)s", 2000, n=2000, files=("a", "b", "c"))
    assert json.dumps(some) == '"2,000 bytes in a, b and c"'
    assert LANGUAGES["de"].translate(some) == "2.000 bytes in a, b und c"
