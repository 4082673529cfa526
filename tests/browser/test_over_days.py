"""People who step away and come back: their seats, their home page and what they missed."""

import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from gamenight.core.installed import built_in_ids
from tests.browser.test_shell import press
from tests.support.push import PushService
from tests.support.server import Server, Table, wait_for

TOKYO = "king-of-tokyo"
PLAIN = {"power_cards": False}
EASY = {"bot": "easy"}


def arrive(device, person, *args, **settings):
    """A device that has opened the player's private link."""
    player = device(*args, **settings)
    player.page.goto(f"{person.server.url}/me#key={person.token}")
    expect(player.page.locator(".my-tables")).to_be_visible()
    return player


def confirm(player, name):
    press(player.page, name)
    player.touch(player.page.get_by_role("button", name="Yes,"))


@pytest.mark.slow(but=r"king-of-tokyo")
@pytest.mark.parametrize("game_id", built_in_ids())
def test_people_step_away_come_back_and_finish(server, device, game_id):
    """Ada is in the browser. Bo plays from afar, as does Ada for the long middle of the game."""
    ada = server.player("Ada")
    table = ada.host(game_id, server.player("Bo"))
    friend = Table(server, table.id, {1: table.tokens[1]})
    player = arrive(device, ada, "phone")
    page = player.page
    page.locator(".my-tables li > a").tap()
    press(page, "Menu")
    press(page, "Leave my seat to a bot for now")
    expect(page.locator(".banner")).to_contain_text("A bot is minding the seat of Ada")
    friend.play(until=lambda _: table.picture(0)["played_for_you"])
    friend.post(1, "away", away=True)
    expect(page.locator(".banner")).to_contain_text("The game is waiting for Ada")
    page.goto(server.url)
    rested = table.picture()
    page.get_by_role("link", name="Your move").tap()
    assert (rested["status"], table.picture()["version"]) == ("playing", rested["version"])
    press(page, "I am back")
    made = wait_for(lambda: (now := table.picture(0))["prompt"] and now)["played_for_you"]
    expect(page.locator(".played-for-you li")).to_have_count(len(made))
    player.touch(page.get_by_role("button", name="Got it"))
    player.play(table, moves=1)
    friend.post(1, "away", away=False)
    page.goto(server.url)
    table.play()
    page.get_by_role("link", name=re.compile("You won|Game over")).tap()
    expect(page.locator(".final")).to_contain_text("Bo")


def test_a_missed_clock_waits_and_those_waiting_can_call_in_a_bot(tmp_path, device):
    with Server(tmp_path / "db", absence_seconds=0.5) as server:
        player, alone = device(), server.table(TOKYO, "Ada", EASY, clock=1)
        page = player.page
        player.sit(alone)
        expect(page.locator(".banner")).to_contain_text("The time ran out. The game is waiting")
        alone.post(0, "settings", clock=None)
        press(page, "I am back")
        assert player.decision(alone)["played_for_you"] == []
        table = server.table(TOKYO, "Ada", "Bo")
        table.play(until=lambda picture: picture["seat"] == 1)
        player.sit(table)
        press(page, "Let a bot play")
        expect(page.locator(".log")).to_contain_text("Ada stops waiting for Bo")
        page.close()


def test_a_decision_arrives_with_its_whole_clock(server, device):
    table, player = (
        server.table(TOKYO, "Ada", *[EASY] * 2, clock=30, options=PLAIN),
        device(speed="fast"),
    )
    player.sit(table)
    turns = 0
    while turns < 2 and (picture := player.decision(table)):
        turns += 1
        player.make(picture, picture["moves"][-1]["name"])
    player.decision(table)
    wait_for(lambda: table.picture()["seats"][0]["starts_in"] == 0)
    expect(player.page.locator(".clock")).to_contain_text(re.compile(r"0:(30|2\d)"))


