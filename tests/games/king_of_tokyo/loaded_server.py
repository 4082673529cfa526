"""Runs gamenight with every keep card dealt out at the start, so that rare decisions come up."""

from gamenight.cli.main import main
from tests.games.king_of_tokyo.scenario import CARD, GAME, Scenario

FIRST_SEAT = (
    "background-dweller energy-drink healing-ray herd-culler jets made-in-a-lab metamorph "
    "opportunist parasitic-tentacles plot-twist psychic-probe rapid-healing smoke-cloud "
    "stretchy wings freeze-time extra-head extra-head-2"
)


def start(players, seed, options):
    table = Scenario(players, "heal tank frenzy")
    table.seat(0, FIRST_SEAT, mimic="jets", energy=30, poison=1)
    rest = [card for card, number in CARD.items() if number < 48 and number in table.state.deck]
    for seat in range(1, players):
        table.seat(seat, " ".join(rest[seat - 1 :: 5]), life=9)
    return table.start("111CHH33").state, []


if __name__ == "__main__":
    GAME.start = start
    main()
