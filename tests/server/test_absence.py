"""A bot never plays a person's game away, and a clock runs only while a person could decide."""

import json
import time

import pytest

import gamenight
from gamenight.server.tables import absence, clock, ending, play, seating
from gamenight.server.tables.model import Seat
from tests.games.king_of_tokyo.scenario import Scenario
from tests.support.server import Server, next_frame, wait_for

TOKYO = "king-of-tokyo"


def laid(*seats, game=TOKYO, **settings):
    """A table at time 1000, free of any server. A seat is a person's name, or None for a bot."""
    seats = [Seat(name, token_hash=name) if name else Seat(bot="easy") for name in seats]
    return seating.lay_table(gamenight.load(game), {}, seats, 1000, **settings)


def run_bots(draft):
    """Gives the number of moves that bots were due."""
    made, bot = 0, gamenight.bot("easy", seed=0)
    ending.conclude(draft)
    while seats := draft.table.bot_seats():
        prompt = draft.table.seats[seats[0]].prompt
        play.bot_move(draft, seats[0], prompt, bot.choose(draft.state, seats[0]))
        ending.conclude(draft)
        made += 1
    return made


@pytest.mark.parametrize("game", gamenight.games())
@pytest.mark.parametrize("how", ["asks", "runs out of time"])
def test_a_table_rests_when_its_only_person_goes(game, how):
    draft = laid("Red", None, game=game, clock=30)
    run_bots(draft)
    draft.now += 31
    absence.leave(draft, 0) if how == "asks" else absence.call_time(draft)
    assert (run_bots(draft), draft.table.resting, draft.table.deadline()) == (0, True, None)
    absence.come_back(draft, 0)
    assert (run_bots(draft), draft.table.deadline()) == (0, draft.now + 30)


def test_somebody_who_is_eliminated_keeps_no_bot_playing():
    draft = laid("Red", "Blue", None)
    absence.leave(draft, 0)
    ending.conclude(draft)
    assert not draft.table.resting
    draft.state.monsters[1].fell = 1
    assert (run_bots(draft), draft.table.resting) == (0, True)


def test_the_clock_starts_when_the_screen_shows_the_decision():
    draft = laid("Red", *[None] * 5, clock=30)
    red = draft.table.seats[0]
    run_bots(draft)
    draft.connected, moves = frozenset({0}), 0
    while not moves:
        play.move(draft, 0, red.prompt, draft.state.action_name(draft.state.legal(0)[0]))
        moves = run_bots(draft)
    assert red.deadline == 1000 + moves * clock.SHOWING_SECONDS + 30
    draft.now += 2
    clock.shown(draft, 0, red.prompt)
    assert red.deadline == 1002 + 30
    draft.now += 2
    clock.shown(draft, 0, red.prompt)
    assert red.deadline == 1002 + 30


def left(table):
    return max(seat["seconds_left"] or 0 for seat in table.picture()["seats"])


def test_a_bot_minds_a_seat_while_a_friend_plays_and_says_what_it_did(server):
    table = server.table(TOKYO, "Red", "Blue", clock=1)
    wait_for(lambda: table.picture()["resting"])
    rested = table.picture()
    assert ([seat["away"] for seat in rested["seats"]], rested["status"]) == (
        ["clock"] * 2,
        "playing",
    )
    table.post(0, "settings", clock=None)
    first = next(seat for seat in (0, 1) if table.picture(seat)["played_for_you"])
    made = table.picture(first)["played_for_you"]
    assert table.picture(1 - first)["played_for_you"] == table.picture()["played_for_you"] == []
    back = table.post(first, "away", away=False).json()
    assert (back["seats"][first]["away"], back["played_for_you"]) == (None, made)
    assert any(f"a bot made {len(made)} move" in event["text"] for event in table.log())


def test_a_clock_keeps_its_time_while_paused_and_during_a_request_to_undo(server):
    table = server.table(TOKYO, "Red", "Blue", clock=600)
    seat = table.next_decision()["seat"]
    table.move(seat, "stop")
    for stop, run in (
        (
            lambda: table.post(1, "settings", paused=True),
            lambda: table.post(1, "settings", paused=False),
        ),
        (lambda: table.post(seat, "undo"), lambda: table.post(seat, "undo/answer", agree=False)),
    ):
        stop()
        had = left(table)
        time.sleep(0.3)
        assert left(table) == had
        run()
        wait_for(lambda was=had: left(table) < was)
    assert table.post(1, "settings", clock=5).status_code == 403
    table.post(0, "settings", clock=3 * 86_400)
    assert table.log()[-1]["text"] == "{0} sets the clock to 3 days a move."


def test_a_clock_stands_still_while_the_server_is_down(tmp_path):
    a_day_later = "import time; now = time.time; time.time = lambda: now() + 86400"
    with Server(tmp_path / "db") as server:
        table = server.table(TOKYO, "Red", "Blue", clock=600)
        start = f"{a_day_later}; from tests.support import deals; deals.run()"
        server.command = (server.command[0], "-c", start)
        server.restart()
        assert 500 < left(table) <= 600


def test_without_a_clock_only_the_people_waiting_can_bring_in_a_bot(tmp_path):
    with Server(tmp_path / "db", absence_seconds=0.5) as server:
        table = server.table(TOKYO, "Red", "Blue")
        before = table.next_decision()
        seat, waiter = before["seat"], 1 - before["seat"]
        with table.socket(waiter) as waiting:
            with table.socket(seat) as thinking:
                next_frame(thinking, "presence", connected=[0, 1])
                time.sleep(0.6)
                assert table.post(waiter, "stand-in", seat=seat).status_code == 409
            next_frame(waiting, "presence", absent=[seat])
            assert table.picture(seat) == before
            table.post(waiter, "stand-in", seat=seat).raise_for_status()
            said = f"{{{waiter}}} stops waiting for {{{seat}}}; a bot minds the seat."
            assert next_frame(waiting)["events"][0]["text"] == said
        wait_for(lambda: table.picture(seat)["played_for_you"])
        with table.socket() as tab:
            tab.send(json.dumps({"looking": False}))
            tab.send(json.dumps({"token": table.tokens[seat]}))
            assert next_frame(tab, seat=seat)["seats"][seat]["away"] == "chosen"
            tab.send(json.dumps({"looking": True}))
            wait_for(lambda: table.picture()["seats"][seat]["away"] is None)


def test_a_duel_ends_when_it_is_won_though_the_winner_is_away():
    """The winner's turn goes on after the blow, with cards to buy."""
    scenario = Scenario(2).seat(0, energy=9).seat(1, place="city", life=1)
    draft = laid("Red", "Blue")
    play.settle(draft, scenario.start("CCC123").state)
    absence.leave(draft, 0)
    winner = draft.table.seats[0]
    play.bot_move(draft, 0, winner.prompt, draft.state.parse_action("stop"))
    assert draft.table.status == "playing"
    run_bots(draft)
    assert ending.of(draft.table, draft.state).result.winners == (0,)
