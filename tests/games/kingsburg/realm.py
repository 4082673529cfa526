"""Positions with modules. A seat's cards and buildings are given by their ids."""

from gamenight.games.kingsburg.engine import strips
from gamenight.games.kingsburg.engine.content import sites_of
from gamenight.games.kingsburg.engine.flow import advance, open_phase
from gamenight.games.kingsburg.engine.steps import KINGS_AID, MUSTER, PHASES, WINTER
from gamenight.sdk import members
from tests.games.kingsburg.scenario import GAME, A, Scenario
from tests.support.chance import rigged


def with_modules(*ids):
    return GAME.variant({"modules": ids})


EVERYTHING = with_modules(*GAME.modules)
ROWS = with_modules("extra-rows", "alternative-rows")
GOVERNED = with_modules("extra-rows", "alternative-rows", "governors")
DESTINED = with_modules("extra-rows", "alternative-rows", "destiny")
IDLE = ("noble", "thief", "princess", "sorcerer", "miner")
"""Governors who do nothing in year 2 before its battle is over."""
QUIET = ("fog-of-war", "great-horde", "royal-cheer", "sworn-enemies", "famine")


class Realm(Scenario):
    """`governor` is the first seat's. Without a `destiny`, no card holds."""

    def __init__(self, game=ROWS, players=3, year=2, governor=None, destiny=None, **options):
        super().__init__(players, year, game, **options)
        s, c = self.s, game.compiled
        self.tested, self.holdings = None, None
        idle = [id for id in IDLE if id != governor]
        for p in s.provinces:
            p.annex.barred = sum(map(sites_of, c.every_strip))
            p.annex.reserves = c.soldier_tokens[: max(0, len(c.soldier_tokens) - year + 1)]
            if c.governors:
                self._appoint(p, governor if p.seat == A and governor else idle.pop(0))
        if destiny:
            card = self.number(game, destiny)
            s.realm.turned, s.realm.destiny = [*self._earlier(destiny), card], card
            s.realm.gifts = sum(1 << number for number in c.destiny(card).gifts)

    @staticmethod
    def number(game, id):
        return next(thing.site for thing in game.compiled.things if thing.id == id)

    def _earlier(self, but):
        return [self.number(self.s.game, id) for id in QUIET if id != but][: self.s.year - 1]

    def _appoint(self, p, id):
        card = self.s.content.governor(self.number(self.s.game, id))
        p.annex.governor, p.annex.store = card.site, card.store
        p.annex.store_tokens = card.store_tokens

    def seat(self, seat, owns="", goods="0/0/0", vp=None, governor=None, marks=0, **fields):
        """It also lays the strips of those buildings."""
        p, c = self.s.provinces[seat], self.s.content
        super().seat(seat, "", goods, **fields)
        for b in (c.sites[self.number(self.s.game, id)] for id in owns.split()):
            p.built |= b.after | b.bit
            if b.alternative:
                self.lay(seat, b.id)
        printed = sum(c.sites[site].vp for site in members(p.built))
        p.buildings, p.vp = len(members(p.built)), printed if vp is None else vp
        p.vp_advisors, p.annex.marks = p.vp - printed, marks
        if governor:
            self._appoint(p, governor)
        return self

    def lay(self, seat, building):
        c, annex = self.s.content, self.s.provinces[seat].annex
        row = c.sites[self.number(self.s.game, building)].row
        annex.barred = strips.barred_with(c, annex.barred, row)
        return self

    def new_year(self, destiny=None, earlier=()):
        """Start the year, and draw this card after those."""
        s, c = self.s, self.s.content
        s.realm.turned = [self.number(s.game, id) for id in earlier] or self._earlier(destiny)
        destiny = destiny or "fierce-enemies"
        pile = [
            card.id
            for card in c.destinies
            for _ in range(card.copies - s.realm.turned.count(card.site))
        ]
        s.rng = rigged(pile.index(destiny))
        return self._open(KINGS_AID)

    def phase(self, name, *faces):
        self.s.rng = rigged(*[face - 1 for face in faces])
        return self._open(PHASES.index(name))

    def _open(self, phase):
        self.tested = self.s.year, WINTER if phase == MUSTER else phase
        self.s.listener = self._hear
        open_phase(self.s, phase)
        advance(self.s)
        self.s.listener = None
        GAME.check(self.s, None)
        return self

    def _hear(self, kind, seat, fields):
        s = self.s
        if kind == "phase" and not self.holdings and (s.year, s.phase) > self.tested:
            self.holdings = [self.held(seat) for seat in range(s.players)]
        self.events.append(s.game.presenter.events[kind].told(s, seat, fields))

    def held(self, seat=A):
        """Its goods, tokens and soldiers, and the VP that are not printed on its buildings."""
        p = self.s.provinces[seat]
        printed = sum(self.s.content.sites[site].vp for site in members(p.built))
        counts = {
            name: getattr(p, name) for name in ("gold", "wood", "stone", "tokens", "soldiers")
        }
        return {name: n for name, n in (counts | {"vp": p.vp - printed}).items() if n}

    def ended(self, seat=A):
        """What it held as the phase under test ended."""
        assert self.holdings or self.s.is_over, f"still asked {self.asked}"
        return self.holdings[seat] if self.holdings else self.held(seat)

    def winter(self, enemy, *dice, tokens=(), answers=()):
        """From recruiting, which nobody does, on. `answers` are for offers before the battle."""
        self.s.enemy = [card.id for card in self.s.content.enemies].index(enemy)
        self.s.rng = rigged(*[face - 1 for face in dice])
        self._open(MUSTER)
        while self.s.phase == MUSTER and self.asked == "recruit":
            self.play("pass")
        self.play(*answers)
        for seat, token in enumerate(tokens):
            self.choose(seat, f"deploy {token}")
        return self

    def choose(self, seat, name):
        before = self.s.copy()
        self.s.listener = self._hear
        self.s.apply(seat, self.s.parse_action(name, seat))
        self.s.listener = None
        GAME.check(self.s, before)
        return self

    def play(self, *names):
        for name in names:
            self.choose(self.to_act, name)
        return self

    @property
    def to_act(self):
        return self.s.to_act[0]

    def finish(self, *answers):
        """Nobody places, builds or rerolls. The answers are for what abilities ask."""
        answers = list(answers)
        while not self.holdings and not self.s.is_over:
            idle = self.asked in ("influence", "build", "second-build", "reroll")
            self.play("pass" if idle else answers.pop(0))
        assert not answers
        return self

    def fight(self, seat=A):
        return self.view["battle"]["fights"][seat]
