"""The shape, the checker and the text of abilities, in the example game's vocabulary."""

import re

import pytest

from gamenight import GameError
from tests.support.example import high_bid  # noqa: F401

GAIN = {"gain": {"points": 2}}


@pytest.fixture
def give(high_bid):  # noqa: F811
    return lambda *abilities: high_bid.variant({"prizes.old-map.abilities": list(abilities)})


@pytest.mark.parametrize(
    ("ability", "complaint"),
    [
        ({"whn": "won"}, "abilities.0.whn; did you mean when?"),
        ({"when": "wonn", **GAIN}, 'when cannot be "wonn"; did you mean won?'),
        ({"when": "won", "gain": {"point": 1}}, "gain.point; did you mean points?"),
        ({"when": "won", "gain": {"points": 10}}, "must be a whole number from 1 to 9, not 10"),
        (GAIN, "needs a `when` for `gain`: won or scoring"),
        ({"when": "won"}, "does nothing"),
        ({"when": "won", "steal": {"points": 1}}, "needs a `who` to steal from: rivals"),
        ({"when": "won", "may": True, **GAIN}, "cannot have `may`, which no moment"),
        ({"when": "scoring", "if": {"bid-up-to": 2}, **GAIN}, "at scoring, only at won"),
        ({"when": "won", "per": {}, **GAIN}, "per.count cannot be left out"),
        ("gain 2", "must be a table"),
    ],
)
def test_a_wrong_ability_is_refused_with_its_path_and_the_cause(give, ability, complaint):
    with pytest.raises(GameError, match=re.escape(complaint)) as refusal:
        give(ability)
    assert "prizes.old-map.abilities.0" in str(refusal.value)


def test_a_thing_has_at_most_eight(give):
    give(*[{"when": "won", **GAIN}] * 8)
    with pytest.raises(GameError, match="would have 9 entries"):
        give(*[{"when": "won", **GAIN}] * 9)


ROB = {"when": "won", "who": "rivals", "steal": {"points": 1}}
EACH = {"when": "won", "per": {"count": "prizes", "every": 2, "most": 3}, **GAIN}


@pytest.mark.parametrize(
    ("abilities", "text"),
    [
        ([ROB], "When you win this, take 1 point from every rival."),
        (
            [{"when": "won", **GAIN}, ROB],
            "When you win this, gain 2 points and take 1 point from every rival.",
        ),
        (
            [{"when": "scoring", "if": {"behind": True}, "who": "rivals", "lose": {"points": 3}}],
            "At the end, if a rival has more points, every rival loses 3 points.",
        ),
        (
            [ROB, EACH],
            "When you win this, take 1 point from every rival. "
            "When you win this, gain 2 points for every 2 of your prizes, up to 3 times.",
        ),
    ],
)
def test_the_text_follows_the_abilities(give, abilities, text):
    assert give(*abilities).presenter.catalog()["old-map"]["text"] == text


def test_every_and_most_scale_a_count(give):
    [ability] = next(p for p in give(EACH).compiled.prizes if p.id == "old-map").abilities
    assert [ability.times(counted) for counted in (0, 1, 2, 5, 6, 99)] == [0, 0, 1, 2, 3, 3]
