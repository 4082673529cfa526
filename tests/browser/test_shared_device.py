"""On a shared device, a secret waits for its owner, and everyone is told what concerns them.

The secrets are Kingsburg's enemy, the top card in King of Tokyo, the monuments and a round's
moves in Tiny Towns, and the bids in Tiny Epic Kingdoms. The Realm has none.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import A_MOMENT_MS
from tests.browser.test_kingsburg import before_winter
from tests.browser.test_the_realm import IRON
from tests.browser.test_tiny_epic_kingdoms import peaceful
from tests.browser.test_tiny_towns import two_people
from tests.games.king_of_tokyo import scenario as tokyo
from tests.games.kingsburg.scenario import Scenario
from tests.games.the_realm import scenario as realm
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
@pytest.mark.slow(but="general")
def test_the_enemy_is_covered_from_the_one_who_moved_last(stage, device, roll, last):
    game = Scenario().seat(0, goods="2/2/2").roll("1 1 1", roll, "1 1 2").play("pass", "pass")
    table, player = stage.set(game.s), device("phone")
    page, sighting = player.page, player.page.locator(".kb-sighting")
    player.sit(table, 0, 1, 2)
    page.evaluate(NOTE_SIGHTINGS, ".kb-deck .kb-foe, .kb-sighting, .catch-up")
    player.make(player.decision(table), f"place {last}")
    while not table.picture(1)["view"]["enemy"]:
        picture = player.decision(table)
        player.make(picture, picture["moves"][0]["name"])
    expect_cover(page, "Pass the device to Bo")
    assert not page.evaluate("sighted")
    press(player, "I am Bo")
    expect(sighting).to_be_in_viewport(ratio=1)
    expect(page.locator(".catch-up")).to_contain_text("You see the enemy")
    press(player, "Pass to Ada")
    assert player.decision(table)["seat"] == 0
    expect(page.locator(".kb-deck .kb-foe, .kb-sighting")).to_have_count(0)
    expect(page.locator(".table-frame")).not_to_contain_text("You see the enemy")


def test_the_top_card_is_covered(stage, device):
    table, player = stage.set(tokyo.shopping("", cards="made-in-a-lab").start().state), device()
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
    told = set()
    while len(told) < 2:
        while table.picture()["to_act"] == [2]:
            table.move(2, table.picture(2)["moves"][0]["name"])
        picture = player.decision(table)
        if picture["seat"] not in told:
            told.add(picture["seat"])
            page.wait_for_timeout(A_MOMENT_MS)
            expect(dice).to_have_text(["Bid 3: wins", "Bid 1: loses"])
            assert page.evaluate("reach.overflow()") is None
            if picture["seat"] == 0:
                press(player, "Close the dice")
                expect(dice).to_have_count(0)
        player.make(picture, peaceful(picture))
    expect(dice).to_have_count(0)


def news_at(player, table, seat):
    """The seat's news, once the others have made their first moves and the device has come."""
    while (picture := player.decision(table))["seat"] != seat:
        player.make(picture, picture["moves"][0]["name"])
    return player.page.get_by_role("region", name="News")


def test_a_bidder_whose_next_move_is_another_bid_is_told_of_the_last(stage, device):
    game = war("3/0/0", "2/0/0").seat(2, "1b 2a", "2/0/0")
    table, player = stage.set(game.s), device("phone")
    table.move(0, "bid 3")
    table.move(1, "bid 1")
    while (picture := table.next_decision())["seat"] != 2:
        table.move(picture["seat"], peaceful(picture))
    table.move(2, "patrol t4a-b t4a-e")
    player.sit(table, 0, 1, 2)
    news = news_at(player, table, 0)
    expect(player.page.locator(".tek-faces")).to_be_visible()
    expect(news).to_contain_text("Ada shows 3, Bo shows 1")


def test_everyone_is_told_how_their_winter_went(stage, device):
    table, player = stage.set(before_winter().s), device("phone")
    player.sit(table, 0, 1, 2)
    player.make(player.decision(table), "pass")
    told = set()
    while len(told) < 3:
        picture = player.decision(table)
        seat, view = picture["seat"], picture["view"]
        if picture["decision"]["kind"] == "influence" and seat not in told:
            told.add(seat)
            combat = view["battle"]["fights"][seat]["combat"]
            expect(player.page.locator(".kb-aftermath")).to_contain_text(f"Your {combat} v ")
        player.make(picture, picture["moves"][-1]["name"])


def test_a_monster_is_told_of_a_hit_until_it_moves(stage, device):
    table = stage.set(tokyo.Scenario(3).seat(0, place="city").start("CC1122").state)
    player = device("phone")
    player.sit(table, 0, 1, 2)
    player.make(player.decision(table), "stop")
    news = news_at(player, table, 1)
    expect(news).to_contain_text("Bo takes")
    expect(news).not_to_contain_text("Cy")
    assert player.faults_at_each_size() == []
    assert player.serious_violations() == []
    player.make(player.decision(table), "stop")
    expect(news).to_have_count(0)


def test_a_ruler_is_told_of_a_harvest(stage, device):
    game = realm.Scenario().holding(0, IRON, month=1).turn(1, "straight", month=6)
    table, player = stage.set(game.s), device("phone")
    player.sit(table, 0, 1)
    news = news_at(player, table, 0)
    expect(news).to_contain_text(re.compile("Ada gains .* from .*Iron Ore Mine"))
    press(player, "Close the news")
    expect(news).to_have_count(0)


def test_each_builder_sees_where_the_others_last_placed(server, device):
    table, player = two_people(server), device("phone")
    table.move(table.picture()["to_act"][0], "name wood")
    player.sit(table, 0, 1)
    for square in ("r1c1", "r4c4"):
        player.make(player.decision(table), f"place wood {square}")
    for _ in range(2):
        picture = player.decision(table)
        marked = player.page.locator(".tt-rival [data-marked]")
        expect(marked).to_have_attribute(
            "data-anchor", ("square:1:15", "square:0:0")[picture["seat"]]
        )
        player.make(picture, picture["moves"][0]["name"])
