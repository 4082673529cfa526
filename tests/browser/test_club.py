"""The club's pages, as its keeper and a new member use them, in the pseudo-locale."""

import pytest
from playwright.sync_api import expect

import gamenight
from tests.browser.endgames import thrown_away
from tests.browser.pseudo import accented, switch, untranslated
from tests.browser.test_pseudo_locale import press, read, see
from tests.support.club import OPEN, TOKYO, Club

NAMES = "Keeper", "Ada", "Bo", "Cy", "Bolt"


def check(player):
    """The page as it stands fits its screen, and axe-core finds nothing on it."""
    assert player.page.evaluate("reach.overflow()") is None
    assert player.serious_violations() == []


def test_a_club_from_the_invitation_to_the_ban(tmp_path, device):
    keeper, ada = switch(device()), switch(device("phone"))
    with Club(tmp_path / "db") as club:
        keeper.page.goto(f"{club.url}/me#key={club.keeper.token}")
        press(keeper, "The club*", "link")
        press(keeper, "Keeper", "link")
        bo = club.player("Bo")
        for step in (join, find_a_game, play_in_a_league, play_the_daily_deal, keep_order):
            step(club, keeper, ada, bo)
        found = {words for each in (keeper, ada) for words in untranslated(each, *NAMES)}
        for each in (keeper, ada):
            each.page.close()
            each.forgive_failed_requests()
    assert not found, "\n".join(sorted(found))


def join(club, keeper, ada, bo):
    ada.page.goto(club.url)
    read(ada, "This club is for its members.")
    press(keeper, "Invitations")
    press(keeper, "Make an invitation")
    ada.page.goto(keeper.page.locator(".private-link input").input_value())
    press(keeper, "Close")
    check(keeper)
    ada.page.get_by_role("textbox").fill("Ada")
    check(ada)
    press(ada, "Join")
    read(ada, "No table is looking for players.")
    assert "key" not in ada.page.url


def find_a_game(club, keeper, ada, bo):
    table = bo.host(TOKYO, OPEN, listed=True, variant={"modules": ["tower"], "goal.vp": 15})
    bo.host("kingsburg", club.player("Cy"), listed=True)
    ada.page.reload()
    read(ada, "Games to watch")
    check(ada)
    press(ada, "Sit down: *")
    see(ada, ".board")
    table.post(0, "chat", text="Rude words").raise_for_status()
    press(ada, "Menu")
    ada.page.locator("summary").first.click()
    press(ada, "Block: *")
    press(ada, "Yes, block them")
    expect(ada.page.locator(".table-chat")).to_have_count(0)
    ada.page.goto(f"{club.url}/club")
    press(ada, "Unblock: *")
    ada.touch(ada.page.get_by_role("button", name=f"{accented('Invite')}: Cy"))
    ada.touch(ada.page.get_by_role("link", name="The Realm"))
    press(ada, "Invite friends")
    read(ada, "Waiting for players")
    expect(ada.page.locator(".lobby li")).to_contain_text(["Ada", "Cy"])


def play_in_a_league(club, keeper, ada, bo):
    ada.page.goto(f"{club.url}/club")
    press(ada, "Start a league", "link")
    ada.page.get_by_role("textbox").fill("Winter cup")
    ada.page.get_by_role("checkbox", name="King of Tokyo").check()
    ada.page.locator(".within input").first.check()
    check(ada)
    press(ada, "Open it for sign-ups")
    ada.page.wait_for_url("**/leagues/*")
    league = bo.ask("POST", f"/club/leagues/{ada.page.url.rpartition('/')[2]}/join").json()
    assert league["games"] == [{"game": TOKYO, "modules": ["power-up"], "house_rules": False}]
    press(ada, "Start round 1")
    press(ada, "Your table", "link")
    see(ada, ".board")
    bo.ask("POST", f"/club/leagues/{league['id']}/leave").raise_for_status()
    press(ada, "The league's standings", "link")
    expect(ada.page.locator(".ranking tbody b")).to_have_text(["12", "0"])
    check(ada)


def play_the_daily_deal(club, keeper, ada, bo):
    ada.page.goto(f"{club.url}/club")
    press(ada, "Play today's deal")
    see(ada, ".board")
    ada.table_at(club).post(0, "resign").raise_for_status()
    read(ada, "The replay opens when the day is over.")
    press(ada, "The day's results", "link")
    read(ada, "See your game")
    press(ada, "Yesterday")
    read(ada, "Nobody has finished this deal.")


def keep_order(club, keeper, ada, bo):
    press(keeper, "Members")
    keeper.page.get_by_role("searchbox").fill("ada")
    expect(keeper.page.locator(".items li")).to_have_count(1)
    press(keeper, "New link: *")
    link = keeper.page.locator(".private-link input").input_value()
    press(keeper, "Close")
    press(keeper, "Tables: *")
    running = keeper.page.locator(".items li", has_text=accented("being played"))
    running.get_by_role("button").first.click()
    press(keeper, "Delete")
    press(keeper, "Yes, delete")
    read(keeper, "There are none.")
    press(keeper, "Close")
    press(keeper, "End: *")
    press(keeper, "Yes, end it")
    expect(running).to_have_count(0)
    check(keeper)
    ada.context.clear_cookies()
    ada.page.goto(link)
    press(ada, "Play as *")
    read(ada, "See your game")
    press(keeper, "Members")
    keeper.page.get_by_role("button", name=f"{accented('Ban')}: Ada").click()
    with keeper.page.expect_response("**/ban"):
        press(keeper, "Yes, ban them")
    ada.page.goto(club.url)
    read(ada, "You have been banned from this club.")
    press(keeper, "Log")
    expect(keeper.page.locator(".items li").first).to_contain_text(accented("Banned") + " Ada")


@pytest.mark.slow
def test_a_puzzle_is_found_tried_and_counted(stage, device):
    endgame = thrown_away(gamenight.load(TOKYO))
    stage.begin_at(endgame.start)
    ada, player = stage.player("Ada"), switch(device("phone"))
    table = ada.host(TOKYO, stage.player("Bo"))
    for move in endgame.moves:
        table.move(*move)
    player.page.goto(f"{stage.url}/me#key={ada.token}")
    press(player, "The club*", "link")
    press(player, "Solve some", "link")
    see(player, ".items li")
    check(player)
    player.touch(player.page.locator(".items button").first)
    see(player, ".task")
    practice = player.table_at(stage)
    player.make(player.decision(practice), endgame.moves[0][1])
    see(player, ".verdict .why")
    press(player, "More puzzles")
    see(player, ".items li")
    assert untranslated(player, *NAMES) == []
