### Hints, and a second try at a reviewed mistake.

# A lone player has nobody to beat.
chance =
    { $players ->
        [1] Chance of a top score
       *[other] Chance of winning
    }
step-repeated = { $move }, { $times } times

## Hints

panel-hint = Hint
    .close = Close the hint
hint-thinking = Thinking…
hint-equal-rivals = against equal rivals
hint-rest = The rest of the turn

## A second try

panel-task = Task
    .close = Close the task
panel-verdict = Verdict
    .close = Close the verdict
retry-task = Try again: find a better move than “{ $move }”.
verdict-tried = Now
verdict-played = Before
verdict-better = Advised
# $why is a whole sentence.
verdict-why-tried = <b>Your move.</b> { $why }
verdict-why-better = <b>The advised move.</b> { $why }
verdict-weighing = Weighing your move…
verdict-once-more = Try once more
verdict-back = Back to the review
