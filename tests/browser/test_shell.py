"""What surrounds every game: the home page, the lobby, sharing, hints, undo and replays."""

import gzip
import os
import re

from playwright.sync_api import expect

from gamenight.bots import ratings as bots
from tests.games.king_of_tokyo.scenario import Scenario
from tests.support.games import plug_in
from tests.support.server import Server, wait_for

TOKYO = "king-of-tokyo"
HOSTILE = "<img src=x onerror=a()>"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_play_is_two_clicks_away_and_survives_a_reload(server, device):
    player = device()
    page = player.page
    page.goto(server.url)
    play = page.get_by_role("link", name="Play King of Tokyo")
    expect(play).to_be_visible()
    assert player.serious_violations() == []
    play.click()
    expect(page.get_by_text("Who plays?")).to_be_visible()
    assert player.serious_violations() == []
    press(page, "Start the game")
    table = player.table_at(server)
    player.play(table, moves=3)
    before = player.decision(table)
    expect(page).to_have_title(re.compile("Your turn"))
    page.goto(server.url)
    page.locator(".my-tables").get_by_role("link", name="King of Tokyo").click()
    page.reload()
    assert player.decision(table) == before


def test_the_first_page_is_small_and_loads_no_games_code(server, device):
    page, responses = device().page, []
    page.on("response", lambda response: responses.extend([response]))
    page.goto(server.url, wait_until="networkidle")
    assert sum(len(gzip.compress(response.body())) for response in responses) < 120_000
    assert len([response for response in responses if response.url.endswith(".js")]) <= 2
    assert not any(b"Tokyo Bay" in r.body() for r in responses if r.url.endswith(".js"))


def test_a_friend_joins_by_the_link_and_their_words_stay_text(server, device):
    host, friend, watcher = device(), device("phone", dark=True), device()
    host.page.goto(f"{server.url}/new/{TOKYO}")
    for seat in (2, 3):
        host.page.get_by_role("combobox", name=f"Seat {seat}").select_option("Friend, by link")
    press(host.page, "Invite friends")
    link = host.page.get_by_role("textbox", name="Invitation link").input_value()
    friend.page.goto(link)
    friend.page.get_by_label("Your name").fill(HOSTILE)
    assert friend.serious_violations() == []
    press(friend.page, "Sit down")
    expect(host.page.locator(".lobby")).to_contain_text(HOSTILE)
    press(host.page, "Fill with bots and start")
    expect(friend.page.locator(".board")).to_contain_text(HOSTILE)
    watcher.page.goto(link)
    expect(host.page.get_by_text("1 watching")).to_be_visible()
    press(host.page, "Menu")
    host.page.get_by_text("People and onlookers").click()
    host.page.get_by_label("Onlookers may read the chat").click()
    expect(watcher.page.locator(".log")).to_contain_text("lets onlookers read the chat")
    press(friend.page, "Log and messages")
    friend.page.get_by_label("Chat").fill("<b>{0}</b>")
    press(friend.page, "Send")
    expect(watcher.page.locator(".table-chat")).to_have_text(f"{HOSTILE} <b>{{0}}</b>")
    assert watcher.page.locator("[data-plays], img[src=x]").count() == 0


def test_a_qr_code_is_shown_once_friends_could_reach_the_address(server, device):
    table, player = server.table(TOKYO, "Ada", {"open": True}), device("phone")
    page, code = player.page, player.page.get_by_role("img", name="QR code")
    player.sit(table)
    expect(page.locator(".lobby")).to_contain_text("gamenight --lan")
    expect(code).to_have_count(0)
    link = f"http://games.localhost:{server.port}/t/{table.id}"  # this server, by another name
    page.goto(f"{link}#seat={table.tokens[0]}")
    expect(page.get_by_role("textbox", name="Invitation link")).to_have_value(link)
    expect(code).to_be_in_viewport(ratio=1)
    assert code.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0


