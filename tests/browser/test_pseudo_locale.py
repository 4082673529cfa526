"""In the pseudo-locale, a player meets no word that is not a message."""

import re

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight.core.installed import built_in_ids
from tests.browser.pseudo import accented, switch, untranslated
from tests.browser.test_every_feature import Evening
from tests.browser.test_every_game import play_to_the_end
from tests.support.server import Server

GUIDED = [
    pytest.param(game, modules, id=game.id + "+modules" * bool(modules))
    for game in map(gamenight.load, built_in_ids())
    for modules in dict.fromkeys([(), tuple(game.modules)])
    if modules or not game.modules or 1 in game.players
]
SHORTER = {"the-realm": {"game.years": 4}}
"""Its later years have no new words, and `test_every_game.py` plays them."""


@pytest.mark.slow(but="tokyo")
@pytest.mark.parametrize(("game", "modules"), GUIDED)
def test_a_guided_game_has_no_other_word(server, device, game, modules):
    """With all modules; and solo, where there is such a game."""
    bots = [{"bot": "easy"}] * (max(game.players[0], 2 * bool(modules)) - 1)
    variant = {"modules": modules, **SHORTER.get(game.id, {})}
    table = server.table(game.id, "Ada", *bots, guided=True, variant=variant)
    player = switch(device())
    player.sit(table)
    player.decision(table)  # past the first tips
    player.page.get_by_role("button", name=accented("Rules")).click()
    player.page.wait_for_selector(".steps svg")
    player.page.keyboard.press("Escape")
    play_to_the_end(player, table)
    assert untranslated(player, *(seat["name"] for seat in table.picture()["seats"])) == []


def test_a_planted_word_is_found(server, device):
    player = switch(device())
    player.page.goto(server.url)
    player.page.wait_for_selector(".shelf")
    before = untranslated(player, "Ada")
    player.page.evaluate(
        """() => {
            document.querySelector("footer").insertAdjacentHTML("beforeend", `
                <p>Planted</p><p aria-label="Spoken"></p><p>Ada</p><p>Ada wins</p>
                <p translate="no">Typed</p><p lang="en">Rulebook</p>`);
            document.querySelector("footer").title = "Hovered";
            document.title = "Titled";
        }"""
    )
    player.page.reload()
    found = {*untranslated(player, "Ada")} - {*before}
    assert found == {"Planted", "Spoken", "Ada wins", "Hovered", "Titled"}


def press(player, name, role="button"):
    """A `*` stands for a name, which has no accents."""
    words = re.compile(f"^{'.*'.join(map(re.escape, accented(name).split('*')))}$")
    player.touch(player.page.get_by_role(role, name=words).last)


def see(player, *selectors):
    for selector in selectors:
        expect(player.page.locator(selector).first).to_be_visible(timeout=120_000)


def read(player, words):
    expect(player.page.locator("body")).to_contain_text(accented(words))


@pytest.mark.slow(but="towns")
@pytest.mark.parametrize("game_id", built_in_ids())
def test_a_games_pages_have_no_other_word(stage, device, game_id):
    ada, guest, television = switch(device()), switch(device()), switch(device("television"))
    e = Evening(stage, gamenight.load(game_id), ada, television.page)
    for step in (browse, edit, gather, play, review, undo_in_a_rematch, see_the_record):
        step(e, guest, television)
    copy = f"{e.edit[1].replace('-', ' ')} b"
    names = "Ada", "Bo", "Bolt", copy.title(), copy[:-1].capitalize() + "B"
    ada.forgive_failed_requests()
    found = {words for each in (ada, guest, television) for words in untranslated(each, *names)}
    assert not found, "\n".join(sorted(found))


def browse(e, guest, television):
    """The home page, the rules, the tools, and a living room that waits for people."""
    e.page.goto(f"{e.stage.url}/games/{e.shipped.id}/rules")
    see(e.ada, ".steps")
    press(e.ada, "Rulebook")
    e.page.get_by_role("searchbox").fill("game")
    read(e.ada, "found.")
    for tool in e.shipped.presenter.tools():
        e.page.goto(f"{e.stage.url}/games/{e.shipped.id}/{tool}")
        see(e.ada, "main button")
    television.page.goto(e.stage.url)
    name = accented("Living room: ") + e.shipped.name
    television.page.get_by_role("button", name=name).click()
    see(television, ".way-in code")


