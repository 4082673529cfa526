"""The controls that the rulebook of The Realm describes under "At the table"."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import settle
from tests.browser.player import A_MOMENT_MS
from tests.games.the_realm.scenario import Scenario

SMALL, IRON = "small-village-1", "iron-ore-mine-1"
GATES = "12,4", "15,7", "15,12", "7,15", "12,15", "4,7", "4,12"


def on_the_road():
    return Scenario().road(0, "7,4 NS", "7,3 SE", "8,3 WN").turn(0, "corner", month=10)


def blocked():
    return Scenario().road(0, "7,4 ES", "8,4 SW").turn(0, "straight")


def walled_in():
    return blocked().road(1, *[f"{at} NS" for at in (*GATES, "6,4", "7,3", "8,3", "9,4")])


def at(*sites, people):
    return Scenario().settled().linked(0, *sites).seat(0, people).turn(0)


@pytest.fixture
def seated(stage, device):
    """Gives the page of the first of two people, at a position."""

    def sit(scenario, size="laptop"):
        player = device(size)
        player.sit(stage.set(scenario.s))
        player.page.wait_for_selector("[data-prompt]")
        return player.page

    return sit


def button(page, name):
    return page.get_by_role("button", name=name)


def offered(page):
    cells = page.locator(".rm-map [data-plays]")
    return cells.evaluate_all("cells => cells.map(cell => cell.dataset.plays)")


def map_width(page):
    return page.locator(".rm-map").bounding_box()["width"]


@pytest.mark.rule("RM-74", "RM-75", "RM-76", "RM-77", "RM-78")
def test_turning_placing_and_ending_the_turn(seated):
    page = seated(on_the_road())
    expect(page.locator(".rm-calendar")).to_contain_text("Year 2, Month 4")
    expect(page.locator(".rm-deck .rm-road")).to_have_css("stroke", "rgb(255, 255, 255)")
    expect(button(page, "End turn")).to_have_count(0)
    seen = []
    for _ in range(5):
        seen += [offered(page)]
        button(page, "Turn the Corner").click()
    assert seen == [[], ["place 8,2 r1"], ["place 8,2 r2"], [], []]
    page.locator(".rm-map").click(position={"x": 70, "y": 30})
    expect(page.locator(".rm-notices")).to_contain_text("must join an open end")
    button(page, "Corner at 8,2, east-south").click()
    button(page, "End turn").click()
    expect(page.locator(".rm-turn-icon.acting")).to_have_text("Bo")


@pytest.mark.rule("RM-79", "RM-80")
def test_settling_and_promoting(seated):
    page = seated(on_the_road().seat(0, "10/8/29"))
    for tile in ("Main Village", "Corner", "Main Village"):
        button(page, "Settle your Main Village").click()
        expect(page.locator(".rm-deck p b")).to_have_text(tile)
    button(page, "Settle the Main Village at 8,2").click()
    page.wait_for_timeout(A_MOMENT_MS)  # the village stands under the pointer
    button(page, "Ada's Main Village").click()
    panel = page.get_by_role("region", name="Population")
    expect(panel.locator(".rm-warning")).to_have_count(0)
    button(panel, "Promote a Villager to Hunter").click()
    expect(panel.locator(".rm-warning")).to_contain_text("leaves you under 28")
    button(panel, "Promote a Villager to Engineer").click()
    expect(panel.locator(".count")).to_have_text(["2", "11", "9", "27"])
    expect(panel.locator(".rm-warning")).to_contain_text("Under 28 Villagers")
    button(page, "End turn").click()
    expect(page.locator(".rm-turn-icon.acting")).to_have_text("Bo")
    button(page, "Ada's Main Village").click()
    expect(button(panel, "Promote a Villager to Hunter")).to_be_disabled()


@pytest.mark.rule("RM-81")
def test_a_site_shows_what_is_lacking_and_an_attack_its_roll(seated):
    page = seated(at(SMALL, IRON, people="3/4/30"))
    card = page.locator(".rm-card")
    expect(page.locator(".rm-beacon")).to_have_count(2)
    button(page, "Iron Ore Mine at 14,1").click()
    expect(card.locator("li")).to_have_text(
        [re.compile(s) for s in ("lack 1", "lack 3", "have 30")]
    )
    button(card, "+3").click()
    expect(card.locator("li").nth(1)).to_contain_text("You have 7")
    button(page, "Small Village at 10,2").click()
    button(card, re.compile("^2 33%")).click()
    expect(card).to_contain_text("33% to score 40; otherwise you lose 2 Hunters.")
    button(card, "Stake 2").click()
    expect(page.locator(".rm-roll")).to_contain_text(re.compile(r"\d against a stake of 2"))


@pytest.mark.slow(but=r"laptop")
@pytest.mark.parametrize("size", ["laptop", "phone"])
def test_every_move_of_the_rare_decisions_is_on_screen(stage, device, size):
    player = device(size)
    for kind, scenario in [
        ("blocked", blocked()),
        ("pass", walled_in()),
        ("short", at(IRON, people="0/0/30")),
        ("ally", at("large-village-1", people="9/0/28")),
        ("claim", at(SMALL, IRON, people="10/8/30")),
    ]:
        table = stage.set(scenario.s, guided=size == "phone")
        player.move_to(table, 0)
        player.decision(table)
        assert player.serious_violations() == []
        assert player.play(table, moves=1) == {kind}


def test_a_wheel_zooms_and_a_drag_pans_without_placing(seated):
    page = seated(on_the_road())
    whole = map_width(page)
    button(page, "Turn the Corner").click()
    cell = button(page, "Corner at 8,2")
    cell.hover()
    page.mouse.wheel(0, -400)
    page.wait_for_function("n => document.querySelector('.rm-map').clientWidth > 2 * n", arg=whole)
    before = cell.bounding_box()
    x, y = before["x"] + before["width"] / 2, before["y"] + before["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 100, y, steps=4)
    page.mouse.up()
    assert cell.bounding_box()["x"] == pytest.approx(before["x"] - 100, abs=2)
    button(page, "Whole map").click()
    assert (map_width(page), offered(page)) == (whole, ["place 8,2 r1"])


def test_a_phone_has_finger_sized_cells_and_pinches(seated):
    page = seated(on_the_road(), "phone")
    cell = button(page, "Turn the tile to fit 8,2")
    expect(cell).to_be_in_viewport()
    assert cell.bounding_box()["width"] >= 43.5
    close = map_width(page)
    touch = page.context.new_cdp_session(page)
    for kind, reach in [("touchStart", 120), *[("touchMove", n) for n in range(110, 50, -10)]]:
        fingers = [{"x": 195 + side * reach, "y": 450} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function(
        "n => document.querySelector('.rm-map').clientWidth < n", arg=0.6 * close
    )
    assert page.evaluate("visualViewport.scale") == 1


def test_the_tip_on_a_main_village_waits_until_there_is_one_to_point_at(stage, device):
    table, player = stage.set(on_the_road().s, guided=True), device()
    player.sit(table, 1)
    page = player.page
    for _ in range(2):
        player.touch(button(page, "Got it"))
    table.move(0, "settle 8,2")
    expect(page.locator(".log")).to_contain_text("settles the Main Village")
    settle(page)
    expect(page.locator(".coach")).to_have_count(0)