def test_a_private_link_moves_a_seat_and_both_screens_agree(server, device):
    table = server.table(TOKYO, "Ada", {"bot": "easy"})
    laptop, phone, asked = device(), device("phone"), []
    laptop.sit(table)
    press(laptop.page, "Menu")
    press(laptop.page, "Play on another device")
    link = laptop.page.get_by_role("textbox", name="Private link").input_value()
    assert laptop.serious_violations() == []
    press(laptop.page, "Close")
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.on("websocket", lambda socket: asked.append(socket.url))
    phone.page.goto(link)
    phone.page.locator(".my-tables").get_by_role("link", name="King of Tokyo").click()
    phone.play(table, moves=2)
    assert laptop.decision(table) == phone.decision(table)
    assert not any(link.partition("#key=")[2] in url.partition("#")[0] for url in asked)
    assert "#" not in phone.page.url


def test_a_hand_over_screen_guards_secrets_on_a_shared_device(server, device):
    table, player = server.table("tiny-towns", "Ada", "Bo"), device("phone")
    page = player.page
    player.sit(table, 0, 1)
    expect(page.get_by_role("heading")).to_have_text("Pass the device to Ada")
    player.play(table, moves=1)
    expect(page.get_by_role("heading")).to_have_text("Pass the device to Bo")
    assert page.locator(".board, .log").count() == 0
    assert player.decision(table)["seat"] == 1


def test_people_share_a_device_without_ceremony_when_nothing_is_secret(server, device):
    table = server.table(TOKYO, "Ada", "Bo", options={"power_cards": False})
    player = device()
    player.sit(table, 0, 1)
    first = player.decision(table)
    player.make(first, "stop")
    expect(player.page.locator(".status.mine")).to_contain_text(["Bo:", "Ada:"][first["seat"]])


def test_a_dropped_connection_shows_and_the_move_is_played_once(tmp_path, device):
    with Server(tmp_path / "db") as server:
        table, player = server.table(TOKYO, "Ada", "Bo"), device()
        player.sit(table, table.next_decision()["seat"])
        before = player.decision(table)
        server.kill()
        expect(player.page.get_by_text("Connection lost")).to_be_visible()
        player.make(before, "stop")
        server.start()
        expect(player.page.get_by_text("Connection lost")).to_be_hidden()
        wait_for(lambda: table.picture()["version"] > before["version"])
        expect(player.page.locator(f'[data-prompt="{before["prompt"]}"]')).to_have_count(0)
        assert table.picture()["version"] == before["version"] + 1
        player.page.close()
    player.forgive_failed_requests()


def test_hints_light_the_way_and_undo_asks_the_other_player(server, device):
    table, mover, other = server.table(TOKYO, "Ada", "Bo", clock=600), device(), device()
    before = table.next_decision()
    mover.sit(table, before["seat"])
    other.sit(table, 1 - before["seat"])
    press(mover.page, "Hint")
    expect(mover.page.locator(".hints")).to_contain_text("%")
    expect(mover.page.locator(".board [data-hinted]").first).to_be_visible()
    expect(other.page.locator(".log")).to_contain_text("takes a hint")
    reroll = next(move["name"] for move in before["moves"] if move["name"] != "stop")
    mover.make(mover.decision(table), reroll)
    press(mover.page, "Undo")
    press(other.page, "Allow it")
    expect(mover.page.locator(".log")).to_contain_text("takes a move back")
    assert mover.decision(table)["view"] == before["view"]
    other.page.get_by_role("button", name="Pause the clock").click()
    expect(mover.page.get_by_role("button", name="Restart the clock")).to_be_visible()


