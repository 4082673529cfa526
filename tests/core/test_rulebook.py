"""How a rulebook follows house rules, in King of Tokyo's and the example's."""

import re
from html import escape

import pytest

import gamenight
from gamenight.conformance import check_rulebook
from gamenight.core.rulebook.book import Book, Chapter
from gamenight.core.rulebook.facts import Facts
from gamenight.core.rulebook.house_rules import HouseRules
from gamenight.server.pictures import rulebook
from tests.support.example import high_bid  # noqa: F401

TOKYO = gamenight.load("king-of-tokyo")


def read(text, data, usual=None):
    book = Book([Chapter(text)], Facts(data, {}, {}), Facts(usual or data, {}, {}))
    return book.markdown(HouseRules(None, None), {})


def rule(book, id):
    return next((line for line in book.splitlines() if f"**{id}**" in line), None)


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        ("Score 3<!--n--> VP.", 12, "Score 12 VP."),
        ("One of six black dice<!--n-->.", 1, "One of one black die."),
        ("It costs 1 point<!--n-->.", 2, "It costs 2 points."),
        ("Three<!--n--> hearts.", 4, "Four hearts."),
        ("Three<!--n--> hearts.", 40, "40 hearts."),
        ("The fifth<!--n--> winter.", 2, "The second winter."),
        ("The fifth<!--n--> winter.", 22, "The 22nd winter."),
        ("After 1,000 turns<!--n-->.", 2000, "After 2,000 turns."),
        ("Of two cards<!--n-->.", [5, 5, 5], "Of three cards."),
        ("Rows of four<!--n-->.", {3, 4, 5}, "Rows of three to five."),
        ("Score <!--[-->1 or 2<!--]n-->.", [4, 5, 6], "Score 4, 5 or 6."),
        ("Heal<!--[-->, 2<!--n--> at most<!--]if n-->.", 3, "Heal, 3 at most."),
        ("Heal<!--[-->, 2<!--n--> at most<!--]if n-->.", 0, "Heal."),
        ("Pay 2<!--n.pay-->.", [{"gain": 1}, {"pay": 7}], "Pay 7."),
        ("Pay 2<!--n.pay-->.", [{"gain": 1}], "Pay 2."),
        ("- a\n- b<!--if n-->\n\nc", 0, "- a\n\nc"),
        ("## A<!--if n-->\n\na\n\n### B\n\nb\n\n## C\n\nc", 0, "## C\n\nc"),
        (
            "No marks: { n } <b>3</b>.\n\n| a |\n|---|",
            0,
            "No marks: { n } <b>3</b>.\n\n| a |\n|---|",
        ),
    ],
)
def test_a_mark_words_its_value_as_the_file_does(text, value, expected):
    assert read(text, {"n": value}) == expected + "\n"


def test_no_sentence_keeps_the_old_goal():
    game = TOKYO.variant({"goal.vp": 15, "modules": list(TOKYO.modules)})
    with_twenty = [
        line for line in game.rulebook().splitlines() if re.search(r"(?<!-)\b20\b", line)
    ]
    assert with_twenty == [rule(game.rulebook(), "KT-104")]  # of counters
    assert "The Astronaut wins with 12 VP" in game.rulebook()


def test_the_house_rules_come_first_in_words():
    changes = {
        "goal.vp": 15,
        "players.2.goal.vp": 12,
        "head_start": {"seat": 1, "points": 1},
        "cards.tank": False,
        "cards.jets.cost": 2,
        "cards.lucky-coin": {"cost": 1, "abilities": [{"when": "bought", "gain": {"vp": 1}}]},
    }
    game = TOKYO.variant(changes)
    goal = "Win by reaching 15 victory points (VP), or by being the last one alive."
    assert game.rulebook().splitlines()[2:10] == [
        "## House rules",
        "",
        f"- **Goal, VP:** 15. {goal}",
        "- **Head start:** 1 point for seat 2.",
        "- Changed: **Jets**. Cost: 2.",
        "- New: **Lucky Coin**. Copies: 1. Cost: 1. Effect: Score 1 VP.",
        "- Removed: **Tank**.",
        "- With 2 players: **Goal, VP:** 12.",
    ]
    duel = game.for_players(2).rulebook()
    assert "**Goal, VP:** 12. Win by reaching 12" in duel and "With 2 players" not in duel


def test_a_rule_about_a_card_follows_it_or_gives_way_to_it():
    dearer = [{"when": "hit", "pay": {"energy": 3}, "do": "shield"}]
    book = TOKYO.variant({"cards.wings.abilities": dearer, "cards.mimic": False}).rulebook()
    assert "pay 3 energy" in rule(book, "KT-44") and "change Wings" in rule(book, "KT-44")
    assert rule(book, "KT-61") is None and "has no Mimic" in rule(book, "KT-12")
    assert rule(book, "KT-20") == rule(TOKYO.rulebook(), "KT-20")


def test_the_examples_stay_only_while_their_figures_do():
    assert rule(TOKYO.variant({"head_start": {"seat": 0, "points": 2}}).rulebook(), "KT-E1")
    book = TOKYO.variant({"tokyo.enter_vp": 2}).rulebook()
    assert rule(book, "KT-E1") is None and "leaves out the worked examples" in book


def test_a_gloss_gives_way_to_the_cards_text_once_it_is_outdated():
    destiny = gamenight.load("kingsburg").variant({"modules": ["destiny"]})
    assert "| A token each summer (KB-55) |" in destiny.variant({"buildings.inn.vp": 3}).rulebook()
    golden = {"buildings.inn.abilities": [{"when": "battle-won", "gain": {"gold": 1}}]}
    assert "| When you win a battle, gain 1 gold. |" in destiny.variant(golden).rulebook()
    assert "the Stable's effect" in destiny.rulebook()
    assert "the Stable's effect" not in destiny.variant({"buildings.stable": False}).rulebook()


@pytest.mark.parametrize(
    "name", ["*a* _b_ `c` ~~d~~", "a | b", "<b>a</b> <!--a-->", "&amp; \\", "# 1."]
)
def test_a_designers_text_stays_text(name):
    html = rulebook(TOKYO.variant({"cards.tank.name": name}))["html"]
    assert f"<td>{escape(name)}</td>" in html and f"<strong>{escape(name)}</strong>" in html


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [("hand.cards", "hand.crads", "hand.crads"), ("1 to 5", "1 to 4", r"\+- .* 1 to 5")],
)
def test_the_check_finds_a_stray_mark_or_figure(high_bid, monkeypatch, old, new, complaint):  # noqa: F811
    text = high_bid.data_file("rules.md").replace(old, new)
    monkeypatch.setattr(high_bid, "data_file", lambda name: text)
    with pytest.raises(AssertionError, match=complaint):
        check_rulebook(high_bid)
