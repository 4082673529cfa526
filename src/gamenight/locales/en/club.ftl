### The club: its door, its keeper, leagues, the daily deal and alerts.

## The door and the keeper

refuse-door = This club is for its members. Ask its keeper for an invitation.
refuse-invitation = This link has expired, been used up or been withdrawn. Ask the keeper for a new one.
refuse-banned = You have been banned from this club.
refuse-not-keeper = Only the club's keeper can do that.
refuse-no-member = There is no such member.
refuse-no-invitation = There is no such invitation.
refuse-no-message = There is no such message.
refuse-link-banned = That member is banned. Unban them first.
refuse-yourself = You cannot do that to yourself.
table-keeper-ends = The keeper ends the game.
table-keeper-unsays = The keeper deletes a message.
table-keeper-link = The seat of { $seat } is opened by a new link from the keeper.

## Company

refuse-removed = The host has removed you from this table.
refuse-unwelcome = You cannot sit at this table.
refuse-uninvitable = That player cannot be invited to this table.
refuse-block-nobody = No player sits there, so there is nobody to block.
refuse-watching = This link is only for watching.
refuse-watch-link = The host has replaced this link. Ask for the new one.
table-removed = { $seat } removes a player, and { $bot } plays that seat on.
table-open-chat = { $on ->
    [true] { $seat } lets onlookers read the chat from now on.
   *[false] { $seat } hides the chat from onlookers.
}
table-listed = { $on ->
    [true] { $seat } lists this table on the club's page.
   *[false] { $seat } takes this table off the club's page.
}
table-watch-link = { $seat } replaces the link for watching.

## Game nights and leagues

table-next = { $seat } calls for a game of { $game }.
refuse-next-crowded = { $game } has room for only { $most } of you.
refuse-fixed-terms = Every table of a league or a daily deal plays on the same terms, so its host cannot do that.
refuse-no-league = There is no such league.
refuse-leagues = You have made { $most } leagues, which is the limit. Delete an old one first.
refuse-league-game = { $game } cannot be played in a league alone or with a head start.
refuse-league-over = This league has had its last round.
refuse-league-full = This league is full: it takes { $most } players.
refuse-league-few = A round needs at least { $least } players who have signed up.
refuse-round-made = That round has already been started.
refuse-not-organiser = Only the league's organiser or the keeper can do that.
table-league-closed = The league is closed, so this game is drawn.

## The daily deal and puzzles

refuse-daily-private = A daily deal is its player's alone until the day is over.
refuse-daily-record = The record of a daily deal opens when the day is over.
refuse-daily-undo = In a daily deal, a move that has shown you something cannot be taken back.
refuse-daily-again = You have had your try at today's deal. There is a new one tomorrow.
refuse-no-day = There is no deal for that day.
refuse-no-puzzle = You have no such puzzle.

## A full server

full-of-tables = This server holds { $limit } tables, which is its limit. Its host can prune old ones.
full-of-players = This server has { $limit } players, which is its limit. Tell its host.
full-of-bytes = This server's database has passed its limit of { $limit } bytes. Its host can prune old tables.
too-many-tables-today = Too many new tables: the limit is { $limit } a day.
too-many-players-today = Too many new players: the limit is { $limit } a day.

## Alerts

alert-turn = { $name }, it is your turn in { $game }: { $link }
alert-table = { $host } has { alert-seats } at { $game }: { $link }
    .empty = A table of { $game } has { alert-seats }: { $link }
alert-seats = { $count ->
    [one] an open seat
   *[other] { $count } open seats
}
alert-result = { $game } is over: { LIST($places, type: "comma") }.
alert-place = { $rank }. { $name } ({ $score })
    .resigned = { $rank }. { $name } (resigned)
