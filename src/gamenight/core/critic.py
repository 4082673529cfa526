"""A network that revises the evaluation, where a weighted sum of features is too simple."""

from typing import final

from gamenight.core.network import Choice, Network


@final
class Critic:
    """Its moves are the seats. Untrained, it agrees with the weighted sum."""

    def __init__(self, network: Network, feature_names: list[str]) -> None:
        self.network = network
        network.is_critic = True
        self._strength = network.input("strength", 1.0)
        self._duel = network.input("duel")
        self._means = network.inputs("mean", feature_names)
        self._leads = network.inputs("lead", feature_names)

    def chances(self, standings: list[list[float]], strengths: list[float]) -> list[float]:
        """Each seat's chance of winning, from its features and their weighted sum."""
        choice = Choice(self.network)
        choice.given(self._duel, 1.0 if len(standings) == 2 else 0.0)
        seats = float(len(standings))
        means: list[float] = []
        for i in range(len(self._means)):
            mean = 0.0
            for features in standings:
                mean += features[i] / seats
            means.append(mean)
            choice.given(self._means[i], mean)
        usual = 0.0
        for strength in strengths:
            usual += strength / seats
        for seat in range(len(standings)):
            features = standings[seat]
            choice.move(seat)
            choice.fact(self._strength, strengths[seat] - usual)
            for i in range(len(means)):
                choice.fact(self._leads[i], features[i] - means[i])
        return choice.chances()
