"""The sites and tiles, as they are printed."""

from collections.abc import Iterator

from gamenight.games.the_realm import say
from gamenight.games.the_realm.presenter.catalog import Catalog
from gamenight.sdk import PrintedCard


def cards(catalog: Catalog) -> Iterator[PrintedCard]:
    for id, site in catalog["sites"].items():
        text = [site["terms"]["text"], site["raid"]["text"] if site["raid"] else ""]
        people = [(say("field-population"), site["population"])] if site["population"] else []
        yield PrintedCard(id, site["name"], say("print-site"), text, people, "#18713a")
    for id, tile in catalog["tiles"].items():
        yield PrintedCard(id, tile["name"], say("print-tile"), [tile["text"]], colour="#8a5a14")
