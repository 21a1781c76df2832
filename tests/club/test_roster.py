import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balance.engine import Malformed
from balance.errors import CannotRun
from balance.server.club.roster.reader import (
    LARGEST_ROSTER_BYTES,
    MOST_MEMBERS,
    Choices,
    read_roster,
)
from balance.server.club.roster.report import remarks, usable_names
from balance.server.club.roster.workbook import LARGEST_UNPACKED_MB
from balance.server.club.spreadsheet import to_csv
from balance.server.errors import TooLarge
from balance.server.identity.names import appearance, clean_name

NAMES = ["Ann Lee", "José Peña", "Zoë Müller"]
CLEAN = "No,Name,Fee\n1,Ann Lee,5\n2,José Peña,6\n3,Zoë Müller,7\n"
SAMPLES = Path(__file__).with_name("rosters")
HARD = json.loads((SAMPLES / "hard" / "expected.json").read_bytes())
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


def names_in(data, **choices):
    return usable_names(read_roster(data, Choices(**choices)), Choices(**choices))


def read(text, encoding="utf-8", **choices):
    return names_in(text.encode(encoding), **choices)


def refusal(data, kind=(Malformed, CannotRun), **choices):
    with pytest.raises(kind) as refused:
        names_in(data if isinstance(data, bytes) else data.encode(), **choices)
    return str(refused.value)


@pytest.mark.parametrize("file", EXPECTED)
def test_ordinary_lists(file):
    assert names_in((SAMPLES / file).read_bytes()) == EXPECTED[file]


def doubts(text, **choices):
    entries = read_roster(text.encode(), Choices(**choices)).entries
    return [entry.row.number for entry in entries if entry.doubt]


@pytest.mark.slow
@pytest.mark.parametrize("file", HARD)
def test_a_hard_list_is_read_rightly_or_asked_about_until_it_is(file):
    data, expected = (SAMPLES / "hard" / file).read_bytes(), HARD[file]
    if "asks" in expected:
        assert expected["asks"] in refusal(data)
    if "names" in expected:
        assert names_in(data, **expected.get("answer", {})) == expected["names"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name;Type;Fee\nAnn Lee;Full;30\nBo Ng;Concession;15", "Ann Lee|Bo Ng"),
        (
            "First name,Last name,Role,Status\nAnn,Lee,Chair,Active\nBo,Ng,Coach,New",
            "Ann Lee|Bo Ng",
        ),
        ("Name,Email\nAnn Lee,a@x.org\nBo Ng,\nCy Do,c@x.org", "Ann Lee|Bo Ng|Cy Do"),
        ("Name,Town,Junior\nAnn Lee,Leeds,yes\nBo Ng,York,no", "Ann Lee|Bo Ng"),
        ("Ann Lee\nBo Ng", "Ann Lee|Bo Ng"),
        ("1,Ann Lee\n2,Bo Ng", "Ann Lee|Bo Ng"),
        ("1) Ann Lee\n2 Bo Ng\n10.- Cy Do", "Ann Lee|Bo Ng|Cy Do"),
        ("Name\n50 Cent\nAnn Lee\nBo Ng", "50 Cent|Ann Lee|Bo Ng"),
        ("Name,Level\nAnn Lee,Novice\nBo Ng,Novice\nCy Do,Novice", "Ann Lee|Bo Ng|Cy Do"),
    ],
)
def test_lists_that_need_no_question(text, names):
    assert read(text) == names.split("|")


