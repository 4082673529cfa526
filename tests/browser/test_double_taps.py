"""One tap, one effect: the second half of a double tap does nothing; deliberate play goes on."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Hand, held_back, posts, settle
from tests.games.king_of_tokyo.scenario import Scenario, shopping
from tests.games.tiny_epic_kingdoms.scenario import war
from tests.support.server import wait_for

both_sizes = pytest.mark.parametrize("size", ["laptop", "phone"])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def seated(stage, player, state, *seats):
    table = stage.set(state)
    player.sit(table, *seats)
    return table, player.page, Hand(player), posts(player.page, "/moves")


@both_sizes
def test_one_reroll_is_spent_and_the_next_when_it_is_meant(stage, device, size):
    _, page, hand, moves = seated(stage, device(size), Scenario(2).start("123ECH").state)
    dice = page.locator(".kot-die")
    hand.tap(dice.nth(0))
    for place in (1, 1, 2):
        hand.then(dice.nth(place))
    hand.then(button(page, "Roll 4 dice"))
    expect(page.locator(".kot-tray")).to_contain_text("1 roll left")
    hand.again()
    settle(page)
    assert [move["move"] for move in moves] == ["keep 1 3"]
    with page.expect_request("**/moves"):
        hand.again(0.2)


@pytest.mark.parametrize(("key", "held"), [("Enter", False), ("Enter", True), (" ", False)])
def test_a_doubled_or_held_key_spends_one_reroll(stage, device, key, held):
    _, page, hand, moves = seated(stage, device(), Scenario(2).start("123ECH").state)
    button(page, "Roll 6 dice").focus()
    hand.key(key, held=held)
    expect(page.locator(".kot-tray")).to_contain_text("1 roll left")
    hand.key(key, after=1 if held else 0.2, held=held)
    settle(page)
    assert len(moves) == 1
    with page.expect_request("**/moves"):
        hand.key(key, after=0.5)


@both_sizes
def test_the_turn_does_not_end_before_shopping(stage, device, size):
    _, page, hand, moves = seated(stage, device(size), shopping("heal").start().state)
    hand.tap(page.locator('[data-plays="stop"]'))
    expect(page.locator('[data-plays="done"]')).to_be_visible()
    hand.again()
    settle(page)
    assert [move["move"] for move in moves] == ["stop"]


def test_a_quick_second_tap_confirms_and_a_third_does_nothing(stage, device):
    _, page, hand, moves = seated(stage, device("phone"), shopping("heal").roll().state)
    hand.tap(page.locator('[data-plays="buy heal"]'))
    expect(page.locator(".tooltip")).to_contain_text("Tap again to confirm")
    assert moves == []
    hand.again(0.15)
    expect(page.locator(".log")).to_contain_text("buys Heal")
    hand.again(0.15)
    settle(page)
    assert [move["move"] for move in moves] == ["buy heal"]
    expect(page.locator(".tooltip i")).to_have_count(0)


@both_sizes
def test_paying_for_a_war_gives_up_no_meeple(stage, device, size):
    state = war("9/5/0", "4/3/3").bids(11, 4).s
    while state.to_act[0] == 0:
        state.apply(0, state.legal(0)[0])
    _, page, hand, moves = seated(stage, device(size), state, 1)
    hand.tap(page.locator('[data-plays^="pay"]').last)
    expect(page.locator('.button[data-plays^="disband"]')).to_be_visible()
    hand.again()
    settle(page)
    assert len(moves) == 1


@both_sizes
def test_no_cube_is_placed_under_the_hand_over_button(server, device, size):
    table, player = server.table("tiny-towns", "Ada", "Bo"), device(size)
    table.play(until=lambda picture: picture["decision"]["kind"] == "take")
    player.sit(table, 0, 1)
    page, hand, moves = player.page, Hand(player), posts(player.page, "/moves")
    hand.tap(button(page, "I am Ada"))
    expect(page.locator("[data-prompt]")).to_be_visible()
    hand.again()
    settle(page)
    assert moves == []


def test_undo_takes_back_one_move(server, device):
    table, player = server.table("king-of-tokyo", "Ada", {"bot": "easy"}), device()
    table.play(moves=4)
    player.sit(table)
    page, hand, undos = player.page, Hand(player), posts(player.page, "/undo")
    hand.tap(button(page, "Undo"))
    expect(page.locator(".log")).to_contain_text("takes a move back")
    expect(button(page, "Undo")).to_be_enabled()
    hand.again()
    settle(page)
    assert len(undos) == 1


def test_learn_makes_one_table_however_slow_the_server(server, device):
    player = device("phone")
    page, hand, tables = player.page, Hand(player), posts(player.page, "/tables")
    waiting = held_back(page, "**/api/tables")
    page.goto(server.url)
    hand.tap(button(page, "Learn Kingsburg"))
    hand.again()
    wait_for(lambda: settle(page) or waiting)  # a player is made first
    hand.again(1)
    settle(page)
    assert len(tables) == 1
    waiting[0].continue_()
    expect(page.locator(".coach")).to_be_visible()


def test_a_rematch_is_not_begun_with_a_move(server, device):
    table, player = server.table("tiny-towns", "Ada"), device()
    table.play()
    player.sit(table)
    page, hand, sent = player.page, Hand(player), posts(player.page, ("/rematch", "/moves"))
    hand.tap(button(page, "Rematch"))
    expect(page.locator("[data-prompt]")).to_be_visible()
    hand.again()
    settle(page)
    assert sent == [{}]


def test_chat_is_posted_once_and_no_words_are_lost(server, device):
    table, player = server.table("king-of-tokyo", "Ada", "Bo"), device()
    player.sit(table)
    page, hand, field = player.page, Hand(player), player.page.get_by_label("Chat")
    waiting = held_back(page, "**/chat?*")
    field.fill("first")
    hand.tap(button(page, "Send"))
    hand.again()
    field.press_sequentially("second")
    settle(page)
    waiting.pop().continue_()
    expect(page.locator(".table-chat")).to_have_text(["Ada first"])
    expect(field).to_have_value("second")
    field.press("Enter")
    field.press_sequentially("third")
    settle(page)
    page.route("**/chat?*", lambda route: route.abort())
    waiting.pop().abort()
    expect(page.locator(".unsent")).to_contain_text(
        "secondIt may not have been sent. The server cannot be reached."
    )
    page.unroute("**/chat?*")
    button(page, "Send again").click()
    expect(page.locator(".table-chat")).to_have_text(["Ada first", "Ada second"])
    expect(field).to_have_value("third")
    player.forgive_failed_requests()
