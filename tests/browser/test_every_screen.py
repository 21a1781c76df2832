import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults

from tests.browser.player import LAPTOP, PHONE
from tests.browser.tour import TOURS

SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, summary, nav a, a.button")]
    .filter(e => e.checkVisibility())
    .filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44)
    .map(e => e.outerHTML)"""
OFF_SCREEN = """() => [...document.querySelectorAll(".table :is(h1, .clock, .latest, button)")]
    .filter(e => e.checkVisibility() && e.getBoundingClientRect().bottom + scrollY > innerHeight)
    .map(e => e.outerHTML)"""
# Chance decides whose name lands where, so every place is tried with the widest there can be.
WIDTH_WITH_WIDEST_NAMES = """widest => {
    const names = [...document.querySelectorAll("bdi")].map(e => [e, [...e.childNodes]]);
    for (const [e] of names) e.replaceChildren(widest);
    const width = document.documentElement.scrollWidth;
    for (const [e, own] of names) e.replaceChildren(...own);
    return width;
}"""
VIOLATIONS = "axe.run({resultTypes: ['violations']}).then(({violations}) => ({violations}))"


def run_axe(page):
    """Loading axe for each run, and fetching all that passed, would cost more than the run."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE_SCRIPT)
    return AxeResults(page.evaluate(VIOLATIONS))


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_passes_axe_in_both_themes_and_fits_a_phone(device, tour):
    for name, player in tour(device):
        page = player.page
        for theme, size in (("dark", LAPTOP), ("light", PHONE)):
            page.emulate_media(color_scheme=theme)
            page.set_viewport_size(size)
            results = run_axe(page)
            assert results.violations_count == 0, f"{name}, {theme}: {results.generate_report()}"
            assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], name
            assert page.evaluate(WIDTH_WITH_WIDEST_NAMES, "W" * 24) <= size["width"], name
            assert page.evaluate(OFF_SCREEN) == [], name
        assert page.evaluate(SMALL_TARGETS) == [], name
