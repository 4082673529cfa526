### Trying a thing out, and sets of house rules.

## Try it

try-it = Try it
    .spoken = Try it: { $name }
try-title = Try { $name }
try-all = Test these rules
try-all-name = these house rules
try-players = Players
try-bots = Bots
try-play = Play with it
try-play-help = Against bots. If a player can get it, you start with it at hand.
try-play-help-rules = A game against bots with these rules.
try-measure = Measure it
try-measure-help = Bots play hundreds of games on the server. You may leave meanwhile.
trial-waiting =
    { $ahead ->
        [0] Starting…
        [one] Waiting for one other experiment.
       *[other] Waiting for { $ahead } other experiments.
    }
trial-running = The bots are playing, for at most { $limit } of the server's spare time.
trial-progress = Progress of the experiment
trial-stop = Stop
trial-stopped = Stopped early, so this is only what it had found by then.
trial-stopped-empty = Stopped before it had found anything.
trial-too-few = The bots had too few chances to get it, so there is no answer.
trial-outdated = The house rules have changed since this was measured.
trial-basis = From { $games } games of { $players } { $level } bots. People may play otherwise.
trial-level-easy = easy
trial-level-normal = normal
trials = Experiments
trial-entry = { $name }, { $players } players
trial-state =
    { $status ->
        [waiting] Waiting
        [running] { NUMBER($progress, maximumFractionDigits: 0) }% done
        [stopped] Stopped
        [failed] Failed
       *[done] Done
    }

## What an experiment found. A range is a 95% interval.

verdict-strong = Too strong
verdict-weak = Too weak
verdict-fair = Fair
verdict-unclear = Not clear yet
found-range = { NUMBER($low, maximumFractionDigits: 1) } to { NUMBER($high, maximumFractionDigits: 1) }
found-cost = It costs { $now }, and should cost about { NUMBER($value, maximumFractionDigits: 1) } { $unit } ({ $range }).
found-cost-none = It costs { $now }. Even for nothing, it would do less than a shipped one should.
found-cost-any = It costs { $now }, and would still be a bargain at { $most } { $unit }.
found-cost-unknown = It costs { $now }. These games were too few to say what it should cost.
found-wins =
    { $sign ->
        [more] Whoever has it wins { $count } more games in a hundred than with a shipped one of its kind ({ $range }).
        [less] Whoever has it wins { $count } fewer games in a hundred than with a shipped one of its kind ({ $range }).
       *[same] Whoever has it wins as often as with a shipped one of its kind.
    }
found-score-draw =
    { $sign ->
        [more] Each player scores { $count } more with it in play than with a shipped one in its place ({ $range }).
        [less] Each player scores { $count } less with it in play than with a shipped one in its place ({ $range }).
       *[same] Players score as much with it in play as with a shipped one in its place.
    }
found-score-rule =
    { $sign ->
        [more] Each player scores { $count } more than without the change ({ $range }).
        [less] Each player scores { $count } less than without the change ({ $range }).
       *[same] Scores stay about as they were.
    }
found-no-price = It is not bought with one currency, so no cost can be named.
found-no-verdict = Only what a player can get, such as a card, is judged as strong or weak.
found-taken = Bots took it { $taken } of the { $offered } times that they could, which is { $share }%.
found-taken-usual = They take { $share }% of the shipped ones.
found-never-offered = No bot had the chance to take it by itself.
found-dealt = It is dealt, so nobody chooses it.
found-length =
    { $sign ->
        [more] { found-length-of } is { $count } rounds longer than the usual { $usual }.
        [less] { found-length-of } is { $count } rounds shorter than the usual { $usual }.
       *[same] It makes no clear difference to the game's { $usual } rounds.
    }
found-length-of =
    { $method ->
        [gift] A game in which somebody is given it
        [rule] A game
        [choice] A game
       *[other] A game with it
    }
gauge-cost = If it cost so much { $unit }
gauge-wins = Wins in a hundred games, against the shipped ones
gauge-score = Points for each player
gauge-now = now { $now }

## Sets of house rules

sets = My sets
sets-title = My sets of house rules
sets-none = You have no sets for this game yet.
sets-nothing = Change a rule or switch on an expansion, and you can keep it here by name.
sets-name = A name for these rules
sets-save = Save
sets-replace-warning = “{ $name }” is replaced by the rules that you have now. Its link then shows these.
confirm-replace-set = Save
    .question = Replace this set?
    .yes = Yes, replace it
sets-in-use = In use
sets-saved = Saved { $when }
sets-open = Use
sets-open-warning = The house rules that you have now are in no set, and will be gone.
confirm-open-set = Use
    .question = Drop your present rules?
    .yes = Yes, use this set
sets-share = Share
sets-link = Link to { $name }
sets-link-help = Whoever has this link can see, copy and play the set.
sets-delete-warning = Its link stops working. Games that use it go on.
confirm-delete-set = Delete
    .question = Delete this set?
    .yes = Yes, delete it
set-by = House rules for { $game }, by <bdi>{ $name }</bdi>
set-play = Play with these rules
set-copy = Copy to my sets
set-copied = Kept as “{ $name }” under { sets }.
set-borrowed = Playing with “<bdi>{ $name }</bdi>”. Your own house rules stay as they are.
set-own = Use my own
