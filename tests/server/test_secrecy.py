"""All that each seat and a spectator are sent in a whole game, checked against its record."""

import json
import random
from contextlib import ExitStack

import pytest

import gamenight
from gamenight.conformance import variants
from gamenight.core.formats.records import Record
from gamenight.server.wire import PictureFrame, PresenceFrame

BOARD = ("view", "to_act", "moves", "decision")
ABOUT_THE_TABLE = {
    *("id", "game", "version", "status", "seat", "prompt", "result", "private", "seats", "options"),
    *("host", "hints", "guided", "clock", "paused", "can_undo", "has_moved", "undo", "rematch"),
    *("asking", "listed", "open_chat", "watching", "league", "daily", "night"),
    *("yours", "stopped", "resting", "played_for_you", "abandon", "recovery", "marks", "retry"),
}
ON_THE_HOME_PAGE = {
    *("id", "game", "status", "your_turn", "invited", "asks", "seats", "yours", "to_act", "host"),
    *("won", "only_yours", "marks", "updated_at"),
}


def about_the_player(table, seat):
    routes = (f"{table.path}/missed", "/api/me/tables", "/api/me/friends", "/api/me/stats")
    return [table.server.http.get(route, headers=table.headers(seat)).text for route in routes]


def capture(table, viewers):
    """Play at random. Gives the text that reached each viewer before the game ended."""
    traffic, rng = {viewer: [] for viewer in viewers}, random.Random(0)
    with ExitStack() as stack:
        sockets = {viewer: stack.enter_context(table.socket(viewer)) for viewer in viewers}
        while picture := table.next_decision():
            seat, prompt = picture["seat"], picture["prompt"]
            onlooker = rng.choice(viewers)
            traffic[onlooker].append(json.dumps(table.picture(onlooker)))
            if rng.random() < 0.1:
                traffic[seat].append(table.post(seat, "moves", prompt=prompt, move="?").text)
                with table.socket(onlooker) as newcomer:
                    traffic[onlooker].append(newcomer.recv(timeout=60))
                if onlooker is not None:
                    traffic[onlooker] += about_the_player(table, onlooker)
            name = rng.choice(picture["moves"])["name"]
            traffic[seat].append(table.post(seat, "moves", prompt=prompt, move=name).text)
        for viewer, socket in sockets.items():
            while json.loads(text := socket.recv(timeout=60)).get("status") != "over":
                traffic[viewer].append(text)
    return traffic


def knowable(record, viewer):
    """Each board that the viewer may see, built from worlds whose secrets were all redrawn."""
    boards = set()
    for number, step in enumerate(record.steps):
        world = step.state.resample(viewer, number)
        presenter, moves, decision = world.game.presenter, [], None
        if viewer in world.to_act:
            decision = presenter.decision(world, viewer)._asdict()
            moves = [
                {**presenter.describe(world, viewer, action), "name": world.action_name(action)}
                for action in world.legal(viewer)
            ]
        boards.add(json.dumps([world.view(viewer), world.to_act, moves, decision], sort_keys=True))
    return boards


@pytest.mark.parametrize("game_id", gamenight.games())
@pytest.mark.slow(but=r"tokyo|kingsburg|towns|kingdoms")
def test_no_traffic_holds_anything_hidden(server, game_id):
    game = gamenight.load(game_id)
    players = min(3, game.players[-1])
    options = dict(variants(game))[players] if game_id == "tiny-epic-kingdoms" else {}
    host, *guests = map(server.player, "AB"[: players - 1])
    variant = {"modules": list(game.modules)}
    table = host.host(game_id, *guests, {"bot": "normal"}, options=options, variant=variant)
    traffic = capture(table, [*table.tokens, None])
    record = Record.from_json(table.record())
    for viewer, texts in traffic.items():
        others = [token for seat, token in table.tokens.items() if seat != viewer]
        for secret in (record.seed, record.state.rng.key.hex(), *others):
            assert not any(secret in text for text in texts)
        boards = knowable(record, viewer)
        joined = {json.dumps(["table-join", 1, "{1} sits down.", {}])}
        views = {json.dumps(json.loads(board)[0], sort_keys=True) for board in boards}
        events = joined | {
            json.dumps(event[:4], sort_keys=True)
            for step in record.steps
            for event in step.events
            if event.only in (None, viewer)
        }
        messages = [json.loads(text) for text in texts]
        assert sum("view" in message for message in messages) >= len(record.steps) // 2
        for message in messages:
            if "view" in message:
                assert message["seat"] == viewer
                assert json.dumps([message[key] for key in BOARD], sort_keys=True) in boards
                for event in message.get("events", []) + message.get("log", []):
                    assert json.dumps(list(event.values()), sort_keys=True) in events
            elif "moves" in message:
                for missed in message["moves"]:
                    assert json.dumps(missed["view"], sort_keys=True) in views
                    for event in missed["events"]:
                        assert json.dumps(list(event.values()), sort_keys=True) in events
            elif "tables" in message:
                assert [set(listed) for listed in message["tables"]] == [ON_THE_HOME_PAGE]
            else:
                others = ({"detail"}, {"friends"}, {"games"})
                assert set(message) in (*others, set(PresenceFrame.__annotations__))


def test_every_other_field_of_a_picture_is_known_to_be_public():
    assert set(PictureFrame.__annotations__) == {
        *BOARD,
        *ABOUT_THE_TABLE,
        "type",
        "events",
        "log",
        "recent",
    }


def test_a_kept_monument_is_named_to_its_owner_alone(server):
    table = server.table("tiny-towns", "Red", "Blue")
    dealt = [move["name"].split()[-1] for move in table.picture(0)["moves"]]
    assert all(monument in json.dumps(table.picture(0)["view"]) for monument in dealt)
    table.play(4)
    for viewer in (1, None):
        with table.socket(viewer) as socket:
            everything = socket.recv(timeout=60)
        assert not any(monument in everything for monument in dealt)