def test_what_was_missed_is_played_back_once(server, device):
    table, player = server.table(TOKYO, "Ada", "Bo", options=PLAIN), device(speed="slow")
    table.play(until=lambda picture: picture["seat"] == 0)
    table.play(until=lambda picture: picture["seat"] == 1)
    now = table.play(until=lambda picture: picture["seat"] == 0)
    player.page.clock.install(time=0)
    player.page.clock.pause_at(1)
    player.page.goto(f"{server.url}/t/{table.id}#seat={table.tokens[0]}")

    def status():
        player.page.clock.run_for(50)
        return "".join(player.page.locator(".status").all_inner_texts())

    assert "Since your last move" in wait_for(status)
    press(player.page, "Skip ahead")
    assert wait_for(lambda: "Your move" in status())
    expect(player.page.locator("[data-prompt]")).to_have_attribute("data-prompt", now["prompt"])
    player.page.clock.run_for(200)
    player.page.reload()
    assert "Your move" in wait_for(status)


def test_seats_from_the_release_become_the_players_and_outlive_script_storage(server, device):
    shared, put_away = server.table(TOKYO, "Ada", "Bo"), server.table("kingsburg", "Ada", EASY)
    player = device()
    page = player.page
    page.goto(server.url)
    for table, more in ((shared, {}), (put_away, {"shelved": True})):
        stored = json.dumps({"id": table.id, "tokens": table.tokens, "seenAt": 1, **more})
        page.evaluate(f"localStorage['gamenight.v1.table.{table.id}'] = {stored!r}")
    page.reload()
    expect(page.locator(".my-tables li")).to_contain_text(["King of Tokyo"])
    wait_for(lambda: "token" not in page.evaluate("JSON.stringify(localStorage)"))
    page.evaluate("localStorage.clear()")
    page.reload()
    press(page, "Hidden tables")
    expect(page.locator(".my-tables li")).to_contain_text(["Kingsburg"])
    confirm(player, "Delete this table")
    wait_for(lambda: server.http.get(put_away.path).status_code == 404)
    page.goto(f"{server.url}/t/{shared.id}")
    assert list(player.table_at(server).tokens) == [0, 1]


def test_home_is_live_and_leads_from_an_invitation_to_the_next_table(server, device):
    ada, bo = server.player("Ada"), server.player("Bo")
    first = ada.host(TOKYO, bo, options=PLAIN)
    first.play(until=lambda picture: picture["seat"] == 1)
    host, guest = arrive(device, ada), arrive(device, bo, "phone", dark=True)
    host.page.get_by_role("link", name="Play Kingsburg").click()
    host.page.get_by_role("combobox", name="Seat 2").select_option("Invite Bo")
    host.page.get_by_role("combobox", name="Time for each move").select_option("3 days")
    press(host.page, "Invite friends")
    expect(guest.page.locator(".my-tables h2")).to_contain_text(["Your turn", "Invitations"])
    expect(guest.page).to_have_title("(2) gamenight")
    assert guest.serious_violations() == []
    press(guest.page, "Accept")
    expect(host.page.locator(".clock")).to_contain_text(re.compile("[23]d "))
    guest.page.get_by_role("link", name="1 waiting: next table").tap()
    expect(guest.page).to_have_url(re.compile(first.id))

    press(guest.page, "Menu")
    confirm(guest, "Resign")
    watcher = device()
    watcher.page.goto(f"{server.url}/t/{first.id}")
    again = first.post(0, "rematch").json()["id"]
    watcher.page.get_by_role("link", name="Watch the rematch").click()
    expect(watcher.page.locator(".lobby")).to_contain_text("invited")
    guest.page.goto(f"{server.url}/t/{again}")
    press(guest.page, "Accept")
    expect(watcher.page.locator(".board")).to_be_visible()


def test_people_rename_leave_and_are_removed_in_a_lobby(server, device):
    table = server.table(TOKYO, "Ada", *[{"open": True}] * 2)
    host, guest = device(), device("phone")
    host.sit(table)
    guest.page.goto(f"{server.url}/t/{table.id}")
    guest.page.get_by_label("Your name").fill("ada")
    press(guest.page, "Sit down")
    expect(host.page.locator(".lobby")).to_contain_text("ada 2")
    expect(guest.page.get_by_role("button", name="Rename")).to_be_visible()
    guest.page.get_by_label("Your name").fill("Bo")
    guest.touch(guest.page.get_by_role("button", name="Rename"))
    press(host.page, "Remove Bo")
    expect(guest.page.get_by_role("heading", name="Join this table")).to_be_visible()
    press(host.page, "Leave")
    expect(host.page.locator(".shelf")).to_be_visible()
    assert [seat["name"] for seat in table.picture()["seats"]] == [None] * 3


