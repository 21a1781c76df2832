"""From a roster's bytes to its text, and the signs that a name's letters were misread."""

import codecs
import re
from typing import NamedTuple

import regex

from balance.engine import Malformed

SAVE_AS_UTF8 = 'save it from your spreadsheet as "CSV UTF-8"'

_OTHER_FORMATS = [
    (re.compile(signature, re.DOTALL), kind)
    for signature, kind in [
        (rb"PK\x03\x04.{26}mimetype", "an OpenDocument file (.ods)"),
        (rb"PK\x03\x04", "a workbook (.xlsx or .numbers) or a zip archive"),
        (rb"\xd0\xcf\x11\xe0", "an Excel workbook (.xls)"),
        (rb"%PDF-", "a PDF"),
        (rb"\{\\rtf", "a rich text document (.rtf)"),
        (rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype|html|table)", "a web page or XML"),
    ]
]
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # Before UTF-16's, which it starts with.
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
]
CONTROL_CODE = re.compile(r"[\x00-\x08\x0e-\x1b]")

# What a UTF-8 letter looks like once a program has read it as Windows-1252.
_TRAILING_BYTE = "[" + bytes(range(0x80, 0xC0)).decode("cp1252", "ignore") + r"\x80-\x9f]"
_DAMAGED = re.compile(
    rf"\ufffd|Ã{_TRAILING_BYTE}|[ÄÅ](?![ŠšŽž\xa0]){_TRAILING_BYTE}"
    rf"|(?:[ÎÏÐÑØÙ]{_TRAILING_BYTE}){{2}}|[á-ð]{_TRAILING_BYTE}{{2}}(?<![šž\xa0])"
)
# Nothing in a file says which code page it is in. These spellings are rare in Western names, and
# are what the other common code pages turn into when they are read as Windows-1252.
_VOWEL = "[aeiouyáéíóúý]"
_NOT_WESTERN = regex.compile(
    "|".join(
        [
            r"[^\x00-\x7fÀ-ÖØ-öø-ÿŠšŽžŒœ\xa0\xad\xb4·ª«»\u2018\u2019“”\u2013—]",  # Wa³êsa
            r"[À-ÿ]{4}|\b[À-ÿ]{2,}\b",  # Cyrillic, Greek, Hebrew and Arabic: Èâàí
            r"\p{Ll}[À-ÞŠŽŒ]\p{Ll}|\p{L}[ŠŽŒ]\p{Ll}|\p{Ll}[ŠŽŒ]",  # Mac: RenŽe
            r"\p{Ll}[\u2018\u2019\u2013—]\p{Ll}|\p{L}[\u2018“”\u2013—«»]\p{Ll}",  # Mac: Mu—oz
            r"\p{Ll}\u2018|ª\p{L}|[b-df-hj-np-tv-zB-DF-HJ-NP-TV-Z][šœ][b-df-hj-np-tv-z]",  # Bjšrn
            rf"(?i:è{_VOWEL}|{_VOWEL}è[kn]|[ií]è\b|ò[aeiouáík]|[ìù]\p{{L}})",  # Czech: Kuèera, Vìra
            r"(?i:ø[áí]|øe\p{L}{2}|[aeiou]ø)",  # Czech: Dvoøák
            r"(?i:iæ\b|ñ(?![aeiouáéíóú])|ê[bdgkp]|\bœ[lmnpw]|œ\b)",  # Petroviæ, Kamiñski
            r"(?i:õ(?!e)|szû|ûcs|ã(?![oes]|\b))",  # Hungarian and Romanian: Erdõs, Mãdãlina
            r"(?i:\Bþ(?![óöúr])|\bþ[ae]|ý[lmnkz]|[aou]ðan|\bý)",  # Turkish: Ayþe, Yýlmaz
            r"\?[\p{L}?]",  # A letter that the code page lacks is saved as a question mark.
        ]
    )
)


class DecodedText(NamedTuple):
    content: str
    guessed: bool
    """It is not Unicode, and was taken for Windows-1252."""

    def garbles(self, name: str) -> bool:
        """Whether a name from this text is unlikely to be the one that was typed."""
        return bool(_DAMAGED.search(name) or (self.guessed and _NOT_WESTERN.search(name)))


def decode(data: bytes) -> DecodedText:
    """Bytes that are no character become U+FFFD, which matters only if it is in a name."""
    for signature, kind in _OTHER_FORMATS:
        if signature.match(data):
            raise Malformed(f"This file is {kind}, not CSV: {SAVE_AS_UTF8}.")
    encoding = _unicode_encoding(data)
    content = data.decode(encoding or "cp1252", errors="replace")
    # Files that were joined have a mark each, and old programs pad the end.
    content = content.replace("\ufeff", "").rstrip("\x00\x1a")
    if _is_more_than_a_slip(len(CONTROL_CODE.findall(content)), len(content)):
        raise Malformed(f"This file holds binary data, not CSV text: {SAVE_AS_UTF8}.")
    return DecodedText(content, guessed=encoding is None)


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, half of each separator and line break is a zero.
    unpadded = data.rstrip(b"\0")
    even, odd = unpadded[::2].count(0), unpadded[1::2].count(0)
    if _is_more_than_a_slip(even + odd, len(unpadded)):
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return None
    return "utf-8"


def _is_more_than_a_slip(count: int, length: int) -> bool:
    return count > max(2, length // 100)
