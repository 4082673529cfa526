### Kingsburg: all that its players read.

## The game

price-unit = goods
blurb = Sway the king's advisors with your dice, build a province, and hold it each winter.
option-market-limit = Market
    .help = It shifts one group of dice each season, or every group.
    .per-season = Per season
    .per-group = Per group
option-token-limit = +2 tokens
    .help = One may join every group of dice, or only one group each season.
    .per-season = Per season
    .per-group = Per group
module-extra-rows = Two more rows
    .help = Eight more buildings: workshops that trade goods, and a school of war.
module-alternative-rows = Alternative rows
    .help = Each player may swap up to two rows of their province for new ones.
module-governors = Governors
    .help = Each player keeps one of three governors, with a power for the whole game.
module-destiny = Destiny cards
    .help = Each year a card changes the rules for everyone.
module-soldier-tokens = Soldier tokens
    .help = In place of the king's die, everyone secretly plays one of six tokens each winter.
part-buildings = Buildings
part-advisors = Advisors
part-kings-reward = The king's reward
part-embassy = Buildings' income
part-town-hall = Points bought
part-battles = Battles
part-cathedral = Final bonuses
part-governor = Governors
part-destiny = Destiny
part-soldier-token = Soldier token
part-lost = Paid or lost
part-head-start = Head start

## Names

advisor-jester = Jester
advisor-squire = Squire
advisor-architect = Architect
advisor-merchant = Merchant
advisor-sergeant = Sergeant
advisor-alchemist = Alchemist
advisor-astronomer = Astronomer
advisor-treasurer = Treasurer
advisor-master-hunter = Master Hunter
advisor-general = General
advisor-swordsmith = Swordsmith
advisor-duchess = Duchess
advisor-champion = Champion
advisor-smuggler = Smuggler
advisor-inventor = Inventor
advisor-wizard = Wizard
advisor-queen = Queen
advisor-king = King
building-statue = Statue
building-chapel = Chapel
building-church = Church
building-cathedral = Cathedral
building-inn = Inn
building-market = Market
building-farms = Farms
building-merchants-guild = Merchants' Guild
building-guard-tower = Guard Tower
building-blacksmith = Blacksmith
building-barracks = Barracks
building-wizards-guild = Wizards' Guild
building-palisade = Palisade
building-stable = Stable
building-stone-wall = Stone Wall
building-fortress = Fortress
building-barricade = Barricade
building-crane = Crane
building-town-hall = Town Hall
building-embassy = Embassy

building-sawmill = Sawmill
building-stonecutter = Stonecutter
building-goldsmith = Goldsmith
building-mint = Mint
building-makeshift-wall = Makeshift Wall
building-muster-hall = Muster Hall
building-training-camp = Training Camp
building-war-academy = War Academy

building-joust = Joust
building-circus = Circus
building-fencing-school = Fencing School
building-arena = Arena
building-bridge = Bridge
building-altar = Altar
building-monastery = Monastery
building-minster = Minster
building-brewery = Brewery
building-caravan = Caravan
building-vineyard = Vineyard
building-port = Port
building-lookout-tower = Lookout Tower
building-armoury = Armoury
building-garrison = Garrison
building-alchemists-guild = Alchemists' Guild
building-stockade = Stockade
building-griffin-ranch = Griffin Ranch
building-bastion = Bastion
building-manor = Manor
building-hidden-refuge = Hidden Refuge
building-joinery = Joinery
building-exchange = Exchange
building-architects-guild = Architects' Guild
building-fountain = Fountain
building-park = Park
building-school = School
building-university = University

governor-carpenter = Carpenter
governor-damsel = Damsel
governor-duke = Duke
governor-fairy = Fairy
governor-heiress = Heiress
governor-marshal = Marshal
governor-master-builder = Master Builder
governor-mercenary = Mercenary
governor-miner = Miner
governor-minstrel = Minstrel
governor-noble = Noble
governor-paladin = Paladin
governor-philosopher = Philosopher
governor-politician = Politician
governor-preacher = Preacher
governor-priest = Priest
governor-prince = Prince
governor-princess = Princess
governor-schemer = Schemer
governor-sculptor = Sculptor
governor-sorcerer = Sorcerer
governor-swindler = Swindler
governor-tax-collector = Tax Collector
governor-thief = Thief

destiny-good-year = Good Year
destiny-war-chest = War Chest
destiny-call-to-arms = Call to Arms
destiny-diplomacy = Diplomacy
destiny-lasting-times = Lasting Times
destiny-royal-illness = Royal Illness
destiny-town-growth = Town Growth
destiny-fog-of-war = Fog of War
destiny-pincer-attack = Pincer Attack
destiny-new-forest = New Forest
destiny-new-mine = New Mine
destiny-new-quarry = New Quarry
destiny-higher-taxes = Higher Taxes
destiny-flood = Flood
destiny-royal-fleet = Royal Fleet
destiny-military-parade = Military Parade
destiny-heavy-snow = Heavy Snow
destiny-sworn-enemies = Sworn Enemies
destiny-fierce-enemies = Fierce Enemies
destiny-great-horde = Great Horde
destiny-haughty-court = Haughty Court
destiny-unruly-workers = Unruly Workers
destiny-famine = Famine
destiny-royal-cheer = Royal Cheer
destiny-royal-gloom = Royal Gloom
destiny-border-trade = Border Trade
destiny-rising-stars = Rising Stars
destiny-secret-deals = Secret Deals

own-advisor = { $governor }'s { $number }

enemy-barbarians = Barbarians
enemy-goblins = Goblins
enemy-orcs = Orcs
enemy-zombies = Zombies
enemy-demons = Demons
enemy-dragons = Dragons

## Amounts and lists

good-gold = gold
good-wood = wood
good-stone = stone
amount-gold = <gold>{ $value } gold</gold>
    .brief = gold
amount-wood = <wood>{ $value } wood</wood>
    .brief = wood
amount-stone = <stone>{ $value } stone</stone>
    .brief = stone
amount-goods = { $value ->
    [one] { $value } good
   *[other] { $value } goods
}
amount-any = { $value ->
    [one] any { $value } good
   *[other] any { $value } goods
}
    .brief = goods
amount-good-or-token = a good or a token
amount-this-card = this card
amount-tokens = { $value ->
    [one] a +2 token
   *[other] { $value } tokens
}
    .brief = +2
amount-soldiers = { $value ->
    [one] { $value } soldier
   *[other] { $value } soldiers
}
    .brief = soldiers
amount-buildings = { $value ->
    [one] { $value } building
   *[other] { $value } buildings
}
amount-vp = { $value } VP
    .brief = VP
amount-peek = a look at the enemy
nothing = nothing
all-of = { $items }
either = { $first }, or { $second }
white-die = white { $face }
dice-rolled = { LIST($dice, type: "comma") }

# `terms` has the dice, with plus signs between them.
dice-added = { LIST($terms, type: "space") }
the-building = the { $building }
building-of = { $owner ->
    [none] the { $building }
   *[other] { $owner }'s { $building }
}
the-advisor = the { $advisor } ({ $number })
foe-of-strength = { $enemy } of strength { $strength }

## Abilities. A `brief` is for the few words on a building's site.

limit-turn = once a season
limit-round = once a year
when-year-start = at the start of each year
    .brief = each year
when-season-start = before each season's roll
    .brief = each season
when-rolled = after you roll
    .brief = on a roll
