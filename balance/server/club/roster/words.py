"""The commonest headings. One that is missing here costs a question."""

import re
import unicodedata
from functools import lru_cache

_WORDS = {
    "whole": "full name, first and last name, nombre completo, nombre y apellidos, Name Vorname,"
    "nombre y apellido, apellidos y nombre, apellidos nombre, vollständiger Name, Vorname Name,"
    "Vor- und Nachname, Nachname Vorname, names, Namen, 성명, 성함, 회원명, 선수명",
    "person": "player, member, participant, student, attendee, players, members, Spieler,"
    "Mitglied, Mitglieder, Teilnehmer, jugador, socio, alumno, 회원, 선수, 참가자",
    # Beside one half of a name, this is the other half.
    "name": "name, nombre, nombres, nom, nome, naam, namn, navn, 이름",
    "first": "first name, given name, forename, first, Vorname, Vornamen, Rufname, prénom",
    "last": "last name, surname, family name, last, Nachname, Familienname, apellido, apellidos",
    "other": "email, phone, status, id, no, notes, comments, fee, subs, paid, address, city, town,"
    "type, role, level, gender, school, team, club, membership, list, Ort, Wohnort, Adresse,"
    "Geschlecht, Anrede, Beitrag, Verein, Mannschaft, Bemerkung, ciudad, localidad, dirección,"
    "sexo, cuota, estado, nivel, categoría, equipo, observaciones, 주소, 성별, 회비, 소속, 팀,"
    "구분, 등급, 직책, 학과, 비고",
    # In a cell, these are no names. But a column headed "Junior" may hold the children's.
    "value": "junior, senior, adult, guest, yes, maybe, true, false, ja, nein, vielleicht, sí,"
    "참석, 불참",
}
_FILLERS = {"what", "is", "your", "of", "de", "del", "des", "dein", "tu"}
TOTAL = re.compile(r"(?i)((grand |sub)?totals?|gesamt|summe|합 ?계|총계)[\W\d]*|[-=_ ]{3,}")


def heading_key(heading: str) -> str:
    """Equal for headings that differ only in case, accents, spacing and punctuation."""
    return re.sub(r"[^\w#]|_", "", unicodedata.normalize("NFKD", heading[:200]).casefold())


_KINDS = {heading_key(word): kind for kind, words in _WORDS.items() for word in words.split(",")}


def kinds_in(text: str) -> set[str]:
    """Those of its words, each of which may be a plural. An unknown word's is blank."""
    words = set(map(heading_key, text.split())) - _FILLERS
    return {_KINDS.get(word) or _KINDS.get(word.removesuffix("s"), "") for word in words}


@lru_cache(maxsize=4096)
def kind_of(heading: str) -> str:
    """A key of `_WORDS`, or blank. "Player's name" is a name, and "Team name" is something else."""
    if kind := _KINDS.get(heading_key(heading)):
        return kind
    heading = re.sub(r"\(.*?\)|[/*](a|in|innen)\b", "", heading)  # "Nombre(s)", "Spieler/in".
    core = [word for word in heading.split() if kinds_in(word) - {"person"}]
    is_other = kinds_in(heading) - {"name", "person"} == {"other"}
    return "other" if is_other else _KINDS.get(heading_key("".join(core) or heading), "")
