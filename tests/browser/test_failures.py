"""When something fails, the page says why in our words, and offers a way on."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.server import Server

TOKYO = "king-of-tokyo"
UNREACHABLE = "The server cannot be reached."


@pytest.fixture
def player(device):
    player = device()
    yield player
    player.forgive_failed_requests()


def try_again(player):
    player.touch(player.page.get_by_role("button", name="Try again"))


def test_a_socket_past_the_limit_says_so_and_gets_in_later(tmp_path, player):
    page = player.page
    with Server(tmp_path / "db", sockets_per_address=1) as server:
        table = server.table(TOKYO, "Ada", "Bo")
        with table.socket(1) as taken:
            taken.recv(timeout=60)
            page.goto(f"{server.url}/t/{table.id}#seat={table.tokens[0]}")
            expect(page.get_by_role("heading")).to_have_text(
                "Too many connections come from your address."
            )
            expect(page.get_by_role("link", name="Back to the games")).to_be_visible()
        expect(page.locator(".board")).to_be_visible()
        page.close()


@pytest.mark.parametrize(
    ("closing", "said"),
    [
        (
            {"code": 4403, "reason": "Another site's page may not follow this table."},
            "Another site",
        ),
        ({"code": 1002}, "a proxy in front of it does not pass on WebSockets"),
    ],
)
def test_a_refused_socket_says_why(server, player, closing, said):
    table, page, refusing = server.table(TOKYO, "Ada", "Bo"), player.page, [True]
    page.route_web_socket(
        "**/live?*",
        lambda socket: socket.close(**closing) if refusing else socket.connect_to_server(),
    )
    page.goto(f"{server.url}/t/{table.id}")
    expect(page.get_by_role("heading")).to_contain_text(said)
    refusing.clear()
    page.evaluate("document.querySelector('.notice button')?.click()")  # it may get in by itself
    expect(page.locator(".board")).to_be_visible()


def test_a_table_that_is_gone_ends_the_waiting(tmp_path, player):
    page = player.page
    with Server(tmp_path / "db") as server:
        table = server.table(TOKYO, "Ada", "Bo")
        player.sit(table)
        server.db = tmp_path / "another"
        server.restart()
        expect(page.get_by_role("heading")).to_have_text(
            server.http.get(table.path).json()["detail"]
        )
        page.get_by_role("link", name="Back to the games").click()
        expect(page.locator(".shelf")).to_be_visible()
        page.close()


def test_back_to_the_games_works_once_the_server_is_back(server, player):
    page = player.page
    page.route("**/api/games", lambda route: route.fulfill(body="<p>Sign in"), times=1)
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_have_text(UNREACHABLE)
    page.get_by_role("link", name="Back to the games").click()
    expect(page.locator(".shelf")).to_be_visible()


@pytest.mark.parametrize(
    "lost", ["**/api/tables/*", "**/api/tables/*/game", "**/assets/king-of*.js"]
)
@pytest.mark.slow(but="assets")
def test_a_table_that_failed_to_load_is_tried_again_with_its_seat(server, player, lost):
    table, page = server.table(TOKYO, "Ada", {"bot": "easy"}), player.page
    page.route(lost, lambda route: route.abort())
    page.goto(f"{server.url}/t/{table.id}#seat={table.tokens[0]}")
    expect(page.get_by_role("heading")).to_have_text(UNREACHABLE)
    page.unroute(lost)
    try_again(player)
    assert player.decision(table)["seat"] == 0


def test_a_replay_outlives_a_failed_review_and_a_failed_change_of_seat(server, player):
    table = server.table(TOKYO, "Ada", {"bot": "normal"}, options={"power_cards": False})
    table.play()
    page = player.page
    page.goto(f"{server.url}/replay/{table.id}")
    page.get_by_role("slider").fill("3")
    page.route("**/replays?seat=1", lambda route: route.abort(), times=1)
    page.get_by_label("Seen by").select_option(index=1)
    expect(page.locator(".board .failure")).to_contain_text(UNREACHABLE)
    with page.expect_response("**/replays?seat=1"):
        try_again(player)
    expect(page.locator(".failure")).to_have_count(0)
    expect(page.get_by_role("slider")).to_have_value("3")

    page.route("**/reviews", lambda route: route.fulfill(json={"mistakes": []}))
    page.route("**/reviews", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Find the costliest moves").click()
    expect(page.locator(".review")).to_contain_text(UNREACHABLE)
    try_again(player)
    expect(page.locator(".review")).to_have_text("No decision clearly cost anything.")


def test_a_file_that_is_no_record_is_named(server, player):
    player.page.goto(f"{server.url}/replay")
    notes = {"name": "notes.json", "mimeType": "application/json", "buffer": b"Dear diary"}
    player.page.locator("input[type=file]").set_input_files(notes)
    expect(player.page.locator(".failure")).to_contain_text("“notes.json” is not a game record")


def test_the_client_stays_under_the_servers_path(tmp_path, player):
    page, asked = player.page, []
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
    with Server(tmp_path / "db", flags=["--base-path=/club/games"]) as server:
        page.goto(server.url)
        expect(page.locator(".shelf")).to_be_visible()
        asked += page.evaluate("[...document.querySelectorAll('[href]')].map(link => link.href)")
        page.get_by_role("link", name="Play Kingsburg").click()
        page.get_by_role("button", name="Start the game").click()
        expect(page).to_have_url(re.compile(f"{server.url}/t/"))
        page.reload()
        assert player.decision(player.table_at(server))
        page.close()
    assert [url for url in asked if not url.startswith(server.url)] == []