when-dice-kept = once the turn order is set
    .brief = on a roll
when-placed = when you place dice
    .brief = for a visit
when-rival-placed = when a rival places dice
    .brief = when rivals visit
when-rewarded = when an advisor rewards you
    .brief = from advisors
when-completed = when you build this
    .brief = when built
when-built = when you build another building
    .brief = for building
when-rival-built = when a rival builds
    .brief = when rivals build
when-season-end = at the end of each season
    .brief = each season
when-kings-reward = when you get the king's reward
    .brief = from the king
when-recruiting = before recruiting
    .brief = each year
when-winter-start = after recruiting
    .brief = each winter
when-battle-won = when you win a battle
    .brief = for a win
when-battle-drawn = when you draw a battle
    .brief = for a draw
when-battle-lost = when you lose a battle
    .brief = for a defeat
when-hero = when you are the strongest winner
    .brief = if strongest
when-destroyed = when this is destroyed
    .brief = if destroyed
when-year-end = at the end of each year
    .brief = each year
when-game-end = at the end of the game
    .brief = at the end
when-game-start = at the start of the game
when-all-passed = when everyone has passed
    .brief = each season
when-points-bought = when a building sells you VP
    .brief = with bought VP
when-defeat = when you are about to lose a battle
    .brief = for a defeat
when-reckoning = after all other scoring each year
    .brief = each year
if-enemy = the enemy are { $value }
if-strength-from = the enemy's strength is { $value } or more
if-strength-up-to = the enemy's strength is { $value } or less
if-advisor-from = the advisor's number is { $value } or more
if-advisor-up-to = the advisor's number is { $value } or less
if-column-from = the new building is in column { $value } or later
if-column-up-to = the new building is in column { $value } or earlier
if-late-column = the new building is in a late column
if-season = it is { LIST($value, type: "or") }
if-year = it is year { LIST($value, type: "or") }
if-dice-from = your dice total { $value } or more
if-dice-up-to = your dice total { $value } or less
if-dice-alike = { $value ->
    [true] all your dice match
   *[false] your dice do not all match
}
if-die-shows = one of your dice shows { $value }
if-groups-from = { $value ->
    [one] you have visited an advisor this season
   *[other] you have placed at least { $value } groups this season
}
if-goods-from = you have at least { amount-goods }
if-goods-up-to = { $value ->
    [0] you have no goods
   *[other] you have at most { amount-goods }
}
if-soldiers-from = you have at least { amount-soldiers }
if-soldiers-up-to = { $value ->
    [0] you have no soldiers
   *[other] you have at most { amount-soldiers }
}
if-buildings-from = you have at least { amount-buildings }
if-buildings-up-to = you have at most { amount-buildings }
if-most = no rival has more { $value }
if-fewest = no rival has fewer { $value }
if-behind = a rival has more { $value }
if-gold = { $value ->
    [0] you have no gold
   *[other] you have exactly { amount-gold }
}
if-wood = { $value ->
    [0] you have no wood
   *[other] you have exactly { amount-wood }
}
if-stone = { $value ->
    [0] you have no stone
   *[other] you have exactly { amount-stone }
}
if-has = you have a building { $value }
if-lacks = you have no building { $value }
if-coloured-shows = a coloured die of yours shows { $value }
if-worsened = { $value ->
    [true] this lowered your total and you kept it
   *[false] this did not leave your dice lower
}
if-anyone-idle = { $value ->
    [true] any player, even you, built nothing
   *[false] every player built in it
}
if-army-from = you fought with at least { amount-soldiers }
if-omen-from = a die rolled for the whole table shows { $value } or more
word-cheap-recruits = that makes recruits cheaper
word-extra-soldiers = that adds to advisors' soldiers
word-discounts = that gives a discount
word-points-for-sale = that sells VP
word-good = a good of choice
word-barbarians = barbarians
word-goblins = goblins
word-orcs = orcs
word-zombies = zombies
word-demons = demons
word-dragons = dragons
word-spring = spring
word-summer = summer
word-autumn = autumn
word-goods = goods
word-soldiers = soldiers
word-buildings = buildings
word-vp = VP
who-rivals = every rival
who-everyone = every player
who-leader = each rival with the most VP
who-that-rival = that rival
signed-change = { $sign ->
    [fewer] −{ $size }
   *[more] +{ $size }
}
change-battle = { $who ->
    [owner] get { signed-change } in battle
   *[other] { $whom } gets { signed-change } in battle
}
change-draws-win = { $who ->
    [owner] you win a drawn battle
   *[other] { $whom } wins a drawn battle
}
    .brief = Draws win
change-white-die = { $who ->
    [owner] roll a white die with your dice
   *[other] { $whom } rolls a white die with their dice
}
    .brief = White die
change-shift = { $who ->
    [owner] you may place a group of dice 1 higher or 1 lower
   *[other] { $whom } may place a group of dice 1 higher or 1 lower
}
    .brief = Dice ±1
change-gold-discount = { $who ->
    [owner] { $sign ->
        [fewer] pay <gold>{ $size } gold</gold> more to build
       *[more] pay <gold>{ $size } gold</gold> less to build
    }
   *[other] { $whom } { $sign ->
        [fewer] pays <gold>{ $size } gold</gold> more to build
       *[more] pays <gold>{ $size } gold</gold> less to build
    }
}
    .brief = { $sign ->
        [fewer] Costs gold
       *[more] Saves gold
    }
change-wood-discount = { $who ->
    [owner] { $sign ->
        [fewer] pay <wood>{ $size } wood</wood> more to build
       *[more] pay <wood>{ $size } wood</wood> less to build
    }
   *[other] { $whom } { $sign ->
        [fewer] pays <wood>{ $size } wood</wood> more to build
       *[more] pays <wood>{ $size } wood</wood> less to build
    }
}
    .brief = { $sign ->
        [fewer] Costs wood
       *[more] Saves wood
    }
change-stone-discount = { $who ->
    [owner] { $sign ->
        [fewer] pay <stone>{ $size } stone</stone> more to build
       *[more] pay <stone>{ $size } stone</stone> less to build
    }
   *[other] { $whom } { $sign ->
        [fewer] pays <stone>{ $size } stone</stone> more to build
       *[more] pays <stone>{ $size } stone</stone> less to build
    }
}
    .brief = { $sign ->
        [fewer] Costs stone
       *[more] Saves stone
    }
change-recruit-discount = { $who ->
    [owner] pay { amount-goods } less for a recruit
   *[other] { $whom } pays { amount-goods } less for a recruit
}
    .brief = Cheap recruits
change-extra-soldiers = { $who ->
    [owner] { $sign ->
        [fewer] an advisor who gives you soldiers gives { $size } fewer
       *[more] an advisor who gives you soldiers gives { $size } more
    }
   *[other] { $whom } { $sign ->
        [fewer] gets { $size } fewer from an advisor who gives soldiers
       *[more] gets { $size } more from an advisor who gives soldiers
    }
}
    .brief = { $sign ->
        [fewer] Fewer soldiers
       *[more] Extra soldier
    }
change-sturdy = this is never destroyed
    .brief = Never destroyed
change-year-round = the buildings before this in its row work in every season
    .brief = Row works all year
change-extra-die = roll an extra white die
    .brief = Extra die
change-lost-die = roll only two coloured dice
    .brief = A die fewer
