"""Playing on from a position of a finished game, and trying a decision again."""

import json
from unittest import mock

import pytest

import gamenight
from gamenight.bots.coach import reviews
from gamenight.core.formats import documents
from gamenight.core.formats.records import Record
from gamenight.core.rng import seeded
from tests.support.games import played
from tests.support.in_process import InProcess
from tests.support.server import Server, Table

TOKYO = "king-of-tokyo"


def ask(server, record, headers=None, **query):
    text = record if isinstance(record, str) else record.to_json()
    return server.http.post("/api/branches", content=text, params=query, headers=headers)


def branch(server, record, move, seat, **more):
    made = ask(server, record, move=move, seat=seat, **more)
    assert made.status_code == 201, made.text
    return Table(server, made.json()["id"], {seat: made.json()["seats"][seat]["token"]})


def first_roll():
    """A duel, and the seat that starts it by stopping at once."""
    record = played(TOKYO, ["easy", "easy"], options={"power_cards": False}, moves=0)
    [seat] = record.state.to_act
    record.play(seat, record.state.parse_action("stop"))
    return record, seat


@pytest.mark.parametrize("game", gamenight.games())
def test_a_table_starts_at_the_position_and_its_record_replays(server, game):
    record = played(game, ["easy", "easy"], moves=40)
    move = next(n for n in range(20, 40) if len(record.steps[n].state.to_act) == 1)
    state = record.steps[move].state
    [seat] = state.to_act
    table = branch(server, record, move, seat)
    picture = table.picture(seat)
    assert (picture["view"], picture["can_undo"]) == (state.view(seat), False)
    assert [each["bot"] for each in picture["seats"]] == [
        None if n == seat else "easy" for n in (0, 1)
    ]
    table.play(3)
    table.post(seat, "resign").raise_for_status()
    new = Record.from_json(table.record())
    assert [s.to_json() for s in new.replay()] == [step.state.to_json() for step in new.steps]
    assert server.http.post("/api/replays", content=table.record()).status_code == 200


def test_the_dice_are_fresh_each_time(server):
    record, seat = first_roll()
    views = []
    for _ in range(6):
        table = branch(server, record, 0, seat)
        views.append(str(table.move(seat, "keep none")["view"]))
    assert len(set(views)) > 2


def test_rivals_get_new_secrets_and_make_their_secret_moves_again(server):
    record = played("tiny-towns", ["easy", "easy"], moves=30)
    move = next(
        n
        for n in range(10, 30)
        if record.steps[n].state.to_act == (1,) and record.steps[n - 1].state.to_act == (0, 1)
    )
    monuments = set()
    for _ in range(5):
        table = branch(server, record, move, 1)
        assert table.next_decision()["view"] == record.steps[move].state.view(1)
        table.post(1, "resign").raise_for_status()
        start = Record.from_json(table.record()).steps[0].state
        assert start.to_act == (0, 1)
        monuments.add(start.view(0)["towns"][0]["monument"])
    assert len(monuments) > 1


def test_practice_goes_in_nobodys_record_and_a_rematch_starts_from_the_beginning(server):
    player, (record, seat) = server.player("Ada"), first_roll()
    table = branch(server, record, 0, seat, bot="random", headers=player.headers)
    assert table.picture()["seats"][seat]["name"] == "Ada"
    table.play()
    assert player.tables()[table.id]["marks"] == ["branch"]
    assert player.get("/stats")["games"] == []
    again = Table(server, table.post(seat, "rematch").json()["id"], table.tokens)
    assert again.picture()["marks"] == []


def test_a_second_try_is_judged_after_a_restart_and_again_after_an_undo(tmp_path):
    record, seat = first_roll()
    start = record.steps[0].state
    better = start.action_name(gamenight.bot("normal", seed=0).choose(start, seat))
    with Server(tmp_path / "db") as server:
        table = branch(server, record, 0, seat, better=better)

        def verdict():
            return server.http.get(f"{table.path}/verdict", headers=table.headers(seat))

        before = table.picture(seat)
        assert (before["retry"]["moves"], verdict().status_code) == (0, 409)
        table.move(seat, better)
        server.restart()
        judged = verdict().json()
        moves = [judged[role]["name"] for role in ("tried", "played", "better")]
        assert (judged["grade"], moves) == ("best", [better, "stop", better])
        assert table.post(seat, "undo").json()["view"] == before["view"]
        table.move(seat, "stop")
        assert verdict().json()["grade"] == "same"
        table.play()
        new = Record.from_json(table.record())
        assert [s.to_json() for s in new.replay()] == [step.state.to_json() for step in new.steps]


def test_house_rules_come_along(server):
    game = gamenight.load(TOKYO).variant({"goal.vp": 7})
    record = Record.start(game, [{"name": "A"}, {"name": "B"}], 1)
    table = branch(server, record, 0, 0)
    [rule] = server.http.get(f"{table.path}/game").json()["house_rules"]
    assert (rule["value"], table.picture()["seats"][1]["bot"]) == (7, "normal")


def test_what_cannot_be_played_on_is_refused_in_a_sentence(server):
    record = played(TOKYO, ["easy"] * 4, options={"power_cards": False})
    last, starter = len(record.steps) - 1, record.steps[1].seat
    out = next(n for n, m in enumerate(record.steps[-2].state.monsters) if not m.alive())
    forged = json.loads(record.to_json())
    forged["start"]["changes"]["monsters"][0]["life"] = 99
    forged["checksum"] = documents.checksum(forged)
    for text, query, words in [
        (record, {"move": last, "seat": 0}, "is over"),
        (record, {"move": last + 1, "seat": 0}, f"only {last} moves"),
        (record, {"move": 0, "seat": 4}, "no seat 4"),
        (record, {"move": last - 1, "seat": out}, "out of the game"),
        (record, {"move": 0, "seat": 0, "bot": "clever"}, "clever"),
        (record, {"move": 0, "seat": (starter + 1) % 4, "better": "stop"}, "not that seat's"),
        (record, {"move": 0, "seat": starter, "better": "fly"}, "not a legal move"),
        (json.dumps(forged), {"move": 0, "seat": 0}, "damaged"),
        ("{}", {"move": 0, "seat": 0}, "not a gamenight record"),
    ]:
        answer = ask(server, text, **query)
        assert (answer.status_code, words in answer.json()["detail"]) == (422, True), answer.text
    plain = server.table(TOKYO, "Red", "Blue")
    assert server.http.get(f"{plain.path}/verdict", headers=plain.headers(0)).status_code == 409


def test_no_advice_takes_a_rivals_secret_move_for_a_random_one(tmp_path):
    """That would flatter whoever happens to move second, and disagree with a second try."""

    async def hint(state, seat, messages):
        asked.append(state.to_act)
        return "{}"

    with InProcess(tmp_path / "db") as server:
        server.service.lanes.hint, asked = hint, []
        table = server.table("tiny-towns", "Red", "Blue", options={"monuments": False})
        table.move(table.picture()["to_act"][0], "name wood")
        table.move(0, "place wood r1c1")
        table.post(1, "hint", prompt=table.picture(1)["prompt"]).raise_for_status()
        table.move(1, "place wood r1c1")
        table.post(0, "resign")
        record = gamenight.Record.from_json(table.record())
    with mock.patch.object(reviews, "search", wraps=reviews.search) as search:
        reviews._screen(record, 3, seeded(0))
    assert record.steps[2].state.to_act == (1,)
    assert asked == [search.call_args.args[0].to_act] == [(0, 1)]
