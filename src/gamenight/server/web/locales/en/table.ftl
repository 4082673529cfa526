### A live table, from its lobby to its final screen.

## The lobby

lobby-was-declined = <b>An invitation was declined.</b> Somebody else or a bot can take that seat.
lobby-local = This link works on this computer only. For friends on your network, restart with <code>{ $command }</code>; the table will still be here.
lobby-remove = Remove { $name }
lobby-seat-invited = invited
lobby-seat-declined = declined
lobby-seat-host = host
lobby-rules = How to play
lobby-join = Join this table
lobby-watching = You are watching
lobby-unseated = You no longer have a seat here.
lobby-sit = Sit down
lobby-full = Every seat is taken, or kept for somebody who was invited.
lobby-invited = You are invited
lobby-waiting = Waiting for players
lobby-leave = Leave
lobby-starts = The game starts when everyone has sat down.
lobby-level = Bots' level
lobby-fill = Fill with bots and start
invitation-link = Invitation link
invitation-code = The invitation link as a QR code

## The top bar

page-title = { $game } · gamenight
    .your-turn = ● Your turn · { $game } · gamenight
alert-your-turn = Your turn
result = Result
bar-hint = Hint
bar-undo = Undo
bar-menu = Menu
bar-log = Log and messages
bar-unread = Log and messages: { $count } unread
bar-mute = Mute
next-table = Next table
next-table-title = Waiting for you
# Spoken after the number of tables.
next-table-spoken = waiting: next table
status-playing =
    { $count ->
        [one] { $names } is playing.
       *[other] { $names } are playing.
    }
status-named = <bdi>{ $name }</bdi>:
status-your-move = Your move:
status-resting = The game is resting until a player is back.
status-since = Since your last move:
status-so-far = So far:
status-over = Game over.
status-skip = Skip
status-skip-ahead = Skip ahead
clock-restart = Restart the clock
clock-pause = Pause the clock

## The log, the chat and the tips

log = Log
chat-said = <bdi>{ $name }</bdi>: <bdi>{ $text }</bdi>
spectators = { $count } watching
chat-doubtful = It may not have been sent. { $why }
chat-unsent = Not sent. { $why }
chat = Chat
chat-placeholder = Say something…
chat-send = Send
chat-send-again = Send again
chat-discard = Discard
coach = Tip
got-it = Got it
coach-skip = Skip tips

## A shared device

hand-over = Pass the device to <bdi>{ $name }</bdi>
hand-over-question = A question for <bdi>{ $name }</bdi>
hand-over-taken = I am <bdi>{ $name }</bdi>
undo-theirs = Undo { $name }'s move
pass-on = Pass to <bdi>{ $name }</bdi>
pass-on-question = Seen your secret?
hand-over-secrets = The table has secrets on it, so everyone else looks away.
panel-news = News
    .close = Close the news
news-title = News for <bdi>{ $name }</bdi>
news-lines = { LIST($lines, type: "space") }

## Banners

request-waiting = { $request } Waiting for { $names }.
request-undo = <b>{ $name }</b> asks to take back <i>{ $move }</i>.
    .erasing = { request-undo } { $others } would have to play again from there.
request-abandon = <b>{ $name }</b> proposes to end the game with no result.
request-your-seat = <b><bdi>{ $name }</bdi></b> says that you have lost your seat, and has made a link that would open it. If you did not ask for one, refuse.
request-recovery = <b>{ $name }</b> asks to give { $owner } their lost seat back, secrets and all.
    .later = { request-recovery } The link opens in { $time }.
recovery-for = For { $name }
away-clock = The time ran out.
away-waiting = The game is waiting for <b><bdi>{ $name }</bdi></b>.
away-minded = A bot is minding the seat of <b><bdi>{ $name }</bdi></b>.
absent = <b><bdi>{ $name }</bdi></b> has been gone a while. A bot can mind the seat until they are back.
request-withdraw = Never mind
request-allow = Allow it
request-agree = Agree
request-refuse = Refuse
recovery-show = Show the link
recovery-send = Send them this link
recovery-once = It works once.
away-back = I am back
absent-wait = Keep waiting
absent-replace = Let a bot play
played-for-you = While you were away, a bot played for you:
watching-just = Just watch
watching-you = You are watching.
watching-help = Is one of these seats yours? <a>Open your private link</a>, or ask another player to choose { bar-menu }, then “{ menu-lost-seat }”.
recovered = You have this seat back. Your other games and your record need your private link.

## The menu

speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
menu-own-device = Give { $name } a device of their own
menu-give-back = Give { $name } the seat back
menu-give-back-warning = Send them this link. It works once, when the other players have agreed and the seat's owner has had time to refuse. Everyone is told.
confirm-resign = Resign
    .question = Resign?
    .yes = Yes, resign
confirm-abandon = Abandon the game
    .question = Abandon the game?
    .yes = Yes, abandon the game
menu-abandon-warning = If everyone agrees, the game ends with no result.
    .alone = The game ends with no result.
menu-title = This table
menu-speed = Speed of play
menu-sound = Sound on my turn
menu-asking = Ask me out of turn
menu-asking-for = Ask { $name } out of turn
asking-always = Every time
    .help = Even with nothing to play, so that nobody can tell what you hold.
asking-playable = If I can play
    .help = Quicker, but rivals may guess your hand when the game waits for you.
asking-urgent = If I could lose
    .help = Quickest, and gives nothing away. Your other chances are passed.
menu-hints = Hints for everyone
menu-keys = By keyboard, the arrow keys move between the things that you can play, Enter plays them, and Tab visits everything else. M lists every move, to play one by its number.
menu-room = Show this table in the living room
menu-spectators = Invite someone to watch
menu-spectators-link = Link for spectators
menu-own-device-warning = Whoever opens this link plays that seat, and none of your others.
menu-lost-seat = Somebody has lost their seat
menu-step-away = Leave my seat to a bot for now
menu-resign-warning = You come last in this game, and cannot take your seat back.

## The final screen

final-winners =
    { $count ->
        [0] Nobody wins
        [one] { $names } wins
       *[other] { $names } share the win
    }
final-scored = You scored { $score }
final-resigned = resigned
final-you-win = You win!
final-counting = Counting up…
final-skip = Skip to the result
final-rematch = Rematch
final-join = Join the rematch
final-watch = Watch the rematch
final-replay = Replay and review
final-download = Download

## Company

company = People and onlookers
company-open-chat = Onlookers may read the chat
company-blocked = { $name } is blocked. You can unblock them on the club's page.
confirm-block = Block
    .question = Block this player?
    .yes = Yes, block them
block-warning = You will get no invitations or chat from { $name }, and they cannot join your tables. They are not told.
confirm-remove = Remove
    .question = Remove this player?
    .yes = Yes, remove them
remove-warning = A bot takes the seat of { $name }, who cannot come back. This game then cannot raise your rating.
confirm-replace-link = Replace the link for watching
    .question = Replace the link for watching?
    .yes = Yes, replace it
replace-link-warning = The old link stops working, also for those who are watching by it, and the table leaves the club's page.
lobby-watch-link = This link is only for watching. The game shows here when it starts.

## A game night, a league and the daily deal

night =
    { $games ->
        [one] Game night, after one game
       *[other] Game night, after { $games } games
    }
final-next = Next game, same people
final-join-next = Join them for { $game }
final-watch-next = Watch their game of { $game }
final-league = The league's standings
final-daily = The day's results
final-sealed = The replay opens when the day is over.
verdict-puzzles = More puzzles
