import json
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import gamenight
import gamenight.lab.openspiel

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


def test_a_clone_cannot_foresee_a_roll():
    state = dealt("gamenight_king_of_tokyo(power_cards=False)")
    state.apply_action(state.legal_actions()[1])  # keeps no die
    assert state.is_chance_node()
    assert len({str(state.child(outcome)) for outcome in state.legal_actions()}) > 16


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
