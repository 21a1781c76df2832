"""Lists as clubs keep them in German, Spanish and Korean."""

import re
from unicodedata import normalize

import pytest

from tests.club.test_roster import doubts, read, refusal

GERMAN, SPANISH, KOREAN = (
    ["Jürgen Weiß", "Eva Groß"],
    ["José Peña", "Inés Gil"],
    ["김민수", "남궁솔"],
)
WHOLE_NAMES = [
    (
        GERMAN,
        "cp1252",
        "Lfd. Nr.;Name des Vereins;{};Straße",
        "Name|Vor- und Nachname|Vorname, Name|Vollständiger Name|Vollstandiger Name|Spieler/in"
        "|Teilnehmer*innen|Mitglied|Name des Spielers|Dein Name",
    ),
    (
        SPANISH,
        "cp1252",
        "Nº de socio;Nombre del equipo;{};Teléfono",
        "NOMBRE|Nombre y apellidos|Nombre y Apellido(s)|Apellidos, Nombre|Nombre completo|Socio/a"
        "|Jugador(a)|Nombre del socio|Nombre (obligatorio)",
    ),
    (
        KOREAN,
        "cp949",
        "연번;소속;{};전화번호",
        "이름|성명|성  명|성함|회원명|회원 이름|참가자 성명|선수명|성명(한글)|이름 (필수)|참가자",
    ),
]


@pytest.mark.parametrize(
    ("names", "encoding", "header", "heading"),
    [(*case, heading) for *case, headings in WHOLE_NAMES for heading in headings.split("|")],
)
def test_a_column_of_whole_names(names, encoding, header, heading):
    rows = [f"{number};Owls;{name};x" for number, name in enumerate(names, 1)]
    text = "\r\n".join([header.format(heading), *rows])
    assert read(text) == read(text, encoding) == names


@pytest.mark.parametrize(
    ("given", "family"),
    [
        ("Vorname", "Name"),
        ("Vorname(n)", "Nachname"),
        ("Rufname", "Familienname"),
        ("Name", "Nachname"),
        ("Vorname des Mitglieds", "Name des Mitglieds"),
        ("Teilnehmer Vorname", "Teilnehmer Name"),
        ("Nombre", "Apellidos"),
        ("Nombre(s)", "Apellido(s)"),
        ("Nombre del socio", "Apellidos del socio"),
    ],
)
def test_two_columns_are_joined_given_name_first(given, family):
    text = f"{family};{given}\r\nWeiß;Jürgen\r\nPeña;José\r\n"
    assert read(text) == read(text, "cp1252") == ["Jürgen Weiß", "José Peña"]


def test_both_spanish_surnames_are_kept():
    text = "Primer apellido;Segundo apellido;Nombre\nPeña;Gil;José\n"
    assert "--column" in refusal(text)
    assert read(text, columns=["C", "A", "B"]) == ["José Peña Gil"]


def test_a_korean_name_is_one_word_family_name_first():
    text = "First name;Last name\n민수;김\n솔;남궁\n"
    assert read(text) == read(text, "cp949") == read(normalize("NFD", text)) == KOREAN
    assert read("성;이름\n김;민수\n남궁;솔\n", columns=["성", "이름"]) == KOREAN
    assert read("First name;Last name\n민수;김\nAnn;Lee\n")[1] == "Ann Lee"


@pytest.mark.parametrize(
    "footer",
    [
        "Gesamt;;10,00 €",
        ";Summe;10 EUR",
        ";Anzahl Mitglieder: 2;",
        ";Gesamtergebnis;10",
        "2 Mitglieder",
        "Stand: 01.03.2026",
        "Seite 1 von 1",
        ";Total general;10",
        ";Total de socios;2",
        ";Suma;10",
        "Número de socios: 2",
        "Numero de socios: 2",
        "Página 1 de 1",
        "Pagina 1",
        "Actualizado el 1/3/2026",
        "합 계;2명;10,000원",
        ";총계;10",
        ";계;10",
        ";총 2명;",
        ";총 인원: 2명;",
        "※ 회비는 매월 납부",
        "2026. 3. 1. 기준",
    ],
)
def test_totals_and_notes_are_left_out_or_asked_about(footer):
    text = f"Nr.;Name;Beitrag\n1;Ann Lee;5\n2;Bo Ng;5\n{footer}\n"
    assert read(text, ticks=dict.fromkeys(doubts(text), False)) == ["Ann Lee", "Bo Ng"]


@pytest.mark.parametrize(
    "text",
    [
        "Mitgliedsnummer;Vereinsname\n1;Eulen\n",
        "Nº de socio;Nombre del equipo\n1;Búhos\n",
        "회원번호;팀명;성별\n1;부엉이;남\n",
        "Eva Groß;Mitglied;bezahlt\nUwe Alt;Kassenwart;offen\n",
        "김민수;회원;납부\n이서연;정회원;미납\n",
    ],
)
def test_other_columns_are_not_taken_for_names(text):
    assert re.search("--column|--skip-row 1", refusal(text))


def test_a_spanish_formula_error_is_no_name():
    assert "formula" in refusal("Nombre\nAna\n#¡REF!\n")