change-high-dice = { $size ->
    [1] in the seasons, each 5 that you roll becomes a 4, and each 6 a 5
    [2] in the seasons, each 5 that you roll becomes a 3, and each 6 a 4
    [3] in the seasons, each 5 that you roll becomes a 2, and each 6 a 3
   *[4] in the seasons, each 5 that you roll becomes a 1, and each 6 a 2
}
    .brief = Lower dice
change-roaming-die = once a season, you may place a lone coloured die on any advisor from 1 to 6
    .brief = A die on 1 to 6
change-token-stretch = each of your tokens may add 1, 2 or 3
    .brief = Tokens add 1 to 3
change-token-per-group = you may add a token to each of your groups, even if the table allows only one a season
    .brief = A token a group
change-token-recruits = your tokens count as goods when you recruit
    .brief = Tokens recruit
change-any-discount = pay 1 good of your choice less to build
    .brief = Saves a good
change-wood-for-gold = you may pay wood in place of gold to build
    .brief = Wood for gold
change-stone-for-gold = you may pay stone in place of gold to build
    .brief = Stone for gold
change-extra-build = you may put up a second building in a season
    .brief = Build twice
change-own-die = in winter, roll a die of your own, and use it if it brings more soldiers
    .brief = Own winter die
change-double-spoils = a win brings you the enemy's reward twice
    .brief = Double reward
change-no-spoils = a win brings you no reward from the enemy
    .brief = No reward
change-keep-vp = a defeat costs you none of the VP on the enemy's card
    .brief = Defeats cost no VP
change-peek-token = every look at the enemy brings you a +2 token instead
    .brief = Looks give +2
change-favoured = you alone get the king's aid
    .brief = King's aid
change-kings-reward = { $sign ->
    [fewer] the king's reward for the most buildings is { $size } VP lower
   *[more] the king's reward for the most buildings is { $size } VP higher
}
change-hero-vp = { $sign ->
    [fewer] the strongest winner of the battle gains { $size } VP less
   *[more] the strongest winner of the battle gains { $size } VP more
}
change-enemy-strength = the enemy's strength is { $size } higher
change-kings-die = the king's die is not rolled, and counts as { $value }
change-second-enemy = a second enemy lies face down, and only the stronger attacks
change-closed = nobody may visit advisor { $value }
do-reroll-all = { $who ->
    [owner] reroll all your dice
   *[other] { $whom } rerolls all their dice
}
    .brief = { $most ->
        [none] Reroll all
       *[other] Reroll { $most } or less
    }
do-reroll-die = { $who ->
    [owner] reroll one of your dice
   *[other] { $whom } rerolls one of their dice
}
    .brief = { $alike ->
        [true] Reroll a triple
       *[false] Reroll a die
    }
do-set-die = { $who ->
    [owner] turn one of your dice to { $face }
   *[other] { $whom } turns one of their dice to { $face }
}
    .brief = A die to { $face }
do-peek = { $who ->
    [owner] look at this year's enemy
   *[other] { $whom } looks at this year's enemy
}
    .brief = See the enemy
do-destroy = { $who ->
    [owner] destroy your building that is most at risk
   *[other] { $whom } loses the building that is most at risk
}
    .brief = Destroys
do-set-dice = set your coloured dice to { $faces }
    .brief = Set your dice
do-lend-die = { $who ->
    [owner] roll a white die, or gain { $instead_id ->
        [vp] 1 VP
       *[good] any 1 good
    } if you have one already
   *[other] { $whom } rolls a white die, or gains { $instead_id ->
        [vp] 1 VP
       *[good] any 1 good
    } if they have one already
}
    .brief = White die
do-move-group = move your highest group to advisor { $advisor }, if that is free
    .brief = Move a group
do-mark = mark an advisor, who is then closed to all who did not mark them
    .brief = Mark an advisor
do-found = { $amount ->
    [one] take the first building of a row, free and for no VP
   *[other] take the first building of up to { $amount } rows, free and for no VP
}
    .brief = Free buildings
do-rally = get +{ $amount } in this winter's battle
    .brief = More in battle
do-escape = escape the whole penalty
    .brief = Escape a defeat
do-take-envoy = take the envoy
    .brief = The envoy
do-draw-store = take one thing from this card, or 1 VP once it is empty
per-white-dice = { $every ->
    [1] for each white die of yours that shows { $face } or less
   *[other] for every { $every } white dice of yours that show { $face } or less
}
    .brief = for white dice
per-goods = { $every ->
    [1] for each good that you have
   *[other] for every { $every } goods that you have
}
    .brief = for goods
per-gold = { $every ->
    [1] for each gold that you have
   *[other] for every { $every } gold that you have
}
    .brief = for gold
per-wood = { $every ->
    [1] for each wood that you have
   *[other] for every { $every } wood that you have
}
    .brief = for wood
per-stone = { $every ->
    [1] for each stone that you have
   *[other] for every { $every } stone that you have
}
    .brief = for stone
per-tokens = { $every ->
    [1] for each token that you have
   *[other] for every { $every } tokens that you have
}
    .brief = for tokens
per-soldiers = { $every ->
    [1] for each soldier that you have
   *[other] for every { $every } soldiers that you have
}
    .brief = for soldiers
per-buildings = { $every ->
    [1] for each building that you have
   *[other] for every { $every } buildings that you have
}
    .brief = for buildings
per-full-rows = { $every ->
    [1] for each full row that you have
   *[other] for every { $every } full rows that you have
}
    .brief = for full rows
per-groups = { $every ->
    [1] for each group of dice that you have placed
   *[other] for every { $every } groups of dice that you have placed
}
    .brief = for visits
card-best-only = Of several such offers, only your best counts.

# `bonus` is a signed number.
brief-battle = { $bonus } in battle
brief-against = { $bonus } v { $kind }
brief-buy = Buy { $things }
brief-things = supplies
brief-season = each { $season }
brief-amounts = { $verb ->
    [lose] Lose { $things } { $when }
    [steal] Steal { $things } { $when }
   *[gain] { CAPITAL($things) } { $when }
}
brief-others = { $who ->
    [everyone] Affects everyone
   *[other] Affects rivals
}
brief-and-more = { $brief } …

## Abilities, with modules. $rest is all that follows in the sentence.

moment-year-start = as year { LIST($value, type: "or") } starts
    .this = as the year starts
moment-year-end = as year { LIST($value, type: "or") } ends
    .this = as the year ends
moment-season-end = as { LIST($value, type: "or") } ends
moment-rival-placed = when a rival visits advisor { $value } or higher
moment-rewarded = when advisor { $value } or higher rewards you
moment-rival-built = when a rival builds in column { $value } or later
prose-sentence = { CAPITAL($clause) }.
prose-when = { $several ->
    [true] { $moment }: { $rest }
   *[false] { $moment }, { $rest }
}
prose-next = { $last ->
    [true] { $first }; then { $second }
   *[false] { $first }; { $second }
}
prose-still-held = { $moment ->
    [none] while you have this card
   *[other] { $moment }, if you still have this card
}
prose-year = in year { LIST($value, type: "or") }, { $rest }
prose-season = in { $value }, { $rest }
prose-column-from = in column { $value } or later, { $rest }
prose-column-up-to = in column { $value } or earlier, { $rest }
prose-enemy = if the enemy are { LIST($value, type: "or") }, { $rest }
prose-more = gain { $amounts } more
prose-if = if { $conditions }, { $rest }
prose-discard = { $own ->
    [true] you may discard this card to { $effects }
   *[false] you may discard this card: { $effects }
}

