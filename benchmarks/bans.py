"""How much `appraise` would flatter things if the bot that goes without did not know of the ban.

    python benchmarks/bans.py [GAME ...] [-n 40] [--players 2] [--seed 1000]

Each position in which a thing can be taken is played out twice without it, on the same dice: by
a `normal` bot that knows that it may never take it, and by one that does not.
"""

import argparse
from functools import partial

import gamenight
from gamenight.core.presenting.presenter import Fact
from gamenight.lab import stats
from gamenight.lab.experiments.appraising import positions
from gamenight.lab.experiments.forks import play_on
from gamenight.lab.experiments.inference import Paired
from gamenight.lab.experiments.study import Study, Table


def gains(table: Table, things: dict[int, Fact], number: int) -> list[tuple[bool, float, int]]:
    """For each fork: whether the bot wanted the thing, and what knowing gains in wins and score."""
    found = []
    for at, (state, seat, taking, chosen) in positions(table, things, False, number)[1].items():
        play = partial(play_on, table.run, number, state, seat, taking, False, things[at].value)
        knowing, blind = play(things[at]).end, play().end
        wins = knowing.win_of(seat) - blind.win_of(seat)
        found.append((chosen, wins, knowing.scores[seat] - blind.scores[seat]))
    return found


def mean(games: list[list[float]], share: bool) -> stats.Estimate:
    """The forks of one game hang together, so a game is one observation."""
    paired = Paired()
    for each in games:
        paired.add([0, len(each)], [sum(each) * (100 if share else 1), len(each)])
    return paired.difference(share=False).estimate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=gamenight.games())
    parser.add_argument("-n", type=int, default=40)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    for game in map(gamenight.load, args.games):
        table = Table.checked(game, ["normal"] * args.players, None, args.seed, ())
        priced = game.presenter.prices(table.run.new(0))
        things = dict(enumerate(fact for fact in priced if game.presenter.out_of_reach(fact)))
        if not things:
            continue
        study = Study(table, args.jobs, None, None, None)
        games = list(study.results(partial(gains, table, things), "bans", range(args.n)))
        for wanted in (True, False):
            forks = [[fork for fork in each if fork[0] == wanted] for each in games]
            wins, score = (
                mean([[f[at] for f in each] for each in forks], at == 1) for at in (1, 2)
            )
            print(
                f"{game.name}, where the bot {'wanted' if wanted else 'did not want'} it: "
                f"{wins.written('+.1f')} percentage points of wins and {score.written('+.1f')} "
                f"points, in {sum(map(len, forks)):,} forks"
            )


if __name__ == "__main__":
    main()
