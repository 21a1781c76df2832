"""Finds a roster's header among titles and notes, and the columns that hold the names."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from balance.engine import Malformed
from balance.server.club.roster.rows import Row, split_rows

ROWS_SEARCHED = 100
_LONGEST_HEADING = 60
_MOST_NOTES = 5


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


class RosterHeader(NamedTuple):
    row: Row
    keys: list[str]
    """One for each column."""
    headings: list[str]
    """The keys that are not blank."""

    @staticmethod
    def of(row: Row) -> "RosterHeader | None":
        """The row as a header, if one of its cells could head a column of names."""
        keys = list(map(_key, row.cells))
        return (
            None if _NAMING.isdisjoint(keys) else RosterHeader(row, keys, list(filter(None, keys)))
        )

    def is_certain(self) -> bool:
        """One known heading may be a title or somebody's name. Two are neither."""
        return len(_KNOWN.intersection(self.keys)) > 1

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


def find_header(text: str, delimiters: str) -> tuple[RosterHeader, str] | None:
    """The likeliest header, and the delimiter that shows it."""
    found = [
        _Candidate(header, delimiter, place)
        for delimiter in delimiters
        for place, row in enumerate(split_rows(text, delimiter, ROWS_SEARCHED))
        if (header := RosterHeader.of(row))
    ]
    best = max(found, key=lambda candidate: candidate.rank(found), default=None)
    return (best.header, best.delimiter) if best else None


class _Candidate:
    """A row that may be the header, or else a title or a note such as `Name: The Owls`."""

    def __init__(self, header: RosterHeader, delimiter: str, place: int) -> None:
        self.header, self.delimiter, self.place = header, delimiter, place
        column = header.name_columns()[0]
        self.other_headings = set(header.headings) - _NAMING
        self.width = len(header.row.filled())
        self.certain = header.is_certain()
        self.says_name = header.keys[column] in _FULL + _PLAIN
        self.is_title = header.keys[column] in _TITLES
        self.is_label = header.row.cell(column).endswith(":")

    def rank(self, everyone: list["_Candidate"]) -> tuple[int, ...]:
        """Of convincing rows the first wins, and of the others the least like a title."""
        size = self.width, len(self.header.row.cells)
        plausible = not (self.is_title or self.is_label) and (self.says_name or self.width > 1)
        if self.certain or (plausible and not any(map(self._introduces, everyone))):
            return 1, -self.header.row.number, *size
        return 0, not self.is_title, not self.is_label, self.says_name, *size

    def _introduces(self, other: "_Candidate") -> bool:
        """Whether this reads as a note above the other, and not as an earlier table's header."""
        distance = other.place - self.place
        is_in_notes = 1 < self.width <= other.width and 0 < distance <= _MOST_NOTES
        return (
            (distance == 1 or is_in_notes)
            and (other.certain or other.says_name)
            and self.other_headings.isdisjoint(other.other_headings)
        )
