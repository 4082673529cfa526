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
house-rules-help = Change any card or number. The game is then unrated.
house-rules-edit = Edit
house-rules-edit-spoken = Edit the house rules
house-rules-drop = Play without them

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
thing-reset = Reset
    .spoken = Reset { $name }
thing-copy = Copy
    .spoken = Copy { $name }
thing-remove = Remove
    .spoken = Remove { $name }
thing-removed = Removed.
editor-add-to = Add to { $name }
editor-add = Add…
editor-add-another = Add another
