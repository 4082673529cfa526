"""Games so small that the right play is known."""

from gamenight.sdk import Choice, Game, Presenter, State, ranked


class Toy(Game):
    """Each seat in `turns` picks one of `width` actions; `judge` then names the winner."""

    id = name = "toy"
    players = range(2, 3)

    def __init__(self, width, turns, judge, secret=False):
        self.num_actions = width
        self.width, self.turns, self.judge, self.secret = width, turns, judge, secret

    def make_state(self, setup):
        return ToyState(setup)

    def make_presenter(self):
        return ToyPresenter()

    def data_file(self, name):
        return None


class ToyState(State):
    def __init__(self, setup, source=None):
        super().__init__(setup, source)
        self.picks = source.picks[:] if source else []
        self.winner = source.winner if source else None

    def copy(self):
        return ToyState(self.setup, self)

    def _start(self):
        left = self.game.turns[len(self.picks) :]
        self.movers = sum(1 << seat for seat in (left if self.game.secret else left[:1]))
        if not left:
            self.winner = self.game.judge(self.picks, self.rng)

    def _legal(self, seat):
        return list(range(self.game.width))

    def _play(self, seat, action):
        self.picks.append(action)
        self._start()

    def _observe(self, seat):
        return [len(self.picks), *([] if self.game.secret else self.picks)]

    def _result(self):
        return ranked([0, 0], [(self.winner in (seat, None),) for seat in (0, 1)])


class ToyPresenter(Presenter):
    def view(self, state, seat):
        return {"picks": list(state.observation(None))}

    def name(self, state, action):
        return f"pick {action}"


def gamble(*chances):
    """Seat 0 picks one of these chances, in percent, of winning."""
    return Toy(len(chances), [0], lambda picks, rng: int(rng.below(100) >= chances[picks[0]]))


def pick_by_id(network, ids, rng):
    """The pick of a network that is told nothing but which move is which."""
    choice = Choice(network)
    for move, what in enumerate(ids):
        choice.move(move)
        choice.fact(what, 1.0)
    return choice.pick(rng)


class Nim(Toy):
    """Two take one, two or three from a pile of 5 to 12. Whoever takes the last one wins."""

    def __init__(self):
        self.num_actions = 3

    def make_state(self, setup):
        return NimState(setup)


class NimState(State):
    def __init__(self, setup, source=None):
        super().__init__(setup, source)
        self.pile, self.last = (source.pile, source.last) if source else (0, None)

    def copy(self):
        return NimState(self.setup, self)

    def _start(self):
        self.pile, self.movers = 5 + self.rng.below(8), 1

    def _legal(self, seat):
        return list(range(min(3, self.pile)))

    def _play(self, seat, action):
        self.pile, self.last = self.pile - action - 1, seat
        self.movers = 1 << 1 - seat if self.pile else 0

    def _show(self, seen, seat):
        seen.choice("pile", "What is left.", 12, self.pile)

    def _result(self):
        return ranked([0, 0], [(seat == self.last,) for seat in (0, 1)])
