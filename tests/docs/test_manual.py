"""The manual's examples run, its links lead somewhere, and its lists match the code."""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import gamenight
import gamenight.sdk
from gamenight.bots import ratings
from gamenight.bots.levels import LEVELS
from gamenight.cli.main import app
from gamenight.server.limits import Limits
from tests.support.cli import output
from tools import observations, vocabulary

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page):
    return [
        (token.info, token.content)
        for token in MarkdownIt().parse(text(page))
        if token.type == "fence"
    ]


@pytest.mark.parametrize(
    "page", sorted(p for p in PAGES if re.search("```(python|console)", text(p)))
)
def test_the_examples_run(page, tmp_path, server):
    """A block with a title is a file. `console` lines run in order, then the Python as one."""
    if "import pyspiel" in text(page):
        pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this system")
    script = ""
    for info, content in blocks(page):
        if title := re.search('title="(.+)"', info):
            (tmp_path / title[1]).write_text(content, encoding="utf-8")
        elif info == "console":
            for line in re.findall(r"^\$ gamenight (.*)", content, re.MULTILINE):
                output(*shlex.split(line, comments=True), cwd=tmp_path)
        elif info == "python":
            script += content
    (tmp_path / "example.py").write_text(script, encoding="utf-8")
    env = os.environ | {"GAMENIGHT_URL": server.url}
    subprocess.run([sys.executable, "example.py"], cwd=tmp_path, env=env, check=True)


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        path = PAGES[page].parent / target if target else PAGES[page]
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_public_names_are_the_manuals():
    assert set(re.findall(r"`gamenight\.(\w+)", text("python-api.md"))) == set(gamenight.__all__)
    assert [n for n in gamenight.sdk.__all__ if f"`{n}" not in text("adding-a-game.md")] == []


def test_the_routes_are_the_manuals(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert set(re.findall(r"`((?:GET|POST|DELETE) /\S+)`", text("http-api.md"))) == routes


def test_the_limits_are_the_manuals():
    listed = re.findall(r"^\| `(\w+)` \| (\d+) \|", text("hosting.md"), re.MULTILINE)
    assert {name: float(value) for name, value in listed} == asdict(Limits())


def test_every_command_and_flag_is_in_the_manual():
    from typer.main import get_command

    rows = dict(re.findall(r"^\| `([\w-]+)(.*)", text("command-line.md"), re.MULTILINE))
    for name, command in get_command(app).commands.items():
        flags = {flag for p in command.params for flag in p.opts if flag.startswith("--")}
        listed = set(re.findall(r"--[\w-]+", rows[name]))
        listed |= {"--set", "--variant", "--with"} if "--option" in listed else set()
        assert listed == flags - {"--json"}, name


def test_the_tables_of_fields_are_the_layouts():
    assert text("observations.md") == observations.page(), "run python -m tools.observations"


def test_the_tables_of_words_are_the_vocabularies():
    assert text("abilities.md") == vocabulary.page(), "run python -m tools.vocabulary"


def test_the_bots_ratings_are_the_manuals():
    lines = [line.strip("|").split("|") for line in text("ratings.md").splitlines()]
    rows = {label.strip(" `"): cells for label, *cells in lines if len(cells) == 5}
    for game in gamenight.games():
        column = [name.strip() for name in rows[""]].index(gamenight.load(game).name)
        assert {bot: int(rows[bot][column].split()[0]) for bot in LEVELS} == ratings.levels(game)
