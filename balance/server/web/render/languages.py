"""The languages that pages come in: English, and one for each catalogue in `locales/`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.messages import Message
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

import balance
from balance.engine.messages import PLACEHOLDER, Translatable, fill

CATALOGUES = Path(balance.__file__).parent / "locales"

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_WISH = re.compile(
    r"(?P<tag>\*|[a-z]{1,8}(-[a-z0-9]{1,8}){0,8})"
    r"(\s*;\s*q\s*=\s*(?P<weight>0\.?|0?\.[0-9]+|1(\.0*)?))?"
)
_MOST_WISHES = 50


class Language:
    def __init__(self, catalogue: Path | None = None) -> None:
        self._catalogue = catalogue
        self.code = catalogue.stem.replace("_", "-") if catalogue else "en"
        self.locale = Locale.parse(catalogue.stem if catalogue else "en_GB")

    @property
    def name(self) -> str:
        """The language's name, in the language itself."""
        name = self.locale.display_name if self._catalogue else self.locale.language_name
        return re.sub("^.", lambda first: first[0].upper(), name or self.code)

    @cached_property
    def _categories(self) -> dict[int, list[str]]:
        """CLDR's plural categories, by how many forms a catalogue gives.

        It may leave out those that only fractions and millions need.
        """
        rule = self.locale.plural_form
        choices = {*rule.tags, "other"}, set(map(rule, range(200)))
        return {len(used): [each for each in _CATEGORIES if each in used] for used in choices}

    @cached_property
    def _translations(self) -> dict[tuple[str | None, str], tuple[str, ...]]:
        if self._catalogue is None:
            return {}
        with self._catalogue.open("rb") as file:
            usable = [each for each in read_po(file) if each.id and not self.fault_in(each)]
        return {(each.context, _forms(each.id)[0]): _forms(each.string) for each in usable}

    def load(self) -> None:
        """Reads the files that its first message would otherwise wait for."""
        _ = self._translations, self._categories

    def fault_in(self, entry: Message) -> str | None:
        """Says why an entry of the catalogue is left in English, if it is."""
        english, forms = _forms(entry.id), _forms(entry.string)
        if entry.fuzzy or not all(forms):
            return "It has no translation, or one that is marked fuzzy."
        if entry.pluralizable and len(forms) not in self._categories:
            return f"It needs the forms {', '.join(self._categories[min(self._categories)])}."
        if "\0" in "".join(forms):
            return "It holds a null character."
        # A form may spell out what its English does, as "One secret" does its count.
        named = [_names(each) for each in english]
        needed, offered = set.intersection(*named), set.union(*named)
        if _names(forms[-1]) != named[-1] or not all(needed <= _names(f) <= offered for f in forms):
            return "Its values differ from those of the English."
        return None

    def forms(self, english: tuple[str, ...], context: str | None = None) -> dict[str, str]:
        """Returns a message's forms by plural category. A missing category takes the last."""
        if translated := self._translations.get((context, english[0])):
            return dict(
                zip(self._categories.get(len(translated), ["other"]), translated, strict=True)
            )
        return dict(zip(("one", "other"), english, strict=False))

    def pattern(self, english: tuple[str, ...], number: int = 1, context: str | None = None) -> str:
        if (context, english[0]) not in self._translations:
            return english[0 if number == 1 else -1]
        forms = self.forms(english, context)
        return forms.get(self.locale.plural_form(number)) or [*forms.values()][-1]

    def translate(self, value: Any) -> Any:
        """Translates and fills in a `Translatable`. Anything else comes back as it is."""
        if type(value) is not Translatable:
            return value
        return fill(self.pattern(value.forms, value.number, value.context), value.values, self.show)

    def show(self, value: Any, grouped: bool = False) -> str:
        if type(value) is tuple:
            return self.listed(map(self.show, value))
        return format_decimal(value, locale=self.locale) if grouped else str(self.translate(value))

    def listed(self, items: Iterable[str], style: Any = "standard") -> str:
        return format_list(list(items), style, self.locale)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = READERS_LANGUAGE.set(self)
        try:
            yield
        finally:
            READERS_LANGUAGE.reset(token)


ENGLISH = Language()
LANGUAGES = {each.code: each for each in (ENGLISH, *map(Language, sorted(CATALOGUES.glob("*.po"))))}
READERS_LANGUAGE = ContextVar("language", default=ENGLISH)
"""Whatever is rendered comes out in this. It is set for each request, and each socket's frame."""


def translate(text: str) -> str:
    """Translates a message into the reader's language.

    It is for one that goes to a page by another way than a template, such as JSON.
    """
    translated: str = READERS_LANGUAGE.get().translate(text)
    return translated


def translate_into(code: str, text: str) -> str:
    """Translates a message for a reader who has no request under way."""
    translated: str = LANGUAGES.get(code, ENGLISH).translate(text)
    return translated


def negotiate(accept_language: str) -> Language:
    """Picks the language that the header likes best, or else English.

    `de-AT` will also take `de`, `*` takes any that is not named, and `q=0` rules one out.
    """
    weights = _weights(accept_language)
    offered = {
        code.lower(): language
        for code, language in LANGUAGES.items()
        if weights.get(code.lower()) != 0
    }
    named = {code for tag in weights for code in _with_shorter_tags(tag) if weights[tag]}
    unnamed = [code for code in offered if code not in named]
    for tag in sorted(filter(weights.get, weights), key=lambda tag: -weights[tag]):
        for code in unnamed if tag == "*" else _with_shorter_tags(tag):
            if code in offered:
                return offered[code]
    return ENGLISH


def _weights(accept_language: str) -> dict[str, float]:
    """Reads the header's weight for each tag, in its order. A malformed item is left out."""
    items = accept_language.lower().replace("_", "-").split(",", _MOST_WISHES)[:_MOST_WISHES]
    wishes = filter(None, (_WISH.fullmatch(item.strip()) for item in items))
    return {wish["tag"]: float(wish["weight"] or 1) for wish in wishes}


def _with_shorter_tags(tag: str) -> list[str]:
    """Lists a tag and its shorter forms: for `zh-hant-tw`, that and `zh-hant` and `zh`."""
    subtags = tag.split("-")
    return ["-".join(subtags[:length]) for length in range(len(subtags), 0, -1)]


def _forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _names(pattern: str) -> set[str]:
    return {found[0] for found in PLACEHOLDER.finditer(pattern) if found[1]}
