"""What reports ask of each game, held against the game's own events and notation."""

import random

import pytest

import gamenight
from gamenight.sdk import Fact

FIRST_TURN = {"king-of-tokyo": "turn", "tiny-epic-kingdoms": "first", "tiny-towns": "name"}


@pytest.mark.parametrize("game_id", FIRST_TURN)
def test_turn_order_begins_with_the_seat_that_the_log_says_began(game_id):
    game, starters = gamenight.load(game_id), set()
    for seed in range(12):
        state, events = game.start(3, seed)
        order = game.presenter.turn_order(state)
        while not (began := [e.seat for e in events if e.kind == FIRST_TURN[game_id]]):
            events += state.play(state.to_act[0], state.legal(state.to_act[0])[0])
            order = order or game.presenter.turn_order(state)
        assert list(order) == [(began[0] + n) % 3 for n in range(3)]
        starters.add(began[0])
    assert starters == {0, 1, 2}


def test_kingsburgs_turn_order_is_that_of_the_kings_first_aid():
    game = gamenight.load("kingsburg")
    for seed in range(5):
        state, asked = game.new(4, seed), []
        order = game.presenter.turn_order(state)
        for _ in range(4):
            asked.append(state.to_act[0])
            state.apply(asked[-1], state.legal(asked[-1])[0])
        assert order == asked


@pytest.mark.parametrize("game_id", gamenight.games())
def test_a_choice_is_listed_with_the_actions_that_name_it(game_id):
    game, rng, met = gamenight.load(game_id), random.Random(1), 0
    state = game.new(2, 1)
    while not state.is_over:
        seat = state.to_act[0]
        for fact, actions in game.presenter.choices(state, seat).items():
            for action in set(actions) & set(state.legal(seat)):
                met += 1
                thing = fact.value.removeprefix("passive-").removeprefix("hostile-")
                assert thing in state.action_name(action)
        state.apply(seat, rng.choice(state.legal(seat)))
    assert met


@pytest.mark.parametrize(
    ("game_id", "changes", "rounds"),
    [
        ("king-of-tokyo", {"goal.turns": 6, "goal.vp": 99, "monster.life": 50}, 3),
        ("kingsburg", {}, 5),
        ("tiny-epic-kingdoms", {"game.max_rounds": 2}, 2),
        ("the-realm", {"game.years": 1}, 6),
    ],
)
def test_a_game_that_runs_to_its_limit_lasts_that_many_rounds(game_id, changes, rounds):
    state, rng = gamenight.load(game_id).variant(changes).new(2, 1), random.Random(1)
    while not state.is_over:
        state.apply(state.to_act[0], rng.choice(state.legal(state.to_act[0])))
    assert state.game.presenter.rounds(state) == rounds


def test_a_caption_has_the_designers_name_and_the_cards_text():
    card = {"name": "Sore $Loser", "cost": 1, "abilities": [{"when": "yield", "gain": {"vp": 7}}]}
    presenter = gamenight.load("king-of-tokyo").variant({"cards.mine": card}).presenter
    name, text = presenter.caption(Fact("card", "mine", False))
    assert name == "Sore $Loser"
    assert "7" in text
    assert presenter.caption(Fact("ending", "time-cap", False)) == ("Time cap", "")
