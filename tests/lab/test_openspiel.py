import json
import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

if sys.version_info >= (3, 14):
    pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this Python")

import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import gamenight
import gamenight.lab.openspiel
from gamenight.core.rng import seeded
from gamenight.lab.adapters.chance import Chance

every_game = pytest.mark.parametrize(
    "name", [f"gamenight_{game.replace('-', '_')}" for game in gamenight.games()]
)


def dealt(game, seed=0):
    state, rng = pyspiel.load_game(game).new_initial_state(), random.Random(seed)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@every_game
@pytest.mark.parametrize("most", [False, True])
@pytest.mark.slow(but="tokyo|kingsburg|realm")
def test_openspiels_own_test_passes(name, most):
    kind = pyspiel.load_game(name).get_type()
    players = kind.max_num_players if most else kind.min_num_players
    game = pyspiel.load_game(name, {"players": players})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@every_game
def test_openspiels_search_bot_plays_and_the_history_makes_the_game_again(name):
    state, rng = dealt(name), np.random.RandomState(0)
    game = state.get_game()
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.0, 4, random_state=rng)
    while not state.is_terminal():
        searches = not state.is_chance_node() and state.move_number() % 40 == 10
        state.apply_action(bot.step(state) if searches else rng.choice(state.legal_actions()))
    again = game.new_initial_state()
    for action in state.history():
        again.apply_action(action)
    assert again.game_state.to_json() == state.game_state.to_json()
    assert sum(state.returns()) == pytest.approx(0)


def test_each_die_has_a_chance_node_with_six_equal_faces():
    state = dealt("gamenight_king_of_tokyo(power_cards=False)")
    one = state.child(state.legal_actions()[-1])  # keeps five dice
    assert one.chance_outcomes() == [(face, 1 / 6) for face in range(6)]
    rolled = [one.child(face) for face in range(6)]
    assert not any(after.is_chance_node() for after in rolled)
    assert len({after.observation_string(0) for after in rolled}) == 6
    with pytest.raises(gamenight.GameError, match="0 to 5"):
        one.apply_action(6)


@every_game
def test_chance_nodes_give_the_game_that_the_same_draws_give_in_ordinary_play(name):
    def draw(size):
        drawn.append(rng.randrange(size))
        return drawn[-1]

    game, rng, drawn = pyspiel.load_game(name), random.Random(1), []
    stream = seeded(0)
    stream.script = draw
    ours, theirs = game.deal(stream), game.new_initial_state()
    for _ in range(60):
        while drawn:
            assert theirs.is_chance_node()
            theirs.apply_action(drawn.pop(0))
        assert (theirs.is_chance_node(), theirs.game_state.view(0)) == (False, ours.view(0))
        if not ours.is_over:
            theirs.apply_action(action := rng.choice(ours.legal(ours.to_act[0])))
            ours.apply(ours.to_act[0], action)


def test_a_wide_draw_is_split_and_stays_uniform():
    chances = Counter()
    for first, p in Chance((), 700).outcomes():
        for second, q in (narrowed := Chance((), 700).after(first)).outcomes():
            chances[narrowed.after(second).low] += p * q
    assert chances == pytest.approx(dict.fromkeys(range(700), 1 / 700))


def test_a_world_can_be_drawn_at_a_chance_node():
    state = dealt("gamenight_king_of_tokyo")
    state.apply_action(state.legal_actions()[1])  # keeps no die
    for seat in range(2):
        world = state.resample_from_infostate(seat, lambda: 0.5)
        assert world.is_chance_node()
        assert world.information_state_string(seat) == state.information_state_string(seat)


def test_a_game_and_a_state_at_a_chance_node_unpickle_in_a_new_process():
    game = pyspiel.load_game("gamenight_kingsburg(players=3)")
    script = (
        "import pickle, sys; g, s = pickle.load(sys.stdin.buffer); print(g, s.chance_outcomes())"
    )
    pickled = pickle.dumps((game, game.new_initial_state().child(0)))
    said = subprocess.check_output([sys.executable, "-c", script], input=pickled)
    assert said.decode().strip() == f"{game} {[(0, 0.5), (1, 0.5)]}"  # the rest of a shuffle of 3


def test_an_information_state_keeps_ones_own_secrets_and_no_others():
    state = dealt("gamenight_tiny_towns")
    one, other = (state.child(monument) for monument in state.legal_actions())
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)
    assert one.observation_tensor(1) == other.observation_tensor(1)
    worlds = [each.resample_from_infostate(1, lambda: 0.5) for each in (one, other)]
    assert worlds[0].information_state_string(1) == one.information_state_string(1)
    assert worlds[0].information_state_string(0) == worlds[1].information_state_string(0)
    assert worlds[0].game_state.to_json() == worlds[1].game_state.to_json()


def test_options_are_parameters_and_survive_pickling():
    cards = "cottage+farm+well+chapel+tavern+theater+factory"
    state = pickle.loads(pickle.dumps(dealt(f"gamenight_tiny_towns(players=3,buildings={cards})")))
    assert sorted(state.game_state.options["buildings"]) == sorted(cards.split("+"))
    assert json.loads(state.observation_string(2)) == state.game_state.view(2)
    with pytest.raises(gamenight.GameError, match="2-6 players"):
        pyspiel.load_game("gamenight_king_of_tokyo(players=9)")


@pytest.mark.parametrize("game", ["tiny_towns", "kingsburg", "king_of_tokyo", "tiny_epic_kingdoms"])
def test_nothing_in_a_drawn_world_depends_on_what_the_seat_has_not_seen(game):
    """Of the states one step on, those that a seat cannot tell apart give the same world."""
    state = pyspiel.load_game(f"gamenight_{game}").new_initial_state()
    rng, alike = random.Random(0), 0
    while state.move_number() < 40 and not state.is_terminal():
        actions = state.legal_actions()
        children = [state.child(action) for action in rng.sample(actions, min(3, len(actions)))]
        for seat in range(2):
            worlds = {}
            for child in children:
                known = child.information_state_string(seat), child.current_player()
                world = child.resample_from_infostate(seat, lambda: 0.5)
                assert (world.information_state_string(seat), world.current_player()) == known
                assert (world.history(), world.move_number()) == ([], 0)
                known += (child.history()[-1] if seat == state.current_player() else None,)
                alike += known in worlds
                assert worlds.setdefault(known, everything_in(world)) == everything_in(world)
        state = children[0]
    assert alike


def everything_in(state):
    saved = state.game_state and state.game_state.to_json()
    return state.full_history(), str(state), vars(state) | {"game_state": saved}


def test_a_world_waits_at_a_chance_node_for_a_card_that_it_has_already_drawn():
    """Kingsburg's enemy is drawn as winter begins, but in a drawn world it already lies there."""
    state, rng = dealt("gamenight_kingsburg"), random.Random(0)
    while state.game_state.view(0)["year"] == 1:
        if state.is_chance_node():
            world = state.resample_from_infostate(mover := state.game_state.to_act[0], rng.random)
            assert world.information_state_string(mover) == state.information_state_string(mover)
            assert world.child(world.chance_outcomes()[0][0]).move_number() == 1
        state.apply_action(state.legal_actions()[0])