## Captions, which fill two short lines of a building's site. $rest is what the building does.

caption = { CAPITAL($words) }
caption-both = { $first }; { $second }
caption-season = { $season }: { $rest }
caption-trade = { $forced ->
    [true] { $price } for { $rest }
   *[false] { $price } buys { $rest }
}
caption-things = { LIST($things, type: "comma") }
caption-gold = { $value ->
    [one] gold
   *[other] { $value } gold
}
caption-wood = { $value ->
    [one] wood
   *[other] { $value } wood
}
caption-stone = { $value ->
    [one] stone
   *[other] { $value } stone
}
caption-any = { $value ->
    [one] a good
   *[other] { $value } goods
}
caption-tokens = { $value ->
    [one] +2
   *[other] { $value } tokens
}
caption-soldiers = { $value ->
    [one] soldier
   *[other] { $value } soldiers
}
caption-vp = { $value ->
    [one] VP
   *[other] { $value } VP
}
caption-battle = { $bonus } in battle
    .short = { $bonus }
caption-against = { $usual ->
    [none] { $bonus } v { LIST($kinds, type: "or") }
   *[other] { $usual }; { $bonus } v { LIST($kinds, type: "or") }
}
caption-except = { $usual }, not { LIST($kinds, type: "or") }
caption-peek = see the enemy
caption-white-die = white die
caption-draws-win = draws win
caption-years = { $rest } in year { $years }
caption-by-year = { $vp } VP in year { $years }
caption-stays = { $rest } kept if strongest
caption-when-built = { $rest } a building
caption-when-game-end = { $rest } at the end
caption-if-strength-up-to = { $rest } v { $value } or less
caption-if-dice-up-to = { $rest } if dice { $value } or less
caption-if-groups-from = { $rest } if you place { $value } groups
caption-if-goods-up-to = { $value ->
    [0] { $rest } if no goods
   *[other] { $rest } if up to { amount-goods }
}
caption-if-soldiers-from = { $value ->
    [one] { $rest } with a soldier
   *[other] { $rest } with { $value } soldiers
}
caption-top-up = { $rest } if 0 or 1
caption-if-soldiers-up-to = { $value ->
    [0] { $rest } if no soldiers
   *[other] { $rest } if up to { amount-soldiers }
}
caption-if-most = { $value_id ->
    [buildings] { $rest } if most
   *[other] { $rest } if most { $value }
}

## Cards

card-trades = You may trade 1 good for 1 of each of the other two kinds.
card-sells = { $optional ->
    [true] You may pay { $price } for { $gift }.
   *[false] You must pay { $price } for { $gift }.
}
card-gives = { $optional ->
    [true] Offers { $gift }.
   *[false] Gives { $gift }.
}
card-times = { $count ->
    [2] You may do so twice.
   *[other] You may do so up to { $count } times.
}
card-store = This card starts with { $things }.
card-own-advisor = You have an advisor { $number } of your own, who gives { $gift }.
    .terms = You have an advisor { $number } of your own. { $terms }
card-least = For { $players } or more players.
card-blank = It does nothing.
card-snow = A soldier token gives 1 soldier fewer, and the 0 may not be played.
card-gift = { $things } on { $number }
card-gifts = An advisor's first visitor takes its gift: { $gifts }.
card-repeats = Last year's card holds again.
card-fatal = The second year with this card is the last of the game.
card-enemy = Winners gain { $reward }. Losers lose { $penalty }.
season-text = Roll, place your dice on advisors, collect their rewards, and build.
phase-kings-aid = King's aid
    .text = Whoever has the fewest buildings, then the fewest goods, rolls a white die this spring. Tied players take a good instead.
phase-spring = Spring
    .text = { season-text }
phase-kings-reward = King's reward
    .text = Whoever has the most buildings gains { $reward } VP.
phase-summer = Summer
    .text = { season-text }
phase-kings-envoy = King's envoy
    .text = Whoever has the fewest buildings, then the fewest goods, gets the envoy. In a tie, nobody does.
phase-autumn = Autumn
    .text = { season-text }
phase-recruit = Recruit
    .text = Hire any number of soldiers for { $price } each.
phase-winter = Winter
    .text = Add the king's die to your soldiers and buildings, and beat the enemy's strength.
    .tokens = Add one of your soldier tokens to your soldiers and buildings, and beat the enemy's strength.

# Where a term has two lines, the first is its title.
term-gold =
    Gold
    A good: it pays for buildings and recruits.
term-wood =
    Wood
    A good: it pays for buildings and recruits.
term-stone =
    Stone
    A good: it pays for buildings and recruits.
term-tokens =
    +2 tokens
    Spend one to add 2 to a group of dice.
term-soldiers =
    Soldiers
    Each adds 1 in this winter's battle. Then they all go home.
term-envoy =
    The king's envoy
    Use it once: to place dice on an occupied advisor, or to build twice in a season.
term-aid =
    The king's aid
    An extra white die this spring.
term-peek = Has looked at this year's enemy.
term-market = A building of yours can add 1 to a group, or take 1 from it.
term-white = A white die counts only in a group with a coloured one.
term-order =
    Turn order
    The lowest roll goes first.
term-blocked = Neutral dice close this advisor for the season.
term-army =
    The army track
    Soldiers plus buildings. In winter the king's die adds 1 to 6.
    .tokens =
        The army track
        Soldiers plus buildings. In winter you add one of your soldier tokens.
term-exposed = An enemy who destroys a building would take this one.
term-hero = The strongest winner gains { $vp } VP.

## Events

event-season = { $season ->
    [spring] Spring of year { $year }
    [summer] Summer of year { $year }
    [autumn] Autumn of year { $year }
   *[winter] Winter of year { $year }
}
event-aid = { $seat ->
    [none] The king aids { $seats } with a good each.
   *[other] The king aids { $seats } with a white die for the spring.
}
event-envoy = { $seat ->
    [none] The neediest players are tied, so the envoy stays at court.
   *[other] The king sends his envoy to { $seat }.
}
event-aid-good = { $seat } takes { $gain }.
event-kings-reward = The king rewards { $seats } with { $vp } VP for the most buildings.
event-block = Neutral dice block { $advisors }.
event-guild = { $seat } gains <gold>{ $gold } gold</gold> from { $buildings }.
event-roll = { $seat } rolls { $dice } (total { $total }).
event-reroll = { $seat } rerolls with the { $building }: { $dice } (total { $total }).
event-order = The turn order is { LIST($order, type: "comma") }.
event-pass = { $seat } passes, leaving { $dice }.
event-trade = { $seat } trades { $pay } for { $gain } with the { $advisor }.
event-decline = { $seat } takes nothing from the { $advisor }.
event-peek = { $seat } looks at this year's enemy.
event-idle = { $seat } builds nothing.
event-inn = { $seat } gains { $tokens } from { $buildings }.
event-embassy = { $seat } gains { $vp } VP from { $buildings }.
event-recruit = { $seat } recruits a soldier for { $pay }.
event-invasion = { $die ->
    [0] { $enemy } attack.
   *[other] { $enemy } attack. The king's die adds { $die } to each army.
}
event-hero = { $seat } is the strongest winner, and gains { $vp } VP.
event-cathedral = { $seat } gains { $vp } VP from { $buildings }.
event-use = { $pay ->
    [none] { $seat } uses { $building }.
   *[other] { $seat } pays { $pay } to use { $building }.
}
event-gain = { $seat } gains { $things } from { $building }.
event-loss = { $seat } loses { $things } to { $building }.
event-theft = { CAPITAL($building) } takes { $things } from { $seat }.
event-turn-die = { $seat } turns a die with the { $building }: { $dice } (total { $total }).
event-lookout = { CAPITAL($building) } gives { $seat } a look at the enemy.
event-ruin = { CAPITAL($building) } destroys the { $ruin } of { $seat }.
event-strip = { $seat } is dealt a strip: { $buildings }.
event-lay = { $seat } lays a strip: { $buildings }.
event-chosen = { $seat } has chosen.
event-governor = { $seat } shows a governor: the { $card }.
event-dismiss = { $seat } discards the { $card }.
event-destiny = This year's destiny: { $card }.
    .again = { $card } holds again.
