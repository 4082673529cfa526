### Tiny Towns. A resource's name has a tag of its own, such as <wood>, which draws its cube.

blurb = Lay cubes in patterns to raise a town on sixteen squares, before you run out of room.
tool-score = Score

## Options

option-mode = Mode
    .help = In Town Hall, cards name the resources and every { ordinal } round is a free choice.
    .standard = Standard
    .town-hall = Town hall
option-buildings = Buildings
    .help = The seven cards in play: drawn at random, the set for a first game, or your own pick.
    .random = Random
    .first-play = First play
option-monuments = Monuments
    .help = Each player has a secret building of their own.
option-cavern = Cavern
    .help =
        { $count ->
            [1] Once
            [2] Twice
           *[other] { $count } times
        } a game, you may set aside a cube that you did not name.

## Numbers

in-words =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
ordinal =
    { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
       *[10] tenth
    }
# $figure is $count as it is printed, with a true minus sign.
points =
    { $count ->
        [one] { $figure } point
       *[other] { $figure } points
    }

## Resources and colours

resource-wood = <wood>wood</wood>
    .title = Wood
resource-wheat = <wheat>wheat</wheat>
    .title = Wheat
resource-brick = <brick>brick</brick>
    .title = Brick
resource-glass = <glass>glass</glass>
    .title = Glass
resource-stone = <stone>stone</stone>
    .title = Stone
colour-blue = blue
colour-red = red
colour-grey = grey
colour-orange = orange
colour-green = green
colour-yellow = yellow
colour-black = black
colour-monument = monument

## Names. A building's attributes are its forms inside a sentence, and a monument's .short follows "your".

card-cottage = Cottage
    .noun = cottage
    .one = a cottage
    .many = cottages
card-farm = Farm
    .noun = farm
    .one = a farm
    .many = farms
card-granary = Granary
    .noun = granary
    .one = a granary
    .many = granaries
card-greenhouse = Greenhouse
    .noun = greenhouse
    .one = a greenhouse
    .many = greenhouses
card-orchard = Orchard
    .noun = orchard
    .one = an orchard
    .many = orchards
card-well = Well
    .noun = well
    .one = a well
    .many = wells
card-fountain = Fountain
    .noun = fountain
    .one = a fountain
    .many = fountains
card-millstone = Millstone
    .noun = millstone
    .one = a millstone
    .many = millstones
card-shed = Shed
    .noun = shed
    .one = a shed
    .many = sheds
card-chapel = Chapel
    .noun = chapel
    .one = a chapel
    .many = chapels
card-abbey = Abbey
    .noun = abbey
    .one = an abbey
    .many = abbeys
card-cloister = Cloister
    .noun = cloister
    .one = a cloister
    .many = cloisters
card-temple = Temple
    .noun = temple
    .one = a temple
    .many = temples
card-tavern = Tavern
    .noun = tavern
    .one = a tavern
    .many = taverns
card-almshouse = Almshouse
    .noun = almshouse
    .one = an almshouse
    .many = almshouses
card-inn = Inn
    .noun = inn
    .one = an inn
    .many = inns
card-feast-hall = Feast Hall
    .noun = feast hall
    .one = a feast hall
    .many = feast halls
card-theater = Theater
    .noun = theater
    .one = a theater
    .many = theaters
card-bakery = Bakery
    .noun = bakery
    .one = a bakery
    .many = bakeries
card-market = Market
    .noun = market
    .one = a market
    .many = markets
card-tailor = Tailor
    .noun = tailor
    .one = a tailor
    .many = tailors
card-factory = Factory
    .noun = factory
    .one = a factory
    .many = factories
card-bank = Bank
    .noun = bank
    .one = a bank
    .many = banks
card-trading-post = Trading Post
    .noun = trading post
    .one = a trading post
    .many = trading posts
card-warehouse = Warehouse
    .noun = warehouse
    .one = a warehouse
    .many = warehouses
card-architects-guild = Architect's Guild
    .short = guild
card-archive-of-the-second-age = Archive of the Second Age
    .short = archive
card-barrett-castle = Barrett Castle
    .short = castle
