"""The words of headings, totals and notes. To read another language's lists, add its own."""

import re
import unicodedata
from functools import lru_cache

# Where a header has several of one kind, the earliest here is used.
_WORDS = {
    "full": "full name, player name, member name, your name, first and last name, name and surname,"
    "nom complet, nombre completo, nombre y apellidos, nome completo, imię i nazwisko, фио, 성명",
    "name": "name, nom, nombre, nome, naam, namn, navn, nimi, jméno, név, имя, 名前, 氏名, 姓名,"
    "이름",
    "first": "first name, first names, given name, given names, forename, forenames, first,"
    "name first, fname, Vorname, prénom, voornaam, förnamn, fornavn, etunimi, imię",
    "last": "last name, surname, family name, last, name last, lname, second name, Nachname,"
    "Familienname, nom de famille, apellido, apellidos, cognome, sobrenome, achternaam, efternamn,"
    "etternavn, efternavn, sukunimi, nazwisko, příjmení, фамилия, 성",
    "nickname": "display name, preferred name, nickname, screen name, username",
    # Each of these may also be what a row says about a member.
    "role": "player, member, participant, person, student, entrant, attendee, Spieler, Mitglied,"
    "Teilnehmer, joueur, membre, jugador, socio, 회원",
    "title": "names, player names, member names, players, members, participants, people, attendees",
    # Other columns' headings, which tell a header from a title.
    "other": "email, email address, phone, mobile, telephone, status, rating, joined, id, no, #,"
    "number, rank, team, team name, club, age, notes, paid, fee, subs, address, city,"
    "membership, member no, member id, date, timestamp, board, score, points, wins, 번호, 연락처",
    # A column that holds one of these says something about the members.
    "value": "junior, senior, adult, guest, committee, life member, yes, true, false",
}
_PEOPLE = r"(members?|players?|people|rows?|records?|entries|names)"
_TOTAL = re.compile(
    r"(?i)((grand |sub-? ?)?totals?|gesamt|summe|totaal|totale|합계|number of|(sum|count)(?=:))"
    rf"( count| number| of)*( {_PEOPLE})?[\W\d]*({_PEOPLE}\W*)?|\(?\d+ {_PEOPLE}(( in)? total)?\W*"
)
_NOTE = re.compile(
    r"(?i)((report )?(exported|generated|printed|created|downloaded)|(last )?updated|as of)\b.+"
    r"|page \d.*|end of \w+|(source|notes?):.*|([#*©]|//) .*|```\w*|[-=]{3,}"
)


def is_total_or_note(cells: list[str], has_name: bool) -> bool:
    label, *rest = (cell[:500] for cell in cells)
    if _TOTAL.fullmatch(label):
        return not has_name or all(_TOTAL.match(c) or not any(map(str.isalpha, c)) for c in rest)
    return bool(_NOTE.fullmatch(label)) and not any(cell.strip("-=") for cell in rest)


def heading_key(heading: str) -> str:
    """Equal for headings that differ only in case, accents, spacing and punctuation."""
    return re.sub(r"[^\w#]|_", "", unicodedata.normalize("NFKD", heading[:200]).casefold())


_MEANINGS = {
    heading_key(word): (kind, rank)
    for kind, words in _WORDS.items()
    for rank, word in enumerate(words.split(","))
}
_ROLE = "|".join(key for key, (kind, _) in _MEANINGS.items() if kind == "role")
# "What is your name?", "Attendee first name" and "Name of player".
_PHRASE = re.compile(rf"(?:whatis|whats|your|(?:{_ROLE})s?)*({'|'.join(_MEANINGS)})(of({_ROLE}))?")
_REMARK = re.compile(r"(?is)(?<=name)\s*[(\[](?!(?:first|last)[)\]]).*")


@lru_cache(maxsize=4096)
def meaning(heading: str) -> tuple[str, int]:
    """Its kind, which is blank if it is unknown, and its rank within that kind."""
    key = heading_key(_REMARK.sub("", heading[:200]))
    if key not in _MEANINGS and (phrase := _PHRASE.fullmatch(key)):
        key = "yourname" if phrase[1] == "name" else phrase[1]
    return _MEANINGS.get(key, ("", 0))


def kind_of(heading: str) -> str:
    return meaning(heading)[0]
