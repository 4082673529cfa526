"""One large screen for what is public, and a phone for each person."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Table


def test_it_opens_in_one_click_and_starts_by_itself(server, device):
    screen = device("television")
    page = screen.page
    page.goto(f"http://games.localhost:{server.port}")  # a name that phones could reach
    page.get_by_role("button", name="Living room: King of Tokyo").click()
    expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    first = page.url
    page.get_by_role("button", name="2", exact=True).click()
    expect(page).not_to_have_url(first)
    expect(page.locator(".gathering li")).to_have_count(2)
    assert screen.serious_violations() == []
    table = Table(server, page.url.rpartition("/")[2], {})
    table.post(None, "join", name="Ada").raise_for_status()
    expect(page.locator(".gathering .taken")).to_have_text("Ada")
    table.post(None, "join", name="Bo").raise_for_status()
    expect(page.locator(".board")).to_contain_text("Bo")


def test_it_keeps_the_secrets_of_the_player_whose_browser_it_is(server, device):
    table = server.table("kingsburg", "Ada", {"bot": "easy"})
    table.play(until=lambda picture: picture["decision"]["kind"] == "influence")
    owner, frames = device("television"), []
    owner.sit(table)
    owner.decision(table)
    page = owner.new_tab()
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.extend([f])))
    page.goto(f"{server.url}/room/{table.id}")
    expect(page.locator(".kb-advisor")).to_have_count(18)
    expect(page.locator("[data-plays], .kb-hand")).to_have_count(0)
    pictures = [frame for frame in frames if '"type":"picture"' in frame]
    assert pictures
    assert all('"yours":[]' in frame and '"prompt":null' in frame for frame in pictures)


@pytest.mark.parametrize("players", [2, 4, 6])
def test_it_shows_every_town_at_one_size(server, device, players):
    table = server.table("tiny-towns", *"ABCDEF"[:players])
    page = device("television").page
    page.goto(f"{server.url}/room/{table.id}")
    towns = page.locator(".tt-town:visible")
    expect(towns).to_have_count(players)
    [width] = {round(town.bounding_box()["width"]) for town in towns.all()}
    assert width > 280
    for town in towns.all():
        expect(town).to_be_in_viewport(ratio=1)
