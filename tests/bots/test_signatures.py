"""Bots know a thing by what it does, and never by its name."""

import pytest

import gamenight
from gamenight.core.abilities.signature import Signature, terms
from gamenight.core.network import ROW, Choice, Network, Tape
from gamenight.core.rng import seeded

YIELDING = {"when": "yield", "gain": {"energy": 2}}


def text(*abilities):
    return Signature("x", abilities).text


def test_a_signature_has_all_but_the_amounts_and_the_order():
    other = {"change": {"rolls": 1}}
    assert text(YIELDING, other) == text(other, {"gain": {"energy": 5}, "when": "yield"})
    assert text(YIELDING) != text({**YIELDING, "gain": {"vp": 2}})
    assert text(YIELDING) != text({**YIELDING, "who": "rivals"})
    assert text(other) != text({"change": {"rolls": -1}})
    assert text({"if": {"in-tokyo": True}}) != text({"if": {"in-tokyo": False}})


def test_a_thing_that_training_never_met_goes_by_its_words():
    met, new = Signature("a", [YIELDING]), Signature("a", [{**YIELDING, "when": "enter"}])
    assert terms("has.", [met, new, met], [f"has.{met.text}"]) == [
        {f"has.{met.text}": 1},
        pytest.approx({"has.word.when enter": 0.5**0.5, "has.word.gain energy": 0.5**0.5}),
        {f"has.{met.text}": 1},
    ]


def test_a_new_thing_also_takes_after_those_with_its_marks():
    known = ["has.red", "has.red; change feeds", "has.redder; change feeds", "has.blue"]
    [found] = terms("has.", [Signature("a", [{"may": True}], ["red"])], known)
    assert {name: n for name, n in found.items() if "word." not in name} == dict.fromkeys(
        known[:2], 0.5
    )


def test_a_network_scores_and_records_a_new_thing_as_the_sum_of_its_words():
    blank = [0.0] * (ROW - 1)
    network = Network("test", {"has.word.when yield": [3.0, *blank]})
    [thing] = network.things("has", [Signature("", [YIELDING])])
    assert thing.weight() == pytest.approx(3 / 2**0.5)
    network.load([[1.0, *blank]] * len(network.declared))
    assert thing.weight() == pytest.approx(2 / 2**0.5)
    network.tape = tape = Tape()
    choice = Choice(network)
    choice.move(0)
    choice.move(1)
    choice.fact(thing, 2.0)
    choice.pick(seeded(0))
    assert [network.declared[i].name for i in tape.indices[1:]] == [
        "has.word.gain energy",
        "has.word.when yield",
    ]
    assert tape.values[1:] == pytest.approx([2**0.5] * 2)


@pytest.mark.parametrize(
    ("game_id", "group", "one", "other"),
    [
        ("king-of-tokyo", "cards", "acid-attack", "gourmet"),
        ("kingsburg", "buildings", "crane", "stable"),
        ("tiny-towns", "monuments", "fort-ironweed", "silva-forum"),
        ("tiny-epic-kingdoms", "factions", "orcs", "dwarves"),
    ],
)
def test_two_things_that_change_names_take_the_bots_opinions_along(game_id, group, one, other):
    def met(game):
        """The weights that each has, in the order of the things' numbers."""
        strategy = game.strategy
        rows = [(each.name, each.direct) for net in strategy.networks for each in net.declared]
        return [*zip(strategy.feature_names, strategy.weights, strict=True), *rows]

    game = gamenight.load(game_id)
    things = game.content()[group]
    without = {f"{group}.{one}": None, f"{group}.{other}": None}
    swapped = game.variant(without | {group: {one: things[other], other: things[one]}})
    assert met(swapped) != met(game)
    assert sorted(met(swapped)) == sorted(met(game))


@pytest.mark.parametrize("game_id", gamenight.games())
def test_no_shipped_weight_is_named_after_a_thing(game_id):
    game = gamenight.load(game_id)
    content = game.variant({"modules": list(game.modules)}).content()
    groups = ("cards", "buildings", "monuments", "factions", "evolutions", "costumes")
    ids = {id for group in groups for id in content.get(group, ())}
    tuned = game.strategy.tuned
    names = [*tuned.evaluation, *(name for rows in tuned.networks.values() for name in rows)]
    by_ability = [name for name in names if not name.startswith(("power", "task"))]
    assert not [name for name in by_ability if name.rpartition(".")[2] in ids]