def edit(e, guest, television):
    """The set-up, with every card of the editor, a refusal, and the list of house rules."""
    _, thing, key, value = e.edit
    e.page.goto(f"{e.stage.url}/new/{e.shipped.id}")
    if any(option.groups for option in e.shipped.options.values()):
        choice = accented("Choose each…")
        e.page.locator("select", has_text=choice).select_option(choice)
    press(e.ada, "Edit the house rules")
    see(e.ada, ".things")
    for tab in e.page.locator(".bench .tabs button").all():
        tab.dispatch_event("click")
        expect(tab).to_have_attribute("aria-pressed", "true")
        for first in e.page.locator(".things > li:first-child .edit").all():
            first.dispatch_event("click")
            see(e.ada, ".workshop")
            e.page.keyboard.press("Escape")
            expect(e.page.locator(".workshop")).to_have_count(0)
    e.page.get_by_role("searchbox").fill(thing)
    card = e.page.locator(f"#thing-{thing}")
    e.ada.touch(card.locator(".edit"))
    label = re.escape(accented(e.shipped.messages(f"field-{key}")))
    name = re.compile(f"^[^:]+: ([^:]+ 1: [^:]+: )?{label}", re.IGNORECASE)  # or in an ability
    field = e.page.get_by_role("spinbutton", name=name).first
    field.fill("9999")
    see(e.ada, ".workshop .fault")
    field.fill(str(value))
    press(e.ada, "Back to the cards")
    e.ada.touch(card.locator(".copy"))
    see(e.ada, ".workshop")
    press(e.ada, "Back to the cards")
    press(e.ada, "Reset all")
    press(e.ada, "No")
    press(e.ada, "Done")
    expect(e.page.locator(".differences li")).to_have_count(2)


def gather(e, guest, television):
    """The lobby, for its host and for somebody with the invitation, who ends up watching."""
    for seat in range(e.shipped.usual_players, 2, -1):
        press(e.ada, f"Remove seat {seat}")
    e.page.get_by_label(accented("Name for seat 1")).fill("Ada")
    e.page.get_by_role("combobox", name=accented("Seat 2")).select_option(index=1)
    press(e.ada, "Invite friends")
    e.table = e.ada.table_at(e.stage)
    guest.page.goto(e.page.get_by_role("textbox", name=accented("Invitation link")).input_value())
    read(guest, "Join this table")
    television.page.goto(f"{e.stage.url}/room/{e.table.id}")
    see(television, ".gathering .taken")
    e.bo.join(e.table)
    press(guest, "Just watch")


def play(e, guest, television):
    """The table with its menu, chat and hint, and then the final screen."""
    e.decision()
    press(e.ada, "House rules")
    press(e.ada, "Close")
    press(e.ada, "Menu")
    press(e.ada, "Play on another device")
    see(e.ada, ".private-link")
    press(e.ada, "Resign")
    press(e.ada, "No")
    press(e.ada, "Close")
    e.table.post(1, "chat", text="Good luck").raise_for_status()
    see(e.ada, ".table-chat")
    press(e.ada, "Hint")
    see(e.ada, ".hints .why")
    press(e.ada, "Close the hint")
    for move in e.endgame.moves:
        e.move(*move)
    see(e.ada, ".final .winner")
    see(guest, ".final .winner")
    see(television, ".room-result .winner")


def review(e, guest, television):
    """The replay, its review, and a second try."""
    press(e.ada, "Replay and review", "link")
    press(e.ada, "Find the costliest moves")
    see(e.ada, ".mistake")
    e.ada.touch(e.page.locator(".mistake", has_text="Ada").first)
    see(e.ada, ".lesson .why")
    press(e.ada, "Try again")
    see(e.ada, ".task")
    picture = e.ada.decision(e.ada.table_at(e.stage))
    e.ada.make(picture, picture["moves"][0]["name"])
    e.page.wait_for_selector(".verdict .why", state="attached", timeout=120_000)


