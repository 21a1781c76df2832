import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balance.engine import Malformed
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
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


def names_in(data, **choices):
    return usable_names(read_roster(data, Choices(**choices)), Choices(**choices))


def read(text, encoding="utf-8", **choices):
    return names_in(text.encode(encoding), **choices)


def refusal(data, kind=Malformed, **choices):
    with pytest.raises(kind) as refused:
        names_in(data if isinstance(data, bytes) else data.encode(), **choices)
    return str(refused.value)


@pytest.mark.parametrize("file", EXPECTED)
def test_ordinary_lists(file):
    assert names_in((SAMPLES / file).read_bytes()) == EXPECTED[file]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_delimiters_and_line_endings(delimiter, ending):
    text = CLEAN.replace(",", delimiter).replace("\n", ending)
    assert read(text) == read(text.rstrip()) == read(f"sep={delimiter}{ending}{text}") == NAMES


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


def test_western_names_pass_in_a_windows_file():
    names = (
        "François Lefèvre,Søren Røed,João Gonçalves,Inês Simões,Seán O’Brien,Björn Weiß,"
        "Þór Guðmundsson,Päivi Pääkkönen,Niccolò Cantù,Mònica Muñoz,Miloš Žák,ÉLOÏSE CŒUR,Mª José"
    )
    assert read("Name\n" + names.replace(",", "\n"), "cp1252") == names.split(",")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Łukasz,Wałęsa,Dvořák,Jiří,Kučera,Věra,Čapek,Kamiński,Petrović,Erdős,Mădălina"),
        ("cp1251", "Иван,Ян Ли"),
        ("cp1253", "Νίκος"),
        ("cp1254", "Ayşe,Yılmaz,Erdoğan"),
        ("mac_roman", "José,Renée,Müller,Björn,Muñoz,García,Zoë,François,Søren,Seán,Émile,Jäger"),
        ("cp850", "José,Müller,Björn"),
        ("shift_jis", "山田"),
    ],
)
def test_other_code_pages_are_read_when_named_and_a_guess_is_owned_up_to(encoding, names):
    data = ("Name\n" + names.replace(",", "\n")).encode(encoding)
    assert names_in(data, encoding=encoding) == names.split(",")
    assert "--encoding" in remarks(read_roster(data, Choices()))[0]


@pytest.mark.parametrize("encoding", ["klingon", "hex", "a\0"])
def test_an_unknown_encoding_is_refused(encoding):
    assert refusal(CLEAN, encoding=encoding).startswith("There is no encoding")


@pytest.mark.parametrize("padding", [b"\x1a", bytes(40)])
def test_padding_at_the_end(padding):
    assert names_in(CLEAN.encode("cp1252") + padding) == NAMES


@pytest.mark.parametrize(
    "data",
    [
        "Name\nAnn\nJosÃ©\n".encode(),
        "Name\nAnn\nJos\ufffd\n".encode(),
        b"Name\nZo\xeb\nJos\xc3\xa9\n",
        b"Name\nZo\xeb\n?ukasz\n",
        "Name\nAnn\nИван\n".encode("cp1251"),
        "Name\nAnn\nWałęsa\n".encode("cp1250"),
        "Name\nAnn\nJosé\n".encode("mac_roman"),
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
        "Name,Surname\nAnn Lee,Lee\nBo,\n",
        "Name;Vorname\nLee;Ann\n;Bo\n",
        "Member,First name,Last name\nyes,Ann,Lee\nno,Bo,\n",
        "First name,Last name,Full name\nAnnabel,Lee,Ann Lee\nBo,Chen,Bo\n",
    ],
)
def test_first_and_last_names(text):
    assert read(text) == ["Ann Lee", "Bo"]


@pytest.mark.parametrize(
    "above",
    [
        "Members\n",
        "Members,,\n,,\n",
        "Name\n",
        "Members by name; spring, 2025\n\n",
        "Name:,Owls\nSeason:,2025\n\n",
        "Name,Owls\nMembers,3\n\n",
        '"Our club\nand its members"\n',
        '"The Owls\n',
        "\n\n  \n",
    ],
)
def test_titles_and_notes_above_the_header(above):
    assert read(above + CLEAN) == NAMES


def test_a_title_above_one_column():
    assert read("Members\nSpring 2025\n\nName\nAnn\nPlayer\n") == ["Ann", "Player"]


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
def test_footers(below):
    assert read(CLEAN + below) == NAMES


def test_a_last_member_is_not_taken_for_a_footer():
    assert read("Name,Fee\nSum,5\nAnn,5\n\nTotal Recall\n") == ["Sum", "Ann", "Total Recall"]


def test_empty_columns_ragged_rows_and_repeated_headers():
    text = ",Name,,Fee\n,Ann\n\n,Bo,,5,extra\n,NAME,,FEE\n,Cy,,\nEmail,Fee,Name\nd@x.org,5,Di\n"
    assert read(text) == ["Ann", "Bo", "Cy", "Di"]


def test_a_second_table_does_not_hide_the_first():
    assert read("Name\nAnn\n\nEmail,Name\nb@x.org,Bo\n") == ["Ann", "Bo"]
    assert read("Player,Fee\nAnn,5\n\nName,Fee,Email\nBo,5,b@x.org\n") == ["Ann", "Bo"]


def test_quoted_cells():
    text = 'Notes,Name\n"a, b\nc", "Lee, Ann"\n,"Bo ""B""\nChen"\n5\'11",Cy "C" Ng\n'
    assert read(text) == ["Lee, Ann", 'Bo "B" Chen', 'Cy "C" Ng']


