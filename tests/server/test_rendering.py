"""The cache of HTML, and the painter."""

import traceback
from dataclasses import dataclass

import pytest
from jinja2 import UndefinedError, pass_context
from markupsafe import Markup

from balance.engine.messages import gettext, pgettext
from balance.server.web.render import html_cache
from balance.server.web.render.html_cache import cached
from balance.server.web.render.languages import ENGLISH, LANGUAGES
from balance.server.web.render.painter import Painter, Screen, paint_whole
from balance.server.web.render.parts import Macros, render
from balance.server.web.render.templating import template

SHARED, PIECES = Macros("room/shared.html"), Macros("duel/pieces.html")


@dataclass(frozen=True)
class Box:
    value: object


def macro_of(body):
    source = f"{{% macro show(value) %}}{body}{{% endmacro %}}"
    return template("base.html").environment.from_string(source).module.show


def test_a_cached_macro_runs_once_for_equal_values():
    runs = []
    show = cached(lambda value: runs.append(value) or "html")
    for number in (1000, 2000, 1000):
        assert show((number + 1, f"{number}")) == "html"
    assert runs == [(1001, "1000"), (2001, "2000")]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (1, True),
        (1, 1.0),
        ("<i>", Markup("<i>")),
        ("Your turn", gettext("Your turn")),
        (pgettext("no such context", "Your turn"), gettext("Your turn")),
    ],
)
@pytest.mark.parametrize(
    ("wrap", "body"),
    [
        (lambda value: value, "{{ value }}"),
        (lambda value: ((value,),), "{{ value[0][0] }}"),
        (Box, "{{ value.value }}"),
    ],
)
def test_equal_values_that_print_differently_share_no_entry(one, other, wrap, body):
    with LANGUAGES["de"].in_use():
        plain = macro_of(body)
        show = cached(plain)
        assert one == other
        assert plain(wrap(one)) != plain(wrap(other))
        for value in map(wrap, (one, other, one)):
            assert show(value) == show(value=value) == plain(value)


def test_values_given_by_name_share_no_entry_with_others():
    show = cached(lambda first="", second="": f"{first}/{second}")
    shown = [show(first="a"), show(second="a"), show("a", "first"), show("a", second="first")]
    assert shown == ["a/", "/a", "a/first", "a/first"]


def test_no_entry_crosses_languages():
    parts = PIECES.resign(solo=False), Macros("room/shared.html", cache_all=True).clock()
    for part in parts:
        shown = []
        for language in (ENGLISH, LANGUAGES["de"], ENGLISH):
            with language.in_use():
                shown.append(render(part))
        assert shown[0] == shown[2] != shown[1]


def test_the_cache_drops_its_oldest_entries_to_stay_within_its_size(monkeypatch):
    monkeypatch.setattr(html_cache, "MOST_CHARACTERS", 10 * (html_cache.CHARACTERS_FOR_A_KEY + 600))
    runs = []
    show = cached(lambda number: runs.append(number) or "x" * 600)
    for number in (*range(11), *range(1, 11), 0):
        show(number)
    assert runs == [*range(11), 0]


def test_a_template_drops_its_indents_but_not_a_no_break_space():
    assert macro_of("{{ value }}\xa0%\n   more")("two\nlines") == "two\nlines\xa0% more"


@pytest.mark.parametrize(
    ("part", "error"),
    [
        (SHARED.presense(connected=True), AttributeError),
        (SHARED.presence(conected=True), TypeError),
        (SHARED.presence(), UndefinedError),
        (PIECES.whose_cards(side=Box(None)), UndefinedError),
    ],
)
def test_a_misspelt_macro_parameter_or_attribute_raises(part, error):
    with pytest.raises(error):
        render(part)


@pytest.mark.parametrize("paint", [paint_whole, Painter().changes])
def test_a_region_that_nothing_fills_raises(paint):
    with pytest.raises(LookupError, match="options"):
        paint(Screen(SHARED.house_rules(), {"house-rules": SHARED.clock()}))


def test_the_painter_sends_only_the_regions_that_changed():
    def screen(connected):
        regions = {"house-rules": SHARED.clock(), "options": SHARED.presence(connected=connected)}
        return Screen(SHARED.house_rules(), regions)

    painter = Painter()
    assert list(painter.changes(screen(True))["html"]) == ["stage", "house-rules", "options"]
    assert list(painter.changes(screen(False))["html"]) == ["options"]
    assert '<div data-region="options"><span class="presence away">' in paint_whole(screen(False))


def test_an_error_in_a_macro_points_to_its_line_in_the_template():
    with pytest.raises(UndefinedError) as raised:
        render(PIECES.scale_after(turn=Box(None)))
    assert traceback.extract_tb(raised.tb)[-1].line.startswith("{% if clue %}")


def test_a_template_can_call_any_function_inside_a_block_and_a_loop():
    source = """{% block body %}{% for number in (1, 2) %}{% set twice = 2 * number %}
        {{- plain(number, plus=10) }}:{{ reading("twice") }} {% endfor %}{% endblock %}"""
    page = template("base.html").environment.from_string(source)
    reading = pass_context(lambda context, name: context[name])
    assert page.render(plain=lambda number, plus: number + plus, reading=reading) == "11:2 12:4 "
