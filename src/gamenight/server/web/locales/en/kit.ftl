### The pieces that every page and table shares. In all these files, <bdi> marks what a user typed.

typed = <bdi>{ $text }</bdi>

## Seats

seat-open = Open seat
seat-unnamed = Player { $number }
seat-you = you
seat-resigned = Resigned
seat-away = Away
seat-offline = Not connected
seat-bot = A bot: { $level }
rung = level { $number }
    .bot = Level { $number } bot
level-easy = easy
    .bot = Easy bot
level-normal = normal
    .bot = Normal bot
level-hard = hard
    .bot = Hard bot
level-random = random
    .bot = Random bot

## Controls

close = Close
tabs = Parts of the table
tap-again = Tap again to confirm
no = No
your-name = Your name
link-copied = Copied
link-copy = Copy
link-private = Private link
link-private-code = The private link as a QR code
link-copy-named = Copy: { $link }
clock-none = No clock
clock-label = Time for each move
clock-help = When it runs out, a bot minds the seat while others play on.
all-games = All games

## Times

time-just-now = just now
time-days = { $days }d { $hours }h
time-hours = { $hours }h { $minutes }m

## The table of a game that brings none

board-failed = This game's own board did not load, so here is a plain one.
plain-table = The table
switch =
    { $on ->
        [true] yes
       *[false] no
    }

# A designer's own line on a card.
flavour = “{ $line }”
