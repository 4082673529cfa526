"""What holds for every game whose content is data."""

import ast
import json
import pickle
import random
import subprocess
import sys
import tomllib
from hashlib import sha256
from pathlib import Path

import pytest

import gamenight
from gamenight.conformance import check_game, variants
from gamenight.core.installed import built_in_ids

GAMES = Path(gamenight.__file__).with_name("games")
FILES = """
    __init__.py content.toml content.v1.json shape.py schema.py invariants.py rules.md
    weights.json ratings.json engine strategy presenter locales
"""
OPTIONAL = {
    "editions.json",
    "modules",
    "__pycache__",
    "arranger.py",
    "shorthand.toml",
    "shorthand.py",
}
PARTS = {
    "engine": "content state position actions flow observation scoring",
    "strategy": "strategy policy features knobs",
    "presenter": "__init__ catalog view moves notation narration text",
}


def folder(game_id):
    return GAMES / game_id.replace("-", "_")


@pytest.fixture(params=built_in_ids())
def game(request):
    return gamenight.load(request.param)


def leaves(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def nudged(value, by=1):
    if isinstance(value, list):
        return [*value[:-1], nudged(value[-1], by)] if value else [1]
    if isinstance(value, dict):
        return value | {key: nudged(value[key], by) for key in list(value)[:1]}
    if isinstance(value, bool):
        return not value
    return value + (by if isinstance(value, int) else "x")


def story(game, players, options, seed):
    """A digest of all that a seat is offered and observes in a random game, and of its result."""
    state, rng, digest = game.new(players, seed, options), random.Random(seed), sha256()
    while not state.is_over:
        seat = state.to_act[0]
        moves = state.legal(seat)
        digest.update(repr(moves).encode() + state.observation(seat))
        state.apply(seat, moves[int(rng.random() * len(moves))])
    digest.update(repr(tuple(state.result())).encode())
    return digest.hexdigest()[:12]


def some_variant(game):
    for path, value in leaves(game.content()):
        try:
            return game.variant({path: nudged(value)})
        except gamenight.GameError:
            continue
    raise AssertionError("no value can be changed")


def test_games_have_the_same_folders_and_file_names(game):
    here = folder(game.id)
    assert {path.name for path in here.iterdir()} - OPTIONAL == set(FILES.split())
    for part, names in PARTS.items():
        assert set(names.split()) <= {path.stem for path in (here / part).glob("*.py")}


def test_events_are_told_with_their_declared_fields_and_only_to_a_listener(game):
    told = set()
    for path in (folder(game.id) / "engine").glob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        guards = [n for n in nodes if isinstance(n, ast.If) and "listener" in ast.unparse(n.test)]
        guarded = {node for guard in guards for line in guard.body for node in ast.walk(line)}
        for call in nodes:
            if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "tell":
                where, kind = f"{path.name}:{call.lineno}", call.args[0].value
                assert call in guarded and len(call.args) <= 2, where
                named = {keyword.arg for keyword in call.keywords}
                assert named == set(game.presenter.events[kind].fields), where
                told.add(kind)
    assert told == set(game.presenter.events)


def test_the_shipped_game_starts_and_saves_without_the_parser_or_the_checker(game):
    game.content()
    code = f"""if True:
        import sys, gamenight
        game = gamenight.load({game.id!r})
        game.from_json(game.new().to_json())
        print({{"tomllib", "pydantic"}} & {{*sys.modules}})
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_commented_text_makes_the_game_again(game, tmp_path):
    assert tomllib.loads(game.content_toml()) == game.content()
    for each in (game, some_variant(game)):
        (tmp_path / "content.toml").write_text(each.content_toml(), encoding="utf-8")
        assert "# " in each.content_toml()
        assert game.variant(tmp_path / "content.toml").content() == each.content()


def test_saves_records_and_pickles_carry_a_variant(game):
    variant = some_variant(game)
    record = gamenight.Record.start(variant, [{"name": "A"}, {"name": "B"}], seed=1)
    assert variant.content() != game.content()
    assert json.loads(record.state.to_json())["version"] == 2
    for again in (
        game.from_json(record.state.to_json()).game,
        gamenight.Record.from_json(record.to_json()).state.game,
        pickle.loads(pickle.dumps(record.state)).game,
        game.variant(json.loads(json.dumps(variant.changes))),
    ):
        assert again.content() == variant.content()
    assert variant.from_json(game.new().to_json()).game is game


def test_each_value_is_refused_or_matters(game):
    cases = [(*case, seed) for seed, case in enumerate(variants(game))]
    catalog, stories = game.presenter.catalog(), {}

    def plays_otherwise(variant, n):
        if n not in stories:
            stories[n] = story(game, *cases[n])
        return story(variant, *cases[n]) != stories[n]

    for path, value in leaves(game.content()):
        try:
            variant = game.variant({path: nudged(value)})
        except gamenight.GameError as error:
            assert path.partition(".")[0] in str(error) or path.rpartition(".")[2] in str(error)
            continue
        shown = variant.presenter.catalog() != catalog
        assert shown or any(plays_otherwise(variant, n) for n in range(len(cases))), path


@pytest.mark.slow(but=r"-0$")
@pytest.mark.parametrize("seed", range(2))
def test_a_random_variant_keeps_the_contract(game, seed):
    rng, variant = random.Random(seed), game
    values = list(leaves(game.content()))
    for path, value in rng.sample(values, min(len(values), 60)):
        thing = path.rpartition(".")[0]
        change = {thing: None} if rng.random() < 0.15 else {path: nudged(value, rng.randint(-3, 5))}
        try:
            variant = variant.variant(change)
        except gamenight.GameError:
            continue
    assert len(variant.house_rules()) > 3
    players, options = rng.choice([case for case in variants(game) if case[0] <= 3])
    assert check_game(variant, players, options, seed, ("random", "normal")[seed % 2]).is_over


RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game_id", RELEASED)
def test_the_content_of_version_1_plays_as_it_did_in_that_release(game_id):
    """released.json holds stories from version 0.1.0, and is never regenerated."""
    game = gamenight.load(game_id).variant({"base": "v1"})
    for players, options, seed, digest in RELEASED[game_id]:
        assert story(game, players, options, seed) == digest


ONE_OF_A_KIND = {
    "kingsburg": ("advisors.",),
    "the-realm": ("tiles.",),
}
"""What the rules have no room to copy."""


def things(game):
    schema = game.content_schema()["properties"]
    groups = {name: table for name, table in game.content().items() if "$ref" not in schema[name]}
    return [f"{name}.{key}" for name, table in groups.items() for key, each in table.items()
            if isinstance(each, dict)]  # fmt: skip


def test_every_thing_can_be_copied_and_its_copy_played(game):
    assert things(game)
    variant, groups = game, set()
    for path in things(game):
        group, _, key = path.partition(".")
        if path.startswith(ONE_OF_A_KIND.get(game.id, ())):
            with pytest.raises(gamenight.GameError, match=r"Only one card|room for"):
                game.copy_of(path)
            continue
        [(new, copy)] = game.copy_of(path).items()
        original = game.content()[group][key]
        moved = {name for name in copy if copy[name] != original[name]}
        assert new == f"{path}-b" and copy.keys() == original.keys()
        assert moved <= {"name", "row", "column", "cells", "card", "least", "first_play"}
        if group not in groups:
            groups.add(group)
            variant = variant.variant(game.copy_of(path))
            assert list(variant.copy_of(new)) == list(variant.copy_of(path)) == [f"{path}-c"]
            variant = variant.variant(variant.copy_of(new))
    assert story(variant, 2, {}, 1) and variant.presenter.catalog() != game.presenter.catalog()


SCOTLAND = "🏴" + "".join(chr(0xE0000 + ord(tag)) for tag in "gbsct\x7f")


@pytest.mark.parametrize(
    "name", ["👩\u200d🚀 Pilot", "👨\u200d👩\u200d👧", SCOTLAND, "a\u200cb", "\U0001faef"]
)
def test_a_name_may_have_joined_emoji_flags_and_new_characters(game, name):
    groups = {"king-of-tokyo": "cards", "the-realm": "sites", "tiny-epic-kingdoms": "factions"}
    path = next(p for p in things(game) if p.startswith(groups.get(game.id, "buildings")))
    catalog = game.variant({f"{path}.name": name}).presenter.catalog()
    assert name in json.dumps(catalog, ensure_ascii=False)


def test_another_games_house_rules_are_named(game):
    for other in map(gamenight.load, set(built_in_ids()) - {game.id}):
        with pytest.raises(gamenight.GameError, match=f"for {other.name}, not for {game.name}"):
            game.variant(other.content())
