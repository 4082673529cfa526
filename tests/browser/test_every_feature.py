"""Every feature in every game, tried one after another from a position near the end.

Ada clicks, Bo plays through the API, and a television looks on. A new feature is one more step.
"""

import re
from itertools import cycle
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight.core.installed import built_in_ids
from tests.browser.endgames import thrown_away
from tests.browser.player import A_MOMENT_MS
from tests.support.games import expanded

EDITS = {
    "king-of-tokyo": ("cards", "tank", "cost", 5),
    "kingsburg": ("buildings", "chapel", "vp", 6),
    "the-realm": ("sites", "large-village", "score", 31),
    "tiny-epic-kingdoms": ("tokens", "camp", "copies", 3),
    "tiny-towns": ("buildings", "farm", "feeds", 5),
}
"""For each game, the group and the thing that is edited and copied, its key and its new value."""
SCREENS = dict(zip(EDITS, cycle(["phone", "laptop"])))
STEPS = []
step = STEPS.append


@pytest.mark.parametrize("game_id", built_in_ids())
def test_every_feature(stage, device, game_id):
    """With all modules. `test_pseudo_locale.py` goes much the same way without them."""
    evening = Evening(stage, expanded(game_id), device(SCREENS[game_id]), device("television").page)
    for each in STEPS:
        each(evening)
        assert evening.page.evaluate("reach.overflow()") is None, each.__name__


class Evening:
    """What the steps share. `table` is the one that Ada and Bo sat down at last."""

    def __init__(self, stage, game, ada, television):
        self.stage, self.ada, self.bo, self.table = stage, ada, stage.player("Bo"), None
        self.page, self.television = ada.page, television
        self.edit = group, thing, key, value = EDITS[game.id]
        self.shipped, changes = game, {f"{group}.{thing}.{key}": value}
        changes |= self.shipped.variant(changes).copy_of(f"{group}.{thing}")
        self.endgame = thrown_away(self.shipped.variant(changes))
        stage.begin_at(self.endgame.start)

    def press(self, name, role="button"):
        """Of two with one name, the later lies on top."""
        self.ada.touch(self.page.get_by_role(role, name=name, exact=True).last)

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def decision(self):
        """Ada's, once it is on her screen."""
        picture = self.table.picture(0)
        self.page.wait_for_selector(f'[data-prompt="{picture["prompt"]}"]')
        return picture

    def move(self, seat, name):
        if seat == 0:
            self.ada.make(self.decision(), name)
        else:
            self.table.move(seat, name)

    def expect_house_rules(self):
        group, thing, key, value = self.edit
        shipped = self.shipped.content()[group][thing]
        if key in shipped:
            change = f": {shipped[key]} → {value}"
        else:  # a change to its abilities is shown by the thing's new text
            variant = self.shipped.variant({f"{group}.{thing}.{key}": value})
            change = variant.presenter.catalog()["cards"][thing]["text"]
        expect(self.page.locator(".differences li")).to_have_count(2)
        expect(self.page.locator(".differences")).to_contain_text(change)
        expect(self.page.locator(".differences [data-state=new]")).to_have_count(1)

    def expect_bo_to_win(self, scores):
        """On Ada's final screen, and on the television."""
        figures = [str(score).replace("-", "\N{MINUS SIGN}") for score in reversed(scores)]
        for screen in (self.page.locator(".final"), self.television.locator(".room-result")):
            expect(screen.get_by_role("heading")).to_have_text("Bo wins")
            expect(screen.locator(".standings li")).to_contain_text(["Bo", "Ada"])
            expect(screen.locator(".standings li > b")).to_have_text(figures)


@step
def switch_the_modules_on(e):
    e.page.goto(f"{e.stage.url}/new/{e.shipped.id}")
    for module in e.shipped.modules.values():
        e.press(f"{module.name} {module.help}", "checkbox")
    e.page.wait_for_timeout(A_MOMENT_MS)  # the next button may scroll to the same spot


