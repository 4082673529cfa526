### How to play, and house rules. The rulebooks themselves are in English.

## How to play

rules = Rules
help-title = How to play { $game }
help-summary = In short
help-rulebook = Rulebook
help-search = Search the rules
help-found =
    { $count ->
        [0] Nothing found.
       *[other] { $count } found.
    }

## A list of house rules. Keys, choices and things are named by their game.

modules = Expansions
house-rules = House rules
value-path = { $outer } › { $inner }
value-quoted = “{ $name }”
value-with-text = { $values }. { $text }
value-at-size = At a table of { $players }
value-pair = { $key }: { $value }
value-list = { LIST($items, type: "comma") }
value-nested = ({ $value })
difference-changed = <span>{ $path }:</span> <s>{ $was }</s> → <b>{ $value }</b>
difference-set = <span>{ $path }:</span> <b>{ $value }</b>
difference-new = new, with { $values }
difference-removed = removed
card-new = New
card-changed = Changed
card-removed = Removed
card-before = Before:
house-rules-help = Invent a card, or change any card or number. The game is then unrated.
house-rules-edit = Edit
house-rules-edit-spoken = Edit the house rules
confirm-drop-rules = Play without them
    .question = Clear your house rules?
    .yes = Yes, clear them
house-rules-drop-warning = They are gone for good, unless they are saved under { sets }.

## The editor

editor-changed = Changed ({ $count })
editor-numbers = Numbers
editor-empty-file = “{ $file }” holds no house rules, so nothing was imported.
confirm-reset = Reset all
    .question = Reset all?
    .yes = Yes, reset all
editor-search = Search
editor-search-spoken = Search the cards and numbers
editor-done = Done
editor-not-found = Nothing found.
editor-unchanged = Nothing is changed.
editor-export = Export
editor-print = Print
editor-reset-warning = Every value goes back to the shipped game's.
editor-import = Import
editor-mistake = There is a mistake in <bdi>{ $name }</bdi>.
editor-show = Show it
thing-new = New
    .spoken = New in { $group }
thing-no-room = There is room for only { $most } of these. Remove one to make a new one.
thing-name = What is it called?
thing-make = Make it
thing-edit = Edit
    .spoken = Edit { $name }
thing-reset = Reset
    .spoken = Reset { $name }
thing-copy = Copy
    .spoken = Copy { $name }
thing-remove = Remove
    .spoken = Remove { $name }
confirm-discard-thing = Remove
    .question = Remove it?
    .yes = Yes, remove it
thing-discard-warning = “{ $name }” is your own, so it cannot be brought back.

## One thing's controls

workshop-preview = The card as it will look
workshop-stale = Show the mistake
workshop-done = Back to the cards
icon-usual = Its usual picture
editor-add = Add { $name }
editor-add-another = Add another
    .spoken = Add another to { $name }
editor-raise = Raise { $name }
editor-lower = Lower { $name }
editor-own-word = None of the others
# It opens a refusal, such as "This ability needs…".
fault-this-ability = This ability
ability-add = Ability
    .spoken = Add an ability to { $name }
ability-choose = Choose…
ability-phrase = { CAPITAL($clause) }
ability-line-when = When
ability-line-if = If
ability-line-pay = Pay
ability-line-what = What
ability-line-who = Who
ability-line-per = Per
ability-line-limit = Limit

## Painting on a grid

paint-with = Paint with
paint-erase = Erase
paint-square = Row { $row }, column { $column }: { $holds }
paint-empty = empty
paint-closed = closed
paint-here = it lies here
paint-region = { $region }: { $kind }
paint-region-name = Region { $region }
paint-between = { $one } and { $other }
paint-columns = Columns
paint-rows = Rows
paint-pattern-help = Pick a cube, then press or drag over the squares. Press a cube again to take it off.
paint-regions-help = Pick a region, then press or drag over the squares.
paint-places-help = Press a square to put one there, or to take it off. Stars are this one's places, and dots are the others'.
