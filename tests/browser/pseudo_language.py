"""Lets the tours, which go by English labels, find their way in the pseudo-language."""

import re

from playwright.sync_api import Locator, LocatorAssertions, Page

from tests.browser.night_tour import CROWD
from tests.browser.season_tour import NAMES
from tests.support.languages import ACCENTED

_WORDS_SHOWN = """() => {
    const shown = [document.title];
    const spoken = /^(aria-label|title|placeholder|alt|label|data-(title|text|confirm))$/;
    const read = (node) => {
        if (node.nodeType === Node.TEXT_NODE) shown.push(node.data);
        if (node.translate === false || node.matches?.("script, noscript, textarea")) return;
        for (const {name, value} of node.attributes ?? []) if (spoken.test(name)) shown.push(value);
        for (const side of node.matches ? ["::before", "::after"] : [])
            shown.push(...getComputedStyle(node, side).content.match(/".*?"/g) ?? []);
        (node.content?.childNodes ?? node.childNodes).forEach(read);
    };
    read(document.body);
    return shown;
}"""
_TYPED = "Sam Kim Lee Priya Late Lou Margaret Olsen René Rene Côté Cote Xavier Who Fee Total ana"
_NOT_ENGLISH = {
    *" ".join([*CROWD, *NAMES, _TYPED, "The Thursday Scales Winter Balance"]).split(),
    "x" * 40,
}


def english_left(page):
    """Texts with a word that has not been through a catalogue, and that no user typed."""
    return [
        text.strip()
        for text in page.evaluate(_WORDS_SHOWN)
        for words in [re.findall(r"\b(?=\w*[a-z])[A-Za-z]{2,}\b", re.sub(r"\S*://\S+", "", text))]
        if set(words) - _NOT_ENGLISH
    ]


def _in_either(wanted, exact, flags=re.IGNORECASE):
    if isinstance(wanted, str):
        pattern = r"\s+".join(map(re.escape, wanted.split()))
        wanted = re.compile(rf"^\s*{pattern}\s*$") if exact else re.compile(pattern, flags)

    def widened(part):
        return f"(?:{part[0]}|{ACCENTED[part[0]]}+)" if part[0] in ACCENTED else part[0]

    return re.compile(re.sub(r"\\.|\[.*?]|.", widened, wanted.pattern), wanted.flags)


def read_the_pseudo_language(monkeypatch):
    def by_text(find):
        return lambda self, text, exact=False, **rest: find(self, _in_either(text, exact), **rest)

    def by_text_in_its_case(check):
        return lambda self, text, **rest: check(self, _in_either(text, False, re.NOFLAG), **rest)

    def by_role(find):
        return lambda self, role, name=None, exact=False, **rest: find(
            self, role, name=name and _in_either(name, exact), **rest
        )

    for kind, method, wrap in [
        *((kind, "get_by_role", by_role) for kind in (Page, Locator)),
        *((kind, f"get_by_{by}", by_text) for kind in (Page, Locator) for by in ("text", "label")),
        (LocatorAssertions, "to_contain_text", by_text_in_its_case),
    ]:
        monkeypatch.setattr(kind, method, wrap(getattr(kind, method)))