card-cathedral-of-caterina = Cathedral of Caterina
    .short = cathedral
card-fort-ironweed = Fort Ironweed
    .short = ironweed
card-grand-mausoleum-of-the-rodina = Grand Mausoleum of the Rodina
    .short = mausoleum
card-grove-university = Grove University
    .short = university
card-mandras-palace = Mandras Palace
    .short = palace
card-obelisk-of-the-crescent = Obelisk of the Crescent
    .short = obelisk
card-opaleyes-watch = Opaleye's Watch
    .short = watch
card-shrine-of-the-elder-tree = Shrine of the Elder Tree
    .short = shrine
card-silva-forum = Silva Forum
    .short = forum
card-sky-baths = The Sky Baths
    .short = baths
card-starloom = The Starloom
    .short = starloom
card-statue-of-the-bondmaker = Statue of the Bondmaker
    .short = statue
# Several of a card that has no plural here, such as one that a variant adds.
several-of = { $card } buildings
rank-master-architect = Master Architect
rank-town-planner = Town Planner
rank-engineer = Engineer
rank-carpenter = Carpenter
rank-builders-apprentice = Builder's Apprentice
rank-aspiring-architect = Aspiring Architect

## Cards' texts

scores-also = Plus { $sentence }
scores-if-so = If so, plus { $sentence }
# A second ability of the same moment as the one before.
and-then = Then { $rest }.
scores-nothing = No points.

## The clauses of abilities. "It" is one building.

when-scoring = { "" }
    .if = { $rest } if { $conditions }
when-built = when built
when-other-built = when you build another building
when-neighbour-built = after a round in which a neighbour builds
when-named = when a resource is named
when-round-end = after each round
if-where = it is { $value }
if-beside = it is next to any { LIST($value, type: "or") } building
if-not-beside = it is next to no { LIST($value, type: "or") } building
if-in-lines = its row or column has any { LIST($value, type: "or") } building
if-not-in-lines = its row and column have no { LIST($value, type: "or") } building
if-in-town = you have any { LIST($value, type: "or") } building
if-not-in-town = you have no { LIST($value, type: "or") } building
if-alike = another like it is { word-either }
if-none-alike = no other like it is { word-either }
word-either =
    { $value_id ->
        [lines] in its row or column
       *[other] { $value }
    }
if-at-least = you have { $value } or more like it
if-at-most = you have no more than { $value } like it
if-fed =
    { $value ->
        [true] it is fed
       *[false] it is not fed
    }
if-fed-beside =
    { $value ->
        [1] it is next to a fed cottage
       *[other] it is next to { $value } or more fed cottages
    }
if-more-than-neighbour =
    { $value ->
        [true] you have more than the player on your right
       *[false] you have no more than the player on your right
    }
if-new = a new building is { LIST($value, type: "or") }
if-resource = the resource is { LIST($value, type: "or") }
if-foreign =
    { $value ->
        [true] you did not name it
       *[false] you named it
    }
if-held =
    { $value ->
        [true] that resource is on this building
       *[false] that resource is not on this building
    }
amount-vp =
    { $value ->
        [one] { $value } point
       *[other] { $value } points
    }
amount-vp-by-number = { LIST($value, type: "comma") } points in all for one, two and so on
amount-vp-by-order = { LIST($value, type: "comma") } points as your first, second… building
amount-vp-by-place = { LIST($value, type: "comma") } points for finishing first, second and so on
gain-vp = { $amount }
gain-vp-by-number = { $amount }
gain-vp-by-order = { $amount }
gain-vp-by-place = { $amount }
lose-vp = −{ $amount }
change-feeds =
    { $value ->
        [one] feeds any { $value } cottage in your town
       *[other] feeds any { $value } cottages in your town
    }
change-feeds-groups =
    { $value ->
        [1] feeds any one connected group of cottages
       *[other] feeds any { $value } connected groups of cottages
    }
change-feeds-where = feeds the cottages { $value }
change-eats = it eats as a cottage does
change-cottages =
    { $value ->
        [one] to other buildings it is { $value } cottage
       *[other] to other buildings it is { $value } cottages
    }