@pytest.mark.parametrize("heading", ["Junior", "Junior member", "Child (age)"])
def test_parents_are_not_taken_for_their_children(heading):
    assert "which column" in refusal(f"Name,{heading}\nSue Lee,Ann (9)\nBob Baker,Tom (10)")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Thursday Night Games\nAnn Lee\nBo Ng\nCy Do", [1]),
        ("Tom Baker,Member,Paid\nWei Chen,Member,Paid\nIvo Petrov,Junior,Paid", [1]),
        ("Name\nAnn Lee 07700 900123\nBo Ng 07700 900124\nCy Do 7", [2, 3]),
        ("Name;Fee\nUnder Twelves\nAnn Lee;5\nBo Ng;5", [2]),
        ("Name;Fee\nUwe und Eva Koch;10\nBo Ng;5\nFamilie Weiß;15\nCy Do +1;5", [2, 4, 5]),
        ('First name,Surname\nAnn,Lee\nBen,""""\nCy,Do', [3]),
        ("Name\nAnn Lee\nBo Ng\nUpdated by Sue", [4]),
        ("회원명단\n김민준\n이서연\n박지호", [1]),
        ("Wer;Beitrag\nAnn;5\nBo;5", [1]),
        ("Name\nAnfänger\nAnn Lee\nBo Ng\nKönner\nCy Do\nDi Ek", [2, 5]),
        ("Name,Paid\nAnn Lee,yes\nWaiting List,\nBo Ng,no", [3]),
        ("Name,Email,Fee\nUnder Twelves\nAnn Lee,a@x.org,5\nBo Ng,b@x.org,5", [2]),
        ("First name,Last name\nAnn,Lee\nBo,\nCy,Do", [3]),
        ('Name,Fee\nAnn & Jim Lee,10\nBo Ng,5\n"Cy Do\nDi Ek",5', [2, 4]),
        ("Name,Fee\nAnn,5\nBo,5\nCy,5\nFee,Name", [5]),
    ],
)
def test_a_doubtful_row_is_marked_and_stops_the_command_until_it_is_decided(text, rows):
    assert doubts(text) == rows
    assert f"--skip-row {rows[0]}" in refusal(text)
    kept, skipped = (read(text, ticks=dict.fromkeys(rows, tick)) for tick in (True, False))
    assert len(kept) == len(skipped) + len(rows)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_delimiters_and_line_endings(delimiter, ending):
    text = CLEAN.replace(",", delimiter).replace("\n", ending)
    assert read(text) == read(text.rstrip()) == read(f"sep={delimiter}{ending}{text}") == NAMES


def test_the_separator_can_be_chosen():
    assert read("Lee, Ann\nNg, Bo\n", delimiter="none") == ["Lee, Ann", "Ng, Bo"]
    assert read("Fee:Name\n5:Ann\n", delimiter=":") == ["Ann"]
    assert "one sign" in refusal(CLEAN, delimiter="semicolon")


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "latin-1"],
)
def test_encodings(encoding):
    assert read(CLEAN, encoding) == NAMES


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_holds_any_script(encoding, mark):
    names = ["Иван Петров", "李一", "Łukasz Dvořák", "محمد", "🦊"]
    assert read(mark + "\n".join(["Name", *names]), encoding) == names


def test_german_and_spanish_names_need_no_question_in_a_windows_file():
    names = "Seán O’Brien,Björn Weiß,Päivi Pääkkönen,Íñigo Muñoz,Álvaro Ibáñez,François Noël"
    assert read("Name\n" + names.replace(",", "\n"), "cp1252") == names.split(",")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Łukasz,Wałęsa,Dvořák,Jiří,Kučera,Věra,Čapek,Kamiński,Petrović,Erdős,Mădălina"),
        ("cp1250", "Anna Kamińska"),
        ("cp1250", "Jan Kučera"),
        ("cp1257", "Eglė Rimė"),
        ("cp850", "Eva Groß"),
        ("mac_roman", "Álvaro Paz"),
        ("cp932", "佐藤 花,鈴木 健"),
        ("cp1252", "Søren Høegh,Tõnu Kask"),
        ("cp1257", "Jānis Bērziņš"),
        ("gb18030", "王伟,李娜"),
        ("cp1251", "Иван,Ян Ли"),
        ("cp1253", "Νίκος"),
        ("cp1254", "Ayşe,Yılmaz,Erdoğan"),
        ("mac_roman", "José,Renée,Müller,Björn,Muñoz,García,Zoë,François,Søren,Seán,Émile,Jäger"),
        ("cp850", "José,Müller,Björn"),
        ("shift_jis", "山田"),
    ],
)
def test_letters_that_are_not_sure_are_asked_about_and_the_right_ones_offered(encoding, names):
    data = ("Name\n" + names.replace(",", "\n")).encode(encoding)
    assert names_in(data, encoding=encoding) == names.split(",")
    assert "--encoding" in refusal(data)
    offered = read_roster(data, Choices()).spellings
    assert data.decode(encoding) in [data.decode(each) for each in offered]
    assert len(set(offered.values())) == len(offered)


@pytest.mark.parametrize("encoding", ["klingon", "hex", "a\0"])
def test_an_unknown_encoding_is_refused(encoding):
    assert refusal(CLEAN, encoding=encoding).startswith("There is no encoding")


def test_the_end_of_file_mark_of_dos():
    assert names_in(CLEAN.encode("cp1252") + b"\x1a") == NAMES


@pytest.mark.parametrize(
    "data",
    [
        "Name\nAnn\nJosÃ©\n".encode(),
        "Name\nAnn\nJos\ufffd\n".encode(),
        b"Name\nZo\xeb\n?ukasz\n",
    ],
)
def test_letters_that_were_already_lost_are_refused(data):
    assert re.match("Row 3 .* letters are damaged", refusal(data))


