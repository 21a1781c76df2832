"""The words of headings, totals and notes. To read another language's lists, add its own."""

import re
import unicodedata
from functools import lru_cache

# Where a header has several of one kind, the earliest here is used.
_WORDS = {
    "full": "full name, player name, member name, your name, first and last name, name and surname,"
    "nom complet, nombre completo, nombre y apellidos, nome completo, imię i nazwisko, фио,"
    "nombre y apellido, nombres y apellidos, apellidos y nombre, apellidos y nombres,"
    "apellido y nombre, nombre apellidos, apellidos nombre, cómo te llamas, vollständiger Name,"
    "voller Name, Vor- und Nachname, Vor- und Zuname, Vorname und Nachname, Name und Vorname,"
    "Vorname Nachname, Vorname Name, Nachname Vorname, Name Vorname, wie heißt du,"
    "성명, 성함, 회원명, 선수명, 참가자명, 학생명, 실명, 본명, 한글 성명",
    "name": "name, nom, nombre, nome, naam, namn, navn, nimi, jméno, név, имя, 名前, 氏名, 姓名,"
    "nombres, 이름, 한글 이름",
    "first": "first name, first names, given name, given names, forename, forenames, first,"
    "name first, fname, Vorname, prénom, voornaam, förnamn, fornavn, etunimi, imię, Vornamen,"
    "Rufname, nombre de pila, primer nombre",
    "last": "last name, surname, family name, last, name last, lname, second name, Nachname,"
    "Familienname, nom de famille, apellido, apellidos, cognome, sobrenome, achternaam, efternamn,"
    "etternavn, efternavn, sukunimi, nazwisko, příjmení, фамилия, 성, 성씨, Zuname,"
    "primer apellido, 1er apellido, 1º apellido, apellido 1, apellido paterno",
    "nickname": "display name, preferred name, nickname, screen name, username, Anzeigename,"
    "Spitzname, Benutzername, apodo, alias, nombre de usuario, 닉네임, 별명, 활동명",
    # Each of these may also be what a row says about a member.
    "role": "player, member, participant, person, student, entrant, attendee, Spieler, Mitglied,"
    "Teilnehmer, joueur, membre, jugador, socio, 회원, Spieler/in, Teilnehmer/in, Schüler,"
    "Schüler/in, jugador/a, socio/a, miembro, participante, alumno, alumno/a, 선수, 참가자, 참석자",
    "title": "names, player names, member names, players, members, participants, people, attendees,"
    "Namen, Mitglieder, Spieler/innen, Teilnehmer/innen, Teilnehmende, Mitgliederliste,"
    "Teilnehmerliste, socios, jugadores, miembros, participantes, lista de socios, 명단, 회원 명단",
    # Other columns' headings, which tell a header from a title.
    "other": "email, email address, phone, mobile, telephone, status, rating, joined, id, no, #,"
    "number, rank, team, team name, club, age, notes, paid, fee, subs, address, city,"
    "membership, member no, member id, date, timestamp, board, score, points, wins, 번호, 연락처,"
    "Nr, lfd. Nr, Nummer, E-Mail-Adresse, Telefon, Tel, Handy, Adresse, Anschrift, Straße, PLZ,"
    "Ort, Wohnort, Geburtsdatum, Geburtsname, Geschlecht, Anrede, Eintritt, Eintrittsdatum, Datum,"
    "Beitrag, Verein, Mannschaft, Wertung, DWZ, Punkte, Bemerkung, Bemerkungen, Zeitstempel,"
    "número, núm, nº socio, nº de socio, número de socio, DNI, correo, correo electrónico,"
    "teléfono, móvil, celular, dirección, ciudad, edad, sexo, fecha, fecha de nacimiento,"
    "fecha de alta, cuota, estado, categoría, equipo, puntos, observaciones, marca temporal,"
    "segundo nombre, segundo apellido, 2º apellido, apellido 2, apellido materno,"
    "순번, 연번, 학번, 전화, 전화번호, 휴대폰, 휴대전화, 핸드폰, 이메일, 주소, 성별, 나이,"
    "생년월일, 가입일, 회비, 소속, 팀, 팀명, 구분, 등급, 직책, 순위, 점수, 비고, 타임스탬프",
    # A column that holds one of these says something about the members.
    "value": "junior, senior, adult, guest, committee, life member, yes, true, false,"
    "ja, nein, aktiv, passiv, Jugend, Gast, sí, activo, adulto, invitado, 정회원, 준회원",
}
_PEOPLE = (
    r"(members?|players?|people|rows?|records?|entries|names|mitglieder|teilnehmer|spieler|personen"
    r"|socios|jugadores|miembros|participantes|personas|회원 ?수?|인원 ?수?|명)"
)
_TOTAL = re.compile(
    r"(?i)((grand |sub-? ?)?totals?|totaal|totales?|number of|(sum|suma|count)(?=:)"
    r"|(ins)?gesamt(zahl|ergebnis|betrag)?|(gesamt|zwischen)?summe|anzahl|n[uú]mero de|suma total"
    r"|(총? ?합|총|소)? ?계|총 ?[합원]|(총|전체|이상)(?= ?(\d|인원|회원))|인원)"
    rf"( count| number| of| der| de| general)*( ?{_PEOPLE})?[\W\d]*({_PEOPLE}\W*)?"
    rf"|\(?\d+ ?{_PEOPLE}(( in| en)? total| (ins)?gesamt)?\W*"
)
_FIGURE = re.compile(r"(?i)[\W\d_]*((?<=[\d ])(만? ?원|eur|euros?))?")
_NOTE = re.compile(
    r"(?i)((report )?(exported|generated|printed|created|downloaded)|(last )?updated|as of)\b.+"
    r"|page \d.*|end of \w+|(source|notes?):.*|([#*©]|//) .*|```\w*|[-=]{3,}"
    r"|(erstellt|exportiert|gedruckt|aktualisiert|(actualiza|genera|exporta)do|impreso)\b.+"
    r"|(stand|seite|p[aá]gina):? \d.*|(stand|quelle|hinweis|fuente|notas?|비고|참고|출처) ?:.*"
    r"|※.*|(작성|기준|출력)일.+|\(?\d.* (기준|현재)\)?"
)


def is_total_or_note(cells: list[str], has_name: bool) -> bool:
    label, *rest = (cell[:500] for cell in cells)
    if _TOTAL.fullmatch(label):
        return not has_name or all(_TOTAL.match(c) or _FIGURE.fullmatch(c) for c in rest)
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
# "Name des Mitglieds" and "Tu nombre", which may still be only half of a name.
_WHOSE = re.compile(
    rf"^(dein|ihr|(cuales)?tus?|spieler|teilnehmer|mitglieds?)|de(s|l|la)?({_ROLE})s?$"
)
_REMARK = re.compile(
    r"(?is)(name|nombre|apellidos?|이름|성명|성함)\s*[(\[](?!(?:first|last|성|영문|영어|한자)[)\]]).*"
)


@lru_cache(maxsize=4096)
def meaning(heading: str) -> tuple[str, int]:
    """Its kind, which is blank if it is unknown, and its rank within that kind."""
    key = heading_key(_REMARK.sub(r"\1", heading[:200]))
    if key not in _MEANINGS and (bare := _WHOSE.sub("", key)) in _MEANINGS:
        key = bare
    if key not in _MEANINGS and (phrase := _PHRASE.fullmatch(key)):
        key = "yourname" if phrase[1] == "name" else phrase[1]
    return _MEANINGS.get(key, ("", 0))


def kind_of(heading: str) -> str:
    return meaning(heading)[0]