change-unfed-score = your unfed cottages score as if fed
change-waives-empty = your empty squares cost nothing
change-anywhere = it may go on any empty square
change-all-anywhere = your later buildings may go on any empty square
change-exchanges = mark a resource: when others name it, place any you like
change-bars = mark a resource: you can never name it again
change-wild = from next round it is any cube in your patterns
change-stores =
    { $value ->
        [one] stores or swaps { $value } cube that others name
       *[other] stores or swaps { $value } cubes that others name
    }
change-shelters = each of your cottages can hold 1 cube that others name
change-skips-naming = you name no more resources while others play on
do-free-building =
    { $amount ->
        [none] { one-building }
       *[other] { several-buildings }
    }
one-building =
    { $colours_id ->
        [none] put a free building on an empty square
        [blue] put a free cottage on an empty square
       *[other] put a free { LIST($colours, type: "or") } building on an empty square
    }
do-free-cube = place a cube of your choice
do-replace =
    { $colours_id ->
        [none] change up to { $amount } of your buildings into others
       *[other] change up to { $amount } of your buildings into { LIST($colours, type: "or") } ones
    }
do-reserve =
    { $colours_id ->
        [none] reserve { reserved-cards }
       *[other] reserve { reserved-cards } ({ LIST($colours, type: "or") })
    }: get each when a neighbour builds one
reserved-cards =
    { $amount ->
        [one] { $amount } building
       *[other] { $amount } buildings
    }
per-cottages =
    { $every ->
        [1] for each cottage
       *[other] for every { $every } cottages
    } { counted-where }
per-fed-cottages =
    { $every ->
        [1] for each fed cottage
       *[other] for every { $every } fed cottages
    } { counted-where }
per-unfed-cottages =
    { $every ->
        [1] for each unfed cottage
       *[other] for every { $every } unfed cottages
    } { counted-where }
per-alike =
    { $every ->
        [1] for each of its kind
       *[other] for every { $every } of its kind
    } { counted-where }
per-buildings =
    { $every ->
        [1] for each { counted-colours }building
       *[other] for every { $every } { counted-colours }buildings
    } { counted-where }
per-empty =
    { $every ->
        [1] for each empty square
       *[other] for every { $every } empty squares
    } { counted-where }
per-colours =
    { $every ->
        [1] for each different colour
       *[other] for every { $every } different colours
    } { counted-where }
per-other-colours =
    { $every ->
        [1] for each other colour
       *[other] for every { $every } other colours
    } { counted-where }
per-missing-colours =
    { $every ->
        [1] for each colour missing
       *[other] for every { $every } colours missing
    } { counted-where }
per-largest-group =
    { $every ->
        [1] for each
       *[other] for every { $every }
    } in your largest group of one colour
per-commonest =
    { $every ->
        [1] for each building
       *[other] for every { $every } buildings
    } of the commonest colour { counted-where }
per-stored =
    { $every ->
        [1] for each cube
       *[other] for every { $every } cubes
    } on it
counted-where =
    { $where_id ->
        [none] in your town
       *[other] { $where }
    }
counted-colours =
    { $colours_id ->
        [none] { "" }
       *[other] { LIST($colours, type: "or") }{ " " }
    }
word-corner = in a corner
word-edge = on the edge
word-centre = in the 4 centre squares
word-beside = next to it
word-around = in the 8 squares around it
word-row = in its row
word-column = in its column
word-lines = in its row and column
word-best-line = in its row, or in its column
word-blue = { colour-blue }
word-red = { colour-red }
word-grey = { colour-grey }
word-orange = { colour-orange }
word-green = { colour-green }
word-yellow = { colour-yellow }
word-black = { colour-black }
word-monument = { colour-monument }
word-wood = { resource-wood }
word-wheat = { resource-wheat }
word-brick = { resource-brick }
word-glass = { resource-glass }
word-stone = { resource-stone }

## Events

