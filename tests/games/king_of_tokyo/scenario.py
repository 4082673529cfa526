"""Sets up a position, then plays it through the public API with scripted dice."""

import gamenight
from gamenight.games.king_of_tokyo.engine import effects, flow, owning, turns
from gamenight.games.king_of_tokyo.engine.monster import PLACE_IDS
from tests.support.chance import rigged

GAME = gamenight.load("king-of-tokyo")
A, B, C, D, E, F = range(6)
CARD = {card.id: card.number for card in GAME.compiled.cards}
FACES = "123ECH"
BLANK = "112233"
"""Six dice that do nothing."""


def draws(dice):
    return [FACES.index(face) for face in dice]


class Scenario:
    """A is about to start a turn. Dice are written `123ECH`: energy, claw, heart."""

    def __init__(self, players=4, market="energize frenzy nova-breath", game=GAME, **options):
        self.state = game.new(players, 0, options)
        self.card = {card.id: card for card in game.compiled.cards}
        self.monsters = self.state.monsters
        self.events = []
        if self.state.with_cards:
            self.state.market = [self.card[card].number for card in market.split()]
            self.state.deck = sorted(set(game.compiled.deck) - set(self.state.market))

    def __getitem__(self, seat):
        return self.monsters[seat]

    def seat(self, seat, cards="", place="outside", mimic=None, **counts):
        monster = self[seat]
        monster.place = PLACE_IDS.index(place)
        for card in [self.card[name] for name in cards.split() + ["mimic"] * bool(mimic)]:
            self.state.deck.remove(card.number)
            owning.lay(monster, card.number, card.counters)
        if mimic:
            owning.copy_card(
                self.state, monster, self.card["mimic"].number, self.card[mimic].number
            )
            effects.settle(self.state)
        for name, number in counts.items():
            setattr(monster, name, number)
        return self

    def start(self, dice=BLANK, seat=A):
        """Start the seat's turn, with this first roll."""
        state = self.state
        state.rng, state.stack, state.movers, state.regular = rigged(*draws(dice)), [], 0, seat
        turns.start_turn(state, seat, False)
        flow.advance(state)
        return self

    def roll(self, dice=BLANK, seat=A, then=""):
        """Start the seat's turn, and stop on these dice."""
        return self.start(dice, seat).play("stop", dice=then)

    def play(self, *moves, dice="", reveal=""):
        """Make moves. The last one rolls `dice`, or turns up the cards in `reveal`."""
        state = self.state
        for move in moves:
            deck = list(state.deck)
            picks = []
            for card in reveal.split():
                picks.append(deck.index(self.card[card].number))
                deck.remove(self.card[card].number)
            state.rng = rigged(*picks, *draws(dice))
            self.events += state.play(state.to_act[0], state.parse_action(move))
            state.game.check(state, None)
        return self

    @property
    def asked(self):
        """Who decides what."""
        return self.state.to_act[0], self.state.view()["asked"]

    @property
    def moves(self):
        return [self.state.action_name(a) for a in self.state.legal(self.state.to_act[0])]

    @property
    def dice(self):
        view = self.state.view()
        return "".join(
            sorted((f[0].upper() for f in view["kept"] + view["rolled"]), key=FACES.index)
        )

    @property
    def market(self):
        return [offer["card"] for offer in self.state.view()["market"]]

    def each(self, name):
        return [monster[name] for monster in self.state.view()["monsters"]]

    def cards(self, seat):
        return [held["card"] for held in self.each("cards")[seat]]


def shopping(market, players=4, energy=10, cards="", **counts):
    """A, outside with B in the City, has energy and these cards on offer; call `roll` next."""
    offered = [*market.split(), "corner-store", "commuter-train", "skyscraper"]
    table = Scenario(players, " ".join(list(dict.fromkeys(offered))[:3]))
    return table.seat(A, cards, energy=energy, **counts).seat(B, place="city")
