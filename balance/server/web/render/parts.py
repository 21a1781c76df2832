"""Describes a part of a screen as a macro and its values, so that it can be rendered later."""

from collections.abc import Callable
from functools import cache
from typing import Any

from balance.server.web.render.html_cache import cached
from balance.server.web.render.languages import READERS_LANGUAGE, Language
from balance.server.web.render.templating import template

Part = tuple["Macros", str, dict[str, Any]]
"""A file of macros, the name of one, and the values for it. Equal parts give equal HTML."""


class Macros:
    """Makes parts from the macros of one template file.

    `Macros("room/shared.html").presence(connected=True)` is a part for the macro `presence`.
    Its values must be immutable, since the painter keeps them to compare with the next ones.
    """

    def __init__(self, file: str, *, cache_all: bool = False) -> None:
        self.file, self.cache_all = file, cache_all

    def __getattr__(self, name: str) -> Callable[..., Part]:
        if name.startswith("_"):
            raise AttributeError(name)

        def part(**values: Any) -> Part:
            return self, name, values

        setattr(self, name, part)  # Python then finds it without this method.
        return part


def render(part: Part) -> str:
    """Runs the part's macro, in the reader's language."""
    macros, name, values = part
    try:
        html = _find_macro(READERS_LANGUAGE.get(), macros, name)(**values)
    except Exception:
        # Raises it again, with the template's line numbers.
        template(macros.file).environment.handle_exception()
    return str.strip(html, " ")  # A region with nothing to show must match CSS's :empty.


@cache
def _find_macro(language: Language, macros: Macros, name: str) -> Callable[..., str]:
    with language.in_use():
        macro: Callable[..., str] = getattr(template(macros.file).module, name)
    return cached(macro) if macros.cache_all else macro