event-setup = In play: { $cards }.
event-keep = { $seat } keeps { $monument }.
event-name = Round { $round }: { $seat } names { $resource }.
event-choose = Round { $round }: { $seat } chooses { $resource }.
event-card = Round { $round }: the card shows { $resource }.
event-free = Round { $round } is free: each picks their own resource.
event-shuffle = The resource cards are shuffled again.
event-complete =
    { $points ->
        [one] { $seat } completes their town with { $points } point.
       *[other] { $seat } completes their town with { $points } points.
    }
event-earn =
    { $points ->
        [one] { $seat } gains { $points } point from { $card }.
       *[other] { $seat } gains { $points } points from { $card }.
    }
event-forfeit =
    { $points ->
        [one] { $seat } loses { $points } point to { $card }.
       *[other] { $seat } loses { $points } points to { $card }.
    }
# $deeds lists the deed- clauses, whose subject is the seat.
event-deeds = { $seat } { $deeds }.
deed-place = places { $resource } on { $square }
deed-cavern = sets the { $resource } aside in the cavern
deed-mark = marks the { $card } at { $square } with { $resource }
deed-store = stores the { $resource } on the { $card } at { $square }
deed-build = builds { $card } on { $square }
deed-receive = receives { $card } on { $square }
deed-replace = turns the { $old } at { $square } into { $card }
deed-marked = { $deed } (marked { $resource })
deed-reserve = reserves { $cards }

## The end

ending-solo =
    { $points ->
        [one] The town is complete with { $points } point: { $rank }.
       *[other] The town is complete with { $points } points: { $rank }.
    }
ending-complete = Every town is complete.
ending-fewer-turns = { ending-complete } The tie on { $points } is decided by fewer turns as Master Builder.
ending-fewer-empty = { ending-complete } The tie on { $points } is decided by fewer empty squares.
ending-more-cottages = { ending-complete } The tie on { $points } is decided by more cottages.
ending-shared = { ending-complete } No tie-break parts the towns on { $points }: they share the win.
part-monument = Monument
part-empty-squares = Empty squares
part-head-start = Head start

## Decisions

decide-card =
    { $count ->
        [one] Choose the resource card.
       *[other] Choose one of the { in-words } resource cards.
    }
decide-name = As Master Builder, name a resource for everyone.
decide-keep = Keep one of your { in-words } monuments.
decide-end = You have nothing to build. End your round.
decide-full = Your town is full: build to make room, or finish it for good.
decide-build = Build a finished pattern, or leave it for later.
decide-site = Choose a square for your { $card }.
decide-bar = Mark your { $card } with a resource that you will never name again.
decide-exchange = Mark your { $card } with a resource to exchange when others name it.
decide-replace = Pick a card, then a building for your { $monument } to replace ({ $left } left).
decide-gain = Your { $monument } gives a free building: pick its card, then a square.
decide-reserve = Pick a card for your { $monument } to reserve ({ $left } left).
decide-receive = Your { $monument } brings you { $cards }: choose an empty square.
decide-free-cube = Your { $card } gives a cube: pick any resource and an empty square.
decide-free = In this free round, pick any resource and an empty square.
decide-take = Place { $resource } on an empty square.
    .or-store = Place { $resource } on an empty square, or use your { LIST($stores, type: "or") }.
    .or-exchange = Place { $resource } on an empty square, or pick another resource for your { $card }.
    .or-both = Place { $resource } on an empty square, or pick another resource for your { $card }, or use your { LIST($stores, type: "or") }.
    .or-buy = Place { $resource } on an empty square, or pay { coins } for another resource.
    .or-buy-or-store = Place { $resource }, pay { coins } for another resource, or use your { LIST($stores, type: "or") }.
    .on-a-coin = Place { $resource } on a square with a coin.
    .on-a-coin-or-buy = Place { $resource } on a square with a coin, or pay { coins } to put another resource there.
# One of the $stores above.
cavern-noun = cavern

## Moves