@step
def edit_and_copy_a_thing(e):
    _, thing, key, value = e.edit
    e.press("Edit the house rules")
    e.page.get_by_role("searchbox").fill(thing)
    card, name = e.page.locator(f"#thing-{thing}"), f"^[^:]+: (Abilities 1: What: )?{key}\\b"
    field = e.page.get_by_role("spinbutton", name=re.compile(name, re.IGNORECASE))
    e.ada.touch(card.get_by_role("button", name=re.compile("^Edit")))
    field.first.fill(str(value))
    e.press("Back to the cards")
    e.ada.touch(card.get_by_role("button", name=re.compile("^Copy")))
    expect(field.first).to_have_value(str(value))
    e.press("Back to the cards")
    expect(e.page.locator(f"#thing-{thing}-b[data-state=new]")).to_be_in_viewport()
    e.ada.touch(card.get_by_role("button", name=re.compile("^Try it")))
    e.press("Measure it")
    e.press("Stop")
    expect(e.page.locator(".trial-report")).to_contain_text("Stopped")
    e.page.keyboard.press("Escape")
    with e.page.expect_download() as download:
        e.press("Print")
    assert 1 <= download.value.path().read_text(encoding="utf-8").count("<article") <= 4
    e.press("Done")
    e.expect_house_rules()


@step
def play_with_those_rules(e):
    for seat in range(e.shipped.usual_players, 2, -1):
        e.press(f"Remove seat {seat}")
    e.page.get_by_label("Name for seat 1").fill("Ada")
    e.page.get_by_role("combobox", name="Seat 2").select_option("Friend, by link")
    with e.page.expect_request("**/tables") as asked:
        e.press("Invite friends")
    assert e.shipped.variant(asked.value.post_data_json["variant"]) is e.endgame.start.game
    e.table = e.ada.table_at(e.stage)
    e.bo.join(e.table)
    e.decision()
    e.press("House rules")
    e.expect_house_rules()
    expect(e.page.locator(".modules span")).to_have_text(
        [m.name for m in e.shipped.modules.values()]
    )
    e.press("Close")


@step
def read_the_board_in_words(e):
    e.press("Menu")
    switch = e.page.get_by_role("checkbox", name="Board in words")
    switch.check()
    expect(e.page.locator(".move-list li")).to_have_count(len(e.table.picture(0)["moves"]))
    switch.press("Space")  # a second click so soon would count as a double tap
    expect(switch).not_to_be_checked()
    e.press("Close")


@step
def show_it_on_the_television(e):
    e.press("Menu")
    link = e.page.get_by_role("link", name="Show this table in the living room")
    e.television.goto(link.evaluate("link => link.href"))
    e.press("Close")
    expect(e.television.locator(".board")).to_contain_text("Bo")
    expect(e.television.locator("[data-plays]")).to_have_count(0)


@step
def finish_the_game(e):
    for move in e.endgame.moves:
        e.move(*move)
    e.expect_bo_to_win(e.endgame.end.result().scores)
    expect(e.page.locator(".final")).to_contain_text("Unrated: it has house rules.")


@step
def open_the_downloaded_record(e):
    with e.page.expect_download() as download:
        e.press("Download", "link")
    e.press("All games", "link")
    e.press("Open a game record", "link")
    e.page.set_input_files("input[type=file]", download.value.path())
    e.page.get_by_role("slider").press("End")
    for name, score in zip(["Ada", "Bo"], e.endgame.end.result().scores, strict=True):
        expect(e.page.locator(".chart").first).to_contain_text(f"{name} {score}")
    e.expect_house_rules()


@step
def review_it(e):
    e.press("Find the costliest moves")
    blunder = e.page.locator(".mistake", has_text=re.compile(r"Ada\s+move 1Played"))
    expect(blunder).to_contain_text("Better:", timeout=120_000)
    e.ada.touch(blunder)
    expect(e.region("Better turn").locator(".why")).not_to_be_empty()
    expect(e.region("Better turn").locator("li").first).to_be_visible()
    if e.shipped.id in list(SCREENS)[:2]:  # the audit is slow, so once for each screen
        assert e.ada.serious_violations() == []


@step
def try_again_and_go_back(e):
    lesson = e.region("Better turn").inner_text()
    with e.page.expect_request("**/branches?*") as asked:
        e.press("Try again")
    [better] = parse_qs(urlsplit(asked.value.url).query)["better"]
    expect(e.region("Task")).to_contain_text("find a better move")
    practice = e.ada.table_at(e.stage)
    e.ada.make(e.ada.decision(practice), better)
    expect(e.region("Verdict")).to_contain_text("You found the best move.", timeout=120_000)
    if not practice.next_decision():  # that move has won the game
        e.press("Close")
    e.press("Back to the review")
    expect(e.region("Better turn")).to_have_text(lesson, use_inner_text=True)


