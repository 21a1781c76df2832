"""From a text file's bytes to its text, and whether the organiser must check its letters."""

import re
from collections.abc import Callable
from itertools import combinations

import chardet

from balance.engine import Malformed

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_TRUSTED = (*_UNICODE, "cp949")
_CODE_PAGES = (
    "mac-roman",
    *(f"cp{n}" for n in (850, 874, 932, 950, *range(1250, 1259))),
    "gb18030",
)
_SURELY_WESTERN = re.compile(
    r"""
    (?! .* [^\0-~]{3} )     # Three in a row would be Cyrillic or Greek.
    (?! .* [aeiou]á\b )     # That would be ß, from DOS.
    ( [\0-~áäéíóöúüß]       # The neighbouring code pages have these at the same bytes.
    | ñ[aeiouáéíó]          # Polish has ń at this byte, but never before a vowel.
    | ç[aou] | oë | \b\w\u2019
    )*
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SIGN = re.compile(r"[^\0-~\w\u2019]|[¹²³¼½¾]")


def likely_encodings(data: bytes) -> list[str]:
    """Lists the best first. That is Western in doubt, since chardet reads Peña as Polish."""
    allowed, size = _TRUSTED + _CODE_PAGES, len(data) + 1
    found = chardet.detect_all(
        data, True, include_encodings=allowed, max_bytes=size, compat_names=False
    )
    if not (likely := [name for each in found if (name := each["encoding"])]):
        raise Malformed('This file is neither CSV nor a workbook: save it as .xlsx or "CSV UTF-8".')
    return sorted(likely, key=lambda name: name != "cp1252" and likely[0] not in _TRUSTED)


def decode(data: bytes, encoding: str) -> str:
    """A stray byte becomes U+FFFD, which matters only in a name."""
    try:
        return data.decode(encoding, errors="replace")
    except (LookupError, ValueError):
        raise Malformed(
            'There is no encoding "%(name)s": try one such as windows-1250.', name=encoding
        ) from None


def spellings(likely: list[str], names_in: Callable[[str], list[str]]) -> dict[str, str]:
    """For a few encodings, enough of their names to tell any two apart. Empty if one is sure."""
    if likely[0] in _UNICODE or all(_is_sure(name, likely[0]) for name in names_in(likely[0])):
        return {}
    readings: dict[tuple[str, ...], str] = {}
    for encoding in likely:
        readings.setdefault(tuple(reversed(names_in(encoding))), encoding)  # Headings come last.
    few = sorted(readings, key=lambda names: any(map(_SIGN.search, names)))[:6]
    pairs = (enumerate(zip(*pair, strict=False)) for pair in combinations(few, 2))
    places = sorted({next((n for n, (a, b) in pair if a != b), 0) for pair in pairs} or {0})
    return {readings[each]: ", ".join(each[n][:60] for n in places if each[n:]) for each in few}


def _is_sure(name: str, encoding: str) -> bool:
    if encoding == "cp949":  # Japanese comes out as rare syllables, which EUC-KR lacks.
        return name.encode("euc_kr", "replace") == name.encode("cp949", "replace")
    return name.isascii() or (encoding == "cp1252" and bool(_SURELY_WESTERN.fullmatch(name)))
