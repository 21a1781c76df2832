import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults

from tests.browser.fit import misfits
from tests.browser.player import LAPTOP, PHONE
from tests.browser.pseudo_language import english_left, read_the_pseudo_language
from tests.browser.tour import TOURS
from tests.support.languages import PSEUDO, add_language, pseudo

SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, summary, nav a, a.button")]
    .filter(e => e.checkVisibility())
    .filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44)
    .map(e => e.outerHTML)"""
TRANSLATABLE_NAMES = """() => [...document.querySelectorAll("bdi, .letter, .room-code")]
    .filter(e => e.translate).map(e => e.outerHTML)"""
VIOLATIONS = "axe.run({resultTypes: ['violations']}).then(({violations}) => ({violations}))"


def loaded_screens(tour, device):
    """A tour may stop just after a click, while the next page is still arriving."""
    for name, player in tour(device):
        player.page.wait_for_load_state()
        yield name, player


def run_axe(page):
    """Loading axe for each run, and fetching all that passed, would cost more than the run."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE_SCRIPT)
    return AxeResults(page.evaluate(VIOLATIONS))


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_passes_axe_in_both_themes_and_fits_a_phone(device, tour):
    for name, player in loaded_screens(tour, device):
        page = player.page
        for theme, size in (("dark", LAPTOP), ("light", PHONE)):
            page.emulate_media(color_scheme=theme)
            page.set_viewport_size(size)
            results = run_axe(page)
            assert results.violations_count == 0, f"{name}, {theme}: {results.generate_report()}"
        assert page.evaluate(SMALL_TARGETS) == [], name
        assert page.evaluate(TRANSLATABLE_NAMES) == [], name
        assert misfits(page) == [], name


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_translated_and_fits_with_longer_words(device, tour, monkeypatch, tmp_path):
    add_language(monkeypatch, tmp_path, PSEUDO, pseudo)
    read_the_pseudo_language(monkeypatch)
    device.options["locale"], faults = PSEUDO, []
    for name, player in loaded_screens(tour, device):
        faults += [f"{name}: English: {text}" for text in english_left(player.page)]
        faults += [f"{name}, {misfit}" for misfit in misfits(player.page)]
    assert not faults, "\n".join(faults)


def test_that_tour_notices_english(device):
    page = device().page
    page.goto("/")
    assert {"Skip to the content", "Site"} <= set(english_left(page))
