"""From a text file's bytes to its text, and whether the organiser must check its letters."""

import re
from itertools import combinations

import chardet

from balance.engine import Malformed

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_EXPECTED = (*_UNICODE, "cp1252", "cp949")
_OFFERED = ("mac-roman", "cp850", "cp874", "cp932", "gb18030", "cp950")
_ENCODINGS = {*_EXPECTED, *_OFFERED, *(f"cp{number}" for number in range(1250, 1258))}
# What no neighbouring code page would give. Polish ń has the byte of ñ, but no vowel after it.
_PLAINLY_WESTERN = re.compile(r"(?i)(?!.*[^\0-~]{3})([\0-~áäçéëíóöúüß]|ñ[aeiouáéíó]|(?<=\b\w)’)*")


def likely_encodings(data: bytes) -> list[str]:
    """The one to read with comes first. On a short list, chardet often puts Polish for Spanish."""
    found = chardet.detect_all(
        data, True, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, compat_names=False
    )
    if not (likely := [name for each in found if (name := each["encoding"])]):
        raise Malformed('This file is neither CSV nor a workbook: save it as .xlsx or "CSV UTF-8".')
    return sorted(likely, key=lambda name: name != "cp1252" and likely[0] not in _EXPECTED)


def decode(data: bytes, encoding: str) -> str:
    """A stray byte becomes U+FFFD, which matters only in a name."""
    try:
        return data.decode(encoding, errors="replace")
    except (LookupError, ValueError):
        raise Malformed(
            'There is no encoding "%(name)s": try one such as windows-1250.', name=encoding
        ) from None


def is_sure(encoding: str, names: list[str]) -> bool:
    is_plain = _PLAINLY_WESTERN.fullmatch if encoding == "cp1252" else str.isascii
    return encoding in (*_UNICODE, "cp949") or all(map(is_plain, names))


def samples(readings: dict[str, list[str]]) -> dict[str, str]:
    """For a few encodings, enough of their names to tell any two apart."""
    distinct: dict[tuple[str, ...], str] = {}
    for encoding, names in readings.items():
        distinct.setdefault(tuple(names), encoding)
    few = sorted(
        distinct, key=lambda names: bool(re.search(r"[^\0-~\w’]|[¹²³¼½¾]", "".join(names)))
    )[:5]
    pairs = (enumerate(zip(*pair, strict=False)) for pair in combinations(few, 2))
    places = sorted({next((n for n, (a, b) in pair if a != b), 0) for pair in pairs} or {0})
    return {distinct[each]: ", ".join(each[n][:60] for n in places if each[n:]) for each in few}
