"""Positions with modules, past their set-up."""

from functools import cache

from gamenight.games.king_of_tokyo.engine import owning
from gamenight.games.king_of_tokyo.engine.card import COSTUME, EVOLUTION, MONSTERS
from gamenight.games.king_of_tokyo.engine.piles import minus, plus
from tests.games.king_of_tokyo.scenario import GAME, Scenario

MARKET = "energize frenzy nova-breath"


@cache
def game_with(modules):
    return GAME.variant({"modules": list(GAME.modules) if modules == "all" else modules.split()})


class Expanded(Scenario):
    """Nobody has a costume or an evolution, and a monster is of the set that it is given."""

    def __init__(self, modules="power-up", players=4, market=MARKET, game=None, **options):
        game = game or game_with(modules)
        self.state = state = game.new(players, 0, options)
        while state.turn == 0:
            state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
        self.card = {card.id: card for card in game.compiled.cards}
        self.monsters, self.events, state.pending = state.monsters, [], []
        for monster in self.monsters:
            for held in monster.cards.owned:
                owning.give_up(state, monster, held.card)
            monster.vp = 0
        for gear in state.extras.gear:
            gear.deck, gear.hand, gear.discards = (
                sorted(gear.deck + gear.hand + gear.discards),
                [],
                [],
            )
        if state.with_cards:
            state.market = [self.card[card].number for card in market.split()]
            state.deck = sorted(set(game.compiled.deck) - set(state.market))

    def gear(self, seat):
        return self.state.extras.gear[seat]

    def be(self, seat, monster):
        kind, mine = MONSTERS.index(monster), self.gear(seat)
        theirs = next((gear for gear in self.state.extras.gear if gear.kind == kind), None)
        if theirs:
            theirs.kind, theirs.deck, mine.kind, mine.deck = mine.kind, mine.deck, kind, theirs.deck
        else:
            evolutions = self.state.content.modules.evolutions
            mine.kind, mine.deck = kind, [c.number for c in evolutions if c.monster == kind]
        return self

    def _draw(self, seat, card):
        self.be(seat, MONSTERS[card.monster])
        self.gear(seat).deck = minus(self.gear(seat).deck, card.number)

    def hand(self, seat, cards):
        for card in map(self.card.get, cards.split()):
            self._draw(seat, card)
            self.gear(seat).hand = plus(self.gear(seat).hand, card.number)
        return self

    def has(self, seat, things="", place="outside", **counts):
        """Evolutions in play, tiles, levels and cards; and counts of the monster or its gear."""
        state = self.state
        for card in map(self.card.get, things.split()):
            if card.sort == EVOLUTION:
                self._draw(seat, card)
            elif card.sort <= COSTUME and state.with_cards:
                state.deck.remove(card.number)
            state.extras.tiles = minus(state.extras.tiles, card.number)
            owning.lay(self[seat], card.number, card.counters)
        for name in counts.keys() & {"cultists", "wickedness", "claimed", "berserk"}:
            setattr(self.gear(seat), name, counts.pop(name))
        return self.seat(seat, place=place, **counts)

    def finish(self):
        """Decline all that is asked until the next turn."""
        turn = self.state.turn
        while self.state.turn == turn and not self.state.is_over:
            self.play(next(m for m in ("stop", "stay", "done", "pass") if m in self.moves))
        return self

    def counts(self, seat):
        return self[seat].life, self[seat].vp, self[seat].energy