warning-full = Your town is full, so this ends your game. You could build { LIST($cards, type: "or") } and play on.
move-name = Name { $resource }
move-place = Place { $resource } on { $square }
move-store = Store the { $resource } on the { $card } at { $square }
move-swap = Swap the { $old } for { $resource } from the { $card } at { $square }
move-cavern = Set the { $resource } aside in the cavern
move-site = Put the { $card } on { $square }
move-mark = Mark the { $card } with { $resource }
move-replace = Replace the { $old } at { $square } with { $card }
move-gain = Put { $card } on { $square }
move-reserve = Reserve { $card }
move-keep = Keep { $monument }
move-build = Build { $card } from { $squares }
move-stop-replacing = Replace no more
move-end-round = End my round
move-finish = Finish my town

## Refusals

refuse-not-face-up = No card of that resource is face up (TT-124).
refuse-barred = That resource marks one of your banks (TT-75).
refuse-site = A building goes on a square that one of its cubes came from (TT-60, TT-62).
refuse-mark = That resource marks another of your banks (TT-75).
refuse-replace = A common building is replaced, once, by another colour that is on offer (TT-80, TT-84).
refuse-gain = That square is not empty.
refuse-not-on-offer = That card is not on offer (TT-149).
refuse-keep = You were not dealt that monument (TT-53).
refuse-barred-free = That resource marks one of your banks (TT-130).
refuse-own-cube = A cube that you chose yourself must be placed (TT-73).
refuse-cavern = You have no room in a cavern (TT-121).
refuse-swap = A swap brings a different resource out of a warehouse (TT-78).
refuse-store = No building on that square has room for a cube (TT-78, TT-79).
refuse-build-early = Take the cube first, then build (TT-57).
refuse-second-monument = A monument is constructed only once (TT-58).
refuse-sixth-bank = A town has at most five banks (TT-75).
refuse-taken = { $square } is not empty (TT-55).
refuse-other-cube = The cube to place is { $resource } (TT-55).
refuse-card = { $card } is not a card that you can build (TT-58).
refuse-pattern = Those squares do not hold the pattern of { $card } (TT-59).
refuse-in-solo = The { $card } is not used in a solo game; pick another.

## Hints. Each is a clause of the coach's sentence. $rounds is none when it looks to the end of the game.

measure-build =
    { $rounds ->
        [none] in the end you build { $card }
       *[other] within { $rounds } rounds you build { $card }
    }
measure-unfed =
    { $rounds ->
        [none] in the end a cottage of yours is unfed
       *[other] in { $rounds } rounds a cottage of yours is unfed
    }
measure-score =
    { $rounds ->
        [none] in the end your town scores { $amount } points
       *[other] in { $rounds } rounds your town scores { $amount } points
    }
measure-buildings =
    { $rounds ->
        [none] in the end you have { $amount } buildings
       *[other] in { $rounds } rounds you have { $amount } buildings
    }
measure-rival =
    { $rounds ->
        [none] in the end the leading rival scores { $amount } points
       *[other] in { $rounds } rounds the leading rival scores { $amount } points
    }
measure-full = within { $rounds } rounds your town is full
measure-free = in { $rounds } rounds you have { $amount } free squares
measure-short =
    { $count ->
        [one] this leaves you { in-words } cube short of { $card }
       *[other] this leaves you { in-words } cubes short of { $card }
    }
measure-size = this monument takes { $amount } cubes
measure-score-now = this brings your town's score to { $amount }
measure-room = this leaves { $amount } places for a pattern
your-monument = your monument

## The scorer's questions, notes and refusals. What a user must type comes as an argument.

number-stored = the cubes stored on it
number-order = the buildings in town once it stood
number-place = your finishing place
number-earned = the points that it gained or lost in play
scorer-no-neighbour = Your { $cards } were scored as if your right neighbour had as many. To compare them, add a line such as '{ $example }'.
scorer-banks = The town has { $count } { $cards }, but five is the most: one for each resource.
scorer-two-monuments = The town has two monuments, { $both }, but a player builds only one.
scorer-two-of-a-colour = The town has two different { $colour } buildings, { $both }, but a game uses only one card of each colour.
scorer-needless-number = { $building } takes no number; remove the { $number }.
scorer-number-too-many = { $building } has a number too many; remove the { $number }.
scorer-two-places = { $both } give different finishing places.
scorer-needs-number = { $building } needs a number from { $least } to { $most }, { $meaning }: write it like '{ $example }'.
scorer-shape = A town is 4 rows of 4 squares, separated by commas, with . for a square with no building.
scorer-building = { $card } ({ $square })
scorer-too-long = This is too long to be one town. { scorer-shape }
scorer-neighbour-twice = Line { $line } gives the same buildings of the neighbour a second time.
scorer-neighbour-number = Line { $line } needs one number from 0 to { $most }, like '{ $example }'.
scorer-no-town = There is no town here. { scorer-shape }
scorer-rows =
    { $count ->
        [one] The town has { $count } row. { scorer-shape }
       *[other] The town has { $count } rows. { scorer-shape }
    }