event-doom = { $card } has come twice, so the game ends with this year.
event-omen = The die for { $card } shows { $die }.
event-no-reward = The king gives no reward this year.
event-gift = { $seat } finds { $gain } with the { $advisor }.
event-mark = { $seat } marks the { $advisor } for the year.
event-fog = { $seat } gains a +2 token in place of a look at the enemy.
event-lend = { CAPITAL($building) } gives { $seat } a white die for the season.
event-set-dice = { $seat } sets the dice with the { $building }: { $dice } (total { $total }).
event-move-group = { $seat } moves a group from the { $left } to the { $advisor } with the { $building }.
event-found = { $seat } takes the { $building } for nothing with the { $source }.
event-token-recruit = { $seat } recruits a soldier for { $pay }.
event-rally = { $seat } gets +{ $bonus } in battle from the { $building }.
event-soldier-token = { $soldiers ->
    [one] { $seat } plays soldier token { $token }, and gains { $soldiers } soldier.
   *[other] { $seat } plays soldier token { $token }, and gains { $soldiers } soldiers.
}
event-pincer = Two enemies come near: { $first } and { $second }.
event-own-die = { $seat } rolls { $die } on a die of their own, and so adds { $soldiers } in all.
event-escape = { $seat } escapes the penalty with the { $building }.
event-token-score = { $seat } gains { $vp } VP for the soldier token that is left.
event-place = { $seat } places { $dice } on the { $advisor }.
    .helped = { $seat } places { $dice } on the { $advisor } with { $helpers }.
event-reward = { $price ->
    [0] { $seat } gets { $gain } from the { $advisor }.
   *[other] { $seat } gets { $gain } from the { $advisor } for { $price } VP.
}
event-donate = { $tokens ->
    [0] { $seat } pays the { $building } { $pay } for { $vp } VP.
   *[other] { $seat } pays the { $building } a +2 token for { $vp } VP.
}
event-build = { $envoy ->
    [true] { $vp ->
        [0] { $seat } builds the { $building } with the envoy.
       *[other] { $seat } builds the { $building } ({ $vp } VP) with the envoy.
    }
   *[false] { $vp ->
        [0] { $seat } builds the { $building }.
       *[other] { $seat } builds the { $building } ({ $vp } VP).
    }
}
event-enemy = You see the enemy: { $enemy }.
    .of-two = You see one of the two enemies: { $enemy }.
event-battle =
    .draw = { $seat } draws, { $combat } to { $strength }.
    .win = { $seat } wins, { $combat } to { $strength }, and gains { $spoils }.
    .loss = { $seat } is beaten, { $combat } to { $strength }, and loses { $spoils }.
destroyed = The { $building } is destroyed.
event-end = { $year ->
    [1] The first winter is over.
    [2] The second winter is over.
    [3] The third winter is over.
    [4] The fourth winter is over.
    [5] The fifth winter is over.
    [6] The sixth winter is over.
    [7] The seventh winter is over.
    [8] The eighth winter is over.
    [9] The ninth winter is over.
   *[10] The tenth winter is over.
}
years-passed = { $years ->
    [1] One year has passed
    [2] Two years have passed
    [3] Three years have passed
    [4] Four years have passed
    [5] Five years have passed
    [6] Six years have passed
    [7] Seven years have passed
    [8] Eight years have passed
    [9] Nine years have passed
   *[10] Ten years have passed
}
ending-points = { years-passed }, and the most victory points win.
ending-shared = { years-passed }. Points, goods and buildings are tied: the win is shared.
ending-goods = { years-passed }. The tie on points goes to the player with more goods.
ending-buildings = { years-passed }. The tie on points goes to the player with more buildings.

## Decisions

ask-battle-reward = { $count ->
    [one] You have won the battle. Take a good.
   *[other] You have won the battle. Take your goods.
}
ask-battle-loss = You have lost the battle. Give up { $goods }.
ask-offer = The { $advisor } has an offer. { $terms }
ask-reward = Choose your goods from the { $advisor }.
ask-town-hall = Your { $building } offers { $vp } VP for a good or a token.
ask-aid-good = The king sends aid. Take a good.
ask-reroll = Your dice total { $total }. Reroll, or keep them.
ask-influence = Place dice on the advisor whose number they add up to, or pass.
ask-build = Build one building, or save your goods.
ask-second-build = Spend the envoy on a second building, or keep it.
ask-recruit = Winter is near. Recruit soldiers for { $price } each, or stop.
ask-governor = Keep one of these governors. Everyone's is shown at once.
ask-strips = Lay a strip over its row for the whole game, or keep your rows.
ask-soldier-token = Play a soldier token in secret. The highest one left at the end scores.
ask-payment = Choose how to pay for the { $building }.
ask-extra-build = You may pay for one more building.
ask-ability = Your { $building } has an offer. { $terms }
    .short = { $limit ->
        [turn] Your { $building } has an offer, once a season.
        [round] Your { $building } has an offer, once a year.
        [game] Your { $building } has an offer, once a game.
       *[none] Your { $building } has an offer.
    }
    .destiny = { $terms ->
        [none] { $building }: use it, or decline.
       *[other] { $building }: { $terms }
    }

# `building` is a `building-of`.
ask-ability-gain = { $count ->
    [one] Take a good from { $building }.
   *[other] Take { $count } goods from { $building }.
}
ask-ability-loss = { $count ->
    [one] Give up a good to { $building }.
   *[other] Give up { $count } goods to { $building }.
}
ask-set-dice = You have only two coloured dice. Choose their faces.
ask-lend-die = You have a white die already, so take something else from { $building }.
ask-mark = Mark an advisor, who will see only you, and any rival who marks them too.
ask-draw-store = Take one thing from { $building }.
ask-found = { $count ->
    [one] Take the first building of a row from { $building }, free and for no VP.
   *[other] Take up to { $count } first buildings from { $building }, free and for no VP.
}
ask-ability-die = { $face ->
    [0] Choose a die for { $building } to reroll.
   *[other] Choose a die for { $building } to turn to { $face }.
}

## Moves

pass-ability = Decline
move-use = { $pay ->
    [none] Use { $building }
   *[other] Pay { $pay } to use { $building }
}
    .spelt = { $use }: { $effect }
