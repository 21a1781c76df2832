import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults

from tests.browser.fit import misfits
from tests.browser.player import LAPTOP, PHONE
from tests.browser.pseudo_language import english_left, read_the_pseudo_language
from tests.browser.tour import TOURS
from tests.support.languages import ACCENTED, PSEUDO, add_language, pseudo

# Longer words would hide a target that is too narrow, so their added letters are taken out for it.
SMALL_TARGETS = """plain => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push([walker.currentNode, walker.currentNode.data]);
    for (const [node, text] of texts)
        node.data = text.replace(/(.)\\1*/g, (run, letter) => plain[letter] ?? run);
    const small = [...document.querySelectorAll("button, input, summary, nav a, a.button")]
        .filter(e => e.checkVisibility())
        .filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44)
        .map(e => e.outerHTML);
    for (const [node, text] of texts) node.data = text;
    return small;
}"""
TRANSLATABLE_NAMES = """() => [...document.querySelectorAll("bdi, .letter, .room-code")]
    .filter(e => e.translate).map(e => e.outerHTML)"""
# A confirmation is a red button, or one in a dialog. It or a parent must let a second tap pass by.
HASTY_CONFIRMATIONS = """() => [...document.querySelectorAll(".button.danger, dialog .button")]
    .filter(e => e.checkVisibility())
    .filter(e => {
        const opened = e.closest("details, dialog") ?? document.body;
        for (; e !== opened.parentElement; e = e.parentElement)
            if (getComputedStyle(e).animationName === "settle") return false;
        return true;
    })
    .map(e => e.outerHTML)"""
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


def small_targets(page):
    return page.evaluate(SMALL_TARGETS, {marked: plain for plain, marked in ACCENTED.items()})


def faults_of(page):
    faults = [f"English: {text}" for text in english_left(page)]
    for theme, size in (("dark", LAPTOP), ("light", PHONE)):
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size(size)
        if (results := run_axe(page)).violations_count:
            faults.append(f"{theme}: {results.generate_report()}")
    faults += [f"too small: {target}" for target in small_targets(page)]
    faults += [f"a browser may translate: {name}" for name in page.evaluate(TRANSLATABLE_NAMES)]
    faults += [f"a double tap confirms: {each}" for each in page.evaluate(HASTY_CONFIRMATIONS)]
    return faults + misfits(page)


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_translated_passes_axe_and_fits(device, tour, monkeypatch, tmp_path):
    """In the pseudo-language, whose words are longer than English ones."""
    add_language(monkeypatch, tmp_path, PSEUDO, pseudo)
    read_the_pseudo_language(monkeypatch)
    device.options["locale"], faults = PSEUDO, []
    for name, player in loaded_screens(tour, device):
        faults += [f"{name}: {fault}" for fault in faults_of(player.page)]
    assert not faults, "\n".join(faults)


def test_that_tour_notices_english(device):
    page = device().page
    page.goto("/")
    assert {"Skip to the content", "Site"} <= set(english_left(page))


def test_that_tour_notices_a_target_that_only_longer_words_make_wide_enough(device):
    page = device().page
    page.set_content(f"<button style='height: 44px; padding: 0'>{pseudo('Go on')}</button>")
    assert page.get_by_role("button").bounding_box()["width"] >= 44
    assert len(small_targets(page)) == 1