scorer-row =
    { $count ->
        [one] Row { $row } (line { $line }) has { $count } square. { scorer-shape }
       *[other] Row { $row } (line { $line }) has { $count } squares. { scorer-shape }
    }
scorer-last-empty = Row { $row } (line { $line }) has { $count } squares, so the last square was taken to be empty.
scorer-unclear-rows = There are { $count } rows, and it is not clear which belong to the town. Write . in its empty squares, or remove the other rows.
scorer-unclear-columns = There are { $count } columns, and it is not clear which belong to the town. Write . in its empty squares, or remove the other columns.
scorer-unknown = There is no building called { $typed } ({ $square }). The nearest name is { $nearest }.
scorer-square = row { $row }, column { $column }

## Refusals of house rules. $path, $other and $key are spelt as in content.toml.

content-deck-offer = { $path } must hold at least { $other } cards.
content-deck-discards = { $path } must outnumber { $other }.
content-monuments = { $path } must hold { $count }, { $other } for each of { $players } players.
content-solo-monuments = { $path } must hold { $other } for solo.
content-colour = { $path } must hold a card that is { $colour } and is used in solo.
content-name = { $path } is called too much like { $other }.
content-name-of-a-square = { $path } is called too much like a resource or another thing on a square.
content-pattern-letters = { $path } may hold only { $signs }.
content-pattern-cubes = { $path } must have from 1 to 6 cubes.
content-pattern-rows = { $path } must have up to 4 rows of one length, up to 4.
content-pattern-edges = { $path } must have a cube on each edge.
content-needs-neighbours = { $path } must be false, as `{ $key }` needs neighbours.
content-mark-and-store = { $path } cannot both mark a building and store cubes on it.
content-stores = { $path } may store { $most } cubes in all.
content-cottages-twice = { $path } may have `cottages` only once.
content-eats = { $path } needs no `eats`, since a cottage eats anyway.
content-by-order = { $path } may have `vp-by-order` at scoring only on a monument; use it at built.
content-fed = { $path } may have `fed` only on a card that is blue, or has `eats` or `cottages`.
content-stored = { $path } may count what is `stored` only on a card that `stores`.
content-held = { $path } may have `held` only on a card that has a mark or keeps cubes.
# Each of these is a clause after an ability's path.
fault-loss = must lose at least 1 point
fault-series = cannot have `per` or another amount with `{ $word }`
fault-off = cannot turn `{ $word }` off: leave it out
fault-conditional = cannot have an `if`, since `{ $word }` is settled before a building has a square
fault-uncountable = cannot have `per` with `{ $word }`, only with { LIST($words, type: "or") }
fault-free-monument = cannot bring a monument

## The house-rules editor

