"""Experiments find truths that were planted, and find nothing where there is nothing."""

import json
import random
import re
import tomllib
from pathlib import Path

import pytest
from scipy import stats
from typer.testing import CliRunner

import gamenight
from gamenight import lab
from gamenight.cli.main import app
from gamenight.core.installed import built_in_ids
from gamenight.lab.experiments.appraising import _more_games
from gamenight.lab.experiments.balancing import LOOKED_AT
from gamenight.lab.experiments.inference import Paired
from gamenight.lab.experiments.paths import changes_for, matching
from gamenight.lab.experiments.study import Table
from gamenight.lab.stats import holm

TOKYO, KINGDOMS = gamenight.load("king-of-tokyo"), gamenight.load("tiny-epic-kingdoms")
QUICK = KINGDOMS.variant({"game.max_rounds": 1})
TWO = ["random", "random"]


@pytest.fixture
def few_forks(monkeypatch):
    """Two forks of a thing are enough, for tests that are not about how many there are."""
    monkeypatch.setattr("gamenight.lab.experiments.appraising.ENOUGH", 2)


def run(*words):
    return CliRunner().invoke(app, [*map(str, words), "--jobs=1"], catch_exceptions=False).stdout


def by(key, rows):
    return {row[key]: row for row in rows}


def is_one_page(path):
    text = path.read_text(encoding="utf-8")
    return "<svg" in text and "<script" not in text and 'src="' not in text


def test_a_paired_interval_is_scipys():
    rng, paired = random.Random(1), Paired()
    pairs = [(x, x + rng.gauss(0.3, 1)) for x in (rng.gauss(50, 9) for _ in range(40))]
    for base, variant in pairs:
        paired.add([base, 1], [variant, 1])
    expected = stats.ttest_rel([v for _, v in pairs], [b for b, _ in pairs])
    (_, low, high), p = paired.difference(share=False)
    assert (low, high, p) == pytest.approx((*expected.confidence_interval(), expected.pvalue))


def test_the_interval_of_a_rate_among_holders_covers_the_truth():
    rng, covered = random.Random(2), 0
    for _ in range(300):
        paired = Paired()
        for _ in range(80):
            luck, holders = rng.random(), (rng.randint(0, 2), rng.randint(0, 2))
            paired.add(*([n * (luck < p), n] for n, p in zip(holders, (0.3, 0.5), strict=True)))
        _, low, high = paired.difference(share=True).estimate
        covered += low < 0.2 < high
    assert 0.91 < covered / 300 < 0.99


def test_many_comparisons_are_allowed_for():
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_no_change_gives_exactly_no_difference():
    result = json.loads(run("compare", "king-of-tokyo", "--bots=easy,random", "-n5", "--json"))
    assert {"length", "score", "wins:turn_order:1"} <= by("measure", result["effects"]).keys()
    for effect in result["effects"]:
        assert effect["difference"] == {"value": 0, "low": 0, "high": 0}
        assert effect["base"] == effect["variant"] and not effect["changed"]
    assert result["summary"][0].startswith("No difference at all")


def test_a_change_of_scoring_alone_is_measured_exactly():
    """Random bots play the same moves, and each meeple out of the ruins scores 2 more."""
    result = lab.compare(KINGDOMS.variant({"points.meeple": 3}), TWO, 20, jobs=1)
    effects = by("measure", result["effects"])
    assert effects["score"]["difference"]["value"] == pytest.approx(
        2 * effects["points:meeples"]["base"]
    )
    assert effects["score"]["changed"] and effects["length"]["difference"]["value"] == 0
    assert result["summary"][0].startswith("Mean score rose")