move-die = { $face ->
    [0] Reroll a { $die }
   *[other] Turn a { $die } to { $face }
}
effect-discard = { $effect }, and discard this card
move-keep = Keep the { $governor }
move-lay = Lay the strip of { $buildings }
move-deploy = Play token { $number } for { $gain }
move-pay = Pay { $pay }
move-mark = Mark the { $advisor }
move-found = Take the { $building }
move-set = Set your dice to { $dice }
pass-strips = { $laid ->
    [true] Lay no more
   *[false] Keep my rows
}
pass-extra-build = Build no more
pass-reroll = Keep the dice
pass-influence = Pass
pass-reward = Decline
pass-build = Build nothing
pass-second-build = Keep the envoy
pass-town-hall = Pay nothing
pass-recruit = Done recruiting
move-chapel = { $building }: reroll all the dice
move-statue = { $building }: reroll a { $die }
move-trade = Trade { $pay } for { $gain }
move-donate = Pay { $pay } for { $gain }
move-lose = Give up { $pay }
move-recruit = Recruit a soldier for { $pay }
helper-token = a +2 token
    .stretched = a token as +{ $pips }
helper-roam = your roaming die
helper-market = the market ({ $shift })
helper-envoy = the envoy
move-place = { $dice } on the { $advisor }
    .helped = { $dice } on the { $advisor } with { $helpers }
move-take-for = Take { $gain } for { $pay }
move-accept-for = Accept for { $pay }
note-only-white = This leaves only white dice, which cannot be placed alone.
move-build = Build the { $building } for { $price }
    .choosing = Build the { $building }, and choose how to pay its { $price }
move-take = Take { $gain }
move-accept = Accept

## Hints

measure-lose = { $winter ->
    [next] you lose next winter's battle
   *[this] you lose this winter's battle
}
measure-win = { $winter ->
    [next] you win next winter's battle
   *[this] you win this winter's battle
}
measure-ruin = { $winter ->
    [next] next winter's battle destroys a building of yours
   *[this] this winter's battle destroys a building of yours
}
measure-building = { $end ->
    [game] you end the game with the { $building }
    [next] you end next year with the { $building }
   *[this] you end the year with the { $building }
}
measure-buildings = { $end ->
    [game] you end the game with { $amount } buildings
    [next] you end next year with { $amount } buildings
   *[this] you end the year with { $amount } buildings
}
measure-vp = { $end ->
    [game] you end the game with { $amount } VP
    [next] you end next year with { $amount } VP
   *[this] you end the year with { $amount } VP
}
measure-rival = { $end ->
    [game] the leading rival ends the game with { $amount } VP
    [next] the leading rival ends next year with { $amount } VP
   *[this] the leading rival ends the year with { $amount } VP
}
measure-abilities = { $end ->
    [game] your buildings' abilities have earned { $amount } VP by the end
    [next] your buildings' abilities have earned { $amount } VP by the end of next year
   *[this] your buildings' abilities have earned { $amount } VP by the end of the year
}
measure-goods = you start year { $year } with { $amount } goods

## Refusals

why-no-building = This game has no { $building }.
why-other-sheet = The { $building } is not in your province.
why-closed = The { $advisor } sees nobody this year.
why-reserved = The { $advisor } sees only other players.
why-built = You already have the { $building }.
why-row-order = The { $building } comes first in that row.
why-lacking = You lack { $goods } for the { $building }.
why-no-advisor = This game has no advisor { $number }.
why-not-in-hand = Those dice are not in your hand.
why-only-white = A group needs a coloured die.
why-no-token = You have no +2 token that you may use.
why-wrong-total = The group makes { $total }, and the { $advisor } is { $number }.
why-occupied = The { $advisor } is occupied.
why-equal-dice = Of two equal dice, the first is placed first.

# `path` is a place in the content, such as `advisors.king.gives`.
refuse-trader-gives = { $path } must be empty for an advisor who trades.
refuse-free-recruits = { $path } must be at most { $most }, as a soldier always costs a good.
refuse-no-enemy = { $path } must hold one for year { $year }, unless { $years } is lower.
refuse-questions = { $path } may ask a player at most { $most } questions a year, not { $count }; give some choices a `limit`.
refuse-full-court = The court has room for { $most }; remove an advisor first.
refuse-full-province = The province has no free site; remove a building first.
refuse-no-sheet = { $path } must hold one that is not `alternative`.
refuse-undealt = { $path } are never dealt while { $key } is 0; raise it, or switch on the module `governors`.
refuse-undealt-strips = { $path } has `alternative` ones, but no strips are dealt; switch on the module `alternative-rows`, and keep `setup.strips` and `setup.strip_copies` above 0.
refuse-few-governors = { $path } must hold one for each of { $players } players.
refuse-own-advisors = { $path } may have at most { $most } advisors between them.
refuse-store = { $path } has a `store`, so one of its abilities must do `draw-store`.
refuse-repeats = { $path } repeats another card, so it can do nothing of its own.
refuse-misplaced = { $path } has `{ $word }`, which works only for { $home ->
    [buildings] a building
    [governors] a governor
   *[destiny] a destiny card
}.
refuse-any-and-either = { $path } may have `any` or `either`, not both.
refuse-same-choices = { $path } must offer two different sets of goods.

# What is wrong with an ability. Each is a clause after its path.
fault-nothing = has `{ $word }` as 0 or false; leave it out
fault-no-bearing = has `{ $word }`, so it can change only { LIST($numbers, type: "or") }
fault-two-choices = may ask for `any` or `good-or-token`, not both
fault-counted-switch = has `per`, which cannot multiply `{ $word }`
fault-only-owner = has `{ $word }`, which cannot go with `who`
fault-unconditional = has `{ $word }`, which cannot go with `if`
fault-whole-table = changes `{ $word }` for the whole table, so it can test only `year`, `season` or `enemy`
fault-three-faces = needs three `faces`
fault-many-chosen = needs a `most` in `per` that keeps `any` to { $most } goods

## Board

foe-title = { $enemy }, strength { $strength }
foe-unknown = This winter's enemy is one of these
foe-line = { $enemy } { $strength }: { $terms }
army-sum = { $seat }: { $army } (soldiers { $soldiers }, buildings { $buildings })
army-label = The coming battle
army-title = Army
last-battle = Last battle
army-odds = If winter came now, { $seat } would win { $win } and lose { $loss } of battles.
    .tokens = If winter came now, with their highest soldier token { $seat } would win { $win } and lose { $loss } of battles.
tab-players = Rivals and army
tab-sighting = Army v <foe/> { $enemy } { $strength }
year-of = Year { $year } of { $years }
year = Year { $year }
order-title = Order
court-label = The king's advisors
court-advisor = { $number }: { $advisor }
court-taken = Taken by { $seats }.

