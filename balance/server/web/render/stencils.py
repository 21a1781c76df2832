"""Parts of screens, described by plain values so that only what changed has to be rendered.

Running Jinja for every push would cost as much as the rest of a move. So a macro runs once for each
*shape*, the named values that it may branch on, and leaves blanks for its *text*: names, digits and
counts. That stencil is kept for each language, and later renders only fill it in.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, lru_cache
from html import escape
from inspect import signature
from types import SimpleNamespace
from typing import Any, NewType, NoReturn, TypeVar, cast

from jinja2 import TemplateRuntimeError
from jinja2.runtime import Macro
from markupsafe import Markup

from balance.engine.messages import Translatable
from balance.server.web.render.languages import ENGLISH, READERS_LANGUAGE, Language, translate
from balance.server.web.render.templating import template

Shapes = TypeVar("Shapes")

Text = NewType("Text", dict[str, str])
"""What fills the blanks, safe to put in HTML. Make it with `text`."""

Part = tuple[Callable[..., list[str]], Mapping[str, Hashable], Text]
"""What makes the stencil, its shape and its text. Equal parts give equal HTML."""


def text(base: Text | None = None, /, **values: str | int) -> Text:
    filled = base.copy() if base else {}
    for name, value in values.items():
        if type(value) is int or type(value) is Markup:
            filled[name] = str(value)
        else:
            filled[name] = escape(translate(value) if type(value) is Translatable else str(value))
    return Text(filled)


NO_TEXT = text()


def numbered(prefix: str, values: Iterable[int | str]) -> Text:
    """For blanks like `t["name_" ~ seat]`."""
    return text(**{f"{prefix}_{index}": value for index, value in enumerate(values)})


def stencils(
    shapes: Callable[..., Shapes],
    folder: str,
    *files: str,
    holds_names: bool = False,
    **constants: object,
) -> Shapes:
    """Turns each method of the protocol `shapes` into a function that makes a `Part`.

    One of the template files must have a macro with the method's name and parameters. A macro with
    blanks takes them first, as `t`. Where a shape `holds_names`, few stencils are worth keeping.
    """

    @cache
    def macros_in(language: Language) -> dict[str, Macro]:
        with language.in_use():
            modules = [template(f"{folder}/{file}.html").make_module(constants) for file in files]
        return {name: macro for each in reversed(modules) for name, macro in vars(each).items()}

    macros = macros_in(ENGLISH)
    declared = {name: method for name, method in vars(shapes).items() if name[0] != "_"}
    for name, method in declared.items():
        if ("self", *macros[name].arguments) != tuple(signature(method).parameters):
            raise TypeError(f"The macro {name} does not take what {shapes.__name__} declares.")
    return cast(
        Shapes, SimpleNamespace(**{name: _maker(macros_in, name, holds_names) for name in declared})
    )


def render(part: Part) -> str:
    stencil, shape, filling = part
    pieces = stencil(READERS_LANGUAGE.get(), **shape).copy()
    pieces[1::2] = map(filling.__getitem__, pieces[1::2])
    return "".join(pieces)


def _maker(
    macros_in: Callable[[Language], dict[str, Macro]], name: str, holds_names: bool
) -> Callable[..., Part]:
    blanks = [_Blanks()] if "t" in macros_in(ENGLISH)[name].arguments else []

    @lru_cache(64 if holds_names else 4096)
    def stencil(language: Language, /, **shape: Any) -> list[str]:
        """HTML and the names of blanks, alternately."""
        # Not `split`, which would also take a translation's no-break spaces.
        html = re.sub(r"[ \n]+", " ", macros_in(language)[name](*blanks, **shape)).strip(" ")
        if language is ENGLISH and not holds_names:  # ASCII is the quickest to encode.
            html = html.encode("ascii", "xmlcharrefreplace").decode()
        return html.split("\0")

    return lambda t=NO_TEXT, **shape: (stencil, shape, t)


class _Blank:
    """It can only be printed. Its text is not known yet, so any other use would be wrong."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __html__(self) -> str:
        return f"\0{self._name}\0"

    def _refuse(self, *_: object) -> NoReturn:
        raise TemplateRuntimeError(f"The blank {self._name} can only be printed. Use the shape.")

    # The other operators raise by themselves. Jinja's `int` and `float` would hide a TypeError.
    __bool__ = __eq__ = __repr__ = __int__ = __float__ = _refuse
    __class__ = property(_refuse)  # For tests like `is number`.


class _Blanks:
    def __getitem__(self, name: str) -> _Blank:
        return _Blank(name)
