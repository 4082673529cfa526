"""Sets up positions for tests. People are written Hunters/Engineers/Villagers."""

import pytest

import gamenight
from gamenight.games.the_realm.engine.grid import cell_at
from gamenight.games.the_realm.engine.player import Holding
from gamenight.games.the_realm.engine.roads import lay, occupy
from gamenight.games.the_realm.engine.terms import CLAIM_IDS, NO_TILE, TILE_IDS
from tests.support.chance import rigged

GAME = gamenight.load("the-realm")
SITE_IDS = GAME.compiled.site_ids
ROLES = ("hunters", "engineers", "villagers")


def cell(text):
    return cell_at(*map(int, text.split(",")))


def xy(number):
    return f"{number % 20},{number // 20}"


def arms(letters):
    return sum(1 << "NESW".index(letter) for letter in letters)


class Scenario:
    def __init__(self, seed=0, game=GAME, **options):
        self.s = game.new(2, seed, options)
        self.log = []

    # Arranging.

    def road(self, seat, *tiles):
        """Tiles as `7,4 NS`. One with four arms is the Main Village."""
        for tile in tiles:
            where, letters = tile.split()
            lay(self.s, self.s.seats[seat], cell(where), arms(letters))
        return self._changed()

    def settled(self, seat=0):
        """A Main Village, out of the way."""
        return self.road(seat, f"{19 * seat},19 NESW")

    def linked(self, seat, *sites):
        """A straight on one side of each site, pointing at it."""
        for site in sites:
            self.road(seat, f"{xy(self.site(site)['cell'] + 2 * seat - 1)} EW")
        return self

    def holding(self, seat, site, how="resource", month=1, growth=0):
        p, number = self.s.seats[seat], self.s.content.site_ids.index(site)
        p.holdings = [*p.holdings, Holding(number, CLAIM_IDS.index(how), month, growth)]
        p.links |= 1 << number
        occupy(self.s, p, number)
        return self._changed()

    def all_held_but(self, *sites, seat=1):
        for site in self.s.content.site_ids:
            if site not in sites and not self.site(site)["claim"]:
                self.holding(seat, site, "hostile" if "village" in site else "resource")
        return self

    def seat(self, seat, people=None, score=None):
        p = self.s.seats[seat]
        if people:
            p.hunters, p.engineers, p.villagers = map(int, people.split("/"))
        if score is not None:
            p.score = score
        return self._changed()

    def turn(self, seat=0, tile=None, month=None):
        """The seat's build step with this tile, or without one its claim step."""
        self.s.active, self.s.movers = seat, 1 << seat
        self.s.month = month or self.s.month
        return self.drawn(tile)

    def drawn(self, tile):
        self.s.tile = TILE_IDS.index(tile) if tile else NO_TILE
        return self._changed()

    def rolling(self, face):
        self.s.rng = rigged(face - 1)
        return self

    def _changed(self):
        self.s.forget_moves()
        return self

    # Acting.

    def play(self, *moves):
        for move in moves:
            self.log += self.s.play(self.s.to_act[0], self.s.parse_action(move))
        return self

    def build(self, tile, move):
        return self.drawn(tile).play(move)

    def wait_until(self, month):
        """Both players end their turns without building, until that month's upkeep is done."""
        while self.s.month < month:
            self.drawn(None).play("end-turn")
        return self

    def refuses(self, move):
        with pytest.raises(gamenight.IllegalMove):
            self.s.parse_action(move)
        return True

    # Looking.

    def moves(self, start=""):
        names = map(self.s.action_name, self.s.legal(self.s.to_act[0]))
        return [name for name in names if name.startswith(start)]

    def cells(self, start="place"):
        return {name.split()[1] for name in self.moves(start)}

    def player(self, seat=0):
        return self.s.view()["players"][seat]

    def people(self, seat=0):
        return "/".join(str(self.player(seat)[role]) for role in ROLES)

    def score(self, seat=0):
        return self.player(seat)["score"]

    def ends(self, seat=0):
        return {xy(end) for end in self.player(seat)["ends"]}

    def site(self, name):
        return next(site for site in self.s.view()["sites"] if site["id"] == name)

    def told(self, *kinds):
        return [(event.kind, event.seat) for event in self.log if event.kind in kinds]
