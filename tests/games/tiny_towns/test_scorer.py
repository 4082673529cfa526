import pytest

import gamenight
from tests.games.tiny_towns.scenario import CONTENT, score_text

pytestmark = pytest.mark.rule("TT-8")

TOWN = """cottage,granary,cottage,cottage
cottage,chapel,.,cottage
grand-mausoleum-of-the-rodina,bakery,warehouse:2,bakery
fountain,fountain,.,fountain
"""
ROWS = TOWN.splitlines()
BARE = ".,.,.,.\n"

SPELLINGS = {
    "semicolons": TOWN.replace(",", ";"),
    "tabs": TOWN.replace(",", "\t"),
    "tabs and empty cells": TOWN.replace(",", "\t").replace(".", ""),
    "capitals": TOWN.upper(),
    "display names": TOWN.replace("-", " ").title(),
    "quotes": "\n".join('"' + row.replace(",", '", "') + '"' for row in ROWS),
    "empty cells": TOWN.replace(".", ""),
    "cubes left over": TOWN.replace(".", "Wood"),
    "title": "Our town\n" + TOWN,
    "title with commas": "Game night, Friday, round 2, table 1\n" + TOWN.replace(",", ";"),
    "title that names a building": "The cottage town,,,\n,,,\n" + TOWN,
    "headings": ",A,B,C,D\n" + "\n".join(f"{n},{row}" for n, row in enumerate(ROWS, 1)),
    "margins": ",,,,,\n" + "".join(f",{row},\n" for row in ROWS) + ",,,,,\n",
    "blank lines": "\n\n" + TOWN.replace("\n", "\n \n"),
    "crlf and a bom": "\ufeff" + TOWN.replace("\n", "\r\n"),
    "one line": "/".join(ROWS),
    "spaced number": TOWN.replace(":2", " (2)"),
    "notes": TOWN.replace("\n", ",nice one\n"),
    "one note, of two lines": TOWN.replace("cottage\n", 'cottage,"needs\nwood"\n', 1),
    "notes with a heading": "A;B;C;D;Notes\n" + TOWN.replace(",", ";").replace("\n", ";wood\n"),
    "notes beside empty cells": TOWN.replace(".", "").replace("\n", ",a, b\n"),
    "footer": TOWN + "Total,24,,\n",
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_score(spelling):
    assert score_text(SPELLINGS[spelling]) == score_text(TOWN)
    assert score_text(TOWN)["total"] == 24


def test_rows_of_empty_cells_keep_their_place():
    assert score_text("Mine\n,,,\n,tailor,,\n,,,\n,,,\n")["breakdown"]["Tailor"] == 2
    assert score_text("\t\t\t\n" * 4)["total"] == -16


def test_empty_cells_at_the_end_of_a_row_may_be_left_off():
    whole = "cottage;farm;well;\n;cottage;;\nwell;;;cottage\n;cottage;well;\n"
    assert score_text(whole.replace(";\n", "\n")) == score_text(whole)
    short = score_text("cottage,farm,.,.\n" + BARE * 2 + ".,cottage,well")
    assert short["total"] == 3 + 3 + 1 - 12
    assert "Row 4 (line 4) has 3 squares" in short["notes"][0]


def test_an_empty_row_under_headings_keeps_its_place():
    assert score_text(",A,B,C,D\n1,,,,\n2,,tailor,,\n3,,,,\n4,,,,\n")["breakdown"]["Tailor"] == 2


def test_irregular_names():
    for name in (
        "Architect\u2019s Guild",
        "Opaleye's Watch",
        "The Sky Baths",
        "the starloom: 2",
        "Theatre",
    ):
        assert len(score_text(f"{name},.,.,.\n{BARE * 3}")["breakdown"]) == 2


@pytest.mark.rule("TT-26", "TT-E7")
def test_the_neighbours_feast_halls():
    town = "Feast Hall,feast-hall,.,.\n" + BARE * 3
    assert score_text(town)["notes"]
    lines = ("neighbour feast halls: 1", "Right neighbor's Feast Halls,2,,")
    assert [score_text(town + line)["breakdown"]["Feast Hall"] for line in lines] == [6, 4]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TOWN.replace("chapel", "chaple"), r"'chaple' \(row 2, column 2\).* is Chapel"),
        ("castle,.,.,.\n" + BARE * 3, "is Barrett Castle"),
        ("wel,,,\n" + BARE * 3, "row 1, column 1"),
        ("xx,yy,zz,qq\n" + BARE * 3, "row 1, column 1"),
        ("", "no town here"),
        (BARE * 3, "3 rows"),
        (TOWN + ROWS[0], "5 rows"),
        (TOWN.replace("chapel,", ""), r"Row 2 \(line 2\) has 3 squares"),
        (TOWN.replace("chapel", "chapel,well"), "Row 2 .* 5 squares"),
        (",,,\n,,,\n,well,,\n,,,\n,,,\n,,,\n", "not clear which"),
        (TOWN.replace("chapel", "fort ironweed"), "two monuments"),
        (TOWN.replace("chapel", "well"), "two different grey buildings"),
        (TOWN.replace(":2", ""), r"Warehouse \(row 3, column 3\) needs .* the cubes stored"),
        ("shrine of the elder tree,well,.,.\n" + BARE * 3, "needs a number from 1 to 2"),
        (TOWN.replace(":2", ":4"), "from 0 to 3"),
        (TOWN.replace("chapel", "chapel:2"), "takes no number"),
        ("starloom,.,.,.\n" + BARE * 3, "finishing place"),
        (
            "shrine of the elder tree:2,.,.,.\n" + BARE * 3,
            "from 1 to 1.*'Shrine of the Elder Tree: 1'",
        ),
        ("bank,bank,bank,bank\n" * 4, "16 banks"),
        (TOWN + "neighbour feast halls: some", "needs one number"),
    ],
)
def test_a_bad_town_is_refused_with_the_cause(text, cause):
    with pytest.raises(gamenight.GameError, match=cause) as refusal:
        score_text(text)
    assert not [
        card.id for card in CONTENT.cards if "-" in card.id and card.id in str(refusal.value)
    ]
