import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balance.server.club.spreadsheet import to_csv, unguarded

AWKWARD_TEXT = st.text("=+-@＝＋－＠'\" ,;|\t\r\naé1", max_size=10)


def opened(data, delimiter=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def test_a_table_is_utf8_with_a_mark_and_crlf():
    rows = [["Zoë", 1], ['Lee, "Al"', None], ["a;b", "two\nlines"]]
    plain = 'name,n\r\nZoë,1\r\n"Lee, ""Al""",\r\n"a;b","two\nlines"\r\n'.encode()
    assert to_csv(["name", "n"], rows) == b"\xef\xbb\xbf" + plain
    assert to_csv(["name", "n"], iter(rows), mark=False) == plain


def test_numbers_stay_numbers():
    row = [-3, 2.0, -0.5, -0.0, 1234567.25, float("nan"), float("inf")]
    assert to_csv(["n"], [row], mark=False) == b"n\r\n-3,2,-0.5,0,1234567.25,,\r\n"


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-3", "'-3"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("\tx", "'\tx"),
        ("\rx", "'\rx"),
        ("＝1", "'＝1"),
        (" =1", "' =1"),
        ("x;=1+1", "x;'=1+1"),
        ("#N/A", "'#N/A"),
        ("'=1", "''=1"),
        ("'t Hooft", "'t Hooft"),
        ("Anne-Marie", "Anne-Marie"),
        ("#1 fan", "#1 fan"),
    ],
)
def test_only_text_that_would_run_is_guarded(text, written):
    assert opened(to_csv([text], [[text]])) == [[written], [written]]


@settings(max_examples=300)
@given(AWKWARD_TEXT, AWKWARD_TEXT, st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_wherever_a_spreadsheet_splits(first, second, delimiter):
    for row in opened(to_csv(["a", "b"], [[first, second]]), delimiter):
        assert not any(cell.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) for cell in row)


@settings(max_examples=300)
@given(AWKWARD_TEXT | st.text())
@pytest.mark.slow
def test_the_guard_comes_off_exactly(text):
    _, (cell, _) = opened(to_csv(["a", "b"], [[text, 1]]))
    assert unguarded(cell) == text
