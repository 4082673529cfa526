"""A designer makes a thing in each game's editor, and meets it at the table."""

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight.core.content.icons import ICONS
from tests.browser.test_house_rules import editor
from tests.support.example import with_high_bid
from tests.support.server import Server

LINE = """<b>"It's { $x }"</b> <energy/>"""


class Designer:
    """Has just made a thing called Lark."""

    def __init__(self, server, player, game_id, group):
        self.player, self.page = player, player.page
        editor(server, player, game_id)
        self.press(group)
        self.press(f"New in {group}")
        self.page.get_by_label("What is it called?").fill("Lark")
        self.page.keyboard.press("Enter")
        self.card = self.page.get_by_role("region", name="The card as it will look")

    def press(self, name):
        self.player.touch(self.page.get_by_role("button", name=name, exact=True).last)

    def control(self, name):
        return self.page.get_by_label(name, exact=True)

    def choose(self, name, phrase):
        self.control(name).select_option(label=phrase)

    def square(self, row, column):
        return self.page.get_by_role("button", name=f"Row {row}, column {column}:")

    def dress(self):
        self.control("Your own line").fill(LINE)
        self.page.locator(".icon-picker summary").dispatch_event("click")
        self.control("Bird").dispatch_event("click")
        expect(self.card).to_contain_text(LINE)
        expect(self.card).to_be_in_viewport()

    def finish(self):
        """The house rules that a table is then laid with."""
        self.press("Back to the cards")
        self.press("Done")
        shown = self.page.locator(".differences [data-state=new]")
        expect(shown).to_contain_text(LINE)
        expect(shown.locator(f'path[d="{ICONS["bird"]}"]:visible')).to_have_count(1)
        with self.page.expect_request("**/tables") as asked:
            self.press("Start the game")
        return asked.value.post_data_json["variant"]


def a_card(d):
    first = "Lark: Abilities 1"
    d.choose(f"{first}: When", "When you yield")
    offered = d.control(f"Add {first}: What").locator("option").all_text_contents()
    assert "Take … VP" in offered and "Reroll one die" not in offered
    d.choose(f"Add {first}: If", "You have … life or less")
    d.control(f"{first}: If: you have … life or less").fill("5")
    d.choose(f"Add {first}: Pay", "… counters")
    expect(d.page.locator(".fault")).to_contain_text("“Lark” uses counters")
    d.choose(f"{first}: Pay", "… VP")
    d.press(f"Raise {first}: What: gain … energy")
    expect(d.card).to_contain_text(
        "When you yield, if you have 5 life or less, you may pay 1 VP to gain 2 energy."
    )
    d.player.forgive_failed_requests()
    ability = {"when": "yield", "if": {"life-at-most": 5}, "pay": {"vp": 1}, "gain": {"energy": 2}}
    return {"abilities": [ability]}


def a_building(d):
    d.choose("Lark: Abilities 1: When", "When you win a battle")
    d.choose("Lark: Abilities 1: What", "Take … wood")
    expect(d.card).to_contain_text("When you win a battle, take 1 wood from every rival.")
    return {"abilities": [{"when": "battle-won", "steal": {"wood": 1}, "who": "rivals"}]}


def a_pattern(d):
    """By keyboard: the first wood is taken off, and glass is drawn along the second row."""
    d.square(1, 2).press("ArrowLeft")
    d.page.keyboard.press("Enter")
    for key in ("Shift+Tab", *["ArrowRight"] * 3, "Tab", "ArrowDown", "ArrowRight", "Space"):
        d.page.keyboard.press(key)
    d.page.keyboard.press("Shift+ArrowRight")
    expect(d.card.locator(".tt-pattern [data-resource=glass]")).to_have_count(2)
    return {"pattern": "-B-/SGG"}


def a_map(d):
    """By mouse: one stroke of water along the top."""
    d.control("Water").check()
    d.square(1, 1).hover()
    d.page.mouse.down()
    for column in (2, 3):
        d.square(1, column).hover()
    d.page.mouse.up()
    d.choose("Lark: Map: Region D", "Forest")
    d.control("A and C").check()
    terrains = {"A": "mountain", "B": "forest", "C": "plains", "D": "forest", "E": "capital"}
    return {
        "grid": ["WWWBBB", "AAEEBB", "CCEEDD", "CCCDDD"],
        "terrains": terrains,
        "rivers": ["AC"],
    }


def a_site(d):
    """By touch. No site may lie next to another (RM-7), and a large village is at 2,2."""
    d.square(3, 2).tap()
    expect(d.page.locator(".fault")).to_contain_text("next to the “Large Village”")
    for row, column in ((3, 2), (1, 1), (4, 9)):
        d.square(row, column).tap()
    d.player.forgive_failed_requests()
    return {"cells": ["19,0", "19,19", "0,19", "8,3"]}


@pytest.mark.parametrize(
    ("game_id", "group", "size", "invent"),
    [
        ("king-of-tokyo", "Cards", "small", a_card),
        ("kingsburg", "Buildings", "laptop", a_building),
        ("tiny-towns", "Buildings", "laptop", a_pattern),
        ("tiny-epic-kingdoms", "Maps", "laptop", a_map),
        ("the-realm", "Sites", "small", a_site),
    ],
)
@pytest.mark.slow(but="tokyo|towns|kingdoms")
def test_a_thing_is_invented_and_played(server, device, game_id, group, size, invent):
    player = device(size, dark=size == "small")
    designer = Designer(server, player, game_id, group)
    meant = invent(designer) | {"name": "Lark", "icon": "bird", "flavour": LINE}
    designer.dress()
    assert player.page.evaluate("reach.overflow()") is None
    if invent is a_card:
        assert player.serious_violations() == []
    made = gamenight.load(game_id).variant(designer.finish()).content()[group.lower()]["lark"]
    assert {key: made[key] for key in meant} == meant
    if game_id in ("kingsburg", "the-realm"):  # where it is on the board from the start
        drawn = player.page.locator(f'.board path[d="{ICONS["bird"]}"]')
        expect(drawn.first).to_be_attached()


@pytest.mark.slow
def test_a_plug_ins_thing_is_invented(device, tmp_path):
    with Server(tmp_path / "games.db", with_high_bid(tmp_path)) as server:
        designer = Designer(server, device("small"), "high-bid", "Prizes")
        designer.choose("Add Lark: Abilities 1: Who", "Every rival")
        expect(designer.card).to_contain_text("every rival gains 1 point")
        designer.dress()
        assert designer.finish()["prizes.lark"]["abilities"][0]["who"] == "rivals"
        expect(designer.page.locator(".hb")).to_be_visible()
        designer.page.close()
