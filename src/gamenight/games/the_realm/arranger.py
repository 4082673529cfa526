"""What experiments take a site for. No position is arranged."""

from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import PASSIVE, WORKED
from gamenight.games.the_realm.presenter import claimed
from gamenight.sdk import Arranger, Fact


class RealmArranger(Arranger[Position]):
    def fact(self, s: Position, group: str, id: str) -> Fact | None:
        """A village is weighed by its peaceful alliance."""
        kinds = (kind for kind in s.content.kinds if (group, id) == ("sites", kind.id))
        return next((claimed(kind, PASSIVE if kind.faces else WORKED) for kind in kinds), None)


ARRANGER = RealmArranger
