"""Each viewer reads their own language, and it fits a phone."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight.core.installed import built_in_ids
from gamenight.core.languages import languages, translated
from gamenight.server.web.client import SHELL


def test_two_viewers_read_their_own_and_a_choice_follows_its_player(server, device):
    ada, bo = server.player("Ada"), server.player("Bo")
    table = ada.host("king-of-tokyo", bo)
    _, events = gamenight.load("king-of-tokyo").start(2, 0)
    phone, laptop, other = (
        device("small", language="de-AT"),
        device(language="ja"),
        device(language="es"),
    )
    fetched = []
    phone.page.on("request", lambda asked: "/messages" in asked.url and fetched.append(asked.url))
    for viewer, player in ((phone, ada), (laptop, ada), (other, bo)):
        viewer.page.goto(f"{server.url}/api/health")
        headers = player.headers | {"X-Gamenight-Page": "1"}
        viewer.page.request.post(f"{server.url}/api/me/device", headers=headers)
        viewer.page.goto(f"{server.url}/t/{table.id}")
    for viewer, tag in ((phone, "de"), (laptop, "en"), (other, "es")):
        expect(viewer.page.locator("html")).to_have_attribute("lang", tag)
        first = translated(events[0].text, tag)
        expect(viewer.page.locator(".log")).to_contain_text(
            max(re.split(r"\{\d\}", first), key=len)
        )
    assert fetched and all(url.endswith("language=de") for url in fetched)

    phone.touch(phone.page.get_by_role("button", name=translated(SHELL("bar-menu"), "de")))
    phone.page.get_by_role("combobox", name=translated(SHELL("language"), "de")).select_option(
        "Français"
    )
    expect(phone.page.locator("html")).to_have_attribute("lang", "fr")
    laptop.page.goto(server.url)
    expect(
        laptop.page.get_by_role("combobox", name=translated(SHELL("language"), "fr"))
    ).to_have_value("fr")
    assert laptop.serious_violations() == []


@pytest.mark.slow(but="tokyo")
@pytest.mark.parametrize(("game_id", "tag"), list(zip(built_in_ids(), cycle(languages()[1:]))))
def test_a_table_and_its_summary_fit_a_phone(server, device, game_id, tag):
    """The tour shows the other pairs."""
    player = device("phone", language=tag)
    table = server.table(game_id, "Ada", {"bot": "easy"})
    player.sit(table)
    player.play(table, moves=10)
    for page in (f"games/{game_id}/rules", f"new/{game_id}", ""):
        player.page.goto(f"{server.url}/{page}")
        player.page.wait_for_selector(".steps, form, .shelf")
        assert player.faults_at_each_size("[reach.overflow() ?? []].flat()") == []
