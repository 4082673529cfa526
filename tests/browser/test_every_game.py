"""Every game, played to the end on screen."""

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight.core.installed import built_in_ids

BOT = {"bot": "normal"}
every_game = pytest.mark.parametrize("game_id", built_in_ids())


def play_to_the_end(player, table):
    player.sit(table)
    violations = []
    player.play(table, look=lambda _, step: step or violations.extend(player.serious_violations()))
    assert violations + player.serious_violations() == []
    scores = [
        str(score).replace("-", "\N{MINUS SIGN}") for score in table.picture()["result"]["scores"]
    ]
    assert sorted(player.page.locator(".final li > b").all_inner_texts()) == sorted(scores)


@pytest.mark.slow
@every_game
def test_a_whole_game_by_taps_at_the_fullest_table(server, device, game_id):
    """`test_pseudo_locale.py` plays the smallest, on a laptop."""
    game = gamenight.load(game_id)
    bots = [BOT] * (game.players[-1] - 1)
    table = server.table(
        game_id, "Ada", *bots, guided=True, variant={"modules": list(game.modules)}
    )
    play_to_the_end(device("phone", dark=True), table)


@pytest.mark.slow(but=r"tiny-towns")
@every_game
def test_the_guided_game_by_keyboard(server, device, game_id):
    game = gamenight.load(game_id)
    table = server.table(game_id, "Ada", {"bot": "easy"}, options=game.first_game, guided=True)
    player = device("phone", dark=True, keyboard=True)
    player.sit(table)
    player.play(table, moves=12)
    assert len(player.tips) >= 3
    assert player.serious_violations() == []


@every_game
@pytest.mark.slow(but="tokyo|kingdoms")
def test_the_summary_fits_one_screen_and_the_rulebook_is_searchable(server, device, game_id):
    player = device()
    page = player.page
    player.sit(server.table(game_id, "Ada", BOT))
    page.get_by_role("button", name="Rules").click()
    expect(page.locator(".steps svg").first).to_be_visible()
    assert page.evaluate("(d = document.querySelector('dialog')).scrollHeight <= d.clientHeight")
    assert player.serious_violations() == []
    page.get_by_role("button", name="Rulebook").click()
    book = page.locator(".rulebook")
    expect(book).to_contain_text("-E2")
    page.get_by_label("Search the rules").fill("-e1")
    expect(book).to_contain_text("-E1")
    expect(book).not_to_contain_text("How to play")
