"""Every game, with all its modules, for somebody who has only a screen reader and a keyboard."""

import json
import random
import re
from collections import defaultdict
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight.core.installed import built_in_ids
from gamenight.server.encoding import encode
from gamenight.server.web.client import SHELL
from tests.support.games import expanded
from tests.support.server import wait_for

MOVE = re.compile(r'- .?button "(\d+)\. ')
SHORTER = {"the-realm": {"game.years": 3}, "king-of-tokyo": {"goal.vp": 12}}
every_game = pytest.mark.parametrize("game_id", built_in_ids())


def put_into_words(page):
    """By the first thing that the keyboard comes upon."""
    switch = page.get_by_role("button", name="Board in words")
    switch.wait_for()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(switch).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow(but="towns")
@every_game
def test_a_game_is_finished_by_keyboard_from_the_tree_alone(server, device, game_id):
    variant = {"modules": list(gamenight.load(game_id).modules), **SHORTER.get(game_id, {})}
    table = server.table(game_id, "Ada", {"bot": "easy"}, variant=variant)
    player, rng, played = device("small"), random.Random(0), 0
    page = player.page
    player.sit(table)
    put_into_words(page)
    page.keyboard.press("m")
    moves, end = page.get_by_role("region", name="Your moves"), page.get_by_role("dialog")

    def offered():
        tree = moves.aria_snapshot()
        if "No such move" in tree:  # the number was of the list before
            page.keyboard.press("Control+A")
            page.keyboard.press("Backspace")
        return MOVE.findall(tree)

    while numbers := wait_for(lambda: end.count() * [0] or offered()):
        if numbers == [0]:
            break
        if (played := played + 1) == 12:
            assert player.serious_violations() == []
            assert page.evaluate("reach.overflow()") is None
        page.keyboard.type(f"{rng.choice(numbers)}\n")
    result = table.picture()["result"]
    assert (
        played > 12
        and result["ending"].format("Ada", table.picture()["seats"][1]["name"]) in end.inner_text()
    )
    assert player.serious_violations() == []


def test_a_hint_keeps_the_readers_place_and_a_replay_is_read_out(server, device):
    table, player = server.table("king-of-tokyo", "Ada", {"bot": "easy"}), device()
    page = player.page
    player.sit(table)
    put_into_words(page)
    player.decision(table)
    page.get_by_role("button", name="Hint").focus()
    page.keyboard.press("Shift")  # or this Enter is taken for a slip of the last
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Suggested")).to_have_count(1)
    expect(page.locator(":focus")).to_have_count(1)
    table.post(0, "resign")
    page.goto(f"{server.url}/replay/{table.id}")
    expect(page.get_by_role("log", name=SHELL("words-latest"))).not_to_be_empty()


def test_a_road_says_where_it_leads(stage, device):
    state = gamenight.load("the-realm").new(2, 0)
    seat, player = state.to_act[0], device()
    table = stage.set(state)
    player.sit(table, seat)
    player.decision(table)
    player.page.keyboard.press("m")
    roads = player.page.get_by_role("dialog").get_by_role("listitem").all_inner_texts()
    sides = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
    board = table.picture(seat)["view"]["board"]
    assert roads
    for road in roads:
        label, rest = road.split("Open ends lead to: ")
        x, y = map(int, re.search(r"(\d+),(\d+)", label).groups())
        beside = [(x + right, y + down) for side, (right, down) in sides.items() if side in label]
        ends = re.findall(r"\d+,\d+", rest.split("Nearest")[0])
        assert ends == [f"{x},{y}" for x, y in beside if board[y][x] == "."]


def test_a_phone_announces_damage_and_a_drawn_move_takes_three_keys(stage, device):
    state = gamenight.load("king-of-tokyo").new(2, 0)
    while not ((events := _stop(state.copy())) and "hit" in [event.kind for event in events]):
        state.apply(state.to_act[0], state.legal(state.to_act[0])[-1])
    attacker, table = state.to_act[0], stage.set(state)
    hit = next(event for event in events if event.kind == "hit")
    stop = state.game.presenter.describe(state, attacker, state.parse_action("stop", attacker))[
        "label"
    ]
    victim, rival = device("small"), device()
    victim.sit(table, 1 - attacker)
    rival.sit(table, attacker)
    rival.decision(table)
    rival.page.keyboard.press("m")
    [number] = re.findall(rf'"(\d+)\. {stop}', rival.page.get_by_role("dialog").aria_snapshot())
    rival.page.keyboard.type(f"{number}\n")
    assert len(number) == 1
    announced = victim.page.locator(
        "[aria-live=polite]:visible", has_text=hit.text.format("Ada", "Bo")
    )
    expect(announced).to_have_count(1)


@pytest.mark.parametrize("size", ["laptop", "small"])
def test_text_follows_the_browsers_size_and_stays_on_the_page(server, device, size):
    player, sizes = device(size), []
    table = server.table("tiny-towns", "Ada", {"bot": "easy"})
    settings = player.context.new_cdp_session(player.page)
    for pixels in (16, 32):
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        player.page.goto(f"{server.url}/new/kingsburg")
        label = player.page.get_by_text("Who plays?")
        sizes.append(label.evaluate("label => parseFloat(getComputedStyle(label).fontSize)"))
    assert sizes[1] == 2 * sizes[0] and player.page.evaluate("reach.overflow()") is None
    player.sit(table)
    player.decision(table)
    expect(player.page.locator(".status p")).to_be_in_viewport(ratio=1)


