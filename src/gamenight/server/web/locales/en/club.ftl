### The club's pages.

club = The club
club-page-title = { $page } · gamenight
club-welcome = Open tables, the daily deal, leagues and puzzles
club-door = This club is for its members. Open an invitation from its keeper to join.
club-give-name = Give your name to take part
club-enter = Go on
named-action = { $action }: { $name }
choose-game = Which game?
choose-crowded = for at most { $most }

## Joining

join-title = Join the club
join-how = There is no account and no password. This browser will remember you.
join-button = Join
join-member = You are a member already, as <bdi>{ $name }</bdi>.
join-back = This link lets <bdi>{ $name }</bdi> back in. It works once, and signs their other devices out.
join-taken = A member has that name, so you are <bdi>{ $name }</bdi>. You can change it on your own page.
join-no-key = This link is cut short. Open the whole invitation, with the part after the #.

## Tables and members

club-open = Open tables
club-open-none = No table is looking for players. To list one, switch on “{ setup-listed }” in its set-up.
club-seats-open =
    { $count ->
        [one] one seat open
       *[other] { $count } seats open
    }
club-expansions =
    { $count ->
        [one] one expansion
       *[other] { $count } expansions
    }
club-sit = Sit down
club-yours = Open
club-playing = Games to watch
club-watch = Watch
club-members = Members
club-friends = People you have played with
club-members-none = Nobody yet.
club-invite = Invite
club-blocked = Blocked
club-unblock = Unblock
club-alerts = Announce my turns
club-alerts-help = Where the club talks, when a game with others has waited a while for you.

## The daily deal

daily = The daily deal
daily-solo = { $game }, solo. Everyone gets the same deal, and one try.
daily-duel = { $game }, against one bot. Everyone gets the same deal, and one try.
daily-ends = A game counts if it ends within { $time }.
daily-next = The next deal comes in { $time }.
daily-play = Play today's deal
daily-go-on = Go on with your game
daily-see = See your game
daily-streak =
    { $count ->
        [one] Your streak: one day
       *[other] Your streak: { $count } days
    }
daily-today = Today
daily-yesterday = Yesterday
daily-none = Nobody has finished this deal.
daily-won = won
daily-lost = lost
column-rank = Place
column-player = Player
column-score = Score
column-lead = Lead
column-streak = Streak
column-games = Games
column-wins = Wins
column-points = Points

## Puzzles

puzzles = Puzzles
puzzles-about = Your own costliest decisions, to try again.
puzzles-open = Solve some
puzzles-searching = Going through your last games; each can take a minute…
puzzles-none = There is nothing to solve. Finish a game, and its costliest decisions come here.
puzzles-solved = Solved so far: { $count }
puzzle-cost = It cost { $cost } of your chance
puzzle-solve = Solve

## Leagues

leagues = Leagues
leagues-none = A league is a round of games every week or so, with one table of standings.
league-new = Start a league
league-name = The league's name
league-games = Games, which take turns round by round
league-house-rules = With my house rules
league-size = Players at a table
league-rounds = Rounds
league-every = A new round every
league-listed = List its games and announce its results
league-make = Open it for sign-ups
league-waiting = Open for sign-ups
league-playing = Round { $round } of { $rounds }
league-over = Finished
league-members =
    { $count ->
        [one] one player
       *[other] { $count } players
    }
league-signed-up = you have signed up
league-terms =
    { $rounds ->
        [one] One round
       *[other] { $rounds } rounds, one every { $time },
    } at tables of up to { $size }.
league-clock = Each move has { $time }.
league-next = The next round starts in { $time }.
league-not-started = The organiser starts the first round.
league-join = Sign up
league-start = Start round { $round }
league-standings = Standings
league-points = A first place gives 12 points and a last none. A bye gives 6. Wins break ties.
league-dropped = dropped out
league-round = Round { $round }: { $game }
league-bye = Bye: { $names }
league-unfinished = being played
league-your-table = Your table
confirm-drop-out = Drop out
    .question = Drop out of the league?
    .yes = Yes, drop out
league-drop-warning = You resign your unfinished games in it, and get no more tables unless you sign up again.
confirm-close-league = Close the league
    .question = Close the league?
    .yes = Yes, close it
league-close-warning = No more rounds are made, and unfinished games are drawn. The standings stay.
confirm-delete-league = Delete the league
    .question = Delete the league?
    .yes = Yes, delete it
league-delete-warning = Its standings go for good. Its games stay with their players.

## The keeper

keeper = Keeper
keeper-members = Members
keeper-tables = Tables
keeper-invitations = Invitations
keeper-log = Log
keeper-none = There are none.
keeper-search = Search by name
keeper-is-keeper = keeper
keeper-is-banned = banned
keeper-joined = joined { $when }
keeper-unban = Unban
keeper-link = New link
keeper-link-for = For { $name }
keeper-link-warning = Send it to them alone. It works once, within a week, and their running games are told.
keeper-tables-of = The tables of <bdi>{ $name }</bdi>
keeper-all-tables = Show all
keeper-status-waiting = not started
keeper-status-playing = being played
keeper-status-over = finished
keeper-status-damaged = damaged
keeper-chat = Chat
keeper-note = Who is it for?
keeper-uses = How many may join
keeper-any = Any number
keeper-lasts = It works for
keeper-invite = Make an invitation
keeper-invitation = Invitation
keeper-invitation-warning = Whoever opens it becomes a member. It is shown only now.
keeper-expires = ends in { $time }
keeper-uses-left = { $count } more may join
keeper-withdraw = Withdraw
keeper-by-command = the command line
keeper-did = { $action ->
    [invite] Made an invitation
    [withdraw] Withdrew an invitation
    [ban] Banned { $member }
    [unban] Unbanned { $member }
    [link] Made a new link for { $member }
    [appoint] Made { $member } a keeper
    [dismiss] Took the keeper's page from { $member }
    [end] Ended a game
    [delete-member] Deleted a member
    [delete-message] Deleted a message of { $member }
    [delete-table] Deleted a table
    [delete-league] Deleted a league
    [start-round] Started a league's round
   *[close-league] Closed a league
}
keeper-somebody = a former member
confirm-ban = Ban
    .question = Ban this member?
    .yes = Yes, ban them
keeper-ban-warning = { $name } is shut out at once, and a bot minds their seats. The invitation that they came by is withdrawn.
confirm-erase = Delete
    .question = Delete for good?
    .yes = Yes, delete
keeper-erase-member = The name, record, chat and own tables of { $name } go for good.
keeper-erase-table = The game and its replay go for everyone. A result stays in its players' records.
keeper-erase-message = The table is told that you have deleted a message.
confirm-end = End
    .question = End this game?
    .yes = Yes, end it
keeper-end-warning = It ends with no result.
