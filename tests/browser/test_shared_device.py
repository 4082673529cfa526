"""On a shared device, a secret waits for its owner.

The secrets are Kingsburg's enemy, the top card in King of Tokyo, the monuments and a round's
moves in Tiny Towns, and the bids in Tiny Epic Kingdoms. The Realm has none.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.player import A_MOMENT_MS
from tests.games.king_of_tokyo.scenario import shopping
from tests.games.kingsburg.scenario import Scenario
from tests.games.tiny_epic_kingdoms.scenario import war

NOTE_SIGHTINGS = """selector => {
    window.sighted = false;
    new MutationObserver(() => {
        window.sighted ||= Boolean(document.querySelector(selector));
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def press(player, name):
    player.touch(player.page.get_by_role("button", name=name, exact=True))


def expect_cover(page, heading):
    expect(page.locator(".hand-over h1")).to_have_text(heading)
    assert page.locator(".board, .log, .hints, .tooltip, .coach").count() == 0


@pytest.mark.parametrize(
    ("roll", "last"), [("4 4 6", "4 6 on general"), ("5 6 6", "5 6 6 on queen")]
)
def test_the_enemy_is_covered_from_the_one_who_moved_last(stage, device, roll, last):
    game = Scenario().seat(0, goods="2/2/2").roll("1 1 1", roll, "1 1 2").play("pass", "pass")
    table, player = stage.set(game.s), device()
    page = player.page
    player.sit(table, 0, 1, 2)
    page.evaluate(NOTE_SIGHTINGS, ".kb-deck .kb-foe")
    player.make(player.decision(table), f"place {last}")
    while not table.picture(1)["view"]["enemy"]:
        picture = player.decision(table)
        player.make(picture, picture["moves"][0]["name"])
    expect_cover(page, "Pass the device to Bo")
    assert not page.evaluate("sighted")
    press(player, "I am Bo")
    expect(page.locator(".kb-deck .kb-foe")).to_be_visible()
    expect(page.locator(".log")).to_contain_text("You see the enemy")
    press(player, "Pass to Ada")
    assert player.decision(table)["seat"] == 0
    expect(page.locator(".kb-deck .kb-foe")).to_have_count(0)
    expect(page.locator(".log")).not_to_contain_text("You see the enemy")


def test_the_top_card_is_covered(stage, device):
    table, player = stage.set(shopping("", cards="made-in-a-lab").start().state), device()
    page = player.page
    player.sit(table, 0, 1)
    page.evaluate(NOTE_SIGHTINGS, ".kot-cards > :nth-child(4)")
    player.make(player.decision(table), "stop")
    expect_cover(page, "Pass the device to Ada")
    assert not page.evaluate("sighted")
    press(player, "I am Ada")
    expect(page.locator(".kot-cards")).to_contain_text("Top of the deck")
    page.reload()
    expect_cover(page, "Pass the device to Ada")


def test_a_round_is_secret_without_monuments_too(server, device):
    table = server.table("tiny-towns", "Ada", "Bo", options={"monuments": False})
    player = device()
    player.sit(table, 0, 1)
    naming = player.decision(table)
    player.make(naming, "name wood")
    first, second = ("Ada", "Bo")[:: -1 if naming["seat"] else 1]
    expect_cover(player.page, f"Pass the device to {first}")
    player.make(player.decision(table), "place wood r1c1")
    expect_cover(player.page, f"Pass the device to {second}")


def draft(player, words):
    press(player, "Log and messages")
    player.page.get_by_label("Chat").fill(words)
    press(player, "Log and messages")


def test_the_hand_over_screen_undoes_the_move_just_made(server, device):
    table, player = server.table("tiny-towns", "Ada", "Bo"), device("phone")
    page = player.page
    table.play(until=lambda picture: picture["decision"]["kind"] == "take")
    player.sit(table, 0, 1)
    before = player.decision(table)
    draft(player, "half a thought")
    player.make(before, before["moves"][0]["name"])
    expect_cover(page, "Pass the device to Bo")
    page.reload()
    expect_cover(page, "Pass the device to Bo")
    assert player.serious_violations() == []
    press(player, "Undo Ada's move")
    expect_cover(page, "Pass the device to Ada")
    again = player.decision(table)
    assert (again["seat"], again["view"]) == (0, before["view"])

    draft(player, "half a thought")
    player.make(again, again["moves"][1]["name"])
    assert player.decision(table)["seat"] == 1
    expect(page.get_by_label("Chat")).to_have_value("half a thought")
    press(player, "Undo Ada's move")
    expect_cover(page, "Pass the device to Ada")
    assert player.decision(table)["view"] == before["view"]


def test_consent_is_asked_with_every_secret_covered(server, device):
    table, player = server.table("tiny-towns", "Ada", "Bo"), device()
    page = player.page
    table.play(until=lambda picture: picture["decision"]["kind"] == "take")
    table.play(moves=1)
    player.sit(table, 0, 1)
    last = player.decision(table)
    player.make(last, last["moves"][0]["name"])  # it closes the round, and shows Ada's move
    player.decision(table)
    page.locator("[data-spot=monument]").hover()
    expect(page.locator(".tooltip")).to_be_visible()
    page.get_by_role("button", name="Undo").press("Enter")
    expect_cover(page, "A question for Ada")
    assert player.serious_violations() == []
    page.get_by_role("button", name="Allow").click()
    expect_cover(page, "Pass the device to Bo")
    assert player.decision(table)["view"] == last["view"]


@pytest.mark.parametrize("size", ["laptop", "phone"])
def test_both_bidders_keep_the_dice_until_they_have_seen_them(stage, device, size):
    table, player = stage.set(war("3/0/0", "2/0/0").s), device(size)
    page, dice = player.page, player.page.locator(".tek-army small")
    player.sit(table, 0, 1)
    for name, bid in (("Ada", 3), ("Bo", 1)):
        expect_cover(page, f"Pass the device to {name}")
        bidding = player.decision(table)
        expect(page.locator(".tek-army svg text")).to_have_text(["?", "?"])
        player.make(bidding, f"bid {bid}")
    seen = set()
    while len(seen) < 2:
        while (picture := table.picture())["to_act"] == [2]:
            table.move(2, table.picture(2)["moves"][0]["name"])
        picture = player.decision(table)
        if picture["seat"] not in seen:
            page.wait_for_timeout(A_MOMENT_MS)
            expect(dice).to_have_text(["Bid 3: wins", "Bid 1: loses"])
            assert page.evaluate("reach.overflow()") is None
        if not picture["view"]["war"] and picture["seat"] not in seen:
            seen.add(picture["seat"])
            if picture["seat"] == 0:
                press(player, "Close the dice")
                expect(dice).to_have_count(0)
        quiet = [move for move in picture["moves"] if not move.get("war")]
        player.make(picture, quiet[0]["name"])
    expect(dice).to_have_count(0)
