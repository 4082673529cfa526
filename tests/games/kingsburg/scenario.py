"""Positions for tests. Goods are written `gold/wood/stone`, and the turn order is by seat."""

import gamenight
from gamenight.games.kingsburg.engine import steps
from gamenight.games.kingsburg.engine.flow import advance, open_phase
from tests.support.chance import rigged

GAME = gamenight.load("kingsburg")
BUILDINGS = GAME.compiled.sites
BUILDING_IDS = [building.id for building in BUILDINGS]
ENEMY_IDS = [enemy.id for enemy in GAME.compiled.enemies]
A, B, C, D = range(4)
HIGH = "6 6 6"
"""The roll of a seat that a test says nothing about."""


def table(heading):
    """The rows of the rulebook's table whose first cells are these."""
    lines = GAME.rulebook().partition(f"| {heading} |")[2].partition("\n\n")[0].splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def as_id(name):
    return name.lower().replace("'", "").replace(" ", "-")


class Scenario:
    def __init__(self, players=3, year=2, game=GAME, **options):
        self.s = s = game.make_state(game.setup(players, options))
        s.year, s.order = year, list(range(players))
        s.fought = [5 * past for past in range(year - 1)]
        self.events = []

    def seat(self, seat, owns="", goods="0/0/0", vp=None, **fields):
        """Give a seat things. It also owns whatever comes before those in their rows."""
        p = self.s.provinces[seat]
        sites = {
            site
            for last in map(BUILDING_IDS.index, owns.split())
            for site in range(last - last % 4, last + 1)
        }
        p.built, p.buildings = sum(1 << site for site in sites), len(sites)
        printed = sum(self.s.content.sites[site].vp for site in sites)
        p.vp = printed if vp is None else vp
        p.vp_advisors = p.vp - printed
        p.gold, p.wood, p.stone = map(int, goods.split("/"))
        for name, value in fields.items():
            setattr(p, name, value)
        return self

    def table(self, **fields):
        for name, value in fields.items():
            setattr(self.s, name, value)
        return self

    def phase(self, name, *faces):
        """Start a phase. The next dice show these faces."""
        s = self.s
        s.rng = rigged(*[face - 1 for face in faces])
        events = self.s.game.presenter.listen(s)
        open_phase(s, steps.PHASES.index(name))
        advance(s)
        s.listener = None
        self.events += events
        GAME.check(s, None)
        return self

    def roll(self, *hands, season="spring", neutral="", then=""):
        """Start a season with a hand such as `2 3 w6` for each seat; `then` are the next dice."""
        dice = " ".join([*hands, *[HIGH] * (self.s.players - len(hands))]).split()
        faces = neutral.split() + sorted(dice, key=lambda die: die[0] == "w") + then.split()
        return self.phase(season, *[int(face.lstrip("w")) for face in faces])

    def winter(self, enemy, die):
        self.s.enemy = [card.id for card in self.s.content.enemies].index(enemy)
        return self.phase("winter", die)

    def play(self, *names):
        for name in names:
            before = self.s.copy()
            self.events += self.s.play(self.to_act, self.s.parse_action(name))
            GAME.check(self.s, before)
        return self

    def place(self, seat, *groups):
        """The seat places these groups, and everyone passes at every other turn."""
        groups, phase = list(groups), self.s.phase
        while self.s.phase == phase and self.asked == "influence":
            self.play(f"place {groups.pop(0)}" if groups and self.to_act == seat else "pass")
        assert not groups
        return self

    def pass_until(self, kind):
        while self.asked != kind:
            self.play("pass" if "pass" in self.moves else self.moves[0])
        return self

    @property
    def to_act(self):
        (seat,) = self.s.to_act
        return seat

    @property
    def asked(self):
        return None if self.s.is_over else self.s.game.presenter.decision(self.s, self.to_act).kind

    @property
    def moves(self):
        return [self.s.action_name(action) for action in self.s.legal(self.to_act)]

    def reach(self):
        """The advisors that the seat to act can place on."""
        return {
            GAME.presenter.describe(self.s, self.to_act, self.s.parse_action(name))["advisor"]
            for name in self.moves[1:]
        }

    @property
    def view(self):
        return self.s.view(None)

    def __getitem__(self, seat):
        return self.view["provinces"][seat]

    def goods(self, seat):
        return "{gold}/{wood}/{stone}".format(**self[seat])

    def each(self, key):
        return [province[key] for province in self.view["provinces"]]

    def told(self, *kinds):
        return [event.seat for event in self.events if event.kind in kinds]
