"""Rulebooks say what the content does, and a test's `@pytest.mark.rule` cites each rule's id."""

import ast
import re
from pathlib import Path

import pytest

import gamenight
from gamenight.conformance import check_rulebook, invented
from gamenight.core.content.changes import leaves
from gamenight.core.installed import built_in_ids
from tests.support.example import high_bid  # noqa: F401
from tests.support.games import expanded

RULE_ID = re.compile(r"\b[A-Z]{2,3}-E?\d+[a-z]?\b")


def cited(folder):
    return {
        argument.value
        for path in folder.rglob("test_*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("pytest.mark.rule", "rule")
        for argument in node.args
        if isinstance(argument, ast.Constant)
    }


@pytest.mark.parametrize("game_id", built_in_ids())
def test_every_rule_and_example_has_a_test(game_id):
    written = set(RULE_ID.findall(expanded(game_id).rulebook()))
    tested = cited(Path(__file__).parents[1] / "games" / game_id.replace("-", "_"))
    assert written
    assert sorted(written - tested) == [], "rules with no test"
    assert sorted(tested - written) == [], "tests cite rules that the rulebook lacks"


@pytest.fixture(params=[*built_in_ids(), "high-bid"])
def game(request, high_bid):  # noqa: F811
    """With all its modules."""
    return expanded(request.param)


def parts(game):
    """Its house rules, and the rest of its rulebook without the notes on them."""
    house_rules, _, rules = game.rulebook().rpartition("\n---\n")
    return house_rules, re.sub(r" \*\(changed by house rules\)\*", "", rules)


def first_allowed(game, path, values):
    for value in values:
        try:
            return game.variant({path: value})
        except gamenight.GameError:
            continue
    return None


def one_of_each_kind(game):
    """The path of a thing from each of the content's groups that the rulebook has a table of."""
    paths = {path.partition(".")[0]: path for path in game.book().facts.things()}
    return [
        path for group, path in paths.items() if path.partition(".")[2] in game.content()[group]
    ]


def test_the_files_agree_with_the_content(game):
    check_rulebook(gamenight.load(game.id))
    assert "<!--" not in game.rulebook() and "# House rules" not in game.rulebook()
    for path in game.folder.rglob("rules.md"):
        assert not re.search(r"(?m)^ *<!--\[", path.read_text("utf-8")), "it would end a paragraph"


def test_a_changed_number_shows_in_the_house_rules_and_in_the_rules(game):
    things, tried = game.book().facts.things(), one_of_each_kind(game)
    usual, news = set(parts(game)[1].splitlines()), {}
    for path, value in leaves(game.content()):
        thing = ".".join(path.split(".")[:2])
        wanted = type(value) is int and (thing in tried or thing not in things)
        if wanted and (variant := first_allowed(game, path, [value + 1, value - 1])):
            house_rules, rules = parts(variant)
            assert "## House rules\n\n- " in house_rules and path not in house_rules, path
            news[path] = set(rules.splitlines()) - usual
    whatever_changes = set.intersection(*news.values())
    assert [path for path, lines in news.items() if lines == whatever_changes] == []


def test_a_removed_thing_leaves_the_tables_and_an_invented_one_joins_them(game):
    usual = parts(game)[1]
    for path in one_of_each_kind(game):
        name = game.book().facts.things()[path][0].name
        if without := first_allowed(game, path, [None]):
            house_rules, rules = parts(without)
            assert f"- Removed: **{name}**." in house_rules
            assert rules.count(f"| {name} |") < usual.count(f"| {name} |")
        try:
            more = game.variant(game.copy_of(path))
        except gamenight.GameError:  # there is no room for one
            continue
        house_rules, rules = parts(more)
        new = re.search(r"- New: \*\*(.+?)\*\*", house_rules)[1]
        assert rules.count(f"| {new} |") > usual.count(f"| {new} |")


@pytest.mark.parametrize("game_id", [id for id in built_in_ids() if gamenight.load(id).vocabulary])
def test_invented_abilities_are_told_in_words(game_id):
    house_rules, rules = parts(invented(gamenight.load(game_id), 0))
    assert "- " in house_rules and not re.search(r"[{}=]|\w\.[a-z]|<!--", house_rules)
    assert "<!--" not in rules
