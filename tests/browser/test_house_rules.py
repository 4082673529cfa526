import tomllib

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight.core.installed import built_in_ids
from tests.browser.test_shell import press


def editor(server, player, game_id):
    player.page.goto(f"{server.url}/new/{game_id}")
    press(player.page, "Edit the house rules")
    return player.page.get_by_role("dialog", name="House rules")


def rulebook(page):
    press(page, "Rulebook")
    return page.locator(".rulebook")


def test_a_changed_card_is_exported_imported_and_played_for_all_to_see(server, device, tmp_path):
    host, friend = device(), device("phone")
    page, dialog = host.page, editor(server, host, "kingsburg")
    dialog.get_by_role("searchbox").fill("chapel")
    press(page, "Edit Chapel")
    reroll = page.get_by_role("spinbutton", name="Chapel: Abilities 1: If: your dice total")
    reroll.fill("999")
    expect(reroll).to_have_accessible_description(
        "“Dice total at most” must be a whole number from 1 to 30, not 999."
    )
    press(page, "Back to the cards")
    press(page, "Show it")
    expect(reroll).to_be_focused()
    reroll.fill("11")
    press(page, "Back to the cards")
    chapel = dialog.locator("#thing-chapel")
    expect(chapel).to_contain_text("total 11 or less")
    with page.expect_download() as download:
        press(page, "Export")
    download.value.save_as(file := tmp_path / "mine.toml")
    (ability,) = tomllib.loads(file.read_text())["buildings"]["chapel"]["abilities"]
    assert ability["if"] == {"dice-up-to": 11}
    press(page, "Reset Chapel")
    expect(chapel).to_contain_text("total 7 or less")
    dialog.get_by_label("Import").set_input_files(file)
    expect(chapel).to_contain_text("total 11 or less")
    expect(dialog.locator(".things .card-top > b")).to_have_text(["Chapel"])
    for text, said in [
        ("", "holds no house rules"),
        ("# goal.vp = 3\n", "holds no house rules"),
        ("goal.vp = 3\n", "for King of Tokyo, not for Kingsburg"),
    ]:
        (other := tmp_path / f"{len(text)}.toml").write_text(text)
        dialog.get_by_label("Import").set_input_files(other)
        expect(dialog.get_by_role("alert")).to_contain_text(said)
        expect(chapel).to_contain_text("total 11 or less")
    press(page, "Done")
    press(page, "How to play")
    expect(rulebook(page)).to_contain_text("white ones too, total 11 or less")
    page.keyboard.press("Escape")
    page.get_by_role("combobox", name="Seat 2").select_option("Friend, by link")
    press(page, "Invite friends")
    friend.page.goto(page.get_by_role("textbox", name="Invitation link").input_value())
    expect(friend.page.locator(".differences")).to_contain_text("if your dice total 11 or less")
    expect(friend.page.locator(".differences s")).to_contain_text("if your dice total 7 or less")
    friend.page.get_by_label("Your name").fill("Bo")
    press(friend.page, "Sit down")
    press(page, "House rules")
    expect(page.get_by_role("dialog")).to_contain_text("if your dice total 11 or less")
    expect(rulebook(page)).to_contain_text("Changed: Chapel.")
    assert page.locator('.board [data-tip*="total 11 or less"]').count() > 0
    assert host.table_at(server).picture()["marks"] == ["rules"]
    host.forgive_failed_requests()


@pytest.mark.parametrize("game_id", built_in_ids())
@pytest.mark.slow(but="kingsburg|realm")
def test_every_games_cards_can_be_edited_on_a_phone(server, device, game_id):
    player = device("phone", dark=True)
    dialog = editor(server, player, game_id)
    expect(dialog.locator(".face > *").first).to_be_visible()
    content = gamenight.load(game_id).content()
    tabs = [tab.strip() for tab in dialog.locator(".tabs button").all_inner_texts()]
    cards = 0
    for tab in tabs[:-1]:
        dialog.locator(".tabs button").get_by_text(tab, exact=True).dispatch_event("click")
        expect(dialog.locator("[aria-pressed=true]")).to_have_text(tab)
        assert dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth"), tab
        cards += dialog.locator(".things > li").count()
    assert cards == sum(
        len(table) if label(group) in tabs else 1 for group, table in content.items()
    )
    assert player.serious_violations() == []
    dialog.locator(".tabs button").first.dispatch_event("click")
    dialog.get_by_role("button", name="Copy").first.click()
    press(player.page, "Back to the cards")
    expect(dialog.locator(".things > [data-changed][id$='-b']")).to_be_in_viewport()
    press(player.page, "Done")
    expect(player.page.locator(".differences [data-state=new]")).to_have_count(1)


def test_the_choice_of_buildings_follows_the_house_rules(server, device):
    player = device()
    page = player.page
    editor(server, player, "tiny-towns")
    press(page, "Done")
    page.get_by_role("combobox", name="Buildings").select_option("Choose each…")
    red = page.get_by_role("combobox", name="Buildings 2")
    red.select_option("Granary")
    press(page, "Edit the house rules")
    press(page, "Remove Granary")
    press(page, "Copy Orchard")
    press(page, "Back to the cards")
    press(page, "Copy Orchard B")
    press(page, "Back to the cards")
    page.get_by_role("button", name="Remove: Orchard C").click()
    press(page, "Yes, remove it")
    press(page, "Done")
    expect(red.locator("option")).to_have_text(["Farm", "Greenhouse", "Orchard", "Orchard B"])
    expect(red).to_have_value("Farm")
    red.select_option("Orchard B")
    press(page, "Start the game")
    assert "orchard-b" in player.table_at(server).picture()["options"]["buildings"]


def label(key):
    return key.replace("_", " ").capitalize()


def test_a_replay_has_the_rules_of_its_game_at_its_size(server, device):
    variant = {"goal.vp": 5, "players.2.goal.vp": 3, "cards.tank": False, "modules": ["berserk"]}
    table = server.table("king-of-tokyo", "Ann", {"bot": "easy"}, variant=variant)
    table.play()
    page = device("phone").page
    page.goto(f"{server.url}/replay/{table.id}")
    press(page, "How to play")
    expect(page.get_by_role("dialog")).to_contain_text("Be the first to 3 victory points")
    for words in ("at least 3 VP wins", "Removed: Tank.", "KT-701"):
        expect(rulebook(page)).to_contain_text(words)
