"""Messages in other languages, and the command that lists what those lack."""

import pytest

from gamenight import GameError
from gamenight.core import languages
from gamenight.core.languages import translated
from gamenight.core.messages import Messages
from tools.languages import findings, stamp

ENGLISH = """
rival = every rival
card = card
steal = Take <b>{ $count }</b> from { $whom }.
draw = Draw a { $thing }.
pass = Pass
    .help = Do nothing.
stop = Stop
"""
GERMAN = """
rival = jeder Gegner
    .dative = jedem Gegner
card = Karte
    .gender = f
steal = Nimm <b>{ $count }</b> von { FORM($whom, of: "dative") }.
draw = Ziehe { FORM($thing, of: "gender") ->
    [f] eine
   *[other] ein
} { $thing }.
pass = Passen
"""


@pytest.fixture
def say(tmp_path):
    (tmp_path / "locales").mkdir()
    for tag, source in (("en", ENGLISH), ("de", GERMAN)):
        (tmp_path / "locales" / f"{tag}.ftl").write_text(source, encoding="utf-8")
    return Messages("test", str(tmp_path / "game.py"))


def test_an_argument_takes_the_form_that_its_sentence_needs(say):
    steal = say("steal", count=1200, whom=[say("rival"), "<b>Ada"])
    assert translated(steal, "de") == "Nimm 1.200 von jedem Gegner und <b>Ada."
    assert translated(say("draw", thing=say("card")), "de") == "Ziehe eine Karte."
    assert translated(say("draw", thing="Ding"), "de") == "Ziehe ein Ding."


def test_what_is_missing_or_lacks_a_part_is_english(say):
    assert [translated(say(id), "de") for id in ("stop", "pass.help")] == ["Stop", "Do nothing."]


def test_a_language_is_found_in_any_region_or_refused(monkeypatch):
    monkeypatch.setattr(languages, "languages", lambda: ("en", "de", "pt-BR"))
    assert [languages.checked(tag) for tag in ("DE", "de_AT", "pt-br")] == ["de", "de", "pt-BR"]
    assert languages.best(["nl", "", "de-CH", "en"]) == "de"
    with pytest.raises(GameError, match="choose from en, de, pt-BR"):
        languages.checked("../en")


def test_the_command_tells_missing_outdated_and_broken_apart():
    english, german = map(languages.entries, (ENGLISH, GERMAN))
    stamps = {id: stamp(english[id], german[id]) for id in german}
    changed = ENGLISH.replace("card = card", "card = tile").replace("every rival", "each foe")
    edited = GERMAN.replace("jeder", "der").replace("<b>{ $count }</b>", "{ $sum }")
    found = findings(changed, f"{edited}old = Alt\nrival = Rivale\n= x", stamps)
    assert [(each.id, each.state) for each in found] == [
        ("rival", "broken"),
        ("= x", "broken"),
        ("old", "obsolete"),
        ("rival", "unstamped"),
        ("card", "outdated"),
        ("steal", "broken"),
        ("pass", "broken"),
        ("stop", "missing"),
    ]