# `placement` is a `move-place`.
court-place = Place { $placement }.
court-ways = { $count ->
    [one] You have one way to reach { $number }.
   *[other] You have { $count } ways to reach { $number }.
}
court-out-of-reach = Your dice cannot make { $number }.
desk-over = The game is over.
desk-build = Pick one of the glowing buildings in your province.
desk-label = Your choices
desk-pass = You place no more dice this season.
offer-affords = You could then afford { $buildings }.
offer-odds = You would then win { $win } and lose { $loss }.
offer-reroll = Reroll <dice/>
offer-pay = Pay
offer-lose = Lose
foe-reward = Win
foe-penalty = Lose
hand-die = Your { $die }
hand-empty = All your dice are placed.
uses-token = +2 token
uses-market = market { $shift }
uses-envoy = envoy
ways-prompt = Select some dice, or pick a glowing advisor.
ways-none = These dice reach no free advisor.
way-place = Place { $placement }
way-on = on { $number }
way-advisor = { $number } { $advisor }
way-uses = uses { LIST($things, type: "comma") }
player-points = { $count ->
    [one] { $count } victory point
   *[other] { $count } victory points
}
player-part = { $part }: { $vp }
player-dice = Dice in hand: { LIST($dice, type: "comma") }
player-passed = passed
player-plot = Show the province of { $seat }: { amount-buildings }
player-visit = Show the province of { $seat }
player-unbuilt = Nothing is built.
province-own = Your province
province-of = Province of { $name }
province-rule = Build each row from the left
site-title = { $building }, { $vp } VP
site-is-built = Built.
site-cost = Costs { $goods }.
site-needs = Needs the { $building } first.
site-short = Short of { $goods }.
site-envoy = This spends the envoy.
site-spent = Used up for now.
site-at-risk = At risk
site-free = Free
site-built = Built
report-verdict = { $outcome ->
    [win] Won
    [draw] Draw
   *[loss] Lost
}
report-title = The winter of year { $year }
report-player = Player
report-soldiers = Soldiers
report-king = King
report-buildings = Buildings
report-outcome = Outcome
report-versus = v { $strength }
report-die = plus { $die }
report-close = Back to the court
report-open = Report
report-own = Your { $combat } v { $enemy } { $strength }:
report-changes = { $outcome ->
    [win] Gains { LIST($changes, type: "comma") }
   *[loss] Loses { LIST($changes, type: "comma") }
}
risk = { $outcome ->
    [loss] lose { $chance }
    [draw] draw { $chance }
   *[win] win { $chance }
}
tab-court = Court
tab-winter = Winter
tab-battle = Battle
tab-province = Province
threats-known = You have seen what is coming
threats-unknown = One of these attacks this winter
threats-faces = Of the six faces of the king's die, { $win } win and { $loss } lose.
    .ways = Of these, { $win } win and { $loss } lose.
threats-key = How each roll of the king's die ends for <seat/> with soldiers { $soldiers } and buildings { $buildings }.
    .tokens = How each soldier token ends for <seat/> with soldiers { $soldiers } and buildings { $buildings }.
cue-pass = Passes
cue-idle = Builds nothing
cue-decline = Declines
court-closed = Sees nobody this year.
court-reserved = Sees only { $seats }.
court-gift = The first visitor also takes { $things }.
court-own = Private
desk-setup = The players are setting up their provinces.
desk-keep = Pick the governor that you keep.
desk-lay = Pick a glowing strip to lay it.
desk-mark = Pick the advisor that you mark.
player-chosen = has chosen
report-token = Token
tab-governors = Governors
tab-strips = Strips
realm-destiny = This year: { $card }
realm-again = It holds again because of { $card }.
realm-omen = This season the die shows { $die }.
realm-doom = The game ends with this year.
realm-store = On the card: { $things }.
realm-reserves = Soldier tokens: { LIST($numbers, type: "comma") }
    .help = One is played each winter. The highest that is left scores at the end.
realm-deployed = You have chosen the { $number }.
realm-candidates = The governors that you may keep
realm-choosing = The players are choosing their governors in secret.
realm-strips = The strips that may be laid
realm-laying = The players are laying their strips.
realm-strip = The new row
realm-row = The row that it would cover
realm-covers = in place of
realm-site = { $building }, { $vp } VP. { $text }
realm-seen = You have seen { $enemies }.
realm-pincer = Two lie face down, and the stronger attacks.
realm-roam = Once a season, a lone coloured die may visit any advisor from 1 to 6.
realm-spared = Escaped the penalty.

## Tips

tip-start = The game ends after the winter of year { $years }, and the most victory points (VP) win. Each year has three seasons to build in, then a battle.
tip-start-province = This is your province. Buildings bring most of your points, shown on their stars.
tip-decision-aid-good = Gold, wood and stone pay for buildings. The king gives you one to start with, and your dice will bring more. Hint suggests a choice at any time.
tip-decision-influence = Select one die or several, then the advisor with that number. Dice that are left can visit another on your next turn.
tip-decision-reward = This advisor lets you choose. A small building on a choice means that you could then afford it.
tip-decision-build = You can afford the glowing buildings. Try to build every season: there are only three a year.
tip-decision-second-build = The envoy lets you build again now. If you keep it, it can open an occupied advisor instead.
tip-decision-reroll = A building lets you reroll. The new dice stand, even if worse.
tip-decision-town-hall = Points for a good are a fair deal, unless you need it to build.
tip-decision-recruit = Winter is next. The dice under each enemy show which rolls would win. Each recruit helps, but goes home after the winter.
    .tokens = Winter is next. Under each enemy you see which of your soldier tokens would win. Each recruit helps, but goes home after the winter.
tip-decision-battle-reward = You have won the battle, and may pick your loot.
tip-decision-battle-loss = Give up the goods that your next building does not need.
tip-decision-ability = One of your buildings has an offer. You may always decline it.
    .cards = A building or a card has an offer for you. You may always decline it.
tip-decision-governor = A governor's power is yours for the whole game. Nobody sees your choice until all have chosen.
tip-decision-strips = A strip replaces the row shown below it, for you alone. You may lay both, one or none.
tip-decision-soldier-token = Your token brings that many soldiers, and is then gone. The one that you never play scores its number.
tip-decision-payment = You have more than one way to pay. Keep what your next building needs.
tip-decision-mark = Rivals cannot visit the advisor that you mark, unless they mark the same one.
tip-event-destiny = This card changes the rules for everyone until the year ends. Touch it to read it.
tip-event-block = With two players, grey dice close some advisors each season.
tip-event-order = The lowest roll places first. Look at your rivals' dice, and take a contested advisor early.
tip-event-reward = Everyone has passed, so the advisors pay, from the lowest number up.
tip-event-kings-reward = After spring, the king gives VP for the most buildings.
tip-event-envoy = After summer, the player with the fewest buildings gets the envoy: a visit to an occupied advisor, or a second building.
tip-event-enemy = You have looked at this winter's enemy, so your odds are now exact.
    .of-two = You have looked at one of two enemies. The stronger attacks, so the other may yet be worse.
tip-event-invasion = Everyone fights the same enemy, alone. It grows stronger each year, so build some defences.
tip-white = A white die adds to your coloured dice, but can never visit an advisor without one of them.
tip-token = A +2 token adds 2 to one group of dice. Advisors that need it show the token, and you are asked before it is spent.
tip-market = Once a season, your market lets a group of dice reach the advisor one above or below its total. Those advisors show +1 or −1.

## Summary

summary-goal = Have the most victory points at the end of year { $years }.
summary-roll = Roll
    .text = In spring, summer and autumn everyone rolls three dice. The lowest total goes first.
summary-sway = Sway the advisors
    .text = Take turns to place dice that add up to a free advisor's number. A token adds 2.
summary-collect = Collect
    .text = When all have passed, each advisor pays its visitor: goods, soldiers, points or a look at the enemy.
summary-build = Build
    .text = Put up one building each season, from the left of a row. Buildings give points and powers.
summary-favours = The king's favours
    .text = Whoever has built least gets a white die, and later the envoy. Whoever has built most gains VP.
summary-winter = Survive the winter
    .text = Soldiers, buildings and the king's die must beat the enemy, or you may lose goods, points or a building.
    .tokens = Soldiers, buildings and a secretly chosen soldier token must beat the enemy. Your last token scores.
summary-realm = Your realm
    .governors = Your governor has a lasting power.
    .strips = Strips may replace some of your rows.
    .destiny = A destiny card changes each year.

