"""A level's ability in a few words, such as `on win any 4` or `score regions/2`."""

from itertools import zip_longest

from gamenight.games.tiny_epic_kingdoms import say
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    DEEDS,
    GAITS,
    PLACES,
    RESOURCES,
    RETREAT,
)
from gamenight.games.tiny_epic_kingdoms.engine.vocabulary import COSTS, MOMENTS
from gamenight.sdk import Data, nearest

_GOODS, _N = [*RESOURCES, "any"], [*"0123456789"]
_COSTS = [DEEDS[deed] for deed in COSTS]
_COUNTS = ["regions", "kinds", "pairs", "meeples", "tower", "mana", "sets", "wins", "unchallenged"]
GRAMMAR: dict[str, list[list[str]]] = {
    "grant": [_GOODS, _N],
    "yield": [_GOODS, [*PLACES]],
    "on": [[*DEEDS[:RETREAT]], _GOODS, _N],
    "cheap": [_COSTS, _N],
    "swap": [_COSTS, [*RESOURCES]],
    "war": [[*PLACES, "attack", "defend", "always"], _N],
    "worth": [[*RESOURCES], _N[1:]],
    "move": [[*GAITS]],
    "score": [[*(place for place in PLACES if place != "ruins"), *_COUNTS]],
}
"""For each first word, those that may follow it, place by place."""


def spelt_out(short: str, path: str) -> Data:
    match _words(short.lower(), path):
        case ["grant", resource, n]:
            return {"when": "learn", "gain": {resource: int(n)}}
        case ["yield", resource, place]:
            return {"when": "collect", "if": {"occupy": place}, "gain": {resource: 1}}
        case ["on", deed, resource, n]:
            return {"when": MOMENTS.get(deed, deed), "gain": {resource: int(n)}}
        case ["cheap", deed, n]:
            return {"change": {f"{deed}-discount": int(n)}}
        case ["swap", deed, resource]:
            return {"change": {f"{deed}-with": resource}}
        case ["war", "always", n]:
            return {"change": {"war-bonus": int(n)}}
        case ["war", when, n]:
            test = {"fighting-in": when} if when in PLACES else {"attacking": when == "attack"}
            return {"if": test, "change": {"war-bonus": int(n)}}
        case ["worth", resource, n]:
            return {"change": {f"{resource}-worth": int(n)}}
        case ["move", gait]:
            return {"change": {gait: True}}
        case words:
            _, counted, *divided = words
            per = (
                {"count": "regions", "where": counted} if counted in PLACES else {"count": counted}
            )
            every = {"every": int(divided[1])} if divided else {}
            return {"when": "scoring", "gain": {"vp": 1}, "per": {**per, **every}}


def _words(short: str, path: str) -> list[str]:
    hook, *words = short.replace("/", " / ").split() or [""]
    if hook not in GRAMMAR:
        say.require(False, "refuse-hook", path=path, word=repr(hook), advice=nearest(hook, GRAMMAR))
    places = GRAMMAR[hook]
    if hook == "score" and "/" in words and "unchallenged" not in words:
        places = [*places, ["/"], _N[1:]]
    for word, known in zip_longest(words, places, fillvalue=""):
        say.require(known, "refuse-extra-word", path=path, word=word)
        say.require(word, "refuse-missing-word", path=path, known=list(known))
        say.require(word in known, "refuse-wrong-word", path=path, known=list(known), word=word)
    return [hook, *words]
