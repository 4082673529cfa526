"""The names of the bytes that `engine/observation.py` writes."""

from collections.abc import Iterator

from gamenight.core.rules.layout import Part, choice, count, each_seat, seat
from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS, FACES, MAX_DICE
from gamenight.games.king_of_tokyo.engine.observation import HELD
from gamenight.games.king_of_tokyo.engine.steps import OVER, STEP_IDS
from gamenight.sdk import Setup

_PLACES = "0 in the deck, 1 discarded, 2 being resolved, 3 seen on top, 4 for sale, 5 fresh"


def layout(setup: Setup) -> Iterator[Part]:
    cards, n = len(setup.content.cards), setup.players
    yield seat("viewer", "Who is looking.", n)
    yield choice("asked", f"The decision. In order: {', '.join(STEP_IDS)}.", OVER)
    yield choice("active", "The seat whose turn it is.", n - 1)
    yield choice("regular", "The seat that had the last regular turn.", n - 1)
    yield seat("next_extra_turn", "Who has the first extra turn to come.", n)
    yield count("extra_turns", "How many are to come.")
    yield count("freeze_penalty", "The dice that Freeze Time has cost this turn.", MAX_DICE)
    yield count("rolls_left", "In this turn.")
    yield count("hearts_left", "Hearts still to be assigned.", MAX_DICE)
    yield count("culls", "Uses of Herd Culler in this turn.")
    yield count("steps", "The steps of the turn still to come.")
    yield count("did_harm", "1 if the active monster has cost anyone life this turn.", 1)
    yield seat("attacker", "Who dealt the latest damage.", n)
    yield count("counters", "Those on Battery Monster, Smoke Cloud and Mimic.", 20, size=3)
    yield count("dice", f"How many show each of {', '.join(FACE_IDS)}.", MAX_DICE, FACES)
    monster = [
        count("to_act", "1 if it decides.", 1),
        *(count(name, f"Its {name}.") for name in ("life", "vp", "energy")),
        choice("place", "0 outside, 1 Tokyo City, 2 Tokyo Bay.", 2),
        *(count(name, f"Its {name} tokens.") for name in ("poison", "shrink")),
        choice("copying", "The card that its Mimic copies, from 1; 0 for none.", cards),
        count("flying", "1 if its Wings are on.", 1),
        count("incoming", "The hit that it faces."),
        count("hearts", "Hearts assigned to it.", MAX_DICE),
        count("smashed", "1 if that hit is a smash.", 1),
        count("may_yield", "1 if it is still to be asked whether to yield.", 1),
        count("yielded", "1 if it has yielded this turn.", 1),
    ]
    yield from each_seat("monsters", n, monster)
    yield choice("cards", f"Each card: {_PLACES}, {HELD} plus a seat held.", HELD + n - 1, cards)
