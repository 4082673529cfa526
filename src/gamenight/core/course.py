"""How self-play trains a strategy.

Not compiled: in a partial rebuild, mypyc cannot set the floats of another library's class.
"""


class Course:
    """A strategy changes what does not suit its game."""

    def __init__(self) -> None:
        self.rounds = 40
        self.steps = 10
        """Updates of the networks that each learner makes in a round, before all are averaged."""
        self.games = 16
        """For each update."""
        self.rate = 0.02
        self.patience = 0.9
        """How much of the credit for what a stage brings also goes to the stage before it."""
        self.curiosity = 0.01
        """The reward for keeping every move in use."""
        self.players = [2, 4]
        """The counts to take in turn; those that the game does not allow are left out."""
        self.options: list[dict[str, object]] = [{}]
        """The options to take in turn."""
        self.prices: list[str] = []
        """Patterns, as in `cards.*.cost`, for the numbers of the content that some games change."""