def test_a_sweep_draws_the_curve(tmp_path):
    flags = "--bots=random,random", "--sweep=monster.life=2,5,10", "--out", tmp_path / "c.html"
    result = json.loads(run("compare", "king-of-tokyo", *flags, "-n20", "--json"))
    lengths = [effect for effect in result["effects"] if effect["measure"] == "length"]
    assert [(e["at"], e["changed"]) for e in lengths] == [(2, True), (5, True), (10, False)]
    assert lengths[0]["variant"] < lengths[1]["variant"] < lengths[2]["variant"]
    assert is_one_page(tmp_path / "c.html")


def test_appraise_tells_a_card_that_wins_from_one_that_does_nothing(tmp_path):
    cards = {
        "crown": {"cost": 0, "copies": 2, "now": {"vp": 20}},
        "pebble": {"cost": 0, "copies": 2, "now": {"vp": 0}},
    }
    game, page = TOKYO.variant({"cards": cards}), tmp_path / "a.html"
    result = lab.appraise(game, ["easy", "easy"], 120, only=list(cards), jobs=1, out=page)
    crown, pebble = (by("name", result["things"])[name] for name in cards)
    assert crown["clear"] and crown["wins"]["low"] > 0.2 and crown["score"]["low"] > 10
    assert not pebble["clear"] and pebble["wins"]["low"] < 0 < pebble["wins"]["high"]
    assert is_one_page(page)


@pytest.mark.parametrize(("games", "forks"), [(2, 30), (150, 38)])
def test_a_thing_out_of_reach_gets_30_forks_or_a_quarter_of_the_games(games, forks):
    """No monster gathers 20 energy in a game to 3 points."""
    game = TOKYO.variant({"goal.vp": 3, "cards.tank.cost": 20})
    [tank] = lab.appraise(game, TWO, games, only=["tank"], jobs=1)["things"]
    assert tank["arranged"] == tank["trials"] >= forks


def test_appraise_says_when_it_cannot_arrange_enough(monkeypatch):
    monkeypatch.setattr("gamenight.lab.experiments.appraising.ARRANGING_ROUNDS", 0)
    result = lab.appraise(gamenight.load("kingsburg"), TWO, 2, only=["inn"], jobs=1)
    assert result["summary"][-1] == "Fewer than 30 positions could be arranged for Inn."


def test_appraise_finds_a_faction_that_wins():
    rich = {"level1": "score meeples", "level2": "score meeples"}
    game = QUICK.variant({"factions.orcs": rich, "magic.costs": [0] * 5})
    result = lab.appraise(game, ["easy"] * 3, 40, only=["orcs"], jobs=1)
    assert [(row["name"], row["how"], row["clear"]) for row in result["things"]] == [
        ("orcs", "dealt", True)
    ]


@pytest.mark.parametrize(
    ("game", "changes", "things"),
    [
        ("king-of-tokyo", {"monster.life": 4}, 64),
        ("kingsburg", {"game.years": 2}, 20),
        ("tiny-epic-kingdoms", {"game.max_rounds": 1}, 13 + 8 + 16),
        ("tiny-towns", {}, 25 + 15),
        ("the-realm", {"game.years": 5}, 2 * 2 + 4),
    ],
)
def test_everything_gets_a_figure_even_if_no_bot_would_get_there(game, changes, things, few_forks):
    bots = ["easy", "easy"] if game == "the-realm" else TWO
    result = lab.appraise(gamenight.load(game).variant(changes), bots, 2, jobs=1)
    assert len([row for row in result["things"] if row["wins"]]) == things


@pytest.mark.parametrize("game", [*map(gamenight.load, built_in_ids())], ids=built_in_ids())
def test_a_forced_deal_or_an_arranged_position_breaks_no_invariant(game):
    presenter, start = game.presenter, game.new(3 if 3 in game.players else 2, 0)
    dealt, things = game.arranger.deals(start), list(presenter.prices(start))
    rng = random.Random(0)

    def watch(state, seat, _):
        game.check(state, None)
        if things and game.arranger.offer(world := state.copy(), seat, rng.choice(things)):
            assert world.legal(seat)

    for fact in rng.sample(dealt, min(4, len(dealt))) or [None]:
        deals = {1: fact.value} if fact else {}
        seats = Table.checked(game, ["random"] * start.players, None, 1, deals).play(0, watch)[
            "seats"
        ]
        holders = [n for n, seat in enumerate(seats) if fact and [*fact[:2]] in seat["facts"]]
        assert holders == list(deals)