@step
def have_a_rematch(e):
    e.page.goto(f"{e.stage.url}/t/{e.table.id}")
    e.press("Rematch")
    expect(e.page.locator(".lobby")).to_contain_text("Bo")
    first, e.table = e.table, e.ada.table_at(e.stage)
    assert first.post(1, "rematch").json()["id"] == e.table.id != first.id
    e.table.tokens[1] = e.bo.token
    assert [seat["name"] for seat in e.decision()["seats"]] == ["Ada", "Bo"]


@step
def take_a_hint(e):
    e.press("Hint")
    expect(e.region("Hint").locator(".options button").first).to_contain_text("%")
    expect(e.region("Hint").locator(".why")).not_to_be_empty()
    expect(e.page.locator(".board [data-hinted]:visible").first).to_be_visible()
    expect(e.page.locator(".log")).to_contain_text("Ada takes a hint")
    e.press("Close the hint")
    expect(e.page.locator("[data-hinted]")).to_have_count(0)


@step
def undo_a_move(e):
    before = e.decision()
    e.move(*e.endgame.moves[0])
    with e.page.expect_response("**/undo?*"):
        e.press("Undo")
    if e.table.picture()["undo"]:
        e.table.post(1, "undo/answer", agree=True).raise_for_status()
    expect(e.page.locator(".log")).to_contain_text("Ada takes a move back")
    after = e.decision()
    assert (after["view"], after["moves"]) == (before["view"], before["moves"])


@step
def reload(e):
    shown = [e.page.locator(part) for part in (".status", ".board", ".log")]
    before = [part.text_content() for part in shown]
    e.page.reload()
    e.decision()
    for part, text in zip(shown, before, strict=True):
        expect(part).to_have_text(text)
    e.move(*e.endgame.moves[0])


@step
def see_the_television_follow(e):
    expect(e.television).to_have_url(re.compile(f"/room/{e.table.id}$"))
    expect(e.television.locator(".board")).to_be_visible()
    expect(e.television.locator(".room-result")).to_have_count(0)


@step
def resign(e):
    e.press("Menu")
    e.press("Resign")
    with e.page.expect_response("**/resign?*"):
        e.press("Yes, resign")
    e.expect_bo_to_win(e.table.picture()["result"]["scores"])
    expect(e.page.locator(".standings li").last).to_contain_text("resigned")


@step
def replay_the_resignation(e):
    e.press("Replay and review", "link")
    expect(e.region("Result").locator("li")).to_have_text(["1. Bo", "2. Adaresigned"])
    expect(e.page.get_by_role("slider")).to_have_attribute("max", "1")
    e.expect_house_rules()


@step
def go_on_to_another_game(e):
    """Bo has won twice."""
    following = gamenight.load(list(EDITS)[list(EDITS).index(e.shipped.id) - 1])
    e.stage.begin_at(following.new(2, 0))
    e.page.goto(f"{e.stage.url}/t/{e.table.id}")
    for screen in (e.page, e.television):
        expect(screen.locator(".night li")).to_have_text(["1Bo+1224", re.compile("^2Ada.*0$")])
    e.press("Next game, same people")
    e.press(following.name, "link")
    e.press("Start the game")
    expect(e.page.locator(".lobby .night li > b")).to_have_text(["24", "0"])
    expect(e.television.locator(".gathering .night li > b")).to_have_text(["24", "0"])
    e.table.post(1, "rematch").raise_for_status()
    expect(e.television.locator(f".room.game-{following.id} .board")).to_be_visible()


@step
def let_somebody_watch(e):
    e.press("Menu")
    link = e.page.get_by_role("textbox", name="Link for spectators").input_value()
    e.television.goto(link)
    expect(e.television.locator(".board")).to_contain_text("Bo")
    e.page.get_by_text("People and onlookers").click()
    e.press("Replace the link for watching")
    e.press("Yes, replace it")
    refusal = e.television.get_by_role("heading", name="The host has replaced this link.")
    expect(refusal).to_be_visible()
