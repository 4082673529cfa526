"""Positions drawn as text, and played through the public API."""

import gamenight
from gamenight.games.tiny_towns.engine import cards as c

GAME = gamenight.load("tiny-towns")
score_text = GAME.presenter.tools()["score"]


def card(name):
    """A card by its id, or by one word of it."""
    if name in c.CARD_IDS:
        return c.CARD_IDS.index(name)
    (found,) = [n for n, card_id in enumerate(c.CARD_IDS) if name in card_id.split("-")]
    return found


def cells(picture):
    """`"W S / . well"` as (square, word). Short rows are padded; `x` fills a square."""
    for r, row in enumerate(picture.split("/")):
        yield from ((r * 4 + n, word) for n, word in enumerate(row.split()) if word != ".")


def points(picture, extra=""):
    """The scorer's breakdown for a picture."""
    grid = ["."] * 16
    for square, word in cells(picture):
        name, colon, number = word.partition(":")
        grid[square] = c.CARD_IDS[card(name)] + colon + number
    rows = [",".join(grid[start : start + 4]) for start in range(0, 16, 4)]
    return score_text("\n".join([*rows, extra]))["breakdown"]


class Table:
    """A game about to name its first resource, with seat 0 as Master Builder.

    In a picture a capital is a cube, a word is a building (`bank:W` with what it holds),
    and `x` is a cottage that is only there to take up room.
    """

    def __init__(self, *pictures, cards=(), monuments=(), players=2, **options):
        in_play = list(c.FIRST_PLAY)
        words = [word.partition(":")[0] for picture in pictures for _, word in cells(picture)]
        for name in [*cards, *(word for word in words if len(word) > 1)]:
            if card(name) < c.FIRST_MONUMENT:
                in_play[c.colour_of(card(name))] = card(name)
        options |= {"buildings": [c.CARD_IDS[n] for n in in_play], "monuments": False}
        self.state = s = GAME.new(max(players, len(pictures)), 1, options)
        if s.builder >= 0:
            s.builder, s.movers = 0, 1
        for seat, name in enumerate(monuments):
            if name:
                give(s.towns[seat], card(name))
        for town, picture in zip(s.towns, pictures, strict=False):
            draw(town, picture)
        s.forget_moves()
        self.log = []

    def do(self, seat, *names):
        for name in names:
            before = self.state.copy()
            self.log += self.state.play(seat, self.state.parse_action(name, seat))
            GAME.check(self.state, before)
        return self

    def name(self, resource):
        return self.do(self.state.to_act[0], f"name {resource}")

    def idle(self, *seats):
        """These seats, or all that are to act, put the cube on their last square and stop."""
        for seat in seats or self.state.to_act:
            self.do(seat, self.moves(seat, "place")[-1])
            if "done" in self.moves(seat):
                self.do(seat, "done")
        return self

    def moves(self, seat, start=""):
        names = map(self.state.action_name, self.state.legal(seat))
        return [name for name in names if name.startswith(start)]

    def words(self, seat, start):
        """The second words of these moves: the resources or cards on offer."""
        return {name.split()[1] for name in self.moves(seat, start)}

    def town(self, seat):
        return self.state.view(seat)["towns"][seat]

    def square(self, seat, name):
        return self.town(seat)["squares"][int(name[1]) * 4 + int(name[3]) - 5]

    def at(self, seat, name):
        square = self.square(seat, name)
        return square["building"] or square["cube"]


def give(town, monument):
    town.monument = monument
    town.dealt = 1 << (monument - c.FIRST_MONUMENT)


def draw(town, picture):
    for square, word in cells(picture):
        name, _, held = word.partition(":")
        if name in c.RESOURCE_LETTERS:
            town.put_cube(c.RESOURCE_LETTERS.index(name), square)
            continue
        building = c.COTTAGE if name == "x" else card(name)
        if building >= c.FIRST_MONUMENT:
            give(town, building)
        town.put_building(c.colour_of(building), square)
        town.hold(square, [c.RESOURCE_LETTERS.index(letter) for letter in held])
    town.survey()


def unveiled(monument, rest="", *others, **settings):
    """Seat 0 has just constructed its monument from the top rows; `rest` is its last row."""
    rows = [" ".join(row).replace("-", ".") for row in c.CARDS[card(monument)][1].split("/")]
    picture = "/".join([*rows, *[""] * (3 - len(rows)), rest])
    t = Table(picture, *others, monuments=[monument], **settings).name("wheat").idle(1)
    t.do(0, t.moves(0, "place")[-1])
    t.do(0, t.moves(0, f"build {c.CARD_IDS[card(monument)]}")[0])
    return t.do(0, t.moves(0, "site")[0])


ONE_LEFT = "x x x x / x x x x / x x x x / x x x ."
FIVE_BANKS = "bank:W bank:H bank:B bank:G / bank:S"
