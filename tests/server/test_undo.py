import json
import sqlite3

from gamenight.core.formats.records import Record
from tests.support.server import Server, next_frame

TOKYO = "king-of-tokyo"


def board(picture):
    return picture["view"], picture["to_act"], picture["moves"]


def reroll(table):
    """The seat to act rolls again. Gives its picture from before."""
    before = table.next_decision()
    table.move(before["seat"], next(m["name"] for m in before["moves"] if m["name"] != "stop"))
    return before


def chance(server, table):
    with sqlite3.connect(server.db) as database:
        [[state]] = database.execute("SELECT state FROM tables WHERE id = ?", [table.id])
    return json.loads(state)["chance"]


def assert_replays(table):
    table.play()
    record = Record.from_json(table.record())
    assert [s.to_json() for s in record.replay()] == [step.state.to_json() for step in record.steps]
    return record


def test_a_move_that_revealed_nothing_is_taken_back_at_once(server):
    table = server.table("tiny-towns", "Red", "Blue", options={"monuments": False})
    before, stream = table.next_decision(), chance(server, table)
    seat = before["seat"]
    assert table.post(seat, "undo").status_code == 409
    table.move(seat, before["moves"][0]["name"])
    after = table.post(seat, "undo").json()
    assert (board(after), after["undo"], after["can_undo"]) == (board(before), None, False)
    assert after["prompt"] != before["prompt"]
    assert chance(server, table) == stream


def test_others_simultaneous_moves_stand(server):
    table = server.table("tiny-towns", "Red", "Blue", "Green")
    before = table.picture(0)
    table.move(0, before["moves"][0]["name"])
    table.move(1, table.picture(1)["moves"][1]["name"])
    kept, prompt = table.picture(1)["view"], table.picture(2)["prompt"]
    after = table.post(0, "undo").json()
    assert (after["undo"], after["to_act"], after["moves"]) == (None, [0, 2], before["moves"])
    assert table.picture(2)["prompt"] == prompt
    table.move(0, before["moves"][0]["name"])
    assert table.picture(1)["view"] == kept
    assert_replays(table)


def test_a_move_that_another_acted_on_needs_consent(server):
    table = server.table("tiny-towns", "Red", "Blue", options={"monuments": False})
    namer = table.next_decision()["seat"]
    table.play(1)
    table.move(1 - namer, table.picture(1 - namer)["moves"][0]["name"])
    assert table.post(namer, "undo").json()["undo"]["waiting"] == [1 - namer]


def test_a_roll_is_taken_back_only_if_all_agree_and_then_chance_is_fresh(server):
    table = server.table(TOKYO, "Red", "Blue", "Green")
    before, key = reroll(table), chance(server, table)["key"]
    seat = before["seat"]
    first, second = (other for other in range(3) if other != seat)
    rolled = board(table.picture(seat))
    table.post(seat, "undo")
    table.post(first, "undo/answer", agree=True)
    assert table.post(second, "undo/answer", agree=False).json()["undo"] is None
    table.post(seat, "undo")
    table.post(seat, "undo/answer", agree=True)
    assert table.post(first, "undo/answer", agree=True).json()["undo"]["waiting"] == [second]
    assert board(table.picture(seat)) == rolled
    table.post(second, "undo/answer", agree=True)
    assert board(table.picture(seat)) == board(before)
    assert chance(server, table)["key"] != key
    assert [bool(step.reseed) for step in assert_replays(table).steps[:3]] == [False, True, False]


def test_a_revealed_bid_is_taken_back_only_by_consent_and_both_bid_again(server):
    def bidding(picture):
        return len(picture["to_act"]) == 2 and len(table.picture(picture["to_act"][0])["moves"]) > 1

    while not (war := (table := server.table("tiny-epic-kingdoms", *"ABC")).play(until=bidding)):
        pass
    before = board(table.picture())
    for asker in (*war["to_act"], war["to_act"][1]):
        for seat in war["to_act"]:
            table.move(seat, table.picture(seat)["moves"][-1]["name"])
        asked = table.post(asker, "undo").json()["undo"]
        assert (asked["seat"], asked["erases"]) == (asker, [*set(war["to_act"]) - {asker}])
        for seat in asked["waiting"]:
            table.post(seat, "undo/answer", agree=True)
        assert board(table.picture()) == before
    table.play(6)
    for seat in (0, 1):
        table.post(seat, "resign")
    assert_replays(table)


def test_undo_works_inside_an_interrupt_and_across_a_restart(tmp_path):
    def yielding(picture):
        return picture["decision"]["kind"] == "yield"

    with Server(tmp_path / "db") as server:
        while not (before := (table := server.table(TOKYO, "Red", "Blue")).play(until=yielding)):
            pass
        seat = before["seat"]
        table.move(seat, "stay")
        table.post(seat, "undo")
        server.restart()
        table.post(1 - seat, "undo/answer", agree=True)
        assert board(table.picture(seat)) == board(before)
        server.restart()
        assert_replays(table)


def test_going_further_back_never_brings_back_dice_that_were_seen(server):
    table = server.table("tiny-towns", "Solo", options={"monuments": False})
    seen = chance(server, table)
    table.play(until=lambda _: chance(server, table) != seen)  # the next card is turned up
    assert table.picture(0)["can_undo"]
    while table.picture(0)["can_undo"]:
        table.post(0, "undo").raise_for_status()
        assert chance(server, table)["key"] != seen["key"]
    assert_replays(table)


def test_against_bots_nobody_need_agree(server):
    table = server.table(TOKYO, "Red", {"bot": "easy"}, options={"power_cards": False})
    before = table.next_decision()
    table.move(0, "stop")  # the bot's turn follows
    table.next_decision()
    assert board(table.post(0, "undo").json()) == board(before)
    assert_replays(table)


def test_a_minded_friends_moves_go_only_with_their_word(server):
    table = server.table(TOKYO, "Red", "Blue", {"bot": "easy"}, options={"power_cards": False})
    table.play(until=lambda picture: picture["seat"] == 0)
    table.play(until=lambda picture: picture["seat"] == 1)
    table.play(until=lambda picture: picture["seat"] == 0)
    table.post(1, "away", away=True)
    before = board(table.picture(0))
    for _ in range(12):
        table.post(0, "undo")
    asked = table.picture(0)
    assert (board(asked), asked["undo"]["waiting"]) == (before, [1])
    assert 1 in asked["undo"]["erases"]
    assert "{1}" in table.log()[-1]["text"]
    assert table.post(0, "away", away=True).json()["undo"] is None
    assert table.post(1, "undo/answer", agree=True).status_code == 409


def test_moves_from_before_somebody_resigned_stand(server):
    table = server.table(TOKYO, "Red", "Blue", "Green")
    seat = reroll(table)["seat"]
    table.post((seat + 1) % 3, "resign")
    assert "stands" in table.post(seat, "undo").json()["detail"]


def test_a_log_says_which_events_came_with_the_seats_latest_move_and_after(server):
    table = server.table("the-realm", "Ada", "Bo")

    def log(seat):
        with table.socket(seat) as socket:
            frame = next_frame(socket)
        return len(frame["log"]), frame["recent"]

    first = table.picture()["to_act"][0]
    before, _ = log(first)
    table.play(moves=1)
    after, recent = log(first)
    assert recent == after - before > 0
    assert log(1 - first) == (after, after)
    table.post(first, "undo").raise_for_status()
    assert log(first) == (before + 1, before + 1)