def undo_in_a_rematch(e, guest, television):
    e.page.goto(f"{e.stage.url}/t/{e.table.id}")
    press(e.ada, "Rematch")
    see(e.ada, ".lobby")
    e.table.post(1, "rematch").raise_for_status()
    e.table = e.ada.table_at(e.stage)
    e.table.tokens[1] = e.bo.token
    e.move(*e.endgame.moves[0])
    with e.page.expect_response("**/undo?*"):
        press(e.ada, "Undo")
    if e.table.picture()["undo"]:
        read(e.ada, "Never mind")
        e.table.post(1, "undo/answer", agree=True).raise_for_status()
    see(e.ada, ".table-undo")


def see_the_record(e, guest, television):
    e.page.goto(e.stage.url)
    see(e.ada, ".my-tables li")
    press(e.ada, "*: your record and settings", "link")
    see(e.ada, ".results dl")


def test_the_other_pages_and_the_banners_have_no_other_word(tmp_path, device):
    with Server(tmp_path / "db", absence_seconds=0.5) as server:
        player = switch(device("phone"))
        page, ada, bo = player.page, server.player("Ada"), server.player("Bo")
        for step in (fail, share_the_device):
            step(server, player)
        page.goto(f"{server.url}/me#key={ada.token}")
        press(player, "Play as *")
        see(player, ".home")
        answer_banners(player, ada.host("tiny-towns", bo))
        keep_an_account(player, ada, bo)
        server.kill()
        press(player, "Sit down")
        see(player, ".offline", ".toast")
        found = untranslated(player, "Ada", "Bo", "Cy", "Di")
        page.close()
    player.forgive_failed_requests()
    assert not found, "\n".join(found)


def fail(server, player):
    player.page.goto(f"{server.url}/t/nowhere")
    read(player, "Back to the games")
    player.page.goto(f"{server.url}/replay")
    file = {"name": "1", "mimeType": "application/json", "buffer": b"{"}
    player.page.set_input_files("input[type=file]", file)
    see(player, ".failure")
    player.page.goto(f"{server.url}/me")
    press(player, "Open")
    see(player, ".toast")


def share_the_device(server, player):
    table = server.table("tiny-towns", "Cy", "Di", clock=86_400)
    player.sit(table, 0, 1)
    see(player, ".hand-over")
    player.play(table, moves=3)


def answer_banners(player, table):
    table.play(until=lambda picture: picture["seat"] == 1)
    player.page.goto(f"{table.server.url}/t/{table.id}")
    press(player, "Keep waiting")
    table.post(1, "chat", text="Sorry, back soon").raise_for_status()
    see(player, ".toast")
    table.post(1, "abandon", agree=True).raise_for_status()
    press(player, "No")
    table.post(1, "recovery", seat=0).raise_for_status()
    press(player, "Refuse")
    table.post(0, "recovery", seat=1).raise_for_status()
    press(player, "Show the link")
    press(player, "Close")
    press(player, "Never mind")
    press(player, "Menu")
    press(player, "Leave my seat to a bot for now")
    while not table.picture(0)["played_for_you"]:
        if moves := table.picture(1)["moves"]:
            table.move(1, moves[0]["name"])
    press(player, "I am back")
    see(player, ".played-for-you")


def keep_an_account(player, ada, bo):
    """With a rating against a bot, and an invitation to turn down."""
    page, server = player.page, ada.server
    ada.host("king-of-tokyo", {"bot": "easy"}).post(0, "resign").raise_for_status()
    page.goto(f"{server.url}/me")
    see(player, ".curve")
    press(player, "Rename")
    see(player, ".toast")
    press(player, "Forget me")
    press(player, "No")
    seats = [{"name": "Bo"}, {"player": ada.id}]
    table = server.table("kingsburg", *seats, headers=bo.headers)
    page.goto(server.url)
    read(player, "invites you")
    press(player, "Hidden tables")
    read(player, "You have hidden no tables.")
    page.goto(f"{server.url}/t/{table.id}")
    with page.expect_response("**/leave?*"):
        press(player, "Decline")
    see(player, ".home")
    page.goto(f"{server.url}/t/{table.id}")
    see(player, ".declined")