def test_a_lost_seat_is_given_back_by_a_link_under_a_path(tmp_path, device):
    with Server(tmp_path / "db", flags=["--base-path=/night"], lone_recovery_seconds=0.1) as server:
        table, friend, loser = server.table(TOKYO, "Ada", "Bo"), device(), device("phone")
        friend.sit(table)
        press(friend.page, "Menu")
        friend.page.get_by_text("Somebody has lost their seat").click()
        press(friend.page, "Give Bo the seat back")
        loser.page.goto(friend.page.get_by_role("textbox", name="Private link").input_value())
        expect(loser.page.locator(".log")).to_contain_text("opened by the link that Ada made")
        assert list(loser.table_at(server).tokens) == [1]
        manifest = loser.page.evaluate("document.querySelector('[rel=manifest]').href")
        assert server.http.get(manifest).json()["display"] == "standalone"
        for player in (friend, loser):
            player.page.close()


def test_a_player_sees_their_record_exports_it_and_is_forgotten(server, device):
    ada = server.player("Ada")
    ada.host(TOKYO, server.player("Bo")).post(1, "resign")
    player, other = arrive(device, ada, "phone"), arrive(device, ada)
    page = player.page
    page.get_by_role("link", name="your record").tap()
    expect(page.locator(".results dd").nth(1)).to_have_text("1")
    expect(page.locator(".results tbody")).to_contain_text("Bo")
    assert player.serious_violations() == []
    with page.expect_download() as download:
        press(page, "Export my games")
    assert len(zipfile.ZipFile(download.value.path()).namelist()) == 2
    confirm(player, "Replace my secret")
    expect(page.get_by_text("Only this device")).to_be_visible()
    other.page.reload()
    expect(other.page.get_by_role("link", name="Bring your games")).to_be_visible()
    other.forgive_failed_requests()
    confirm(player, "Forget me")
    expect(page.get_by_role("link", name="Bring your games")).to_be_visible()
    player.forgive_failed_requests()


SUBSCRIBES = "PushManager.prototype.subscribe = async () => (%s)"
HIDES = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
AWAITS_A_NOTIFICATION = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...all) => show(...all).then(() => (self.notified = true));
}"""
"""Chromium drops a notification that `getNotifications` finds stored but not yet on show."""


def test_a_background_tab_is_notified_and_plain_http_says_why_not(tmp_path, whole_browser, device):
    """The browser's own push service is out of reach, so ours stands in for it."""
    with PushService() as push, Server(tmp_path / "db", flags=push.flags) as server:
        table, player, phone = (
            server.table(TOKYO, "Ada", "Bo"),
            device(browser=whole_browser),
            push.browser(),
        )
        page, context = player.page, player.context
        context.grant_permissions(["notifications"])
        context.add_init_script(SUBSCRIBES % json.dumps(phone.subscription))
        table.play(until=lambda picture: picture["seat"] == 1)
        player.sit(table)
        press(page, "Menu")
        with page.expect_response("**/me/push"):
            page.get_by_role("checkbox", name="Notifications").check()
        page.evaluate(HIDES)
        table.play(until=lambda picture: picture["seat"] == 0)
        [message] = wait_for(lambda: phone.messages)

        tools, found = context.new_cdp_session(page), []
        tools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
        )
        tools.send("ServiceWorker.enable")
        ours = wait_for(
            lambda: page.evaluate("0") or [e for e in found if e["scopeURL"].startswith(server.url)]
        )
        [worker] = context.service_workers
        worker.evaluate(AWAITS_A_NOTIFICATION)
        delivery = {"origin": server.url, "registrationId": ours[0]["registrationId"]}
        tools.send("ServiceWorker.deliverPushMessage", delivery | {"data": json.dumps(message)})
        wait_for(lambda: worker.evaluate("self.notified"))
        shown = (
            "navigator.serviceWorker.ready.then(r => r.getNotifications()).then(n => n[0]?.body)"
        )
        assert wait_for(lambda: page.evaluate(shown)) == "It is your turn."

        context.add_init_script("Object.defineProperty(window, 'isSecureContext', {value: false})")
        page.goto(f"{server.url}/me")
        expect(page.get_by_role("checkbox", name="only over HTTPS")).to_be_disabled()
        page.close()
