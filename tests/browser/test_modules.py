"""Choosing expansions, with house rules on top."""

import re

from playwright.sync_api import expect

from tests.browser.player import A_MOMENT_MS
from tests.browser.test_shell import press


def switch(checkbox):
    """Unhurriedly, since the page scrolls and two quick taps on one spot count as one."""
    checkbox.page.wait_for_timeout(A_MOMENT_MS)
    checkbox.tap()
    checkbox.page.wait_for_timeout(A_MOMENT_MS)


def test_the_choice_is_kept_and_a_modules_house_rules_wait_for_it(server, device, tmp_path):
    player = device("phone")
    page = player.page
    costumes = page.get_by_role("checkbox", name=re.compile("^Costumes"))
    gauge = page.get_by_role("checkbox", name=re.compile("^Wickedness gauge"))
    page.goto(f"{server.url}/new/king-of-tokyo")
    switch(costumes)
    assert player.serious_violations() == []
    press(page, "Edit the house rules")
    page.get_by_role("searchbox").fill("clown")
    press(page, "Edit Clown")
    page.get_by_role("spinbutton", name="Clown: Cost").fill("7")
    press(page, "Back to the cards")
    with page.expect_download() as download:
        press(page, "Export")
    download.value.save_as(file := tmp_path / "mine.toml")
    press(page, "Done")
    expect(page.locator(".differences")).to_contain_text("3 → 7")

    switch(costumes)
    expect(page.locator(".differences, .failure")).to_have_count(0)
    switch(costumes)
    page.reload()
    expect(page.locator(".differences")).to_contain_text("3 → 7")

    press(page, "Play without them")
    press(page, "Yes, clear them")
    switch(costumes)
    press(page, "Edit the house rules")
    page.get_by_label("Import").set_input_files(file)
    expect(page.locator("#thing-clown")).to_contain_text("Energy 7")
    press(page, "Done")
    expect(costumes).to_be_checked()

    press(page, "Play without them")
    press(page, "Yes, clear them")
    switch(gauge)
    page.get_by_role("combobox", name=re.compile("tiles", re.IGNORECASE)).select_option(index=1)
    press(page, "Start the game")
    picture = player.table_at(server).picture(0)
    assert (picture["marks"], picture["options"]["tile_sides"]) == ([], "green")
    press(page, "Rules")
    expect(page.locator(".modules span")).to_have_text(["Wickedness gauge", "Costumes"])
    press(page, "Rulebook")
    expect(page.locator(".rulebook")).to_contain_text("KT-302")
    expect(page.locator(".rulebook")).not_to_contain_text("KT-203")


def test_a_player_says_when_to_be_asked(server, device):
    table = server.table("king-of-tokyo", "Ada", "Bo", variant={"modules": ["power-up"]})
    player = device("phone")
    player.sit(table)
    press(player.page, "Menu")
    with player.page.expect_response("**/asking?*"):
        player.page.get_by_label("Ask me out of turn").select_option("If I could lose")
    expect(player.page.get_by_role("dialog")).to_contain_text("gives nothing away")
    assert table.picture(0)["asking"] == "urgent"