def test_deals_are_forced_on_their_seats_in_both_games():
    flags = "--deal=0=Elves", "--deal=0=t3b", "--deal=1=orcs", "--set=game.max_rounds=1"
    result = json.loads(
        run("compare", KINGDOMS.id, "--bots=random,random", *flags, "-n3", "--json")
    )
    effects = by("measure", result["effects"])
    for thing in ("faction:elves", "map:t3b", "faction:orcs"):
        assert effects[f"taken:{thing}"]["base"] == effects[f"taken:{thing}"]["variant"] == 0.5
    assert effects["wins:faction:elves"]["base"] == effects["wins:seat:0"]["base"]


def test_balance_takes_back_a_planted_advantage(tmp_path):
    """With five free points for magic, a faction that scores `meeples/n` needs a large n."""
    rules = {"magic.costs": [0] * 5, "factions.orcs.level1": "score meeples/1"}
    rules |= {f"factions.{name}": None for name in list(QUICK.content()["factions"])[:8]}
    rules |= {f"factions.{name}.handicap": None for name in list(QUICK.content()["factions"])[8:]}
    game, file = QUICK.variant(rules), tmp_path / "even.toml"
    vary = {"factions.orcs.level1": range(1, 6)}
    result = lab.balance(
        game, ["random"] * 5, 40, vary=vary, even="factions", trials=4, jobs=1, out=file
    )
    orcs = by("name", result["rates"])["orcs"]
    assert result["values"]["factions.orcs.level1"] > 1 and result["improved"]
    assert orcs["after"]["high"] < orcs["before"]["low"]
    assert KINGDOMS.variant(file).house_rules() == result["variant"]
    assert "factions.orcs.level1" in tomllib.loads(file.read_text(encoding="utf-8"))
    assert is_one_page(file.with_suffix(".html"))


EXPERIMENTS = {
    "a.html": lambda **how: lab.appraise(QUICK, TWO, 4, only=["orcs"], **how),
    "c.html": lambda **how: lab.compare(QUICK, TWO, 4, **how),
    "t.html": lambda **how: lab.across("compare", QUICK, [TWO, ["random"] * 3], 4, **how),
    "b.toml": lambda **how: lab.balance(
        QUICK, TWO, 2, vary={"start.resources": range(9)}, even="seats", trials=5, **how
    ),
}


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_a_stopped_experiment_resumes_and_plays_no_game_twice(name, tmp_path, monkeypatch):
    def play(table, number, watch=None):
        played.append(number)
        if len(played) == stop:
            raise KeyboardInterrupt
        return usual(table, number, watch)

    experiment, file, played, stop, usual = EXPERIMENTS[name], tmp_path / name, [], 0, Table.play
    monkeypatch.setattr(Table, "play", play)
    monkeypatch.setattr("gamenight.lab.runs.workers.BATCH_SECONDS", 0)
    whole = experiment(jobs=1)
    total, played = len(played), []
    stop = total - 1
    with pytest.raises(KeyboardInterrupt):
        experiment(jobs=1, out=file)
    with open(f"{file}.checkpoint", "a") as checkpoint:
        checkpoint.write('["torn')
    with pytest.raises(gamenight.GameError, match="another experiment"):
        experiment(jobs=1, out=file, seed=1)
    played, stop = [], 0
    assert experiment(jobs=1, out=file) == whole
    assert len(played) <= 4 + LOOKED_AT * (name == "b.toml")
    assert {path.suffix for path in tmp_path.iterdir()} <= {".html", ".toml"}


def test_workers_give_the_same_result():
    assert EXPERIMENTS["a.html"](jobs=2) == EXPERIMENTS["a.html"](jobs=1)


