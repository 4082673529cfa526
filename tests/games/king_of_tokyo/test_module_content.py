"""The modules as content: their rulebooks' tables, house rules, and what bots make of them."""

import pytest

import gamenight
from gamenight.core.errors import GameError
from tests.games.king_of_tokyo.expanded import Expanded, game_with
from tests.games.king_of_tokyo.scenario import GAME, A, B, C

ALL = game_with("all")
AT_ANY_TIME = {"when": "any-time", "may": True}


def test_the_rulebooks_say_what_the_cards_say():
    rows = [line for line in ALL.rulebook().splitlines() if line.startswith("|")]
    things = [
        c for c in ALL.presenter.catalog()["cards"].values() if c.get("sort", "common") != "common"
    ]
    assert len(things) == 48 + 20 + 12 + 3
    for card in things:
        assert any(f"| {card['name']} |" in row and f"| {card['text']} |" in row for row in rows)


@pytest.mark.parametrize(
    ("game", "path", "ability", "words"),
    [
        (GAME, "cards.jets", {"when": "yield", "gain": {"cultists": 1}}, "module cultists"),
        (GAME, "cards.jets", {"when": "turn-start", "do": "copy-evolution"}, "module power-up"),
        (game_with("berserk"), "levels.mine", None, "module tower"),
        (ALL, "cards.jets", {**AT_ANY_TIME, "do": "play"}, "only on an evolution"),
        (ALL, "evolutions.giant-banana", {"change": {"dice": 1}}, "needs a `when`"),
        (ALL, "evolutions.giant-banana", {**AT_ANY_TIME, "gain": {"counters": 1}}, "never lies"),
        (
            ALL,
            "cultists.cultist",
            {**AT_ANY_TIME, "gain": {"vp": 1}, "limit": "turn"},
            "every monster",
        ),
        (ALL, "costumes.witch", {"when": "bought", "gain": {"vp": 1}}, "is kept"),
        (ALL, "levels.jets", None, "same id"),
    ],
)
def test_what_cannot_be_honoured_is_refused(game, path, ability, words):
    thing = {"abilities": [ability]} if ability else {"level": 3}
    with pytest.raises(GameError, match=words):
        game.variant({path: thing})


@pytest.mark.parametrize(
    "path",
    [
        "evolutions.cat-nip",
        "tiles.barbs",
        "costumes.witch",
        "levels.tower-base",
        "cultists.cultist",
    ],
)
def test_a_thing_can_be_copied_and_removed(path):
    state = ALL.variant(ALL.copy_of(path)).variant({path: False}).new(3, 0)
    assert f"{path.partition('.')[2]}-b" in state.game.presenter.catalog()["cards"]


def test_a_general_word_needs_no_module():
    game = GAME.variant({"cards.jets.abilities": [{"when": "harm", "gain": {"vp": 1}}]})
    assert Expanded(game=game).has(A, "jets", "city").roll("C12233")[A].vp == 2 + 3


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_save_themselves_and_stop_a_win(level):
    def choice(table):
        bot = gamenight.bot(level, seed=0, simulations=30)
        return table.state.action_name(bot.choose(table.state, table.asked[0]))

    dying = Expanded().hand(B, "detachable-tail").has(B, place="city", life=2).roll("CCC122")
    assert choice(dying) == "play detachable-tail"
    assert choice(Expanded().has(A, vp=19).hand(C, "primal-bellow").roll()) == "play primal-bellow"
