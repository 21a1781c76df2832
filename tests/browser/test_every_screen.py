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
WITH_WIDEST_NAMES = """() => {
    const names = [...document.querySelectorAll("bdi")].map(e => [e, [...e.childNodes]]);
    for (const [e] of names) e.replaceChildren("W".repeat(24));
    scrollTo(0, 0);
    const result = (%s)();
    for (const [e, own] of names) e.replaceChildren(...own);
    return result;
}"""
WIDEST_WIDTH = WITH_WIDEST_NAMES % "() => document.documentElement.scrollWidth"
CUT_SHORT = """() => [...document.querySelectorAll(".button, .table :is(h1, h1 *, .name)")]
    .filter(e => e.checkVisibility() && e.clientWidth > 1)
    .filter(e => e.scrollWidth > e.clientWidth + 1 || e.getBoundingClientRect().right > innerWidth)
    .map(e => e.outerHTML)"""
MOVE_BELOW_THE_FOLD = """() => [...document.querySelectorAll(".keypad, #confirm, #pass")]
    .filter(e => e.checkVisibility() && !document.querySelector(".coach"))
    .filter(e => e.getBoundingClientRect().bottom + scrollY > innerHeight)
    .map(e => e.outerHTML)"""
BANNER_ON_THE_CLOCK = """() => {
    const banner = document.querySelector("#problem");
    const clock = document.querySelector(".table .clock:not([hidden])");
    if (!banner || !clock) return false;
    scrollTo(0, 0);
    banner.append("A refusal that runs to several lines. ".repeat(4));
    const covered = banner.getBoundingClientRect().top < clock.getBoundingClientRect().bottom;
    banner.lastChild.remove();
    return covered;
}"""
TRANSLATABLE_NAMES = """() => [...document.querySelectorAll("bdi, .letter, .room-code")]
    .filter(e => e.translate).map(e => e.outerHTML)"""
SMALL, SIDEWAYS = {"width": 320, "height": 568}, {"width": 640, "height": 360}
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
            assert page.evaluate(WIDEST_WIDTH) <= size["width"], name
            assert page.evaluate(OFF_SCREEN) == [], name
        assert page.evaluate(SMALL_TARGETS) == [], name
        assert page.evaluate(TRANSLATABLE_NAMES) == [], name
        settings = page.context.new_cdp_session(page)
        for size, text in ((SMALL, 16), (SIDEWAYS, 16), (PHONE, 32), (PHONE, 16)):
            page.set_viewport_size(size)
            settings.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            where = name, size, text
            assert page.evaluate(WIDEST_WIDTH) <= size["width"], where
            assert page.evaluate(CUT_SHORT) == [], where
            assert not page.evaluate(BANNER_ON_THE_CLOCK), where
            if size != SMALL and text == 16:
                assert page.evaluate(WITH_WIDEST_NAMES % MOVE_BELOW_THE_FOLD) == [], where
