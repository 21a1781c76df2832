"""Messages that read as English, and keep what it takes to say them in another language."""

import re
from collections.abc import Callable, Mapping
from typing import Any

PLACEHOLDER = re.compile(r"%%|%\((\w+)\)([sd])")
"""`%(name)s` is a value as it is, and `%(name)d` a number with its thousands marked."""


class Translatable(str):
    """Make one with `gettext`, `ngettext` or `pgettext`. Joined to other text, it stays English."""

    context: str | None
    forms: tuple[str, ...]
    """The English, before it has its values: one form, or a singular and a plural."""
    number: int
    values: Mapping[str, Any]
    """Each is text, a number, another message, or a tuple of those to be listed with "and"."""


def gettext(message: str, /, **values: Any) -> Translatable:
    return _translatable(None, (message,), 1, values)


def ngettext(singular: str, plural: str, number: int, /, **values: Any) -> Translatable:
    return _translatable(None, (singular, plural), number, values)


def pgettext(context: str, message: str, /, **values: Any) -> Translatable:
    """For English that has several meanings, of which `context` names one."""
    return _translatable(context, (message,), 1, values)


def fill(pattern: str, values: Mapping[str, Any], show: Callable[[Any, bool], str]) -> str:
    """`show` is given each value, and whether it is a number to be grouped."""
    return PLACEHOLDER.sub(lambda at: show(values[at[1]], at[2] == "d") if at[1] else "%", pattern)


def _translatable(
    context: str | None, forms: tuple[str, ...], number: int, values: Mapping[str, Any]
) -> Translatable:
    made = Translatable(fill(forms[0 if number == 1 else -1], values, _in_english))
    made.context, made.forms, made.number, made.values = context, forms, number, values
    return made


def _in_english(value: Any, grouped: bool) -> str:
    if type(value) is tuple:
        *others, last = map(str, value)
        return f"{', '.join(others)} and {last}" if others else last
    return f"{value:,}" if grouped else str(value)
