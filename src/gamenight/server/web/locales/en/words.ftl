### The board in words, for a screen reader, and the list of moves.

words-mode = Board in words, for a screen reader
    .help = Headings, tables and a list of moves take the place of the drawing.
words-latest = What has just happened
words-empty = empty
words-pair = { $name }: { $text }
words-series = { LIST($items, type: "comma") }
words-seats = Seats, in order
words-seat =
    { $acts ->
        [true] { words-sitter }: to move
       *[false] { words-sitter }
    }
words-sitter =
    { $kind ->
        [you] { $name } (you)
        [bot] { $name } (bot)
        [away] { $name } (away)
        [resigned] { $name } (resigned)
       *[none] { $name }
    }
moves = Your moves
moves-find = Type a move's number or some of its words, then Enter
moves-count =
    { $count ->
        [0] You have no move now.
        [one] You have one move.
       *[other] You have { $count } moves.
    }
moves-found =
    { $count ->
        [0] No such move.
        [one] Enter plays: { $move }. { $more }
       *[other] { $count } moves match.
    }
moves-played = Played: { $move }.
moves-numbered = { $number }. { $move }.
moves-suggested = Suggested.
