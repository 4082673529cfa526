"""Every rule id in a rulebook is cited by a test's `@pytest.mark.rule`, and no other id is."""

import ast
import re
from pathlib import Path

import pytest

from gamenight.core.installed import built_in_ids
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
