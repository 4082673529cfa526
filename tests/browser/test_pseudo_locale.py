"""In the pseudo-locale, a player meets no word that is not a message."""

import pytest

import gamenight
from gamenight.core.installed import built_in_ids
from tests.browser.pseudo import accented, switch, untranslated


@pytest.mark.slow(but="tokyo")
@pytest.mark.parametrize("game_id", built_in_ids())
def test_a_guided_game_has_no_other_word(server, device, game_id):
    players = gamenight.load(game_id).usual_players
    table = server.table(game_id, "Ada", *[{"bot": "easy"}] * (players - 1), guided=True)
    player = switch(device())
    player.sit(table)
    player.page.get_by_role("button", name=accented("Rules")).click()
    player.page.wait_for_selector(".steps svg")
    player.page.keyboard.press("Escape")
    player.play(table)
    assert untranslated(player, *(seat["name"] for seat in table.picture()["seats"])) == []
