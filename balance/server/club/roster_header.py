"""Finds a roster's header among titles and notes, and the columns that hold the names."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, zip_longest
from typing import NamedTuple

from balance.engine import Malformed
from balance.server.club.roster_rows import Row, split_rows

ROWS_SEARCHED = 100
_LONGEST_HEADING = 60


@lru_cache(maxsize=4096)
def _key(heading: str) -> str:
    """Equal for headings that differ only in case, accents, spacing and punctuation."""
    if len(heading := heading.strip()) > _LONGEST_HEADING:
        return ""
    plain = unicodedata.normalize("NFKD", heading).casefold()
    plain = re.sub(r"(?<=name)\s*[(\[](?!(?:first|last)[)\]]).*", "", plain)  # Name (required)
    return re.sub(r"[^\w#]|_", "", plain)


def _keys(headings: str) -> list[str]:
    return [_key(heading) for heading in headings.split(",")]


# Where a header has several of one list, the earliest in the list is used.
_FULL = _keys(
    "full name, player name, player's name, member name, member's name, name of player,"
    "name of member, participant name, student name, your name, first and last name,"
    "name and surname, nom complet, nombre completo, nome completo, imię i nazwisko, фио"
)
_PLAIN = _keys("name, nom, nombre, nome, naam, namn, navn, nimi, jméno, név, имя, 名前, 氏名, 姓名")
_FIRST = _keys(
    "first name, first names, given name, given names, forename, forenames, first, name first,"
    "fname, Vorname, prénom, voornaam, förnamn, fornavn, etunimi, imię"
)
_LAST = _keys(
    "last name, surname, family name, last, name last, lname, second name, Nachname, Familienname,"
    "nom de famille, apellido, apellidos, cognome, sobrenome, achternaam, efternamn, etternavn,"
    "efternavn, sukunimi, nazwisko, příjmení, фамилия"
)
_NICKNAMES = _keys("display name, preferred name, nickname, screen name, username")
_ROLES = _keys(
    "player, member, participant, person, student, entrant, attendee, Spieler, Mitglied, joueur,"
    "membre, jugador"
)
_TITLES = _keys("names, player names, member names, players, members, participants, people")
_OTHERS = _keys(
    "email, email address, phone, mobile, telephone, status, rating, joined, id, no, #, number,"
    "member no, member id, team, team name, age, notes, paid, address, city"
)
_NAMING = frozenset(_FULL + _PLAIN + _FIRST + _LAST + _NICKNAMES + _ROLES + _TITLES)
_KNOWN = _NAMING | frozenset(_OTHERS)


class Header(NamedTuple):
    row: Row
    keys: list[str]

    @staticmethod
    def of(row: Row) -> "Header | None":
        """The row as a header, if one of its cells could head a column of names."""
        keys = list(map(_key, row.cells))
        return None if _NAMING.isdisjoint(keys) else Header(row, keys)

    def is_certain(self) -> bool:
        """One known heading may be a title or somebody's name. Two are neither."""
        return len(_KNOWN.intersection(self.keys)) > 1

    def repeats(self, other: "Header") -> bool:
        return list(filter(None, self.keys)) == list(filter(None, other.keys))

    def name_columns(self) -> list[int]:
        """One column, or those of the first name and the last."""
        full, plain, first, last = map(self._column, (_FULL, _PLAIN, _FIRST, _LAST))
        if full:
            return full
        if plain:  # Beside one half of a name, "Name" is the other half.
            return plain if first and last else first + plain + last
        if first and last:
            return first + last
        return first or self._column(_NICKNAMES + _ROLES + _TITLES) or last

    def _column(self, wanted: Iterable[str]) -> list[int]:
        for key in wanted:
            if key in self.keys:
                return [self.keys.index(key)]
        return []

    def refuse_twin_columns(self) -> None:
        for column in self.name_columns():
            if self.keys.count(self.keys[column]) > 1:
                raise Malformed(
                    f'Row {self.row.number} has more than one "{self.row.cell(column)}" column: '
                    "put all the members in one, and delete or rename the rest."
                )


def find_header(text: str, delimiters: str) -> tuple[Header, str] | None:
    """The likeliest header, and the delimiter that shows it."""
    found = [
        (best, delimiter)
        for delimiter in delimiters
        if (best := _best_header(list(islice(split_rows(text, delimiter), ROWS_SEARCHED))))
    ]
    if not found:
        return None
    (_, header), delimiter = max(found, key=lambda each: each[0][0])
    return header, delimiter


def _best_header(rows: list[Row]) -> tuple[tuple[int, ...], Header] | None:
    headers = [Header.of(row) for row in rows]
    ranked = [
        (_rank(header, above_another=following is not None and following.is_certain()), header)
        for header, following in zip_longest(headers, headers[1:])
        if header
    ]
    return max(ranked, key=lambda each: each[0], default=None)


def _rank(header: Header, *, above_another: bool) -> tuple[int, ...]:
    """Of rows that are surely headers the first wins, and of others the least like a title."""
    row, column = header.row, header.name_columns()[0]
    key, width = header.keys[column], len(row.filled())
    is_label = row.cell(column).endswith(":")
    says_name = key in _FULL or key in _PLAIN
    if header.is_certain() or (says_name and width == 1 and not is_label and not above_another):
        return 1, -row.number, width, len(row.cells)
    return 0, key not in _TITLES, not is_label, says_name, width, len(row.cells)
