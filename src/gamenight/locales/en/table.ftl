### What the log says of a table, as against its game.

## Seats

table-seat-open = A seat is open again.
table-declined = An invitation was declined, so a seat is open again.
table-hints = { $on ->
    [true] { $seat } turns hints on.
   *[false] { $seat } turns hints off.
}
table-join = { $seat } sits down.
table-invite = { $seat } invites somebody.
table-rename = { $seat } goes by a new name.
table-stuck = { $seat } got stuck, and plays on at level { $level }.
table-link = The seat of { $seat } is opened by its link.
table-rematch = { $seat } calls for a rematch.
table-hint = { $seat } takes a hint.
table-head-start = { $points ->
    [one] { $seat } has a head start of { $points } point.
   *[other] { $seat } has a head start of { $points } points.
}
table-tryout = This game is arranged so that { $seat } has { $name } at hand. Bots have played any moves before this one.
table-branch = Play goes on from a position of an earlier game. Chance and secrets are drawn afresh.
table-sharer-gone = Somebody who shared the seat of { $seat } has left for good.
table-gone = { $seat } has left for good.

## Being away

away-left = { $seat } steps away
away-clock = { $seat } is out of time
away-chosen = { $seat } stops waiting for { $absent }
# $cause is one of the three above.
table-minded = { $cause }; a bot minds the seat.
table-waits = { $cause }; the game waits.
table-back = { $moves ->
    [0] { $seat } is back.
    [one] { $seat } is back; a bot made { $moves } move for them.
   *[other] { $seat } is back; a bot made { $moves } moves for them.
}

## The clock

table-pause = { $seat } pauses the clock.
table-restart = { $seat } restarts the clock.
table-clock = { $seat } sets the clock to { $time } a move.
table-no-clock = { $seat } removes the clock.
time-day = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
time-hour = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
time-minute = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
time-second = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}

## Undo

undo-ask = { $seat } asks to take a move back.
undo-ask-also = { $seat } asks to take a move back, and with it what { $others } played.
undo-withdrawn = { $seat } withdraws the request to undo.
undo-refused = { $seat } does not agree to undo.
undo-agreed = { $seat } agrees to undo.
undo-afresh = { $seat } takes a move back; what follows is drawn afresh.
undo-done = { $seat } takes a move back.
undo-secret = a secret move
undo-played-on = { $seat } plays on, so nothing is taken back.
undo-away = { $seat } is away, so nothing is taken back.

## Giving up

resign-stand-in = { $seat } resigns; a bot plays the seat on.
resign = { $seat } resigns.
abandon-refused = { $seat } wants to play on.
abandon-ask = { $seat } proposes to abandon the game.
abandon-agreed = { $seat } agrees to abandon the game.
abandon-played-on = { $seat } plays on, so the game is not abandoned.

## A lost seat

recovery-ask = { $seat } asks to give { $lost } their seat back.
recovery-refused = { $seat } says no, so the link is void.
recovery-agreed = { $seat } agrees to give the seat back.
recovery-opened = The seat of { $lost } is opened by the link that { $seat } made.
recovery-played-on = { $seat } still has the seat, so the link is void.

## Notifications

call-title = { $game } with { LIST($others, type: "comma") }
call-turn = It is your turn.
call-invitation = You are invited to a game.
call-undo = Somebody asks to take a move back.
call-abandon = Somebody proposes to abandon the game.
call-recovery = Somebody asks to give a lost seat back. Open the table to answer or refuse.
call-minded = A bot is minding your seat.
