"""What the editor makes and offers, in every game."""

import pytest

import gamenight
from gamenight.core.abilities.checking import EFFECTS, faults
from gamenight.core.abilities.phrasebook import phrasebook
from gamenight.core.content.icons import ICONS
from gamenight.core.formats.card_sheets import sheets, to_print
from gamenight.core.installed import built_in_ids
from gamenight.core.presenting.looks import cards
from gamenight.server.designs import palette
from tests.conformance.test_content import story
from tests.support.games import expanded

TOKYO = gamenight.load("king-of-tokyo")
FIXED = {"kingsburg": {"advisors"}, "the-realm": {"tiles"}}
"""The groups that have no room for another."""
LOOK = {"icon": "bird", "flavour": "<b>{ $x }</b> & [so] on"}


@pytest.fixture(params=built_in_ids())
def game(request):
    return expanded(request.param)


def things(game):
    schema = game.content_schema()["properties"]
    groups = (name for name in game.content() if schema.get(name, {}).get("type") == "object")
    tables = ((name, game.content()[name]) for name in groups)
    return [f"{name}.{id}" for name, table in tables for id in table if type(table[id]) is dict]


def test_each_group_with_room_takes_a_new_thing_that_can_be_played(game):
    groups = {path.partition(".")[0] for path in things(game)}
    for group in groups & FIXED.get(game.id, set()):
        with pytest.raises(gamenight.GameError, match=r"room for|no group"):
            game.new_thing(group, "Lark")
    for group in sorted(groups - FIXED.get(game.id, set())):
        game = game.variant(change := game.new_thing(group, f"Lark of {group}"))
        assert change[f"{group}.lark-of-{group}"]["name"] == f"Lark of {group}"
    assert story(game, 2, {}, 1)


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("  Café d'Or! ", "cafe-dor"),
        ("Tank", "tank-b"),
        ("Jets 2", "jets-2-b"),  # jets-2 would be a copy of Jets
        ("Clown", "clown-b"),  # a costume, though that module is off
        ("怪獣", "new"),
    ],
)
def test_a_new_things_id_comes_from_its_name(name, id):
    assert [*TOKYO.new_thing("cards", name)] == [f"cards.{id}"]


@pytest.mark.parametrize(
    ("group", "name", "said"),
    [
        ("cards", " ", "needs a name"),
        ("card", "A", "did you mean cards"),
        ("cards", "{0}", "braces"),
    ],
)
def test_a_new_thing_needs_a_group_and_a_name(group, name, said):
    with pytest.raises(gamenight.GameError, match=said):
        TOKYO.new_thing(group, name)


def test_icons_and_lines_change_neither_the_game_nor_its_bots(game):
    paths = [p for p in things(game) if game.id != "the-realm" or p.startswith("sites.")]
    dressed = game.variant(dict.fromkeys(paths, LOOK))
    assert story(dressed, 2, {}, 1) == story(game, 2, {}, 1)
    states = [each.new(2, 1) for each in (game, dressed)]
    bots = [gamenight.bot("normal", seed=1) for _ in states]
    for _ in range(40):
        seat = states[0].to_act[0]
        usual, ours = (bot.choose(state, seat) for bot, state in zip(bots, states, strict=True))
        assert ours == usual
        for state in states:
            state.apply(seat, usual)
    printed = to_print(dressed)
    assert {card.path for card in printed} == {card.path for card in cards(game)} & {*paths}
    page = sheets(game.name, printed)
    escaped = "&lt;b&gt;{ $x }&lt;/b&gt; &amp; [so] on"
    assert page.count(escaped) == page.count(ICONS["bird"]) == len(printed)


def test_every_shipped_ability_is_made_of_phrases_that_are_offered_for_it(game):
    offered = palette(game)
    for group, moments in offered["moments"].items():
        words = {
            each["when"]: {
                (p["key"], p["word"]) for p in map(offered["phrases"].__getitem__, each["phrases"])
            }
            for each in moments
        }
        lists = (v for thing in game.content()[group].values() for v in thing.values())
        for ability in (a for v in lists if isinstance(v, list) for a in v if {*a} & {*EFFECTS}):
            assert {*words_of(ability)} <= words[ability.get("when")], ability


def words_of(ability):
    for key, value in ability.items():
        if key in ("do", "who", "limit", "may", "per"):
            yield key, value["count"] if key == "per" else "may" if key == "may" else value
        elif key not in ("when", "with"):
            yield from ((key, word) for word in value)


def test_an_effect_comes_with_what_it_needs():
    phrases, moments = phrasebook(TOKYO.vocabulary, TOKYO.messages)
    needs = {(when, phrases[n].text): more for when, _, fits in moments for n, more in fits.items()}
    assert needs["yield", "take … VP"] == {"who": "rivals"}
    assert needs["rolling", "reroll one die"] == {"may": True}
    assert ("yield", "reroll one die") not in needs and (None, "gain … VP") not in needs
    for when, _, fits in moments:
        for n in (n for n in fits if phrases[n].key in EFFECTS):
            ability = ({"when": when} if when else {}) | fits[n] | phrases[n].written
            assert [*faults(TOKYO.vocabulary, ability)] == []


@pytest.mark.parametrize(
    ("game_id", "module", "group", "word"),
    [
        ("tiny-towns", "fortune", "buildings", "coins"),
        ("king-of-tokyo", "cultists", "cards", "cultists"),
    ],
)
def test_a_modules_words_are_offered_only_while_it_is_on(game_id, module, group, word):
    def is_offered(modules):
        found = palette(gamenight.load(game_id).variant({"modules": modules}))
        places = {n for moment in found["moments"][group] for n in moment["phrases"]}
        return word in {found["phrases"][n]["word"] for n in places}

    assert (is_offered([]), is_offered([module])) == (False, True)
