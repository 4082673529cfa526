"""Which side of its card a kingdom takes, and where on it it starts."""

from typing import final

from gamenight.games.tiny_epic_kingdoms.engine import actions
from gamenight.games.tiny_epic_kingdoms.engine.board import Board
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.tables import CARD_SIZE, TERRAINS
from gamenight.sdk import Choice, Network, bit, size


@final
class Settler:
    def __init__(self, net: Network) -> None:
        self.network = net
        self.duel = net.input("two_players")
        self.has = net.inputs("map_has", TERRAINS)
        self.borders = net.input("map_borders")
        self.on = net.inputs("on", TERRAINS)
        self.beside = net.inputs("beside", TERRAINS)
        self.edge = net.input("on_the_edge")

    def choice(self, s: Position, seat: int) -> Choice:
        choice = Choice(self.network)
        choice.given(self.duel, 1.0 if s.players == 2 else 0.0)
        for move in s.moves(seat):
            choice.move(move)
            if move >= actions.START:
                self._start(choice, s.board, move - actions.START)
            else:
                side = s.content.sides(s.maps[seat])[move - actions.SIDE]
                self._side(choice, Board([s.content.maps[side]]))
        return choice

    def _side(self, choice: Choice, board: Board) -> None:
        for region in range(CARD_SIZE):
            choice.fact(self.has[board.terrain[region]], 0.5)
            choice.fact(self.borders, float(size(board.adjacent[region])) / 10)

    def _start(self, choice: Choice, board: Board, region: int) -> None:
        choice.fact(self.on[board.terrain[region]], 1.0)
        choice.fact(self.edge, 1.0 if board.edge & bit(region) else 0.0)
        for terrain in range(len(TERRAINS)):
            if terrain != board.terrain[region] and board.adjacent[region] & board.places[terrain]:
                choice.fact(self.beside[terrain], 1.0)
