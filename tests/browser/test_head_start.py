from playwright.sync_api import expect

from gamenight.core.installed import built_in_ids

TAG = "+7 head start"


def test_a_head_start_from_the_set_up_to_the_replay(server, device):
    ada = device("phone")
    page = ada.page

    def press(name, role="button"):
        ada.touch(page.get_by_role(role, name=name, exact=True).last)

    page.goto(f"{server.url}/new/tiny-towns")
    choice = page.get_by_role("combobox", name="Head start")
    page.get_by_label("Name for seat 1").fill("Ada")
    page.get_by_role("combobox", name="Seat 3", exact=True).select_option("Friend, by link")
    choice.select_option("Seat 3: Friend, by link")
    page.get_by_label("Points of head start").fill("7")
    press("Remove seat 2")
    expect(choice).to_have_value("Seat 2: Friend, by link")
    press("Invite friends")
    expect(page.locator(".lobby .stack > li").last).to_contain_text(TAG)
    server.player("Bo").join(table := ada.table_at(server))
    expect(page.locator(".tt-rival .head-start")).to_have_text(TAG)
    expect(page.locator(".log")).to_contain_text("Bo has a head start of 7 points.")
    press("Menu")
    press("Resign")
    press("Yes, resign")
    expect(page.locator(".standings li", has_text="Bo")).to_contain_text(TAG)
    page.goto(f"{server.url}/replay/{table.id}")
    expect(page.locator(".differences li")).to_have_text(["Bo has a head start of 7 points."])
    page.goto(f"{server.url}/new/tiny-towns")
    expect(choice).to_have_value("Nobody")
    press("Remove seat 2")
    expect(choice).to_have_count(0)


def test_every_game_shows_it_on_the_television(server, device):
    page = device("television").page
    for game in built_in_ids():
        table = server.table(game, "Ada", "Bo", variant={"head_start": {"seat": 1, "points": 7}})
        page.goto(f"{server.url}/room/{table.id}")
        expect(page.locator(".board .head-start:visible")).to_have_text(TAG)
