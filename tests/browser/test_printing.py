"""Printed cards have their real size, fit both kinds of paper, and hold all their words."""

import re

import pytest

import gamenight
from gamenight.conformance import invented
from gamenight.core.formats.card_sheets import sheets, to_print
from gamenight.core.installed import built_in_ids
from tests.support.cli import output, refusal
from tests.support.games import expanded

TOKYO = gamenight.load("king-of-tokyo")
PIXELS_A_MM = 96 / 25.4


@pytest.mark.parametrize("game_id", built_in_ids())
def test_every_card_holds_its_words(device, game_id):
    game, page = expanded(game_id), device().page
    cards = to_print(game)
    cards += invented(game, 0).presenter.cards() if game.vocabulary else []
    page.set_content(sheets(game.name, cards))
    spilling = "cards => cards.filter(c => c.scrollHeight > c.clientHeight).map(c => c.innerText)"
    assert page.locator("article").evaluate_all(spilling) == []
    assert page.locator("article h2").all_text_contents() == [card.name for card in cards]


def test_nine_cards_of_63_by_88_mm_fill_one_sheet_of_either_paper(device):
    page = device().page
    page.set_content(sheets("Cards", to_print(TOKYO)[:18]))
    first, fifth = (page.locator("article").nth(n).bounding_box() for n in (0, 4))
    steps = [(fifth[axis] - first[axis]) / PIXELS_A_MM for axis in "xy"]
    assert steps == pytest.approx([63, 88], abs=0.02)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_a_variant_prints_what_differs_and_a_designers_text_stays_text(device, tmp_path):
    file, name = tmp_path / "cards.html", "<img src=x> & co"
    output(
        "print", TOKYO.id, "--set=cards.tank.cost=1", f"--set=cards.jets.name={name}", "--out", file
    )
    page = device().page
    page.set_content(file.read_text(encoding="utf-8"))
    assert sorted(page.locator("article h2").all_text_contents()) == [name, "Tank"]
    assert page.locator("article", has_text="Tank").locator("li").inner_text() == "Energy 1"
    assert "change no card" in refusal("print", TOKYO.id, "--set=goal.vp=9", "--out", file)
