"""Trains an agent by masked PPO on a batch, against a built-in bot. It needs PyTorch.

    python ppo.py king-of-tokyo --minutes 10 --out agent.pt
    gamenight serve --bot Mine=ppo:Agent=agent.pt

It knows nothing of any game: positions come from `encode`, and actions from their names.
"""

import argparse
import time
from collections import deque

import numpy as np
import torch
from torch import Tensor, nn

import gamenight
from gamenight.lab.batch import Batch, Encoder

GAMES, HORIZON, MINIBATCH, EPOCHS, WIDTH = 512, 32, 2048, 2, 128
RATE, CLIP, LAMBDA, ENTROPY = 1e-3, 0.2, 0.9, 0.01
MARGIN = 0.03
"""The reward for each point of lead, so that there is something to learn from a loss."""


class Network(nn.Module):
    """An action's vector is the sum of its words', so `keep 3 3` learns from `keep 3 3 claw`."""

    def __init__(self, game: gamenight.Game, inputs: int) -> None:
        super().__init__()
        names, known = [name.split() for name in game.action_names()], dict[object, int]()
        words = [
            [
                known.setdefault((word, name[:at].count(word)), len(known))
                for at, word in enumerate(name)
            ]
            for name in names
        ]
        self.words = torch.tensor([word for name in words for word in name])
        self.starts = torch.tensor([0, *map(len, words[:-1])]).cumsum(0)
        self.meaning = nn.EmbeddingBag(len(known), WIDTH, mode="sum")
        nn.init.normal_(self.meaning.weight, std=0.01)
        layers = nn.Linear(inputs, 2 * WIDTH), nn.LayerNorm(2 * WIDTH), nn.ReLU()
        self.body = nn.Sequential(*layers, nn.Linear(2 * WIDTH, WIDTH), nn.ReLU())
        self.value = nn.Linear(WIDTH, 1)

    def forward(self, seen: Tensor, mask: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The actions that are legal in any row, their log-probabilities, and each row's value."""
        hidden, live = self.body(seen), mask.any(0).nonzero().squeeze(1)
        logits = hidden @ self.meaning(self.words, self.starts)[live].T
        logs = logits.masked_fill(~mask[:, live], -1e9).log_softmax(1)
        return live, logs, self.value(hidden).squeeze(1)


def train(game_id: str, rival: str, minutes: float, out: str, games: int) -> None:
    batch = Batch(game_id, games, seed=0, bots=[None, rival], rotate=True)
    net, step = Network(batch.game, batch.encoder.size), batch.reset()
    optimiser = torch.optim.Adam(net.parameters(), RATE)
    won, leads = deque[float](maxlen=1000), deque[float](maxlen=1000)
    played, started, told = 0, time.monotonic(), 0
    while (done := (time.monotonic() - started) / (60 * minutes)) < 1 or not played:
        optimiser.param_groups[0]["lr"] = RATE * max(0.05, 1 - done)
        rollout = []
        with torch.no_grad():
            for _ in range(HORIZON + 1):
                seen, mask = torch.from_numpy(batch.encode(step)), torch.from_numpy(step.mask)
                live, logs, value = net(seen, mask)
                if len(rollout) == HORIZON:
                    break
                picked = torch.multinomial(logs.exp(), 1)
                seats, actions = step.seat, live[picked.squeeze(1)]
                step = batch.step(actions.numpy())
                reward = step.rewards[np.arange(games), seats]
                won.extend(reward[step.done] > 0)
                for place, ended in batch.ended.items():
                    scores, seat = ended.state.result().scores, seats[place]
                    leads.append(scores[seat] - scores[1 - seat])
                    reward[place] += MARGIN * leads[-1]
                    played += 1
                ends = torch.from_numpy(reward), torch.from_numpy(~step.done)
                rollout.append((seen, mask, actions, logs.gather(1, picked)[:, 0], value, *ends))
        seen, mask, actions, old, values, rewards, going = map(
            torch.stack, zip(*rollout, strict=True)
        )
        gains, gain = torch.zeros_like(values), torch.zeros(games)
        for t in reversed(range(HORIZON)):
            gain = gains[t] = rewards[t] + going[t] * (value + LAMBDA * gain) - values[t]
            value = values[t]
        data = [each.flatten(0, 1) for each in (seen, mask, actions, old, gains, gains + values)]
        for _ in range(EPOCHS):
            for rows in torch.randperm(games * HORIZON).split(MINIBATCH):
                learn(net, optimiser, *(each[rows] for each in data))
        if int(10 * done) > told:
            told = int(10 * done)
            standing = f"wins {mean(won):.0%}, leads by {mean(leads):+.1f} points"
            print(f"{done * minutes:4.1f} min, {played:7,} games: {standing}", flush=True)
    torch.save({"game": game_id, "weights": net.state_dict()}, out)
    print(f"After {played:,} games it wins {mean(won):.0%} against {rival}. It is in {out}.")


def mean(latest: deque[float]) -> float:
    return sum(latest) / max(1, len(latest))


def learn(net: Network, optimiser: torch.optim.Optimizer, *rows: Tensor) -> None:
    seen, mask, actions, old, gains, returns = rows
    live, logs, value = net(seen, mask)
    ratio = (logs.gather(1, torch.searchsorted(live, actions)[:, None])[:, 0] - old).exp()
    gains = (gains - gains.mean()) / (gains.std() + 1e-8)
    loss = -torch.min(ratio * gains, ratio.clamp(1 - CLIP, 1 + CLIP) * gains).mean()
    loss += (value - returns).square().mean() + ENTROPY * (logs.exp() * logs).sum(1).mean()
    optimiser.zero_grad()
    loss.backward()
    nn.utils.clip_grad_norm_(net.parameters(), 1.0)
    optimiser.step()


class Agent:
    """The trained network, as a bot for two-player games of its game."""

    def __init__(self, checkpoint: str) -> None:
        saved = torch.load(checkpoint, weights_only=True)
        self.game = gamenight.load(saved["game"])
        self.encode = Encoder(self.game, players=2)
        self.net = Network(self.game, self.encode.size)
        self.net.load_state_dict(saved["weights"])

    def choose(self, state: gamenight.State, seat: int) -> int:
        if (state.game.id, state.players) != (self.game.id, 2):
            raise ValueError(f"this agent plays {self.game.name} for two")
        seen = self.encode([list(state.observation(seat))], [seat])
        mask = torch.zeros(1, self.game.num_actions, dtype=torch.bool)
        mask[0, state.legal(seat)] = True
        with torch.no_grad():
            live, logs, _ = self.net(torch.from_numpy(seen), mask)
        return int(live[logs.argmax()])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=gamenight.games())
    parser.add_argument("--rival", default="easy")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--games", type=int, default=GAMES, help="How many are played at once.")
    parser.add_argument("--out", default="agent.pt")
    given = parser.parse_args()
    torch.manual_seed(0)
    train(given.game, given.rival, given.minutes, given.out, given.games)
