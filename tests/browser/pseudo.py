"""Finds the words on a device's screens that did not come from a Fluent file."""

import re
from pathlib import Path

import gamenight

_ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķĺṁñóþǫŕšţúṽŵẋýžÁɃÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)


def accented(words):
    """As the pseudo-locale shows them."""
    return words.translate(_ACCENTS)


def switch(player):
    """Call it before the device's first page."""
    script = Path(__file__).with_name("pseudo.js").read_text(encoding="utf-8")
    player.context.add_init_script(f"if (location.protocol === 'http:') {{ {script} }}")
    return player


def untranslated(player, *names):
    """All that it has shown so far with a word in it, other than games' names and these."""
    games = map(gamenight.load, gamenight.games())
    known = ["gamenight", *(name for game in games for name in (game.name, game.designer)), *names]
    proper = re.compile("|".join(map(re.escape, sorted(filter(None, known), key=len)[::-1])))
    shown = player.page.evaluate("untranslated()")
    return [words for words in shown if re.search("[A-Za-z]{2}", proper.sub(" ", words))]
