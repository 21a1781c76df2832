import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balance.engine import Malformed
from balance.server.club.roster.reader import LARGEST_ROSTER_BYTES, MOST_MEMBERS, Choices, read_roster as rr
from balance.server.club.roster.report import usable_names
read_roster = lambda d: usable_names(rr(d, Choices()))
from balance.server.club.spreadsheet import to_csv
from balance.server.errors import TooLarge
from balance.server.identity.names import appearance, clean_name

NAMES = ["Ann Lee", "José Peña", "Zoë Müller"]
CLEAN = "No,Name,Fee\n1,Ann Lee,5\n2,José Peña,6\n3,Zoë Müller,7\n"


def read(text, encoding="utf-8"):
    return read_roster(text.encode(encoding))


def refusal(data, kind=Malformed):
    with pytest.raises(kind) as refused:
        read_roster(data if isinstance(data, bytes) else data.encode())
    return str(refused.value)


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
def test_other_code_pages_are_refused_rather_than_misread(encoding, names):
    for name in names.split(","):
        message = refusal(f"Name\nAnn\n{name}\n".encode(encoding))
        assert message.startswith("Row 3 ")
        assert "CSV UTF-8" in message


@pytest.mark.parametrize(
    "data",
    [
        "Name\nAnn\nJosÃ©\n".encode(),
        "Name\nAnn\nJos\ufffd\n".encode(),
        b"\xef\xbb\xbfName\nAnn\nJos\xe9\n",
        b"Name\nZo\xeb\nJos\xc3\xa9\n",
        b"Name\nZo\xeb\n?ukasz\n",
    ],
)
def test_letters_that_were_already_lost_are_refused(data):
    assert refusal(data).startswith("Row 3 reads as")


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
    ("text", "start"),
    [
        ("Name,Fee\nAnn,5\n,5\n", "Row 3 has no name"),
        ('Title\n\nName,Note\nAnn,"a\nb"\n\n\u200b,x\n', "Row 6 has no name"),
        ("sep=;\nName;Fee\n;5\n", "Row 2 has no name"),
        ("Name,Fee\nAnn,5\nBo,5\nAnn,6\n", 'Rows 2 and 4 both have the name "Ann"'),
        ("Name\nAnn\n\u0410NN\n", "Rows 2 and 3 both"),
        ("Name\nformer  MEMBER\n", 'Row 2 has the name "Former member"'),
        ("Name\n" + "a" * 25, "Row 2 has a name of more than 24"),
        ("Name\nAnn\n#N/A\n", "Row 3 has the spreadsheet error #N/A"),
        ("First,Last\nAnn,#REF!\n", "Row 2 has the spreadsheet error #REF!"),
        ('Name,Fee\n"Lee, Ann,5\nBo,5\n', "Row 2 has a quotation mark"),
        ('Name,Note\nAnn,"new\nBo,x\nCy,old"\n', "Row 2 has a quotation mark"),
        ("Name,Fee\nSmith, John,5\n", "Row 2 has more cells than the header"),
        ("Name\nAnn,ann@example.org\n", "Row 2 has more cells than the header"),
        ("Name,Fee,Name\nAnn,5,Bo\n", 'Row 1 has more than one "Name" column'),
        ("Name\nAnn\nB\0o\n", "Row 3 has a hidden control code"),
        ("Name\n\x1b[32mBo\x1b[0m\n", "Row 2 has a hidden control code"),
        ("Ann\nBo\n", "No header"),
        ("Member no.,Team name\n1,Owls\n", "No header"),
        ("Title\nName,Fee\n", "There are no names below the header in row 2"),
        ("", "This file is empty"),
        ("\ufeff,,\r\n \r\n", "This file is empty"),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(text, start):
    assert refusal(text).startswith(start)


def zipped(first_entry):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        opened.writestr(zipfile.ZipInfo(first_entry), "Name\nAnn\n")
    return archive.getvalue()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (zipped("[Content_Types].xml"), ".xlsx"),
        (zipped("mimetype"), ".ods"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "(.xls)"),
        (b"%PDF-1.7\nName\nAnn\n", "a PDF"),
        (b"<html><table>", "web page"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01", "binary"),
    ],
)
def test_other_kinds_of_file_are_named(data, kind):
    assert kind in refusal(data)


def test_limits():
    names = [f"Ann {number}" for number in range(MOST_MEMBERS)]
    full = "\n".join(["Name", *names])
    assert read(full) == names
    assert "delete row 5002" in refusal(full + "\nBo", TooLarge)
    assert "20,000 rows" in refusal("Name\n" + "Ann\n" * 20_000, TooLarge)
    assert read("Name\nAnn".ljust(LARGEST_ROSTER_BYTES, "\n")) == ["Ann"]
    assert "1 MB" in refusal("Name\nAnn".ljust(LARGEST_ROSTER_BYTES + 1, "\n"), TooLarge)


AWKWARD_NAMES = st.sampled_from(
    ["Name", "Status", "Total", "Sum", "#N/A", "'t Hooft", "'=1", "---", "2", "Page 1", "???"]
) | st.text("=+-@＝'\" ,;|#aé李1", min_size=1, max_size=12).filter(str.strip).map(clean_name)


@settings(max_examples=300)
@given(st.lists(AWKWARD_NAMES, min_size=1, max_size=6, unique_by=appearance), st.booleans())
def test_an_export_imports_as_the_same_names(names, mark):
    rows = [[name, "active", -1.5] for name in names]
    assert read_roster(to_csv(["name", "status", "rating"], rows, mark=mark)) == names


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
        names = read_roster(header + rest)
    except Malformed:
        return
    assert names == [clean_name(name) for name in names]
    assert len({appearance(name) for name in names}) == len(names) > 0
