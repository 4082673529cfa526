### Hints, reviews and second tries.

## Why one move is better than $rival

why-sensible = This looks the most sensible move, ahead of “{ $rival }”.
why-no-one-thing = This gives you a better chance than “{ $rival }”, though no one thing stands out.
why-decided = The game looks decided, whether you choose this or “{ $rival }”.
why-equal = This is about as good as “{ $rival }”.
why = Compared with “{ $rival }”, { $reason }.
why-close = It is close, but compared with “{ $rival }”, { $reason }.
why-only = It is your only move.
why-mixed = Keep your rival guessing: this is one of the good choices, picked at random.
hint-note = The chances assume equal rivals: everyone, you too, plays on as well as the bot.

## Reasons. $measure is a game's clause, such as the one below.

measure-score = you finish the game with { $amount } points
reason-at-once = { $measure } instead of { $other }
reason-share = { $measure } { $share }% of the time instead of { $other }%
reason-average = { $measure } on average instead of { $other }
tenths = { NUMBER($n, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## A second try

retry-same = That is the move that was made before.
retry-worse = That is worse than before.
retry-found = You found the best move.
retry-even-better = That is even better than the review's move.
retry-as-good = That is about as good as the best move.
retry-better = That is better than before, but not the best.
retry-no-better = That is about as good as the move made before.