def test_a_path_may_name_a_place_in_a_list_a_number_in_a_text_or_many_things():
    content = KINGDOMS.content()
    values = {"tower.points.0": 7, "tower.points.5": 9, "factions.orcs.level1": 5}
    assert changes_for(content, values) == {
        "tower.points": [7, 2, 3, 5, 7, 9],
        "factions.orcs.level1": [{"if": {"attacking": True}, "change": {"war-bonus": 5}}],
    }
    assert matching(content, "maps.t1*.card") == ["maps.t1a.card", "maps.t1b.card"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("compare --deal=0=elfs", "did you mean elves"),
        ("compare --deal=9=elves", "no seat 9"),
        ("compare --deal=0=t1a --deal=1=t1b", "cannot have t1a together"),
        ("compare --sweep=tower.point=1,2", "did you mean points"),
        ("compare --out=page.toml", "must end in .html"),
        ("compare --bots=hard@5ms,easy", "would not repeat"),
        ("appraise --only=orks", "did you mean orcs"),
        ("balance --vary=war.max_bid=1..99 --even=seats --out=x.toml", "from 1 to 11, not 99"),
        ("balance --vary=war.max_bid=5..1 --even=seats --out=x.toml", "PATH=LOW..HIGH"),
        ("balance --vary=war.max_bid=1..5 --even=fraction --out=x.toml", "did you mean faction"),
        ("balance --vary=war.max_bid=1..5 --even=seats --out=mine.toml", "did not write it"),
    ],
)
def test_a_mistake_is_named_and_leaves_nothing_behind(words, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.toml").write_text("goal = 1")
    command, *flags = words.split()
    with pytest.raises(gamenight.GameError, match=message):
        run(command, KINGDOMS.id, "--bots=random,random", "-n2", *flags)
    assert [path.name for path in tmp_path.iterdir()] == ["mine.toml"]


def test_the_manuals_study_runs_and_its_finding_holds(tmp_path, monkeypatch, few_forks):
    manual = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text(encoding="utf-8")
    study = manual.partition("## A study")[2]
    monkeypatch.chdir(tmp_path)
    Path("cheaper.toml").write_text(re.search(r'title="cheaper.toml"\n(.*?)```', study, re.S)[1])
    appraisal, cheaper, _ = (
        json.loads(run(*line.split(), "-n2", "--bots=normal,normal", "--json", *more))
        for line, more in zip(
            re.findall(r"^gamenight (.*)", study, re.M),
            (["--only=stable"], [], ["--sweep=buildings.stable.vp=3"]),
            strict=True,
        )
    )
    assert appraisal["things"][0]["chosen"] == 0
    stable = by("measure", cheaper["effects"])["taken:building:stable"]
    assert stable["base"] == 0 < stable["variant"]
    assert len([*filter(is_one_page, tmp_path.glob("*.html"))]) == 3


def test_a_path_may_go_through_an_ability_at_one_player_count():
    content = gamenight.load("king-of-tokyo").content()
    changes = changes_for(content, {"players.2.cards.corner-store.abilities.0.gain.vp": 5})
    bought = [{"when": "bought", "gain": {"vp": 5}}]
    assert changes == {"players.2.cards.corner-store.abilities": bought}


def test_appraise_says_how_many_more_games_would_settle_a_thing():
    def row(value, reach, **more):
        wins = {"value": value, "low": value - reach, "high": value + reach}
        return {"trials": 100, "arranged": 0, "clear": False, "wins": wins} | more

    assert _more_games([row(0.0, 0.09)], "wins", 200) == 1600  # a third as wide: nine times
    assert _more_games([row(0.06, 0.12)], "wins", 200) == 600
    assert _more_games([row(0.0, 0.09, arranged=50)], "wins", 200) == 3400
    assert _more_games([row(0.5, 0.09, clear=True)], "wins", 200) == 0