def test_the_encoding_of_other_columns_does_not_matter():
    assert read("Name,City\nAnn,Москва\n", "cp1251") == ["Ann"]


@pytest.mark.parametrize(
    "heading",
    ["NAME", "  name ", "Full_Name", "Player", "member", "Members", "Name:", "Name (required)"],
)
def test_headings(heading):
    assert read(f"Member no.,Team name,{heading}\n1,Owls,Ann\n2,Owls,Bo\n") == ["Ann", "Bo"]
    assert read(f"{heading}\nAnn\nBo\n") == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "text",
    [
        "First name,Last name\nAnn,Lee\nBo,\n",
        "Surname;Member #;Forename\nLee;1;Ann\n;2;Bo\n",
        "Name,Surname\nAnn,Lee\nBo,\n",
        "Name;Vorname\nLee;Ann\n;Bo\n",
        "Member,First name,Last name\nyes,Ann,Lee\nno,Bo,\n",
    ],
)
def test_first_and_last_names(text):
    assert read(text, ticks={3: True}) == ["Ann Lee", "Bo"]


@pytest.mark.parametrize(
    "above",
    [
        "Members\n",
        "Members,,\n,,\n",
        "Name\n",
        "Members by name; spring, 2025\n\n",
        '"Our club\nand its members"\n',
        "\n\n  \n",
    ],
)
def test_titles_and_notes_above_the_header(above):
    assert read(above + CLEAN) == NAMES


def test_a_title_above_one_column():
    assert read("Members\nSpring 2025\n\nName\nAnn\nBo\n") == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "below",
    [
        ",,\n\n",
        "Total,,18\n",
        ",Total,18\n",
        ",TOTAL: 3 members,\n",
        "\n3 members\n",
        ",3,18\n",
        ",Sum,18\n",
        "---,---,---\n",
        "\nExported on 2025-01-02 by Ann\nPage 1 of 1\n",
        "\nPlease tell the secretary of any change\n",
        "\x1a",
        "```\n",
        '"",""\n" "\n',
    ],
)
def test_a_footer_is_left_out_or_asked_about(below):
    assert read(CLEAN + below, ticks=dict.fromkeys(doubts(CLEAN + below), False)) == NAMES


def test_a_member_is_not_taken_for_a_total():
    assert read("Name,Fee\nSum,5\nAnn,5\nTotal Recall,5\n") == ["Sum", "Ann", "Total Recall"]


def test_empty_columns_ragged_rows_and_repeated_headers():
    assert read(",Name,,Fee\n,Ann\n,Bo,,5\n,Name,,Fee\n,Cy,,\n") == ["Ann", "Bo", "Cy"]


def test_quoted_cells():
    text = 'Notes,Name\n"a b\nc", "Lee, Ann"\n,"Bo ""B"" Chen"\n5\'11",Cy "C" Ng\n'
    assert read(text) == ["Lee, Ann", 'Bo "B" Chen', 'Cy "C" Ng']


@pytest.mark.parametrize("text", ['Name,Notes\nAnn,"new\nBo,"x"\nCy,\n', 'Name\n"Ann\nBo\nCy\n'])
def test_an_unclosed_quote_swallows_nobody_in_silence(text):
    assert re.match("Row 2 .* quotation marks", refusal(text))


def test_one_column_needs_no_quotes_for_commas():
    text = 'Name\nSmith, John\n"Lee, Ann"\nBo Ng\n'
    assert read(text) == ["Smith, John", "Lee, Ann", "Bo Ng"]


def test_identical_rows_count_once():
    assert read("Name,Fee\nAnn,5\nBo,5\n Ann ,5,\n") == ["Ann", "Bo"]


