"""Catalogues made for a test, among them a pseudo-language."""

import re
from functools import cache
from itertools import cycle, islice
from math import ceil
from string import ascii_lowercase

from babel.messages import Catalog
from babel.messages.pofile import write_po

from balance.engine.messages import PLACEHOLDER
from balance.server.web.render.languages import LANGUAGES, Language
from scripts.catalogues import extract

PSEUDO = "ru"
"""It has three plural forms, and nothing that CLDR writes for it can pass for English."""
_ACCENTS = dict(zip(ascii_lowercase, "áḃćḋéḟğĥíĵķļṁñóṗɋŕšţúṽŵẋýž", strict=True))
ACCENTED = _ACCENTS | {plain.upper(): marked.upper() for plain, marked in _ACCENTS.items()}

source_messages = cache(extract)


def add_language(monkeypatch, folder, code, translate):
    """`translate` is given each English form, and may return None to leave it out."""
    catalogue = Catalog(code)
    for message in filter(lambda each: each.id, source_messages()):
        if message.pluralizable:
            forms = [*message.id[: catalogue.num_plurals - 1], *[message.id[1]] * 6]
            string = tuple(translate(form) or "" for form in forms[: catalogue.num_plurals])
        else:
            string = translate(message.id)
        catalogue.add(message.id, string, context=message.context)
    return _install(monkeypatch, folder, code, catalogue)


def add_german(monkeypatch, folder, words):
    """German with only these words, by English or by (context, English). It extracts nothing."""
    catalogue = Catalog("de")
    for key, german in words.items():
        context, english = key if isinstance(key, tuple) else (None, key)
        catalogue.add(english, german, context=context)
    return _install(monkeypatch, folder, "de", catalogue)


def _install(monkeypatch, folder, code, catalogue):
    with (path := folder / f"{code}.po").open("wb") as file:
        write_po(file, catalogue)
    language = Language(path)
    monkeypatch.setitem(LANGUAGES, language.code, language)
    return language


def pseudo(english):
    """Every letter is accented, and vowels are repeated until it is 40% longer."""
    pieces = [found[0] for found in re.finditer(f"{PLACEHOLDER.pattern}|.", english, re.DOTALL)]
    letters = [at for at, piece in enumerate(pieces) if piece in ACCENTED]
    vowels = [at for at in letters if pieces[at] in "aeiou"]
    longer = [ACCENTED.get(piece, piece) for piece in pieces]
    for at in islice(cycle(vowels or letters), ceil(0.4 * sum(len(p) == 1 for p in pieces))):
        longer[at] += longer[at][0]
    return "".join(longer)
