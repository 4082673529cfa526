"""Under any house rules that the checker accepts, a game stays small and comes to an end."""

import json
import random
from contextlib import suppress

import pytest

import gamenight
from gamenight.conformance import variants
from gamenight.core.installed import built_in_ids

MOST_MOVES = 18_000
"""The longest that any rulebook allows, which is Tiny Epic Kingdoms'."""
LARGEST_SAVE = 64_000
LARGEST_MOVE = 1_000_000
"""In bytes of events."""
CHECKED_MOVES = 100
UNHURRIED = {
    "king-of-tokyo": {"goal": {"vp": 200, "turns": 2000}, "monster.life": 99, "market.sweep": 0},
    "kingsburg": {"game.start": {"gold": 20, "wood": 20, "stone": 20}},
    "the-realm": {"game": {"years": 120, "months_in_year": 2, "boost_per_thousand": 200}},
    "tiny-epic-kingdoms": {"game": {"max_rounds": 99, "idle_rounds": 99}},
    "tiny-towns": {"game": {"cavern": 9, "free_round_every": 2}},
}
"""Most extremes end a game at once, so all seeds but the first also get these."""
ENDS_A_TURN = ("done", "end", "pass", "stop")


def bare(schema, whole):
    if "$ref" in schema:
        return bare(whole["$defs"][schema["$ref"].rpartition("/")[2]], whole)
    return bare(schema["anyOf"][0], whole) if "anyOf" in schema else schema


def extremes(schema, whole, value, path=""):
    """For each number or switch that could be there: its path, and the ends of its range."""
    schema = bare(schema, whole)
    if schema.get("type") == "integer":
        yield path, (schema["minimum"], schema["maximum"])
    elif schema.get("type") == "boolean":
        yield path, (False, True)
    elif schema.get("type") == "array" and value:
        for _, ends in extremes(schema["items"], whole, None):
            yield path, [[end] * len(value) for end in ends]
    elif isinstance(value, dict):
        entry = next(iter(schema.get("patternProperties", {}).values()), None)
        fields = schema.get("properties") or dict.fromkeys(
            value, entry or schema["additionalProperties"]
        )
        for key, field in fields.items():
            yield from extremes(field, whole, value.get(key), f"{path}.{key}".lstrip("."))


def extreme_variant(game, rng, changes=24):
    """Each change takes one value of all things of a kind, such as every cost, to an extreme."""
    schema, columns = game.content_schema(), {}
    for path, ends in extremes(schema, schema, game.content()):
        group, *rest = path.split(".")
        column = path if "$ref" in schema["properties"][group] else (group, *rest[1:])
        columns.setdefault(column, {})[path] = ends
    for column in rng.sample(list(columns.values()), min(changes, len(columns))):
        end = rng.randrange(2)
        with suppress(gamenight.GameError):
            game = game.variant({path: ends[end] for path, ends in column.items()})
    return game


def dawdle(state, seat, rng):
    """Any move but one that would get the turn over with."""
    moves = rng.sample(state.legal(seat), min(3, len(state.legal(seat))))
    return min(moves, key=lambda move: state.action_name(move).startswith(ENDS_A_TURN))


def play_within_bounds(state, choose, rng):
    """The number of moves to the end."""
    game, moves = state.game, 0
    assert not state.is_over
    while not state.is_over:
        seat, moves = rng.choice(state.to_act), moves + 1
        assert moves <= MOST_MOVES
        action = choose(state, seat, rng)
        if moves < CHECKED_MOVES:
            game.check(state, None)
        if moves % 97 != 1:
            state.apply(seat, action)
            continue
        assert len(json.dumps(state.play(seat, action))) < LARGEST_MOVE
        saved = state.to_json()
        assert len(saved) < LARGEST_SAVE and game.from_json(saved).to_json() == saved
        game.check(state, None)
    game.check(game.from_json(state.to_json()), None)
    assert min(state.result().ranks) == 1 and game.presenter.ending(state)
    return moves


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game_id", built_in_ids())
def test_a_game_under_extreme_house_rules_stays_small_and_ends(game_id, seed):
    rng = random.Random(seed)
    game = extreme_variant(gamenight.load(game_id), rng)
    game = game.variant(UNHURRIED[game_id] if seed else {})
    assert len(game.house_rules()) > 10
    players, options = rng.choice(list(variants(game)))
    play_within_bounds(game.new(players, seed, options), dawdle, rng)
    if seed:
        return  # a bot's first thoughts about new rules take a while
    bot, state = gamenight.bot("normal", seed=seed), game.new(players, seed, options)
    for _ in range(20):
        if not state.is_over:
            state.apply(state.to_act[0], bot.choose(state, state.to_act[0]))
