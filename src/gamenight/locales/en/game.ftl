### What is said of any game.

sentences = { LIST($parts, type: "space") }
decision = Choose a move.
game-over = The game is over.

## How it ended at its table

ending-abandoned = The game was abandoned.
ending-stopped = The game outgrew the server's limits, and was stopped with no result.
ending-stand-in = { $seats } resigned. A stand-in came first, but whoever resigns is last.
ending-resigned = { $seats } resigned.
ending-knocked-out = { $count ->
    [one] { $seats } was knocked out.
   *[other] { $seats } were knocked out.
}

## A refused move

refuse-not-to-act = Seat { $seat } is not to act; the game waits for seat { $waiting }.
