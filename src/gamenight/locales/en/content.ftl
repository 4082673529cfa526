### What is wrong with house rules. $path is the place of a value in the content.

the-file = The file
content-toml = { $line ->
    [none] { $name } is not valid TOML.
   *[other] { $name } is not valid TOML at line { $line }.
} Write each key once, as `key = value`, with text in quotes and every bracket closed.
content-kinds = A variant holds only whole numbers, text, true or false, lists and tables.
content-size = A variant may hold at most { $kb } kB.
content-depth = There is no { $path }: content is not nested so deeply.
content-list = { $path } is a list, so give all of it, as in { $example }.
content-no-removal = There is no { $path } to remove; { $advice }.
content-no-original = There is no { $path } to copy; { $advice }.
content-no-group = There is no group of things called { $path }; { $advice }.
content-nameless = A new thing needs a name.
content-no-room = There is no room for a copy: { $cause }
content-newer = This variant comes from a newer gamenight ({ $key } { $value }).
content-none = { $game } has no content to change.
content-single = There is no { $given }: { $path } is a single value.
content-other-game = These house rules are for { LIST($owners, type: "or") }, not for { $game }.
content-twice = { $path } must differ from { $other }.
content-unknown-name = { $path } names { $name }, which is not in the game; { $advice }.
content-unknown = There is no { $path }; { $advice }.
content-incomplete = { content-unknown } To add it, give its { LIST($lacking, type: "comma") } too.
content-key = There can be no { $path }: a name there must be { $allowed }.
content-missing = { $path } cannot be left out: it must be { $allowed }.
content-too-long = { $path } would have { $count } entries; it must be { $allowed }.
content-wrong = { $path } must be { $allowed }, not { $given }.
content-wrong-choice = { $path } cannot be { $given }; { $advice }.
content-shorthand = { $path } cannot be { $given } here: a key that goes with it is missing or wrong.
content-modules = modules must be a list of ids, not { $given }.
content-module-off = { $path } belongs to the module { $module }, which is not switched on.
content-no-module = There is no module { $id }; { $advice }.
content-sizes = { $path } must be a table of changes for one number of players: { LIST($counts, type: "or") }.
content-at-size = At a table of { $players }: { $fault }
content-half-character = { $path } has half of a character, such as an emoji that was cut short.
# $fault is a clause about the value, such as the three below.
content-fault = { $path } { $fault }.
text-markup = must be text without braces or square brackets, but has { $letter }
text-invisible = has an invisible character, U+{ $code } ({ $name })
text-blank = has only invisible characters

## A head start

head-start-alone = A head start needs two or more seats.
head-start-no-seat = The head start is for seat { $seat }, but this table's seats are 0 to { $last }.
head-start-by-size = head_start cannot depend on the number of players.

## $advice, on a wrong name

choose = choose from { LIST($names, type: "comma") }
choose-nothing = choose from nothing
choose-nearest = did you mean { $nearest }? Choose from { LIST($names, type: "comma") }

## What is $allowed. $size is `none`, `exactly` $most, or `between` $least and $most.

allowed-number = a whole number from { $least } to { $most }
allowed-flag = true or false
allowed-id = an id such as iron-hide, of up to { $most } small letters, digits and hyphens
allowed-text = { $size ->
    [none] a line of text
    [exactly] a line of text of { $most } characters
   *[between] a line of text of { $least } to { $most } characters
}
allowed-list = { $size ->
    [none] a list, each { $each }
    [exactly] a list of { $most } entries, each { $each }
   *[between] a list of { $least } to { $most } entries, each { $each }
}
allowed-table = { $size ->
    [none] a table, each { $each }
    [exactly] a table of { $most } entries, each { $each }
   *[between] a table of { $least } to { $most } entries, each { $each }
}
allowed-keys = a table with any of { LIST($keys, type: "comma") }
allowed-choice = one of { LIST($choices, type: "comma") }

## What any thing may have

field-icon = Icon
field-flavour = Your own line
icon-star = Star
icon-heart = Heart
icon-bolt = Bolt
icon-flame = Flame
icon-drop = Drop
icon-snowflake = Snowflake
icon-sun = Sun
icon-moon = Moon
icon-cloud = Cloud
icon-wave = Wave
icon-mountain = Mountain
icon-tree = Tree
icon-leaf = Leaf
icon-flower = Flower
icon-fish = Fish
icon-bird = Bird
icon-paw = Paw
icon-skull = Skull
icon-ghost = Ghost
icon-eye = Eye
icon-crown = Crown
icon-sword = Sword
icon-shield = Shield
icon-bow = Bow
icon-flag = Flag
icon-castle = Castle
icon-house = House
icon-ship = Ship
icon-rocket = Rocket
icon-hammer = Hammer
icon-key = Key
icon-coin = Coin
icon-gem = Gem
icon-potion = Potion
icon-book = Book
icon-bell = Bell
icon-cup = Cup
icon-hourglass = Hourglass
icon-die = Die
icon-mask = Mask