def test_names_are_cleaned():
    assert read("Name\n  Ann\u00a0 Lee\u200b\nZoe\u0308\n") == ["Ann Lee", "Zoë"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Fee\nAnn,5\n,5\n", "Row 3 .* missing"),
        ('Title\n\nName,Notes\nAnn,"a\nb"\n\n\u200b,x\n', "Row 6 .* missing"),
        ("sep=;\nName;Fee\n;5\nAnn;5", "Row 2 .* missing"),
        ("Name,Fee\nAnn,5\nBo,5\nAnn,6\n", 'Row 4 reads "Ann". Row 2 has this name too'),
        ("Name\nAnn\n\u0410NN\n", "Row 3 .* Row 2 has this name too"),
        ("Name\nformer  MEMBER\n", "Row 2 .* kept for erased members"),
        ("Name\n" + "a" * 25, "Row 2 .* more than 24"),
        ("Name\nAnn\nBo\ncy@example.org\n", "Row 4 .* e-mail address"),
        ("Name\nAnn\n#N/A\n", "Row 3 .* formula"),
        ("First,Last\nAnn,#REF!\n", "Row 2 .* formula"),
        ('Name,Fee\n"Lee, Ann,5\nBo,5\n', "Row 2 .* does not fit"),
        ('Name,Notes\nAnn,"new\nBo,x\nCy,old"\n', "Row 2 .* does not fit"),
        ("Name,Fee\nSmith, John,5\n", "Row 2 .* does not fit"),
        ("Name\nAnn,5\n", "Row 2 .* does not fit"),
        ("Name\nAnn Lee\nB\0o\n" + "\n".join(NAMES * 9), "Row 3 .* damaged"),
        ("Name\n\x1b[32mZoë\x1b[0m\n", "Row 2 .* damaged"),
        ("Name\n", "This file has no names"),
        ("", "This file is empty"),
        ("\ufeff\r\n \r\n", "This file is empty"),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(text, message):
    assert re.match(message, refusal(text))


@pytest.mark.parametrize(
    "text",
    [
        "Name,Surname\nAnn Lee,Lee\nBo Ng,Ng\n",
        "First name,Last name\n,Lee\n,Ng\n",
        "First name,Last name,Full name\nAnnabel,Lee,Ann Lee\n",
        "Name,Child\nRuth Lee,Ann\nSam Ng,Bo\n",
        "Nombre,Paterno\nMaría José,Gil\nJuan Carlos,Gil\nAna Sofía,Paz\nLuis,Paz\n",
        "Name,Fee,Name\nAnn,5,Bo\n",
        "Tom Baker,Member,Paid\nWei Chen,Club Secretary,Due\n",
        "Tom,Member,Paid\nWei,Treasurer,Due\n",
        "1,Tom Baker,Member\n2,Wei Chen,Treasurer\n",
    ],
)
def test_an_unclear_column_gives_the_headings_and_no_names(text):
    headings = ", ".join(f'"{each}"' for each in text.split("\n")[0].split(","))
    assert f"Row 1 has {headings}. Choose with --column" in refusal(text)


@pytest.mark.parametrize("said", ["Member,Paid", "Student,Paid", "Nome,Paid", "First,Player"])
def test_a_members_row_is_never_a_header(said):
    assert read(f"Name,Type,Status\nAnn,x,y\nBo,{said}\nCy,x,y\n") == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    "text",
    [
        "Seed,Player\n1,Ann\n2,Bo\n",
    ],
)
def test_headings_that_could_also_be_said_of_a_member(text):
    assert read(text) == ["Ann", "Bo"]


def test_chosen_columns_are_joined_in_their_order():
    text = "The Owls\n\nSläkt;Avgift;Kallas\nLee;5;Ann\nNg;5;Bo\n"
    assert read(text, columns=("kallas", "Släkt")) == ["Ann Lee", "Bo Ng"]
    assert read(text, columns=("Släkt", "Kallas")) == ["Lee Ann", "Ng Bo"]
    assert "not clear" in refusal(text, columns=("Kallas", "Namn"))


def test_a_column_chosen_by_letter_keeps_a_first_row_that_is_a_member():
    assert read("1,Ann\n2,Bo\n", columns=("b",)) == ["Ann", "Bo"]
    assert read("Ann\nBo\nSmith, John\n", columns=("A",)) == ["Ann", "Bo", "Smith, John"]
    assert read(CLEAN, columns=("B",)) == NAMES


def test_an_address_is_no_name_even_when_its_column_is_chosen():
    assert "e-mail address" in refusal("Name,Email\nAnn,a@example.org\n", columns=("Email",))


def test_rows_that_are_left_out_are_told():
    reading = read_roster(f"The Owls\n{CLEAN}Total,,18\n".encode(), Choices())
    assert remarks(reading) == [
        'Row 1 was left out: "The Owls".',
        'Row 6 was left out: "Total 18".',
    ]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_workbook_gives_the_sheet_that_is_no_mere_note_or_the_one_chosen(kind):
    data = (SAMPLES / f"members.{kind}").read_bytes()
    assert names_in(data, sheet="members") == NAMES
    assert names_in(data, sheet="Juniors") == ["Kim"]
    assert 'no sheet "Seniors"' in refusal(data, sheet="Seniors")


