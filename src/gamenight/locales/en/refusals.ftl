### Why the server refuses a player. What only a program can get wrong is plain English.

## At a table

refuse-no-table = There is no such table. Check the link.
refuse-too-fast = The table is changing too fast, so nothing was changed. Try again.
refuse-not-started = The game has not started yet.
refuse-started = The game has already started.
refuse-not-host = Only the host can do that.
refuse-no-such-seat = This table has no seat { $number }.
refuse-resigned = That player has resigned.
refuse-no-person = No person sits there.
refuse-nobody = Nobody sits there.
refuse-full = Every seat at this table is taken, but you can watch.
refuse-none-open = No seat is open.
refuse-nameless = Give a name to sit down.
refuse-seated = { $name } already has a seat at this table.
refuse-token = This token belongs to no seat at this table.
refuse-link-worn = That seat's link has been opened by too many people.
refuse-spectator = You have no seat at this table.
refuse-not-your-table = You have no seat at that table.
refuse-seat-lost = You no longer have that seat.
refuse-not-yours = Seat { $number } is not yours.
refuse-unknown-player = This player is not known here: the secret was replaced, or they were forgotten.
refuse-stranger = You can invite only people you have played with. Send others the link.
refuse-early-rematch = A rematch can start once this game is over.
refuse-delete = Other people sit at this table, so you can hide it but not delete it.
refuse-stale = That decision is no longer open; the table has moved on.
refuse-hints-off = Hints are off at this table.
refuse-not-absent = A seat can go to a bot only after its player has been gone a few minutes.
refuse-not-playing = Only somebody who is still playing can hand a seat to a bot.
refuse-undo-waiting = A request to undo is already waiting for an answer.
refuse-no-move = You have no move to take back.
refuse-undo-settled = Somebody has left the game since that move, so it stands.
refuse-no-windows = Nobody is asked out of turn in this game.
refuse-no-undo = Nobody is asking to undo.
refuse-own-seat = That seat is yours already.
refuse-recovery-open = A request to give a seat back is already open.
refuse-no-recovery = Nobody is asking to give a seat back.
refuse-link-void = This link has been used, refused or withdrawn. Ask for a new one.
refuse-link-not-yours = You already sit at this table. The link is for whoever lost their seat.
refuse-link-unagreed = This link opens once the other players have agreed.
refuse-link-early = The seat's owner has time to refuse, so this link opens in { $time }.
refuse-not-lost = The seat's owner is at the table, so it is not lost.
refuse-push-service = This server does not post to that push service. Its host can allow one more with --push-service.
refuse-push-keys = The subscription's keys are not a browser's.

## After a game

refuse-early-record = The record is available once the game is over.
refuse-past-the-end = This game has only { $moves } moves.
refuse-no-seat-in-game = This game has no seat { $number }.
refuse-branch-over = The game is over at that point. Choose an earlier move.
refuse-branch-out = That seat is out of the game by then. Choose an earlier move.
refuse-retry-seat = Move { $move } was not that seat's, so it cannot be tried again.
refuse-branch-size = That game's house rules are too large for a table.
refuse-no-retry = This table is no second try at a decision.
refuse-untried = Make your move first.
refuse-job = { $job ->
    [hint] The hint could not be worked out for this game.
    [verdict] The verdict could not be worked out for this game.
    [review] The review could not be worked out for this game.
    [tryout] No game could be arranged with these rules.
    [branch] The branch could not be worked out for this game.
   *[replay] The replay could not be worked out for this game.
}

## Limits and failures

too-many-requests = Too many requests: { too-many }
too-many-tables = Too many new tables: { too-many }
too-many-chats = Too many chat messages: { too-many }
too-many-hints = Too many hints: { too-many }
too-many-replays = Too many replays and reviews: { too-many }
too-many-records = Too many record downloads: { too-many }
too-many-players = Too many new players: { too-many }
too-many-changes = Too many changes: { too-many }
too-many-exports = Too many exports: { too-many }
too-many-trials = Too many experiments: { too-many }
too-many = the limit is { $limit } a minute. Wait a moment.
refuse-too-large = The request is too large: the limit is { $bytes } bytes.
database-unreachable = it is locked or out of reach
refuse-bots-busy = The server's bots are all busy. Try again in a minute.
refuse-thinking = The server has too much thinking to do. Try again in a moment.
refuse-connections = Too many connections come from your address.
refuse-no-connection = There is no room for another connection.
refuse-spectators = This table has no room for another spectator.
database-lost = The server has lost its database: { $cause }. Tell its host.
database-in-doubt = The server lost touch with its database, and cannot tell whether this was stored. Look at the table before you try again.
database-refused = The server cannot use its database ({ $cause }), so nothing was changed. Try again.

## What was typed. A fault is a clause about its subject.

invalid = { $subject } { $fault }.
subject-name = A name
subject-text = The text
subject-clock = The clock, in seconds,
fault-string-too-long = can have at most { $max_length } characters
fault-greater-than-equal = must be at least { $ge }
fault-less-than-equal = can be at most { $le }
fault-invisible = must not be blank or invisible
fault-blank = must not be blank
fault-control = must not hold control characters
refuse-game = Unknown game { $given }; choose from { LIST($games, type: "comma") }.
