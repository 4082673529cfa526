### Fortune. The tag <coin> draws a coin.

module-fortune = Fortune
    .help = Earn coins and spend them to change the resource, with 12 more buildings and 10 monuments.
coins =
    { $count ->
        [one] <coin>{ $count } coin</coin>
       *[other] <coin>{ $count } coins</coin>
    }
part-coins = Coins

## Names

card-root-cellar = Root Cellar
    .noun = root cellar
    .one = a root cellar
    .many = root cellars
card-tithe-barn = Tithe Barn
    .noun = tithe barn
    .one = a tithe barn
    .many = tithe barns
card-mine = Mine
    .noun = mine
    .one = a mine
    .many = mines
card-statue = Statue
    .noun = statue
    .one = a statue
    .many = statues
card-cathedral = Cathedral
    .noun = cathedral
    .one = a cathedral
    .many = cathedrals
card-parsonage = Parsonage
    .noun = parsonage
    .one = a parsonage
    .many = parsonages
card-gamblers-den = Gamblers' Den
    .noun = gamblers' den
    .one = a gamblers' den
    .many = gamblers' dens
card-schoolhouse = Schoolhouse
    .noun = schoolhouse
    .one = a schoolhouse
    .many = schoolhouses
card-jeweler = Jeweler
    .noun = jeweler
    .one = a jeweler
    .many = jewelers
card-teahouse = Teahouse
    .noun = teahouse
    .one = a teahouse
    .many = teahouses
card-museum = Museum
    .noun = museum
    .one = a museum
    .many = museums
card-oddity-shop = Oddity Shop
    .noun = oddity shop
    .one = an oddity shop
    .many = oddity shops
card-caterinas-grotto = Caterina's Grotto
    .short = grotto
card-eraflage-vineyard = Eraflage Vineyard
    .short = vineyard
card-estival-festival = Estival Festival
    .short = festival
card-hollow-hill = Hollow Hill
    .short = hill
card-masons-guild = Masons' Guild
    .short = guild
card-petal-promenade = The Petal Promenade
    .short = promenade
card-prism-forge = The Prism Forge
    .short = forge
card-shrine-of-the-windseed = Shrine of the Windseed
    .short = shrine
card-southern-semaphore = Southern Semaphore
    .short = semaphore
card-treasury-at-okaver = The Treasury at Okaver
    .short = treasury

## The clauses of abilities

when-resource-bought = when you pay to change a resource
when-chest-filled = when your chest fills
who-rivals = every rival
if-coins =
    { $value ->
        [0] you have no coins
        [one] you have exactly { $value } coin
       *[other] you have exactly { $value } coins
    }
if-coins-unlike =
    { $value_id ->
        [blue] you have more or fewer coins than cottages
       *[other] you have more or fewer coins than { LIST($value, type: "or") } buildings
    }
if-as-rich-as-neighbour =
    { $value ->
        [true] the player on your right has no more coins than you
       *[false] the player on your right has more coins than you
    }
amount-coins =
    { $value ->
        [one] { $value } coin
       *[other] { $value } coins
    }
lose-coins =
    { $value ->
        [9] lose all your coins
       *[other] lose { $amount }
    }
# Points that are the outcome of a choice.
chosen-points = gain { $amount }
offer-priced = Pay { $price }: { $effects }
change-chest = your chest holds { $value } more
change-coin-points = your coins score { $value } more each
change-coin-feeds =
    { $value ->
        [one] at the end, a coin can feed any { $value } cottage
       *[other] at the end, a coin can feed any { $value } cottages
    }
change-coin-feeds-line = at the end, a coin can feed any row or column
change-price = it costs { amount-coins }
change-unpaid = if you do not pay, build the { $value } one
change-sells =
    { $value ->
        [one] starts with any { $value } cube: when others name it, you may sell it for a coin and place none
       *[other] starts with any { $value } cubes: when others name one, you may sell it for a coin and place none
    }
change-offers =
    { $value ->
        [one] stores { $value } cube that others name: a rival Master Builder may take it and gain a coin
       *[other] stores { $value } cubes that others name: a rival Master Builder may take one and gain a coin
    }
change-second-cube = when others name a resource, you may place a second cube of it and gain a coin
change-shares-cubes = once a round, two different patterns may share cubes
# In solo, where no rival can be given the coins that you lack.
needs-coins = You need { amount-coins } to build it.
several-buildings =
    { $colours_id ->
        [none] add a building
       *[other] add a { LIST($colours, type: "or") } building
    }{ $amount ->
        [1] { "" }
       *[other] , up to { $amount } times, no two alike
    }
do-bury-coins = lay coins { $where }, each won by a building there
do-lay-coins =
    { $amount ->
        [one] lay { $amount } coin: the next cube that others name must go on it, and wins it
       *[other] lay { $amount } coins: cubes that others name must go on them, and win them
    }
per-kinds =
    { $every ->
        [1] for each kind among the other buildings
       *[other] for every { $every } kinds among the other buildings
    } { counted-where }
per-sets =
    { $every ->
        [1] for each kind of building
       *[other] for every { $every } kinds of building
    } of which you have { $amount } or more

## Events

event-coins-won = { $seat } gains { coins }.
event-coins-spent = { $seat } pays { coins }.
event-coins-both = { $seat } pays { $spent } and gains { $won }.
event-fetch = { $seat } takes { $resource } from the { $card } of { $rival }, and places it on { $square }.
deed-sell = sells the { $resource } from the { $card } at { $square }
deed-stock = puts { $resources } on the { $card } at { $square }
deed-stocked = { $deed } (with { $resources })
deed-lay = lays coins on { $squares }

## Decisions and moves

