"""The matrix, the diagram and the report."""

import re
from base64 import b64decode
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest


def test_the_matrix_alone_gives_the_chance_of_winning(lab, reference):
    lab("markov --matrix chain.mtx")
    banner, *lines = Path("chain.mtx").read_text().splitlines()
    assert banner == "%%MatrixMarket matrix coordinate real general"
    (rows, columns, count), *entries = (line.split() for line in lines if line[0] != "%")
    assert len({(row, column) for row, column, _ in entries}) == len(entries) == int(count)
    matrix = np.zeros((int(rows), int(columns)))
    for row, column, chance in entries:
        matrix[int(row) - 1, int(column) - 1] = float(chance)
    assert matrix.sum(axis=1) == pytest.approx(1)
    assert "% The state (d, cards) is number (8 - d) * 91 + (90 - cards) + 1." in lines
    where = matrix[0]
    for _ in range(45):
        where = where @ matrix
    assert where[7 * 91 :].sum() == pytest.approx(reference["markov"]["win"], abs=1e-12)


def read_diagram(path):
    text = Path(path).read_text()
    nodes = dict(re.findall(r'^  (d\d\w+) \[label="(.*?)"', text, re.MULTILINE))
    arrows = re.findall(r'(\w+) -> (\w+) \[label=" (\w+)\\l <?([\d.]+)%', text)
    return nodes, arrows


def test_the_diagram_shows_the_first_levels(lab, reference):
    lab("markov --diagram chain.dot --levels 2")
    nodes, arrows = read_diagram("chain.dot")
    boxes = {name for name in nodes if "discards" not in name}
    assert boxes == {"d8_90", "d8_88", "d7_88", "d8_86", "d7_86", "d6_86"}
    assert {target for _, target, _, _ in arrows} == nodes.keys() - {"d8_90"}
    for source in ("d8_90", "d8_88", "d7_88"):
        chances = [float(chance) for start, _, _, chance in arrows if start == source]
        assert sum(chances) == pytest.approx(100, abs=1e-3)
    table = reference["transitions"]["ten_copies"]
    assert ("d7_88", "d6_86", "down", f"{100 * table['7']['down']:.4f}") in arrows
    assert nodes["d6_86"].endswith(f"{table['8']['down'] * table['7']['down']:.4%}")


def test_the_diagram_stops_where_games_end(lab):
    lab("markov --piles 2 --cards 3 --diagram chain.dot --levels 9")
    nodes, arrows = read_diagram("chain.dot")
    assert {source for source, *_ in arrows} == {"d2_3"}
    assert nodes["d1_1"].startswith("Won")
    assert nodes["d2_1"].startswith("Lost")


def read_report(path):
    page = Path(path).read_text(encoding="utf-8")
    text = " ".join(unescape(re.sub(r"<[^>]+>", " ", page)).split())
    return page, text


def test_the_report_is_whole_and_stands_alone(figures, reference):
    report = figures("report --games 2")
    page, text = read_report(report["report"])
    addresses = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert all(address.startswith(("data:", "#")) for address in addresses)
    assert all(f'id="{address[1:]}"' in page for address in addresses if address[0] == "#")
    assert not re.search(r"<script|url\(|@import", page)
    images = [b64decode(address.split(",")[1]) for address in addresses if "base64" in address]
    assert [ElementTree.fromstring(image).tag[-3:] for image in images] == ["svg"] * 6
    for expected in (
        "Transitions by d",
        "Win, loss and end, by turn",
        "Win chance by deck size",
        "d from 2 to 1, 9 copies 1.2358% 1.4441%",
        "Transitions: 7 copies",
        "Transitions: infinite deck",
        "10 copies 90 23.67%",
        "Real play: 2 games each",
        "The Balance Game Design” (2026-08-28)",
    ):
        assert expected in text
    win = pytest.approx(reference["markov"]["win"])
    assert report["win_by_deck_size"]["90"] == win
    assert report["win_by_starting_cards"]["90"] == win
    assert [played["games"] for played in report["simulated"]] == [2] * 4


def test_a_variant_s_report_leaves_out_what_holds_only_for_the_standard_game(lab):
    assert lab("report --copies 3 --piles 2 --hand 2 --output variant.html").exit_code == 0
    _, text = read_report("variant.html")
    assert "Transitions: 3 copies, 2 piles, hand of 2" in text
    assert "Published" not in text
    assert "Real play" not in text


def test_the_matrix_of_a_deck_too_thin_to_win_is_numbered_as_its_header_says(lab):
    lab("markov --copies 3 --matrix chain.mtx")
    size = next(line for line in Path("chain.mtx").read_text().splitlines() if line[0] != "%")
    assert int(size.split()[0]) == (8 - 3) * 28 + 27 + 1  # The last state is d = 3, with no cards.
