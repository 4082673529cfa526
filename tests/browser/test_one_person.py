"""What a person is told as they come and go, and what follows them from browser to browser."""

import json

from playwright.sync_api import expect

from tests.browser.test_over_days import arrive
from tests.browser.test_shell import press
from tests.support.server import Table, wait_for

TOKYO, PLAIN = "king-of-tokyo", {"power_cards": False}


def visit(player, table):
    player.page.goto(f"{table.server.url}/t/{table.id}")
    return player.page


def test_whoever_began_without_a_name_is_known_by_the_first_that_they_type(server, device):
    player, ann = device("phone"), server.player("Ann")
    player.page.goto(server.url)
    press(player.page, "Learn King of Tokyo")
    player.table_at(server)
    page = visit(player, ann.host(TOKYO, {"open": True}))
    expect(page.get_by_label("Your name")).to_have_value("")
    page.get_by_label("Your name").fill("Bo")
    press(page, "Sit down")
    wait_for(lambda: [friend["name"] for friend in ann.get("/friends")["friends"]] == ["Bo"])
    page.goto(server.url)
    expect(page.get_by_role("link", name="Bo: your record")).to_be_visible()


def test_chat_that_came_meanwhile_is_counted_on_a_phone_until_it_is_read(server, device):
    ann = server.player("Ann")
    table, player = ann.host(TOKYO, server.player("Bo")), arrive(device, ann, "phone")
    for seat, text in ((1, "Ready?"), (0, "Yes"), (1, "Good luck"), (1, "Your go")):
        table.post(seat, "chat", text=text)
    page = visit(player, table)
    player.touch(page.get_by_role("button", name="Log and messages: 2 unread"))
    expect(page.locator(".table-chat").last).to_be_visible()
    page.wait_for_function(f"localStorage['gamenight.v1.table.{table.id}'].includes('chat')")
    page.goto("about:blank")
    table.post(1, "chat", text="Hello?")
    expect(visit(player, table).locator(".drawer .count")).to_have_text("1")
    server.http.delete("/api/me", headers=table.headers(1))
    expect(page.locator(".table-chat")).to_have_text(["Ann Yes"])


def test_a_declined_rematch_a_lost_seat_and_its_link_are_explained(server, device):
    ann, bo = server.player("Ann"), server.player("Bo")
    table, host, lost = ann.host(TOKYO, bo), arrive(device, ann), device("phone")
    expect(visit(lost, table).locator(".banner")).to_contain_text("Somebody has lost their seat")
    link = table.post(0, "recovery", seat=1).json()["url"]
    press(page := visit(host, table), "Show the link")
    expect(page.get_by_role("textbox", name="Private link")).to_have_value(link)
    table.post(1, "resign")
    again = Table(server, table.post(0, "rematch").json()["id"], table.tokens)
    again.post(1, "leave")
    expect(visit(host, again).locator(".lobby")).to_contain_text("An invitation was declined.")
    page.goto(server.url)
    expect(page.locator(".my-tables")).to_contain_text("An invitation was declined")


def test_house_rules_outlive_a_browsers_storage_and_earlier_ones_are_handed_over(server, device):
    ann, route = server.player("Ann"), f"/house-rules/{TOKYO}"
    page = arrive(device, ann).page
    stored = [f"gamenight.v1.house-rules.{TOKYO}", json.dumps({"goal.vp": 15})]
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", stored)
    page.reload()
    wait_for(lambda: page.title() and ann.get(route)["variant"] == {"goal.vp": 15})
    page.evaluate("localStorage.clear()")
    page.goto(f"{server.url}/new/{TOKYO}")
    expect(page.locator(".differences")).to_contain_text("20 → 15")
    press(page, "Play without them")
    press(page, "Yes, clear them")
    wait_for(lambda: page.title() and ann.get(route)["variant"] == {})


def test_the_record_has_a_provisional_rating_after_a_resignation(server, device):
    ann = server.player("Ann")
    ann.host(TOKYO, {"bot": "normal"}).post(0, "resign")
    page = arrive(device, ann).page
    page.goto(f"{server.url}/me")
    expect(page.locator(".results dd").last).to_have_text(
        f"{ann.get('/stats')['games'][0]['rating']}?"
    )
    expect(page.locator(".results")).to_contain_text("Provisional")
