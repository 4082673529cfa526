### The home page, a player's tables, and setting a table up.

## The shelf

box-player-range = { $least }–{ $most } players
box-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
home-welcome = Pick a game. Play the bots, pass the device round, or send friends a link.
open-record = Open a game record
home-bring-games = Bring your games from another device
home-fan-project = A fan project, not affiliated with the games' designers or publishers.
box-play = Play
box-learn = Learn
box-room = Living room
box-room-help = Show the table on this screen, and play from your phones
home-you = { $name }: your record and settings
box-minutes = { $count } min
box-play-game = Play { $game }
box-learn-game = Learn { $game }
box-room-game = Living room: { $game }
box-tool = { $tool }: { $game }

## A player's tables

tables-your-turn = Your turn
tables-invitations = Invitations
tables-waiting = Waiting
tables-finished = Finished
standing-open-seat = an open seat
standing-invited = { $host } invites you
    .by-a-friend = A friend invites you
standing-to-move = { $names } to move
tables-with = with { $names }
confirm-delete = Delete this table
    .question = Delete this table?
    .yes = Yes, delete this table
tables-show-game = Show { $game }
tables-hide-game = Hide { $game }
tables-replay = Replay { $game }
standing-practice-over = Practice is over
no-result = No result
standing-won = You won
standing-over = Game over
standing-your-move = Your move
standing-question = A question for you
standing-minded = A bot minds your seat
standing-declined = An invitation was declined
standing-not-started = Not started
tables = Your tables
tables-hidden = Hidden tables
tables-none-hidden = You have hidden no tables.
tables-new = Start a new game
tables-earlier = Earlier games
tables-back = Back to your tables
tables-alone = on your own
tables-helped = with help
tables-unrated = unrated
accept = Accept
decline = Decline
tables-delete = Delete
tables-delete-warning = The game and its replay go for good. A result stays in your record.
tables-show = Show

## Why a game is unrated

unrated-hints = a hint was taken
unrated-undo = a move was taken back against bots
unrated-rules = it has house rules
unrated-guided = it is a guided game
unrated-shared = seats were shared
unrated-replaced = a seat changed hands
unrated-stand-in = a bot made many of the moves
unrated-daily = it is a daily deal
unrated-removal = a player was removed
unrated-early = it began before there were ratings
unrated-branch = it did not begin at the start
why-unrated = Unrated: { $reasons }.
    .but-for-losses = This game cannot raise your rating: { $reasons }. A defeat by a person still counts.

## Setting a table up

invite = Invite { $name }
setup-hosts-bot = { $bot } (the host's bot)
bots-by-level = Bots · ratings
bots-by-name = Other bots
rung-rated = Level { $number } · { $rating }
match-me = Match me
match-newcomer = “Match me” seats a bot: a gentle one at first, and then the level nearest to your rating.
match-rated = “Match me” seats a bot of level { $number }, the nearest to your rating of { $rating }.
setup-seat = Seat { $number }
setup-name = Name for seat { $number }
setup-remove-seat = Remove seat { $number }
numbered = { $name } { $number }
setup-here = On this device
setup-by-link = Friend, by link
setup-seats = Who plays?
setup-add-seat = Add a seat
setup-options = Options
setup-choose-each = Choose each…
setup-hints = Hints
setup-hints-help = Players may ask for the best moves.
invite-friends = Invite friends
setup-start = Start the game
setup-listed = List on the club's page
setup-listed-help = Members can find it there, to sit down or watch.
setup-same-people = The same people
