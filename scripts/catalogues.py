"""Brings the catalogues in balance/locales up to date with the messages in the source.

`python -m scripts.catalogues` updates them all, and `python -m scripts.catalogues fr` adds French.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

import balance.server.web.app  # noqa: F401  (It defines every kind of refusal.)
from balance.engine import Refused
from balance.server.web.render.languages import CATALOGUES, Language

_METHODS = [
    ("engine/**.py", "python"),
    ("server/**.py", "python"),
    ("templates/**.html", "jinja2.ext:babel_extract"),
    ("static/**.js", "javascript"),
]
_OPTIONS: dict[str, dict[str, Any]] = {
    "templates/**.html": {"trimmed": "yes", "newstyle_gettext": "yes", "silent": "no"},
    "static/**.js": {"jsx": False, "parse_template_string": True},
}


def kinds_of(refusal: type[Refused] = Refused) -> Iterator[str]:
    yield refusal.__name__
    for kind in refusal.__subclasses__():
        yield from kinds_of(kind)


def extract() -> Catalog:
    messages = Catalog()
    keywords = {**DEFAULT_KEYWORDS, **dict.fromkeys(kinds_of())}
    found = extract_from_dir(
        CATALOGUES.parent, _METHODS, _OPTIONS, keywords, ["Translators:"], strip_comment_tags=True
    )
    for file, line, message, comments, context in found:
        messages.add(message, locations=[(file, line)], auto_comments=comments, context=context)
    return messages


def update(path: Path, messages: Catalog) -> None:
    catalogue = Catalog(path.stem, project="Balance", header_comment="# See docs/languages.md.")
    catalogue.fuzzy = False
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)


def main(codes: list[str]) -> None:
    messages = extract()
    for path in [CATALOGUES / f"{code}.po" for code in codes] or sorted(CATALOGUES.glob("*.po")):
        language = Language(path)
        update(path, messages)
        with path.open("rb") as file:
            faults = [(e.id, why) for e in read_po(file) if e.id and (why := language.fault_in(e))]
        print(f"{path.name}: {len(faults)} of {len(messages)} messages need work")
        for message, why in faults[:20]:
            print(f"  {message!r}: {why}")


if __name__ == "__main__":
    main(sys.argv[1:])