field-game = Game
field-empty-square = Points for an empty square
field-monuments-dealt = Monuments dealt
field-cavern = Room in the cavern
field-solo-offer = Cards face up in solo
field-town-hall-discards = Cards put away in Town Hall
field-free-round-every = Free round every
field-lowest-rank = Lowest rank
field-deck = Deck
field-wood = Wood
field-wheat = Wheat
field-brick = Brick
field-glass = Glass
field-stone = Stone
field-ranks = Ranks
field-least = Least score
field-buildings = Buildings
field-monuments = Monuments
field-name = Name
field-pattern = Pattern
field-solo = Used in solo
field-first-play = In the first game
field-colour = Colour
field-blue = Blue
field-red = Red
field-grey = Grey
field-orange = Orange
field-green = Green
field-yellow = Yellow
field-black = Black
field-monument = Monument
field-scoring = At scoring
field-built = When built
field-other-built = When you build another
field-neighbour-built = When a neighbour builds
field-named = When a resource is named
field-round-end = After each round
field-where = Where
field-corner = In a corner
field-edge = On the edge
field-centre = In the centre
field-beside = Next to it
field-around = Around it
field-row = In its row
field-column = In its column
field-lines = In its row or column
field-best-line = In the better of row and column
field-not-beside = Not next to it
field-in-lines = In its row or column
field-not-in-lines = Not in its row or column
field-in-town = In the town
field-not-in-town = Not in the town
field-alike = Of its kind
field-none-alike = None of its kind
field-at-least = So many of it, or more
field-at-most = So many of it, or fewer
field-fed = It is fed
field-fed-beside = Fed cottages next to it
field-more-than-neighbour = More than the right neighbour
field-new = The new building
field-resource = The resource
field-foreign = Named by another
field-held = The resource is on it
field-vp = Points
field-vp-by-number = Points in all, by number
field-vp-by-order = Points by order built
field-vp-by-place = Points by finishing place
field-feeds = Feeds
field-feeds-groups = Feeds groups
field-feeds-where = Feeds all
field-eats = Needs feeding
field-cottages = Cottages
field-unfed-score = Unfed cottages score
field-waives-empty = Empty squares cost nothing
field-anywhere = Goes anywhere
field-all-anywhere = Later buildings go anywhere
field-exchanges = Exchanges a resource
field-bars = Bars a resource
field-wild = Counts as any cube
field-stores = Stores
field-shelters = Cottages hold a cube
field-skips-naming = The hammer skips you
field-colours = Colours
field-amount = How many
field-free-building = Free building
field-free-cube = Free cube
field-replace = Replace buildings
field-reserve = Reserve buildings
field-fed-cottages = Fed cottages
field-unfed-cottages = Unfed cottages
field-empty = Empty squares
field-other-colours = Other colours
field-missing-colours = Missing colours
field-largest-group = Buildings in the largest group
field-commonest = Buildings of the commonest colour
field-stored = Cubes on it

## The board

actions-cavern =
    Cavern
    In the whole game, it takes { $count } of the cubes that someone else names.
actions = Your options
actions-how = To build, pick a lit cube or card.
actions-finish = Finish anyway
# A crowded phone hides the words in <i>.
actions-swap = <i>Swap for { $resource } at </i>{ $square }
actions-build = Build { $card }
building-tip =
    { $card } ({ $colour })
    { $text }
pattern-gap = gap
pattern-row = { LIST($cubes, type: "comma") }
pattern-rows = { $rows }; then { $next }
pattern-spoken = Pattern: { $rows }.
building-spoken = { $card }. { $text } { $pattern }
rival-look = Look at the town of { $name }
score-pad = Score by building
score-final = Score
score-so-far = Score if it ended now
master-builder = Master Builder
belongings-unbuilt = It was not built.
belongings-reserved = Reserved: you get it when a neighbour builds one.
ranks = Ranks
score-line = { $name } ×{ $count }: { $points }
    .uncounted = { $name }: { $points }
score-turns = Turns as Master Builder: { $count }
town-finished = This town is complete. It finished { ordinal }.
belongings-cavern =
    Cavern
    It can take { $count } more of the cubes that others name, in place of a square.
mode-solo = Solo
mode-town-hall = Town Hall
supply = Resources
supply-setting-up = Setting up
supply-free = Free choice
supply-barred = It marks one of your banks.
deck = Resource cards
deck-offer = Face up
deck-unseen = Next, in unknown order
deck-used = Coming back, in this order
supply-round = Round { $round }
supply-builder =
    Master Builder
    Names the resource that everyone takes.
