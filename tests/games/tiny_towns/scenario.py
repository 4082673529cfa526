"""Positions drawn as text, and played through the public API."""

import gamenight
from gamenight.games.tiny_towns.engine import cards as c

GAME = gamenight.load("tiny-towns")
FORTUNE = GAME.variant({"modules": ["fortune"]})
TREES = GAME.variant({"modules": ["tiny-trees"]})
BOTH = GAME.variant({"modules": ["fortune", "tiny-trees"]})
score_text = GAME.presenter.tools()["score"]
CONTENT = GAME.compiled
FIRST_PLAY = [card for card in CONTENT.cards if card.first_play or card.colour == c.BLUE]


def card(name, game=GAME):
    """A card by its id, or by one word of it."""
    cards = game.compiled.cards
    (found,) = [x for x in cards if x.id == name] or [x for x in cards if name in x.id.split("-")]
    return found


def cells(picture):
    """`"W S / . well"` as (square, word). Short rows are padded; `x` fills a square."""
    for r, row in enumerate(picture.split("/")):
        yield from ((r * 4 + n, word) for n, word in enumerate(row.split()) if word != ".")


def points(picture, extra="", game=GAME):
    """The scorer's breakdown for a picture."""
    grid = ["."] * 16
    for square, word in cells(picture):
        name, colon, number = word.partition(":")
        grid[square] = word if word == "seed" else card(name, game).id + colon + number
    rows = [",".join(grid[start : start + 4]) for start in range(0, 16, 4)]
    return game.presenter.tools()["score"]("\n".join([*rows, extra]))["breakdown"]


class Table:
    """A game about to name its first resource, with seat 0 as Master Builder.

    In a picture a capital is a cube, a word is a building (`bank:W` with what it holds),
    and `x` is a cottage that is only there to take up room. `coins` and `seeds` are by seat, and
    a seed that is not given lies on r4c1.
    """

    def __init__(
        self, *pictures, cards=(), monuments=(), players=2, game=GAME, coins=(), seeds=(), **options
    ):
        in_play = list(FIRST_PLAY)
        words = [word.partition(":")[0] for picture in pictures for _, word in cells(picture)]
        for name in [*cards, *(word for word in words if len(word) > 1)]:
            if (named := card(name, game)).colour != c.MONUMENT:
                in_play[named.colour] = named
        options |= {"buildings": [each.id for each in in_play], "monuments": False}
        self.state = s = game.new(max(players, len(pictures)), 1, options)
        for seat in s.to_act if game.compiled.has_seeds else ():
            s.apply(seat, s.parse_action(f"sow {[*seeds, *['r4c1'] * 6][seat]}", seat))
        if s.builder >= 0:
            s.builder, s.movers = 0, 1
        for town, amount in zip(s.towns, coins, strict=False):
            town.chest.add(amount, amount)
        for seat, name in enumerate(monuments):
            if name:
                give(s.towns[seat], card(name, game))
        for town, picture in zip(s.towns, pictures, strict=False):
            draw(town, picture, game)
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
            buys = self.state.towns[seat].coins() and self.state.view()["named"]
            self.do(seat, self.moves(seat, f"place {buys or ''}")[-1])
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

    def coins(self, seat):
        return self.town(seat)["chest"]["coins"]

    def square(self, seat, name):
        return self.town(seat)["squares"][int(name[1]) * 4 + int(name[3]) - 5]

    def at(self, seat, name):
        square = self.square(seat, name)
        return square["building"] or square["cube"]


def give(town, monument):
    town.monument = monument
    town.dealt = monument.bit


def draw(town, picture, game=GAME):
    for square, word in cells(picture):
        name, _, held = word.partition(":")
        if name in c.RESOURCE_LETTERS:
            town.put_cube(c.RESOURCE_LETTERS.index(name), square)
            continue
        building = card("cottage" if name == "x" else name, game)
        if building.colour == c.MONUMENT:
            give(town, building)
        town.put_building(building.colour, square)
        town.hold(square, [c.RESOURCE_LETTERS.index(letter) for letter in held])
    town.survey()


def unveiled(monument, rest="", *others, **settings):
    """Seat 0 has just constructed its monument from the top rows; `rest` is its last row."""
    built = card(monument, settings.get("game", GAME))
    rows = [" ".join(row).replace("-", ".") for row in built.shape.split("/")]
    picture = "/".join([*rows, *[""] * (3 - len(rows)), rest])
    t = Table(picture, *others, monuments=[monument], **settings).name("wheat").idle(1)
    t.do(0, t.moves(0, "place")[-1])
    t.do(0, t.moves(0, f"build {built.id}")[0])
    return t.do(0, t.moves(0, "site")[0])


ONE_LEFT = "x x x x / x x x x / x x x x / x x x ."
FIVE_BANKS = "bank:W bank:H bank:B bank:G / bank:S"