@pytest.mark.slow
@pytest.mark.parametrize("file", ["hidden-rows.xlsx", "hidden-rows.ods", "hidden-rows.xls"])
def test_hidden_rows_are_counted(file):
    reading = read_roster((SAMPLES / "hard" / file).read_bytes(), Choices())
    assert remarks(reading) == ["Hidden rows left out: 1."]


def workbook_with(old, new):
    changed = io.BytesIO()
    with (
        zipfile.ZipFile(SAMPLES / "members.xlsx") as source,
        zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, part.replace(old, new) if "sheet2" in name else part)
    return changed.getvalue()


@pytest.mark.slow
def test_an_ods_file_opens_on_its_active_sheet():
    book = io.BytesIO((SAMPLES / "members.ods").read_bytes())
    assert "--sheet" in refusal(book.getvalue())
    item = '<c:config-item c:name="ActiveTable" c:type="string">Members</c:config-item>'
    with zipfile.ZipFile(book, "a") as archive:
        archive.writestr("settings.xml", f'<settings xmlns:c="config">{item}</settings>')
    assert names_in(book.getvalue()) == NAMES


def test_a_workbook_that_unpacks_to_too_much_is_refused():
    data = workbook_with(b"<sheetData>", b"<sheetData>" + b" " * LARGEST_UNPACKED_MB * 2**20)
    assert "unpacks to more than 32 MB" in refusal(data, TooLarge)


@pytest.mark.slow
def test_a_workbook_with_a_cell_in_its_far_corner_is_refused():
    corner = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    assert "cells far from the list" in refusal(workbook_with(b"</sheetData>", corner))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_workbook_that_was_cut_short_is_refused(kind):
    assert "may be damaged" in refusal((SAMPLES / f"members.{kind}").read_bytes()[:900])


@pytest.mark.parametrize(
    "data", [b"%PDF-1.7\nName\nAnn\n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01"]
)
def test_other_kinds_of_file_are_refused(data):
    assert "neither CSV nor a workbook" in refusal(data)


def test_limits():
    names = [f"Ann {number}" for number in range(MOST_MEMBERS)]
    full = "\n".join(["Name", *names])
    assert read(full) == names
    assert "at most 5,000" in refusal(full + "\nBo", TooLarge)
    assert "too long" in refusal("Name\n" + "Ann\n" * 20_000, TooLarge)
    assert read("Name\nAnn".ljust(LARGEST_ROSTER_BYTES, "\n")) == ["Ann"]
    assert "1 MB" in refusal("Name\nAnn".ljust(LARGEST_ROSTER_BYTES + 1, "\n"), TooLarge)


AWKWARD_NAMES = st.sampled_from(["Sum", "'t Hooft", "'=1", "2", "Page 1", "???"]) | st.text(
    "=+-@＝'\" ,;|#aé李1", min_size=1, max_size=12
).filter(str.strip).map(clean_name)


@settings(max_examples=300)
@given(st.lists(AWKWARD_NAMES, min_size=1, max_size=6, unique_by=appearance), st.booleans())
def test_an_export_imports_as_the_same_names(names, mark):
    rows = [[name, "active", -1.5] for name in names]
    data = to_csv(["name", "status", "rating"], rows, mark=mark)
    assert names_in(data, ticks=dict.fromkeys(doubts(data.decode()), True)) == names


def test_the_printed_members_need_no_question_however_odd_their_names():
    names = ["Ann Lee", "Bo Li", "Cher", "Dee Fox", "Eve Orr", "Gus Poe", "Team", "Zed Roe"]
    assert names_in(to_csv(["name"], [[name] for name in names], mark=False)) == names
    assert "Row 2" in refusal("name\nJuniors\n" + "\n".join(names))


PIECES = st.sampled_from(
    [*",;\t|\"\n\r '=é\0\ufeff", "Name", "First", "Last", "Total", "Ann", "sep=", "1", "\nName\n"]
)
NEARLY_CSV = st.builds(
    lambda pieces, encoding: "".join(pieces).encode(encoding, "replace"),
    st.lists(PIECES, max_size=30),
    st.sampled_from(["utf-8", "utf-16-le", "cp1252"]),
)


@settings(max_examples=1000)
@given(st.sampled_from([b"", b"Name\n", b"First,Last\n"]), NEARLY_CSV | st.binary())
@pytest.mark.slow
def test_any_input_gives_clean_distinct_names_or_a_refusal(header, rest):
    try:
        names = names_in(header + rest)
    except (Malformed, CannotRun):
        return
    assert names == [clean_name(name) for name in names]
    assert len({appearance(name) for name in names}) == len(names) > 0