decide-name-or-fetch = Name a resource for everyone. First you may take a rival's cube, and gain a coin.
decide-second-cube = You may place a second { $resource }, and gain a coin.
decide-stock = Pick a resource for your { $card } to sell when others name it ({ $left } left).
decide-lay = Lay a coin of your { $card } on an empty square ({ $left } left).
decide-pay = Pay { coins } for the { $card }, or build { $other } instead.
decide-accept = Your { $card } makes an offer. Take it or leave it.
decide-buy-building = Your { $card } sells buildings for { coins } each: pick a card, then a square.
decide-take-building = Your { $card } offers a free building: pick a square, or decline.
move-buy = Pay { coins } to place { $resource } on { $square }
move-build-unpaid = Build { $other } from { $squares }, as you cannot pay for { $card }
move-lay = Lay a coin on { $square }
move-stock = Put { $resource } on the { $card }
move-sell = Sell the { $resource } from the { $card } at { $square }
move-fetch = Take { $resource } from { $rival } and place it on { $square }
move-pay = Pay { coins } for the { $card }
move-unpaid = Build { $other } instead
move-no-building =
    { $more ->
        [true] No more buildings
       *[false] No building
    }
move-decline = Leave it
refuse-fetch = Once a turn, before naming, a Master Builder with two empty squares may take a cube that an active rival offers (TT-221).
refuse-off-coin = A cube that someone else named must go on one of your coins (TT-235).
refuse-on-coin = A cube of your own choice goes on a coin only if no other square is empty (TT-235).
refuse-sell = No building on that square has that cube to sell, or you named it (TT-220).
refuse-price = You have too few coins for { $card } (TT-207, TT-208).
measure-coins =
    { $rounds ->
        [none] in the end you have { $amount } coins
       *[other] in { $rounds } rounds you have { $amount } coins
    }

## The scorer

scorer-coins-number = Line { $line } needs one number from 0 to { $most }, like '{ $example }'.
scorer-coins-twice = Line { $line } gives the same coins a second time.
scorer-chest = The town has { $count } coins, but its chest holds { $most }.
scorer-needs-coins = For Fortune's buildings, add a line such as '{ $example }'.
scorer-no-neighbour-coins = Your { $cards } were scored as if your right neighbour had more coins. To compare them, add a line such as '{ $example }'.
scorer-paid = The best feeding spends { coins }.
scorer-coins = Coins in your chest
scorer-neighbour-coins = Your right neighbour's coins

## House rules

content-needs-fortune = { $path } needs the Fortune module, as do coins, `pay`, `may` and `who`.
content-holds-twice = { $path } may keep cubes in only one way: a mark, `stores`, `sells` or `offers`.
content-twice-over = { $path } may have `{ $key }` only once.
content-unpaid = { $path } may have `unpaid` only on a common building with a `price`, and for another colour.
fault-both-ways = cannot both gain and lose coins
fault-refill = cannot gain coins when the chest has just filled
fault-rivals = may give rivals only coins, so with `who` it needs `gain` and nothing else
fault-choice = is a choice, so it can gain points and coins but lose none: use `pay`
fault-best-line = cannot lay coins in `best-line`
field-coins = Coins
field-cards-in-play = Least cards with coins in play
field-chest = Room in the chest
field-constructions = Constructions that earn a coin
field-resource-price = Price of another resource
field-coin-points = Points for a coin
field-resource-bought = When you pay for a resource
field-chest-filled = When your chest fills
field-rivals = Every rival
field-coins-unlike = Coins differ in number from
field-as-rich-as-neighbour = As many coins as the right neighbour
field-coin-feeds = A coin feeds
field-coin-feeds-line = A coin feeds a row or column
field-price = Price in coins
field-unpaid = Unpaid, it is
field-sells = Cubes to sell
field-offers = Cubes that rivals may take
field-second-cube = Second cube
field-shares-cubes = Patterns share cubes
field-bury-coins = Lay coins for buildings
field-lay-coins = Lay coins for cubes
field-kinds = Kinds of building
field-sets = Kinds with so many buildings

## The board

chest =
    Chest: { $count } of { $room } coins
    { coins-earned } { coins-paid }
coins-earned =
    { $constructions ->
        [one] Each round in which you build earns a coin.
       *[other] Build { $constructions } buildings in one round to earn a coin.
    }
coins-paid =
    { $price ->
        [one] Pay { $price } coin
       *[other] Pay { $price } coins
    } to change a resource that a rival or a card names.
chest-food =
    { $count ->
        [one] { $count } coin buys food, so it does not score.
       *[other] { $count } coins buy food, so they do not score.
    }
chest-due = A coin comes as the round closes.
square-coin-laid = A coin lies here. The cube that is placed here wins it.
square-coin-buried = A coin lies here. The building that goes up here wins it.
square-off-coin = A cube that someone else named must go on one of your coins.
square-on-coin = This coin waits for a cube that someone else names.
square-coins = Your coins: { $coins }
supply-buy = Pay { coins } for { $resource }
actions-fetch = Take { $resource } from { $rival }
actions-fetch-title = Take a rival's cube
summary-coins = Earn and spend coins
    .text = { coins-earned } { coins-paid } Each coin left scores { $points ->
            [one] { $points } point
           *[other] { $points } points
        }.
tip-chest = Your chest holds { $room } coins. { coins-earned } Some cards give more.
tip-buy = You have a coin. To place another resource, pick it here first. A coin that you keep scores at the end.
tip-fetch = A rival's shop has a cube. Before you name, you may put it in your own town, and gain a coin.
tip-pay = Coins that you spend no longer score. Each button shows what it would add to your score now.
tip-stock = Pick resources that others are likely to name and you seldom want. Each can later be sold in place of a cube.
tip-lay = The next cubes that others name must go on these squares, so keep them clear of your patterns.
tip-second-cube = A second cube earns a coin, but takes a square.
