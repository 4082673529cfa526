"""How self-play trains a strategy.

Not compiled: in a partial rebuild, mypyc cannot set the floats of another library's class.
"""


class TrainingConfig:
    """A strategy changes what does not suit its game."""

    def __init__(self) -> None:
        self.rounds = 40
        self.steps = 10
        """Updates of the networks that each learner makes in a round, before all are averaged."""
        self.games = 16
        """For each update."""
        self.rate = 0.02
        self.td_lambda = 0.9
        """How much of the credit for what a stage brings also goes to the stage before it."""
        self.memory = 2.5
        """About how many rounds' games the weighted sum is fitted to. Rare features need more."""
        self.entropy_bonus = 0.01
        """The reward for keeping every move in use."""
        self.studied: list[str] = []
        """The networks that search then teaches, by playing their likeliest moves out."""
        self.study_share = 0.4
        """Of the rounds of learning, the later ones, in which it does."""
        self.study_steps = 4
        """The `steps` of such a round."""
        self.study_one_in = 3
        """The decisions that are played out."""
        self.lookahead = 1
        """The stages that those play-outs last."""
        self.finesse = 0.005
        """The chance of winning that a lead of 1 in score is taught to stand for."""
        self.transfer_share = 0.0
        """For each round, how many more then teach it the modules and invented things."""
        self.players = [2, 4]
        """The counts to take in turn; those that the game does not allow are left out."""
        self.options: list[dict[str, object]] = [{}]
        """The options to take in turn."""
        self.zeroed: list[str] = []
        """Patterns for handicaps. They are measured with the trained bot, so it learns without."""
        self.prices: list[str] = []
        """Patterns, as in `cards.*.cost`, for the numbers of the content that some games change."""
