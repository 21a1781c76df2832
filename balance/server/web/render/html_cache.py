"""The one cache of rendered HTML. It is keyed by a macro and the values that it was called with."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import wraps
from operator import is_
from typing import Any

from balance.engine.messages import Translatable
from balance.server.web.render.languages import translate

MOST_CHARACTERS = 16_000_000
CHARACTERS_FOR_A_KEY = 400
"""What an entry is charged beyond its HTML, so that short ones are bounded too."""

_Values = tuple[Any, ...]


class _Entries(OrderedDict[_Values, tuple[_Values, str]]):
    """Holds the values and the HTML for each key, and drops the oldest when it is full."""

    characters = 0

    def add(self, key: _Values, values: _Values, html: str) -> None:
        if replaced := self.pop(key, None):
            self.characters -= CHARACTERS_FOR_A_KEY + len(replaced[1])
        self[key] = values, html
        self.characters += CHARACTERS_FOR_A_KEY + len(html)
        while self.characters > MOST_CHARACTERS:
            _, (_, dropped) = self.popitem(last=False)
            self.characters -= CHARACTERS_FOR_A_KEY + len(dropped)


_ENTRIES = _Entries()


def cached(macro: Callable[..., str]) -> Callable[..., str]:
    """Wraps a macro so that it runs once for each set of values, which must be hashable.

    A template says `{% set scale = cached(scale) %}` below the macro. Each language has macros of
    its own, so no entry crosses languages.
    """

    @wraps(macro, assigned=(), updated=())
    def call(*values: Any, **named: Any) -> str:
        if named:
            values = (*values, *named.values())
        key = (macro, values, *named)
        entry = _ENTRIES.get(key)
        if entry and (all(map(is_, entry[0], values)) or _print_alike(entry[0], values)):
            return entry[1]
        html = macro(*values[: len(values) - len(named)], **named)
        _ENTRIES.add(key, values, html)
        return html

    return call


def _print_alike(one: Any, other: Any) -> bool:
    """Tells whether two equal values also print the same, all the way down.

    1 equals True, and a message or a piece of HTML equals the plain string with its letters.
    """
    kind = type(one)
    if kind is not type(other):
        return False
    if one is other or kind is str or kind is int:
        return True
    if isinstance(one, tuple):
        return all(map(is_, one, other)) or all(map(_print_alike, one, other))
    if kind is Translatable:
        return translate(one) == translate(other)
    if is_dataclass(one):
        names = [field.name for field in fields(one)]
        return all(_print_alike(getattr(one, name), getattr(other, name)) for name in names)
    return repr(one) == repr(other)
