### Replays and reviews.

## The replay

replay-not-a-record = “{ $file }” is not a game record, or is cut short.
replay = Replay
replay-choose = Choose a record that was downloaded at the end of a game.
replay-previous = Previous move
replay-next = Next move
replay-pause = Pause
replay-play = Play
replay-move = Move
replay-seen-by = Seen by
chart-score = Score
replay-as = As { $name }
chart-spoken = { $title } over the game
replay-unfinished = This record stops before the end of its game.
play-on = Play from here
play-on-against = Against
play-on-same-bots = Same bots

## The review

review-played = Played: { $move }
review-better = Better: { $move }
review-found =
    { $players ->
        [1] The costliest moves, with the chance of a top score. Pick one to see why.
       *[other] The costliest moves, with the chance of winning. Pick one to see why.
    }
review-move = move { $number }
review = Review
review-start = Find the costliest moves
review-working = Going through the game; this can take a minute…
review-nothing = No decision clearly cost anything.
panel-lesson = Better turn
    .close = Close the better turn
lesson-title = Better for { $name } <small>{ $better } instead of { $played }</small>
lesson-try = Try again
