"""Takes a name from each row, and says what is wrong with those that cannot be used."""

import re
from unicodedata import normalize

from balance.engine import Malformed
from balance.engine.messages import gettext
from balance.server.club.roster.sheet import Row
from balance.server.club.spreadsheet import ERROR_VALUE, unguarded
from balance.server.identity.names import MAX_CHARACTERS, appearance, clean_name
from balance.server.store.given_names import FORMER_MEMBER

# A byte that was no letter, a control code, or UTF-8 that some program read as Windows-1252.
_DAMAGED = re.compile(r"[\ufffd\0-\x08\x0e-\x1b]|Ã[\x80-\xbf]|\?[a-z]")
_LIST_MARK = re.compile(r"^(\(?\d{1,4}(\.?[.):-]| -| )\s*(?=[^\W\d])|[-*•\u2013]\s+)")


def written_names(rows: list[Row], columns: list[int]) -> list[str]:
    """Each row's cells joined, without the numbers of a numbered list."""
    names = []
    for row in rows:
        name = normalize("NFC", " ".join(unguarded(row.cell(column)) for column in columns))
        is_korean = len(columns) > 1 and re.fullmatch("[가-힣 ]*", name)  # Written as one word.
        names.append(("" if is_korean else " ").join(name.split()))
    is_numbered = 2 * sum(bool(_LIST_MARK.match(name)) for name in names) >= len(names)
    return [_LIST_MARK.sub("", name) for name in names] if is_numbered else names


def check_name(written: str) -> tuple[str, str]:
    """The name, and its problem if it has one."""
    if re.search(r"[^\s@]@[^\s@]+\.\w", written):
        return written, gettext("An e-mail address cannot be a name, since everyone would see it.")
    if _DAMAGED.search(written):
        return written, gettext("Some letters are damaged: check the encoding, or type the name.")
    if any(map(ERROR_VALUE.fullmatch, written.split())):
        return written, gettext("A spreadsheet's formula has left an error in place of a name.")
    try:
        name = clean_name(written)
    except Malformed:
        if len(written) <= MAX_CHARACTERS:
            return "", gettext("The name is missing.")
        return written, gettext(
            "The name has more than %(most)s characters: shorten it.", most=MAX_CHARACTERS
        )
    if appearance(name) == appearance(FORMER_MEMBER):
        return name, gettext("That name is kept for erased members: change it.")
    return name, ""
