"""The one cache of rendered HTML. It is keyed by a macro and the values that it was called with."""

from collections import deque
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

_NAMES_FOLLOW = object()
"""Separates a key's values from the names of those that were given by name."""

_Values = tuple[Any, ...]
_Entries = dict[_Values, tuple[_Values, str]]
"""One macro's values and HTML, for each key."""


class _Budget:
    """Adds the entries of all macros, and drops the oldest when together they are too large."""

    def __init__(self) -> None:
        self._added: deque[tuple[_Entries, _Values, int]] = deque()
        self._characters = 0

    def add(self, entries: _Entries, key: _Values, values: _Values, html: str) -> None:
        entries[key] = values, html
        size = CHARACTERS_FOR_A_KEY + len(html)
        self._added.append((entries, key, size))
        self._characters += size
        while self._characters > MOST_CHARACTERS:
            entries, key, size = self._added.popleft()
            entries.pop(key, None)
            self._characters -= size


_BUDGET = _Budget()


def cached(macro: Callable[..., str]) -> Callable[..., str]:
    """Wraps a macro so that it runs once for each set of values, which must be hashable.

    A template says `{% set scale = cached(scale) %}` below the macro. Each language has macros of
    its own, so no entry crosses languages.
    """
    entries: _Entries = {}

    @wraps(macro, assigned=(), updated=())
    def call(*values: Any, **named: Any) -> str:
        key = values
        if named:
            values = (*values, *named.values())
            key = (*values, _NAMES_FOLLOW, *named)
        entry = entries.get(key)
        if entry and (all(map(is_, entry[0], values)) or _print_alike(entry[0], values)):
            return entry[1]
        html = macro(*values[: len(values) - len(named)], **named)
        _BUDGET.add(entries, key, values, html)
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
