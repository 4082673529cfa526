"""The names of the bytes that `engine/observation.py` writes."""

from collections.abc import Iterator

from gamenight.core.rules.layout import Part, bits, choice, count, each_seat, seat, seats
from gamenight.games.tiny_epic_kingdoms.engine.steps import STEP_IDS
from gamenight.games.tiny_epic_kingdoms.engine.tables import ACTIONS, CARD_SIZE, RESOURCES, TERRAINS
from gamenight.sdk import Setup


def layout(setup: Setup) -> Iterator[Part]:
    c, n = setup.content, setup.players
    cards, meeples = max(n, 3), c.max_population
    regions = CARD_SIZE * cards
    yield seat("viewer", "Who is looking.", n)
    yield seats("to_act", "Who decides.", n)
    yield choice("step", f"From 1: {', '.join(STEP_IDS[:14])}.", 14)
    yield choice("step_about", "The deed, the debt or the token.", max(12, len(c.tokens)))
    yield choice("step_origin", "Where a retreat starts.", regions - 1)
    yield choice("step_target", "Where it or an expansion ends; or how many to take.", 24)
    yield count("steps", "The steps that are pending.", 24)
    yield count("round", "0 during set-up.", c.max_rounds)
    yield count("idle_rounds", "Since the last progress.", c.max_rounds)
    yield count("triggered", "1 in the last round.", 1)
    yield seat("active", "Whose turn it is.", n)
    yield seat("responder", "Who performs the action or collects; in a war, the attacker.", n)
    yield choice("action", f"From 1: {', '.join(ACTIONS)}.", len(ACTIONS))
    yield choice("moved", "The region, from 1, of the meeple that has just moved.", regions)
    yield count("moved_lies", "1 if it lies.", 1)
    yield choice("battlefield", "The region at war, from 1.", regions)
    yield seat("defender", "Who defends it.", n)
    yield count("bids", "The attacker's and the defender's, plus 1; 0 if unseen.", 12, size=2)
    yield count("shields", "1 for each action with a shield.", 1, len(ACTIONS))
    kingdom = [
        choice("faction", "From 1.", len(c.factions)),
        *(count(name, "In stock.", c.max_stock) for name in RESOURCES),
        count("tower", "Its level.", c.max_tower),
        count("magic", "Its level.", 5),
        count("population", "The meeples in play.", meeples),
        count("peak", "The most that there have been.", meeples),
        count("wins", "The wars won."),
        count("captives", "The neutrals captured.", CARD_SIZE),
        count("kept", "The tokens kept.", regions),
    ]
    yield from each_seat("kingdoms", n, kingdom)
    yield choice("maps", "Each seat's home, then any Lost Kingdom; from 1.", len(c.maps), cards)
    most = max([t.copies + t.more_for_five for t in c.tokens], default=0)
    yield count("unseen", "Of each kind of token.", most, len(c.tokens))
    for name in (f"regions.{region}" for region in range(regions)):
        yield choice(f"{name}.terrain", f"From 1: {', '.join(TERRAINS)}.", len(TERRAINS))
        yield bits(f"{name}.markers", "1 a neutral, 2 a token, 4 a fort, 8 to be left.", 4)
        yield choice(f"{name}.meeples", "Twice the seat, plus 1 standing or 2 lying.", 2 * n, 2)
