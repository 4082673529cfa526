"""What a table shows of past moves stays true through an undo and a reload."""

from playwright.sync_api import expect

from tests.browser.test_kingsburg import before_winter
from tests.browser.test_the_realm import SMALL, at
from tests.browser.test_tiny_epic_kingdoms import peaceful
from tests.browser.test_tiny_towns import play_round, two_people
from tests.games.king_of_tokyo.scenario import Scenario
from tests.games.tiny_epic_kingdoms import scenario as kingdoms


def undo(table, seat):
    """Everybody agrees to take the seat's last move back."""
    vote = table.post(seat, "undo").raise_for_status().json()["undo"]
    for voter in vote["waiting"] if vote else []:
        table.post(voter, "undo/answer", agree=True).raise_for_status()


def shown(player, table, seat):
    """Waits until the page has caught up with the table."""
    prompt = table.picture(seat)["prompt"]
    player.page.wait_for_selector(f'[data-prompt="{prompt}"]')


def reload(player):
    player.page.reload()
    player.page.wait_for_selector(".board")


def test_a_wars_dice_go_when_the_attack_is_undone(stage, device):
    game = kingdoms.Scenario().seat(0, "0a 0a 0b 1e", "3/0/0").seat(1, "0c 1d 1d", "2/0/0")
    table, player = stage.set(game.play("select patrol").s), device()
    table.move(0, next(move["name"] for move in table.picture(0)["moves"] if move.get("war")))
    player.sit(table, 0)
    dice = player.page.get_by_role("region", name="The dice")
    table.move(0, "bid 3")
    table.move(1, "bid 1")
    expect(dice).to_contain_text("Bid 3: wins")
    undo(table, 0)
    undo(table, 0)
    assert table.picture(0)["decision"]["kind"] == "patrol"
    shown(player, table, 0)
    expect(dice).to_have_count(0)


def test_a_reload_shows_a_wars_dice_only_to_a_bidder_who_has_not_moved_since(stage, device):
    table, player = stage.set(kingdoms.war("3/0/0", "2/0/0").bids(3, 1).s), device()
    dice = player.page.get_by_role("region", name="The dice")
    table.play(until=lambda picture: not picture["view"]["war"])
    player.sit(table, 0)
    expect(dice).to_have_count(0)

    table = stage.set(kingdoms.war("3/0/0", "2/0/0").s)
    table.move(0, "bid 3")
    table.move(1, "bid 1")
    while (picture := table.next_decision())["seat"] != 0:
        table.move(picture["seat"], peaceful(picture))
    player.sit(table, 0)
    expect(dice).to_contain_text("Bid 3: wins")
    table.move(0, peaceful(picture))
    expect(dice).to_have_count(0)
    reload(player)
    expect(dice).to_have_count(0)


def test_a_winter_is_reported_after_a_reload_and_not_after_an_undo(stage, device):
    table, player = stage.set(before_winter().s), device()
    player.sit(table, 0)
    news = player.page.locator(".kb-report, .kb-aftermath")
    table.move(0, "pass")
    expect(news).to_be_visible()
    reload(player)
    expect(news).to_be_visible()
    undo(table, 0)
    expect(player.page.locator(".kb-threats")).to_be_visible()
    expect(news).to_have_count(0)


def test_a_rivals_last_squares_are_marked_after_a_reload_and_an_undo(server, device):
    table, player = two_people(server), device()
    player.sit(table)
    marked = player.page.locator(".tt-rival [data-marked]")
    play_round(table, "wood", "r1c1")
    play_round(table, "wheat", "r4c4")
    expect(marked).to_have_attribute("data-anchor", "square:1:15")
    undo(table, 0)
    expect(marked).to_have_attribute("data-anchor", "square:1:0")
    reload(player)
    expect(marked).to_have_attribute("data-anchor", "square:1:0")


def test_an_attacks_die_outlasts_a_reload_but_not_an_undo(stage, device):
    table, player = stage.set(at(SMALL, people="10/8/30").s), device()
    player.sit(table, 1)
    roll = player.page.locator(".rm-roll")
    table.move(0, next(m for m in table.picture(0)["moves"] if m.get("stake") == 2)["name"])
    expect(roll).to_contain_text("stake of 2")
    reload(player)
    expect(roll).to_contain_text("stake of 2")
    undo(table, 0)
    expect(player.page.locator(".log")).to_contain_text("takes a move back")
    expect(roll).to_have_count(0)


def test_dice_are_not_kept_once_keeping_them_is_undone(stage, device):
    table, player = stage.set(Scenario(2).start("123ECH").state), device()
    player.sit(table, 1)
    kept = player.page.locator(".kot-die[data-kept]")
    table.move(0, "keep 1 2 3")
    expect(kept).to_have_count(3)
    undo(table, 0)
    expect(player.page.locator(".kot-tray")).to_contain_text("2 rolls left")
    expect(kept).to_have_count(0)
