"""Whether a screen fits: on a laptop, and on a phone that is small, sideways or has large text."""

from tests.browser.player import LAPTOP, PHONE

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
WIDTH = "() => document.documentElement.scrollWidth"
CUT_SHORT = """() => [...document
    .querySelectorAll(".button, .slide, .table :is(h1, h1 *, .name):not(bdi)")]
    .filter(e => e.checkVisibility() && e.clientWidth > 1 && !e.closest(".scroller"))
    .filter(e => e.scrollWidth > e.clientWidth + 1 || e.getBoundingClientRect().right > innerWidth)
    .map(e => e.outerHTML)"""
MOVE_BELOW_THE_FOLD = """() => [...document.querySelectorAll(".keypad, #confirm, #pass, #uncover")]
    .filter(e => e.checkVisibility() && !document.querySelector(".coach"))
    .filter(e => e.getBoundingClientRect().bottom + scrollY > innerHeight)
    .map(e => e.outerHTML)"""
BROKEN_NAMES = """() => [...document
    .querySelectorAll(".table bdi.name, .table :is(h1, .button, .slide, .score) bdi")]
    .filter(e => e.checkVisibility())
    .filter(e => [...e.textContent.matchAll(/\\w+/g)].some(({0: word, index}) => {
        const range = new Range();
        range.setStart(e.firstChild, index);
        range.setEnd(e.firstChild, index + word.length);
        return new Set([...range.getClientRects()].map(line => line.top)).size > 1;
    }))
    .map(e => e.outerHTML)"""
BANNER_ON_THE_TABLE = """() => {
    const banner = document.querySelector("#problem"), table = document.querySelector(".table");
    if (!banner || !table) return false;
    scrollTo(0, 0);
    document.querySelector(".pinned")?.classList.remove("pinned");
    return [1, 4].some(sentences => {
        banner.append("A refusal that runs to several lines. ".repeat(sentences));
        const covered = banner.getBoundingClientRect().bottom > table.getBoundingClientRect().top;
        banner.lastChild.remove();
        return covered;
    });
}"""
SMALL, SIDEWAYS = {"width": 320, "height": 568}, {"width": 640, "height": 360}


def misfits(page):
    """It leaves the page at a phone's size."""
    settings, found = page.context.new_cdp_session(page), []
    for size, text in ((LAPTOP, 16), (SMALL, 16), (SIDEWAYS, 16), (PHONE, 32), (PHONE, 16)):
        page.set_viewport_size(size)
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        width = max(page.evaluate(WIDTH), page.evaluate(WITH_WIDEST_NAMES % WIDTH))
        faults = {"too wide": width > size["width"] and width}
        if size != LAPTOP:
            faults["cut short"] = page.evaluate(CUT_SHORT)
            faults["a name breaks in mid-word"] = page.evaluate(WITH_WIDEST_NAMES % BROKEN_NAMES)
            faults["a banner covers the table"] = page.evaluate(BANNER_ON_THE_TABLE)
        if size in (LAPTOP, PHONE) and text == 16:
            faults["off the screen"] = page.evaluate(OFF_SCREEN)
        if size in (SIDEWAYS, PHONE) and text == 16:
            faults["below the fold"] = page.evaluate(WITH_WIDEST_NAMES % MOVE_BELOW_THE_FOLD)
        where = f"{size['width']} x {size['height']}, {text} px text"
        found += [f"{where}: {fault}: {what}" for fault, what in faults.items() if what]
    return found