@pytest.mark.parametrize(
    "text", ['Name,Note\nAnn,"new\nBo,"x"\nCy,\n', 'Name\n"Ann\nBo\nCy\n', 'Name\nAnn\nBo\n"Cy']
)
def test_an_unclosed_quote_swallows_nobody(text):
    assert read(text) == ["Ann", "Bo", "Cy"]


def test_one_column_needs_no_quotes_for_commas():
    text = 'Name\nSmith, John\nPlayer, Gary\n"Lee, Ann"\nNg,Cy\nBo,,\n'
    assert read(text) == ["Smith, John", "Player, Gary", "Lee, Ann", "Ng,Cy", "Bo"]


def test_identical_rows_count_once():
    assert read("Name,Fee\nAnn,5\nBo,5\n Ann ,5,\n") == ["Ann", "Bo"]


def test_names_are_cleaned():
    assert read("Name\n  Ann\u00a0 Lee\u200b\nZoe\u0308\n") == ["Ann Lee", "Zoë"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Fee\nAnn,5\n,5\n", "Row 3 .* missing"),
        ('Title\n\nName,Note\nAnn,"a\nb"\n\n\u200b,x\n', "Row 6 .* missing"),
        ("sep=;\nName;Fee\n;5\n", "Row 2 .* missing"),
        ("Name,Fee\nAnn,5\nBo,5\nAnn,6\n", 'Row 4 reads "Ann". Row 2 has this name too'),
        ("Name\nAnn\n\u0410NN\n", "Row 3 .* Row 2 has this name too"),
        ("Name\nformer  MEMBER\n", "Row 2 .* kept for erased members"),
        ("Name\n" + "a" * 25, "Row 2 .* more than 24"),
        ("Name\nAnn\nBo\ncy@example.org\n", "Row 4 .* e-mail address"),
        ("Name\nAnn\n#N/A\n", "Row 3 .* formula"),
        ("First,Last\nAnn,#REF!\n", "Row 2 .* formula"),
        ('Name,Fee\n"Lee, Ann,5\nBo,5\n', "Row 2 .* does not fit"),
        ('Name,Note\nAnn,"new\nBo,x\nCy,old"\n', "Row 2 .* does not fit"),
        ("Name,Fee\nSmith, John,5\n", "Row 2 .* does not fit"),
        ("Name\nAnn,5\n", "Row 2 .* does not fit"),
        ("Name\nAnn Lee\nB\0o\n" + "\n".join(NAMES * 9), "Row 3 .* damaged"),
        ("Name\n\x1b[32mZoë\x1b[0m\n", "Row 2 .* damaged"),
        ("Title\nName,Fee\n", "There are no names below the header in row 2"),
        ("", "This file is empty"),
        ("\ufeff,,\r\n \r\n", "This file is empty"),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(text, message):
    assert re.match(message, refusal(text))


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBo\n",
        "Member no.,Team name\n1,Owls\n",
        "Name,Fee,Name\nAnn,5,Bo\n",
        "Username,Fee\nann@example.org,5\n",
        "Member,Who\nyes,Ann\nyes,Bo\n",
        "Tom Baker,Member,Paid\nWei Chen,Member,Paid\nIvo Petrov,Junior,Paid\n",
        "Tom Baker,Member,Paid\nWei Chen,Club Secretary,Due\n",
        "Tom,Member,Paid\nWei,Treasurer,Due\n",
        "1,Tom Baker,Member\n2,Wei Chen,Treasurer\n",
        "Who,Membership\nAna Li,Adult\nCy Do,Student\nDi Ek,Concession\n",
        "Who,Team\nAnn,First\nBo,Owls\n",
    ],
)
def test_an_unclear_column_gives_the_headings_and_no_names(text):
    headings = ", ".join(f'"{each}"' for each in text.split("\n")[0].split(","))
    assert f"Row 1 has {headings}. Choose with --column" in refusal(text)


@pytest.mark.parametrize("said", ["Member,Paid", "Student,Paid", "Nome,Paid", "First,Player"])
def test_a_members_row_is_never_a_header(said):
    assert read(f"Name,A,B\nAnn,x,y\nBo,{said}\nCy,x,y\n") == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    "text",
    [
        "Members\nPlayer\nAnn\nBo\n",
        "Members\nSubs;Colour;Student\nPaid;red;Ann\nPaid;red;Bo\n",
        "Section,Player\nOpen,Ann\nOpen,Bo\n",
        "Seed,Player\n1,Ann\n2,Bo\n",
        "Colour,Nickname\nred,Ann\nblue,Bo\n",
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
def test_a_workbook_gives_its_first_sheet_with_names_or_the_one_chosen(kind):
    data = (SAMPLES / f"members.{kind}").read_bytes()
    reading = read_roster(data, Choices())
    assert [(each.row, each.name) for each in reading.entries] == list(enumerate(NAMES, 4))
    assert 'Only the sheet "Members" was read.' in remarks(reading)
    assert names_in(data, sheet="Juniors") == ["Kim"]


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


AWKWARD_NAMES = st.sampled_from(
    ["Name", "Status", "Total", "Sum", "#N/A", "'t Hooft", "'=1", "---", "2", "Page 1", "???"]
) | st.text("=+-@＝'\" ,;|#aé李1", min_size=1, max_size=12).filter(str.strip).map(clean_name)


@settings(max_examples=300)
@given(st.lists(AWKWARD_NAMES, min_size=1, max_size=6, unique_by=appearance), st.booleans())
def test_an_export_imports_as_the_same_names(names, mark):
    rows = [[name, "active", -1.5] for name in names]
    assert names_in(to_csv(["name", "status", "rating"], rows, mark=mark)) == names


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
    except Malformed:
        return
    assert names == [clean_name(name) for name in names]
    assert len({appearance(name) for name in names}) == len(names) > 0