def test_the_bots_moves_wait_their_turn_until_skipped(stage, device):
    table = stage.set(Scenario(6, power_cards=False).start().state, bot="easy")
    player = device(speed="slow")
    page = player.page
    page.clock.install(time=0)
    player.sit(table)
    first = player.decision(table)
    page.clock.pause_at(3600)
    with page.expect_response("**/moves"):
        press(page, "Take these dice")
    wait_for(lambda: table.picture()["version"] > first["version"] and table.picture(0)["prompt"])
    expect(page.get_by_role("button", name="Skip ahead")).to_be_visible()
    expect(page.locator("[data-prompt]")).to_have_count(0)
    press(page, "Skip ahead")
    expect(page.locator("[data-prompt]")).to_have_attribute(
        "data-prompt", table.picture(0)["prompt"]
    )


def test_the_form_offers_the_ladder_and_matches_a_rating(server, device):
    page, ada, rated = device("phone").page, server.player("Ada"), bots.levels(TOKYO)
    ada.host(TOKYO, {"bot": "level-1"}).post(0, "resign").raise_for_status()
    page.goto(f"{server.url}/me#key={ada.token}")
    page.wait_for_selector(".home")
    page.goto(f"{server.url}/new/{TOKYO}")
    seat = page.get_by_role("combobox", name="Seat 2")
    expect(seat).to_have_value("Match me")
    expect(page.locator(".match-note")).to_contain_text("a bot of level 1,")
    seat.select_option(f"Level 5 · {rated['level-5']}")
    press(page, "Start the game")
    for level in (1, 5):
        expect(page.locator(f"[aria-label='A bot: level {level}']").first).to_be_attached()
    page.goto(f"{server.url}/me")
    expect(page.get_by_role("row", name="Bot, level 1").locator("td")).to_have_text(["1", "0", "1"])


def test_the_form_remembers_who_played(server, device):
    page = device().page
    page.goto(f"{server.url}/new/{TOKYO}")
    page.get_by_role("combobox", name="Seat 2").select_option("Easy bot")
    press(page, "Start the game")
    page.wait_for_url("**/t/*")
    page.goto(f"{server.url}/new/{TOKYO}")
    expect(page.get_by_role("combobox", name="Seat 2")).to_have_value("Easy bot")


def test_a_game_without_a_table_of_its_own_can_be_played(tmp_path, device):
    path = os.pathsep.join([str(plug_in(tmp_path)), os.environ.get("PYTHONPATH", "")])
    with Server(tmp_path / "db", {"PYTHONPATH": path}) as server:
        table, player = server.table("plain-bid", "Ada", {"bot": "easy"}), device("phone")
        player.sit(table)
        assert player.serious_violations() == []
        player.play(table)
        expect(player.page.locator(".final")).to_contain_text("Ada")
        player.page.close()


def test_the_log_follows_a_burst_of_lines_until_it_is_scrolled_back(server, device):
    player = device()
    player.sit(server.table(TOKYO, "Ada", "Bo"))
    log = player.page.locator(".log")
    # Each line comes after the log has scrolled for the last, and before it is told that it has.
    burst = """log => new Promise(done => {
        let left = 4;
        const grow = () => {
            log.firstChild.appendChild(document.createElement("p")).style.height = "900px";
        };
        const eye = new ResizeObserver(() => left-- ? setTimeout(grow) : done(eye.disconnect()));
        eye.observe(log.firstChild);
    })"""
    log.evaluate(burst)
    assert log.evaluate("log => log.scrollHeight - log.scrollTop - log.clientHeight") < 2
    log.evaluate("log => { log.scrollTo(0, 0); return new Promise(requestAnimationFrame); }")
    log.evaluate(burst)
    assert log.evaluate("log => log.scrollTop") == 0


def test_the_replay_page_is_tried_again_after_its_code_failed_to_load(server, device):
    player = device()
    page = player.page
    page.route("**/ReplayPage-*.js", lambda route: route.abort())
    page.goto(f"{server.url}/replay")
    again = page.get_by_role("button", name="Try again")
    expect(again).to_be_visible()
    page.unroute("**/ReplayPage-*.js")
    again.click()
    expect(page.locator("input[type=file]")).to_be_attached()
    assert all("Failed to load resource" in error for error in player.errors)
    player.errors.clear()