supply-current = This round: { $resource }
deck-to-draw = { $count } of these come before the shuffle
monument-built = built
monument-unbuilt = unbuilt
monument-yours = yours
monument-secret = Secret monument
cards-in-play = Buildings in play
town-first = The first town
town-yours = Your town
square-fed = It is fed.
square-unfed = It is not fed.
square-holds = On it: { LIST($cubes, type: "comma") }.
square-finishes = Finishes a pattern: { LIST($cards, type: "comma") }.
square-points = Your score: { $points }
square-label = { $square }: { $contents }
square-empty = { $square }: empty
square-taken = This square is taken.
cube-unpick = Unpick this cube
cube-pick = Pick this cube, which is in { $count } patterns
    .tip = This cube is in { $count } patterns. Pick it, then another of the same one.
supply-take = Take { $resource }
town-complete = Town complete

## The scorer's page

scorer-choose = Choose…
scorer-palette = Buildings
scorer-sums = Score
scorer-again = Score it again
scorer-total = Total
scorer-unanswered = The total depends on what only you can say:
scorer-alone = I played alone
scorer-clear = Clear the town
scorer-brush = Tap to add or remove: <b>{ $card }</b>
scorer-number = { $card } at { $square }: { $meaning }
scorer-neighbour = Your right neighbour's { $cards }

## The summary

summary-goal = Build the best town on 16 squares. Every cube takes up room until it becomes a building.
summary-name = Name a resource
    .text = The Master Builder names one of five. The hammer then passes to the left.
summary-place = Everyone places it
    .text = You must put that cube on an empty square, wanted or not. It never moves.
summary-match = Match a pattern
    .text = Turned or mirrored is fine. Clear its cubes, and put the building on one of their squares.
summary-feed = Make buildings work together
    .text = Red buildings feed blue ones, and each card says how it scores. { $name }: { $text }
summary-monument = Raise your monument
    .text = It is your secret, and only you can build it, once.
summary-end = Run out of room
    .text = A full town that does not build is complete. Each square without a building scores { $points }.

## Tips

tip-start = Build the town that scores most. The game ends when every town is full, and each square without a building then scores { $points }.
tip-cards = Lay cubes in a card's pattern, turned or mirrored as you like, to build it. Tap or point at a card to read how it scores.
tip-food = Cottages must be fed, or they score nothing. This red building feeds them. A crossed bowl marks a cottage that goes hungry.
tip-cavern = The cavern takes a cube that you do not want, so that it fills no square. It holds { $count } in the whole game, and never one that you named.
tip-keep = Keep one monument. Only you can build it, once, and nobody sees it until you do.
tip-name = You hold the hammer. Name a resource that you need: everyone has to place it.
tip-card = Pick one of the cards. It goes under the pile, so your picks come back in the same order.
tip-take = Put the cube on an empty square; it never moves. Start patterns at the edges and keep the middle open.
tip-build = A pattern is finished, and its cubes are lit. Pick one to build, which frees all its squares but one.
tip-site = Choose where the building stands for good. Each square shows what it would add to your score now.
tip-mark = Mark the new building with a resource. One that you seldom want is usually best.
tip-guild = Pick a card, then the building to turn into it. You may also stop.
tip-university = Pick a lit card, then an empty square. It costs no cubes.
tip-reserve = Reserve cards that your neighbours are likely to build: you then get one free.
tip-receive = A neighbour built something that you reserved. Put yours on an empty square.
tip-together = Everyone plays at once. You see the others' moves when the round closes.
tip-score = This is your score if the game ended now. It counts the squares without a building too.
tip-complete = A full town is complete and sits out. The last player left names every resource.

## Printed cards

print-monument = Monument
print-solo = Solo: { $text }

## The table in words, for a screen reader

spoken-used = Used, the oldest first
spoken-rank = Your rank so far
spoken-town = The town of { $seat }
spoken-score = Score: { $points } ({ $parts })
spoken-pending = Waiting for a square: { $card }
spoken-dealt = To choose from
spoken-monument = { $built ->
    [true] Monument, built
   *[false] Monument, not yet built
}
spoken-monument-secret = The monument is secret.
spoken-rows = Row
spoken-row = Row { $number }
spoken-column = Column { $number }
spoken-price = Costs { coins }.
spoken-uses = Uses the cubes on { $squares }.
town-empty = An empty town