## Editor

field-advisors = Advisors
field-buildings = Buildings
field-enemies = Enemies
field-name = Name
field-number = Number
field-gives = Gives
field-optional = Optional
field-trades = Trades
field-row = Row
field-column = Column
field-cost = Cost
field-vp = VP
field-battle = Battle
field-shift = Shift by 1
field-white-die = White die
field-extra-soldiers = Extra soldiers
field-draws-win = Draws win
field-gold = Gold
field-wood = Wood
field-stone = Stone
field-year = Year
field-kind = Kind
field-strength = Strength
field-reward = Reward
field-penalty = Penalty
field-any = Any
field-either = Either
field-tokens = Tokens
field-soldiers = Soldiers
field-peek = Peek
field-years = Years
field-start = Start
field-kings-reward = King's reward
field-soldier-price = Soldier price
field-discount-column = Discount column
field-hero-vp = Hero VP
field-building = Building
field-year-start = A year starts
field-season-start = A season starts
field-rolled = You roll
field-dice-kept = The turn order is set
field-placed = You place dice
field-rival-placed = A rival places dice
field-rewarded = An advisor rewards you
field-completed = You build this
field-built = You build another
field-rival-built = A rival builds
field-season-end = A season ends
field-recruiting = Recruiting starts
field-winter-start = Winter starts
field-battle-won = You win a battle
field-battle-drawn = You draw a battle
field-battle-lost = You lose a battle
field-hero = You are the strongest winner
field-destroyed = This is destroyed
field-year-end = A year ends
field-game-end = The game ends
field-enemy = Enemy
field-strength-from = Enemy's strength at least
field-strength-up-to = Enemy's strength at most
field-advisor-from = Advisor at least
field-advisor-up-to = Advisor at most
field-column-from = Column at least
field-column-up-to = Column at most
field-late-column = A late column
field-season = Season
field-dice-from = Dice total at least
field-dice-up-to = Dice total at most
field-dice-alike = Dice all match
field-die-shows = A die shows
field-groups-from = Groups placed at least
field-goods-from = Goods at least
field-goods-up-to = Goods at most
field-soldiers-from = Soldiers at least
field-soldiers-up-to = Soldiers at most
field-buildings-from = Buildings at least
field-buildings-up-to = Buildings at most
field-fewest = Fewest
field-behind = Behind in
field-spring = Spring
field-summer = Summer
field-autumn = Autumn
field-goods = Goods
field-good-or-token = A good or a token
field-gold-discount = Gold off buildings
field-wood-discount = Wood off buildings
field-stone-discount = Stone off buildings
field-recruit-discount = Goods off recruits
field-face = Face
field-reroll-all = Reroll all dice
field-reroll-die = Reroll a die
field-set-die = Turn a die
field-destroy = Destroy a building
field-rivals = Every rival
field-everyone = Every player
field-leader = The leading rival
field-that-rival = That rival
field-full-rows = Full rows
field-groups = Groups placed
field-sturdy = Never destroyed
field-year-round = Its row works in every season
field-extra-die = An extra white die
field-lost-die = Only two coloured dice
field-high-dice = 5s and 6s turned down by
field-roaming-die = A lone die on any of 1 to 6
field-token-stretch = Tokens add 1 to 3
field-token-per-group = A token in every group
field-token-recruits = Tokens pay for recruits
field-any-discount = Any good off buildings
field-wood-for-gold = Wood stands in for gold
field-stone-for-gold = Stone stands in for gold
field-extra-build = One more building
field-own-die = A winter die of your own
field-double-spoils = Double reward for a win
field-no-spoils = No reward for a win
field-keep-vp = Keep VP in a defeat
field-peek-token = A token in place of a look
field-favoured = Gets the king's aid
field-alternative = On a strip
field-setup = Set-up
field-strips = Strips dealt
field-strip-copies = Copies of each strip
field-governors = Governors
field-soldier-tokens = Soldier tokens
field-destiny = Destiny cards
field-least = Fewest players
field-store = On the card
field-or-tokens = Or tokens
field-copies = Copies
field-repeats = Repeats last year's
field-fatal = Ends the game the second time
field-gifts = Gifts
field-advisor = Advisor
field-game-start = The game starts
field-all-passed = Everyone has passed
field-points-bought = A building sells you VP
field-defeat = You are about to lose
field-reckoning = After a year's scoring
field-has = Has a building for
field-lacks = Has no building for
field-cheap-recruits = Cheap recruits
field-discounts = Discounts
field-points-for-sale = Buying VP
field-coloured-shows = A coloured die shows
field-worsened = This lowered your dice
field-anyone-idle = Someone built nothing
field-army-from = Army at least
field-omen-from = The table's die at least
field-this-card = This card
field-enemy-strength = Enemy's strength
field-kings-die = King's die counts as
field-second-enemy = A second enemy
field-closed = Closed advisor
field-faces = Faces
field-instead = Instead
field-good = A good
field-amount = Amount
field-set-dice = Set the coloured dice
field-lend-die = Lend a white die
field-move-group = Move a group
field-mark = Mark an advisor
field-found = Take first buildings
field-rally = Add to this battle
field-escape = Escape the penalty
field-take-envoy = Take the envoy
field-draw-store = Take from the card
field-white-dice = Low white dice

## Printed cards

print-buildings = Building: row { $row }, column { $column }
print-strips = Alternative row { $row }, column { $column }
print-vp = Worth { $vp } VP.
print-advisor = Advisor { $number }
print-enemy = Enemy of year { $year }
print-governors = Governor
print-destiny = Destiny

## The table in words, for a screen reader

spoken-year = Year { $year } of { $years }: { $phase }
spoken-order = Order of play: { $seats }
spoken-paying = Advisor { $number } is giving a reward.
spoken-pending = { $seat } decides on { $card }
spoken-turned = Destiny so far: { $cards }
spoken-kept = You have chosen { $governor }.
spoken-players = Players
    .seat = Player
    .vp = Victory points
    .gold = Gold
    .wood = Wood
    .stone = Stone
    .tokens = +2 tokens
    .soldiers = Soldiers
    .dice = Dice in hand
spoken-neutral = Neutral dice
spoken-court =
    .advisor = Advisor
    .gives = Gives
    .visitors = Taken by
    .free = nobody
spoken-threats = Those that may attack: { $enemies }
spoken-peeked = has seen the enemy
spoken-fought = Fought so far: { $enemies }
spoken-enemies =
    .enemy = This year's enemies
    .strength = Strength
    .terms = Reward and penalty
spoken-unsettled = still to be settled
spoken-kings-die = The king's die showed { $die }.
spoken-own-die = own die { $die }
spoken-next = It is next in its row.
spoken-project = It is being paid for.
spoken-built = Built: { $buildings }
spoken-roll = Rolled: { $dice }, which is { $total } in all
spoken-may-boost = A +2 token may still be added this season.
spoken-may-shift = A group of dice may still be shifted this season.
spoken-dismissed = Dismissed: { $governor }
spoken-playable = Playable this winter: { LIST($numbers, type: "comma") }
spoken-levies = Soldiers that winter may add: { LIST($numbers, type: "or") }
spoken-rows = Row
spoken-row = Row { $number }
spoken-step = Building { $number }
spoken-gives = Gives { $things }.
spoken-affords = You could then afford: { $buildings }.
badge-vp = { $value } VP
badge-shield = { $value } in battle
