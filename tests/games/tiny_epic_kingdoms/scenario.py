"""Positions for tests.

Regions are written as a card's seat and a letter: `1c` is region C of seat 1's home, and `_`
after it lays a meeple down. Unless a test picks others, the homes are:

    0  t1b  A plains, B mountain, C plains, D forest, E mountain; AB BC CD CE DE; river BD
    1  t4a  A forest, B ruins, C mountain (inner), D forest, E plains; AB BC BE CD CE DE; river AC
    2  t8b  A ruins, B plains, C capital, D mountain, E forest; AB AC BD BE CD DE; river BC
    3  t2a    4  t3b

With two players, card 2 is the Lost Kingdom. Factions have no abilities unless a test writes
some, and the maps are those of version 1, so rebalancing breaks no test.
"""

import re

import gamenight
from gamenight.games.tiny_epic_kingdoms.engine import steps
from gamenight.games.tiny_epic_kingdoms.engine.flow import advance
from gamenight.games.tiny_epic_kingdoms.engine.powers import Powers
from gamenight.games.tiny_epic_kingdoms.engine.tables import ACTIONS
from gamenight.games.tiny_epic_kingdoms.engine.vocabulary import VOCABULARY
from gamenight.games.tiny_epic_kingdoms.shorthand import spelt_out
from gamenight.sdk import Abilities
from tests.support.chance import rigged

SHIPPED = gamenight.load("tiny-epic-kingdoms")
GAME = SHIPPED.variant({"base": "v1"})
HOMES = ("t1b", "t4a", "t8b", "t2a", "t3b")
IDLE = "grant ore 0"
PAIRS = ("0a 0a", "1d 1d", "2e 2e", "3a 3a", "4a 4a")


def region(text):
    return 5 * int(text[0]) + "abcde".index(text[1])


def mask(text):
    return sum({1 << region(word) for word in text.split()})


class Scenario:
    def __init__(self, players=3, maps=HOMES, game=GAME, **options):
        self.s = s = game.make_state(game.setup(players, options))
        self.map_ids = [land.id for land in s.content.maps]
        s.lay([self.map_ids.index(name) for name in maps[: max(players, 3)]])
        s.round = 1
        if players == 2:
            s.neutrals = mask("2a 2b 2c 2d 2e")
        for seat in range(players):
            s.kingdoms[seat].faction = seat
            self.seat(seat, PAIRS[seat])

    def seat(self, seat, meeples=None, stock="0/0/0", has="", next="", magic=None, **fields):
        """Set a kingdom up. It `has` some abilities, and would research the `next` one."""
        k = self.s.kingdoms[seat]
        if meeples is not None:
            k.standing = k.lying = k.paired = k.population = 0
            for word in meeples.split():
                k.place(region(word), mask(word) if word.endswith("_") else 0)
        k.peak = k.population
        k.ore, k.mana, k.food = map(int, stock.split("/"))
        known = has.split("; ") if isinstance(has, str) and has else list(has)
        k.magic = len(known) if magic is None else magic
        known += [IDLE] * (k.magic - len(known))
        abilities = Abilities(VOCABULARY)
        for level, each in enumerate([*known, next or IDLE, *[IDLE] * 4][:5]):
            abilities.add([spelt_out(each, "")] if isinstance(each, str) else each, level)
        k.powers = Powers(abilities.every, k.magic, self.s.content)
        for name, value in fields.items():
            setattr(k, name, value)
        return self

    def table(self, shields="", **fields):
        self.s.shields = sum(1 << ACTIONS.index(action) for action in shields.split())
        for name, value in fields.items():
            setattr(self.s, name, mask(value) if isinstance(value, str) else value)
        return self

    def token(self, where, name):
        """Hide a token; it is the next one to be turned up."""
        self.s.pool = self.s.content.pool(self.s.players)
        self.s.face_down = mask(where)
        self.s.rng = rigged(self.s.pool.index([t.id for t in self.s.content.tokens].index(name)))
        return self

    def turn(self, active=0):
        """Begin a seat's turn."""
        self.s.active = active
        self.s.push(steps.BEGIN_TURN)
        self.events = self.s.game.presenter.listen(self.s)
        advance(self.s)
        return self

    def play(self, *moves):
        """Play moves for whoever is to act; the first move begins seat 0's turn if need be."""
        if self.s.active < 0:
            self.turn()
        for move in moves:
            self.events += self.s.play(self.s.to_act[0], self.action(move))
        return self

    def bids(self, attack, defence):
        for seat, bid in ((self.s.responder, attack), (self.s.defender, defence)):
            self.events += self.s.play(seat, self.s.parse_action(f"bid {bid}", seat))
        return self

    def idle(self, action=None):
        """Play a turn in which nobody performs the action."""
        self.play(f"select {action}" if action else self.moves()[0])
        return self.finish()

    def finish(self):
        while self.phase not in ("select", "over"):
            self.play(self.moves()[0])
        return self

    def action(self, move):
        ids = [self.map_ids[number] for number in self.s.maps]
        return self.s.parse_action(
            re.sub(r"\b(\d)([a-e])\b", lambda m: f"{ids[int(m[1])]}-{m[2]}", move)
        )

    def moves(self, kind="", seat=None):
        """The legal moves that start with some words."""
        ids = [self.map_ids[number] for number in self.s.maps]
        legal = self.s.legal(self.s.to_act[0] if seat is None else seat)
        names = [self.s.action_name(action) for action in legal]
        names = [re.sub(r"(t\d[ab])-", lambda m: str(ids.index(m[1])), name) for name in names]
        return [name for name in names if name.startswith(kind)]

    def targets(self, kind):
        return " ".join(move.split()[-1] for move in self.moves(kind))

    def limit(self, seat):
        return len(self.s.legal(seat)) - 1

    def stock(self, seat=0):
        return "/".join(map(str, self.kingdom(seat)["stock"].values()))

    def meeples(self, seat=0):
        return " ".join(
            f"{number // 5}{'abcde'[number % 5]}{'_' * meeple['lying']}"
            for number, shown in enumerate(self.s.view()["regions"])
            for meeple in shown["meeples"]
            if meeple["seat"] == seat
        )

    def kingdom(self, seat=0):
        return self.s.view()["kingdoms"][seat]

    def told(self, *kinds):
        return [(event.kind, event.seat) for event in self.events if event.kind in kinds]

    @property
    def phase(self):
        return self.s.view()["phase"]


def war(attacker="0/0/0", defender="0/0/0", has="", rival_has="", players=3):
    """Seat 0, with four meeples, has just patrolled from 0b onto seat 1's meeple in 0c."""
    g = Scenario(players).seat(0, "0a 0a 0b 1e", attacker, has)
    return g.seat(1, "0c 1d 1d", defender, rival_has).play("select patrol", "patrol 0b 0c")