def _stop(state):
    seat = state.to_act[0]
    names = {state.action_name(action): action for action in state.legal(seat)}
    return "stop" in names and state.play(seat, names["stop"])


# What the words may leave out, as they say it another way.
IMPLIED = {
    "king-of-tokyo": {
        "asked": "the question that is put",
        "deciding": "the seats to move",
        "monsters.*.gear.kind": "the monster's name",
    },
    "kingsburg": {
        "task": "the question that is put",
        "provinces.*.gold_costs": "each site's cost",
    },
    "the-realm": {"sites.*.id": "its kind and its cell"},
    "tiny-epic-kingdoms": {"phase": "the question that is put"},
    "tiny-towns": {"phase": "the question that is put"},
}
OPTIONS = {
    "king-of-tokyo": [(2, {}), (5, {})],
    "kingsburg": [(2, {}), (3, {})],
    "the-realm": [(2, {})],
    "tiny-epic-kingdoms": [(2, {}), (3, {"exploration": True})],
    "tiny-towns": [(1, {}), (2, {"cavern": True}), (2, {"mode": "town-hall"})],
}
TRIES = 5


def facts(value, path=()):
    """The path of each part of a view that is one fact."""
    if isinstance(value, dict) and not {"id", "args"} <= value.keys():
        for key, part in value.items():
            yield from facts(part, (*path, key))
    elif isinstance(value, list) and any(isinstance(part, dict) for part in value):
        for at, part in enumerate(value):
            yield from facts(part, (*path, at))
    elif value != []:
        yield path


def changes(views, ids, rng):
    """For each kind of fact: views, each beside one in which only such a fact differs."""
    found = defaultdict(list)
    for view in views:
        for path in facts(view):
            kind = ".".join("*" if str(key).isdigit() or key in ids else key for key in path)
            found[kind].append((view, path, reduce(getitem, path, view)))
    for kind, seen in found.items():
        values = list({json.dumps(value): value for _, _, value in seen}.values())
        if len(values) == 1 and isinstance(values[0], int):
            values.append(not values[0] if isinstance(values[0], bool) else values[0] + 1)
        rng.shuffle(seen)
        unlike = {json.dumps(each[2]): each for each in seen}
        for view, path, value in [*unlike.values()][:TRIES] + seen[:TRIES]:
            if others := [each for each in values if each != value]:
                changed = deepcopy(view)
                reduce(getitem, path[:-1], changed)[path[-1]] = rng.choice(others)
                yield kind, view, changed


TOLD = """async kinds => {
    const [slider, told] = [document.querySelector("[type=range]"), new Set()];
    const read = async at => {
        slider.value = at;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise(done => setTimeout(done));
        return document.querySelector(".words-table").textContent;
    };
    for (const [at, kind] of kinds.entries())
        if (!told.has(kind) && (await read(2 * at)) !== (await read(2 * at + 1))) told.add(kind);
    return [...told];
}"""


@pytest.mark.slow(but="kingdoms")
@every_game
def test_the_tree_holds_every_fact_of_a_seats_view(server, device, game_id):
    """Changing any one fact changes the words, and all of the words are in the tree."""
    game, rng, page = expanded(game_id), random.Random(0), device().page
    ids = {
        id
        for group in game.content().values()
        if type(group) is dict
        for id, thing in group.items()
        if type(thing) is dict
    }
    told, kinds, replay = set(), [], {}
    page.route("**/replays?*", lambda route: route.fulfill(json=replay))
    for players, options in OPTIONS[game_id]:
        record = gamenight.Record.start(
            game, [{"name": f"P{n}"} for n in range(players)], 1, options
        )
        headers = {"X-Gamenight-Messages": "1"}
        replay |= server.http.post("/api/replays", content=record.to_json(), headers=headers).json()
        state, bot, views = record.state.copy(), gamenight.bot("easy", seed=0), []
        while not state.is_over:
            views.append(json.loads(encode(state.view(0), True)))
            state.apply(state.to_act[0], bot.choose(state, state.to_act[0]))
        tried = [each for each in changes(views, ids, rng) if each[0] not in told]
        first = replay["moments"][0]
        replay["moments"] = [first | {"view": view} for _, *pair in tried for view in pair]
        page.goto(f"{server.url}/api/health")
        page.evaluate("localStorage['gamenight.v1.preferences'] = '{\"words\": true}'")
        page.goto(f"{server.url}/replay")
        file = {"name": "a.json", "mimeType": "application/json", "buffer": b"{}"}
        page.set_input_files("input[type=file]", file)
        page.wait_for_selector(".words-table")
        kinds += [kind for kind, *_ in tried]
        told.update(page.evaluate(TOLD, kinds[-len(tried) :]))
        tree = page.get_by_role("main").aria_snapshot().replace("''", "'").replace('\\"', '"')
        shown = page.locator(".words-table :is(h2, h3, li, th, td)").all_inner_texts()
        assert [words for words in shown if " ".join(words.split()) not in tree] == []
    assert set(kinds) - told == set(IMPLIED[game_id])
