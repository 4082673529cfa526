### The Realm. `$seat` is a player's name, and `$cell` is a place on the map, such as "7,4".

blurb = Race your roads out of Mira, claim the land, and win its villages by gift or by force.
option-map = Map
    .help = A random map moves the villages and resources, and is as fair to both players.
    .standard = Standard
    .random = Random
option-build-from-sites = Build from sites
    .help = Your road may go on from any side of a site that you claim. Without it, games are much longer.
part-roads = Roads
part-main-village = Main Village
part-resources = Resources
part-alliances = Alliances
part-anniversaries = Anniversaries
part-growth-bonus = Growth bonus
part-head-start = Head start

## Names, and noun phrases for other messages

site-water-spring = Water Spring
    .the = the Water Spring
site-timber-forest = Timber Forest
    .the = the Timber Forest
site-stone-quarry = Stone Quarry
    .the = the Stone Quarry
site-iron-ore-mine = Iron Ore Mine
    .the = the Iron Ore Mine
site-small-village = Small Village
    .the = the Small Village
site-large-village = Large Village
    .the = the Large Village
# A site that a variant adds or renames.
the-site = the { $name }
# `$site` has its article here, and in the events, decisions, moves and hints.
located = { $site } at { $cell }
tile-straight = Straight
    .any = a straight
    .the = the straight
tile-corner = Corner
    .any = a corner
    .the = the corner
tile-t-piece = T-piece
    .any = a T-piece
    .the = the T-piece
tile-main-village = Main Village
# The sides that a tile's road leads to: 1 north, 2 east, 4 south and 8 west, added up.
arms = { $arms ->
    [3] north-east
    [5] north-south
    [6] east-south
    [7] north-east-south
    [9] north-west
    [10] east-west
    [11] north-east-west
    [12] south-west
    [13] north-south-west
   *[14] east-south-west
}
role-officials = Officials
    .help = They govern. They count in your population, and are never spent.
role-hunters = Hunters
    .help = Left at resources, given to passive allies and staked in attacks.
role-engineers = Engineers
    .help = Left at resources to work them.
role-villagers = Villagers
    .help = Left at resources, or promoted. All newcomers are Villagers.
amount-officials = { $count ->
    [one] { $count } Official
   *[other] { $count } Officials
}
amount-hunters = { $count ->
    [one] { $count } Hunter
   *[other] { $count } Hunters
}
amount-engineers = { $count ->
    [one] { $count } Engineer
   *[other] { $count } Engineers
}
amount-villagers = { $count ->
    [one] { $count } Villager
   *[other] { $count } Villagers
}
amount-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
# In place of a list of people.
amount-nothing = nothing

## Rules

rule-mira = The oldest and largest village of the Realm. It has outgrown its land.
rule-gate = One of the eight roads out of Mira. A first tile goes on any of them.
rule-link = Point an arm of your road at a site, and you may claim it.
rule-occupied = That cell is not empty.
rule-turned = Turned that way, the tile does not meet the road.
rule-repelled = That village has beaten off an attack. It can be tried again in a later turn.
rule-join = A tile must join an open end of your own road.
rule-first-tile = Your first tile goes on a road out of Mira, with an arm pointing at Mira.
rule-blocked = Your road has no open end. Build beside any piece of yours, or at a free gate.
rule-year = A month is one turn each, and { $months } months make a year.
rule-end = The game ends when every site is claimed, or else after year { $years }.
rule-boost = With { $threshold } or more Villagers at new year, your population grows by { $percent }%.
rule-growth = At each anniversary a passive ally grows by { $growth }, and by { $more } more for each resource that you hold.
rule-growth-bonus = { $share ->
    [1] At the end you score all that growth.
    [2] At the end you score half of all that growth.
   *[other] At the end you score 1 point for every { $share } of that growth.
}
rule-tile = { $points ->
    [one] Scores { $points } point when placed.
   *[other] Scores { $points } points when placed.
}
rule-settling = { $tiles ->
    [one] After { $tiles } tile, settle it in place of a drawn tile.
   *[other] After { $tiles } tiles, settle it in place of a drawn tile.
}
rule-main-village = { $points ->
    [one] It scores { $points } point, leads four ways, and lets you promote Villagers.
   *[other] It scores { $points } points, leads four ways, and lets you promote Villagers.
}
rule-passive = { $points ->
    [one] Give { $cost } for { $points } point, and { $yearly } more each year.
   *[other] Give { $cost } for { $points } points, and { $yearly } more each year.
}
# `$yearly` is a number of Villagers, in words.
rule-resource = { $points ->
    [one] Leave { $cost } for { $points } point, and gain { $yearly } each year.
   *[other] Leave { $cost } for { $points } points, and gain { $yearly } each year.
}
rule-hostile = { $most ->
    [one] Stake up to { $most } Hunter and roll a { $faces }-sided die. At or under your stake, you keep them and score { $points }; over it, they are lost.
   *[other] Stake up to { $most } Hunters and roll a { $faces }-sided die. At or under your stake, you keep them and score { $points }; over it, they are lost.
}

## Events

event-place = { $seat } places { $tile } at { $cell } (+{ $points }).
event-settle = { $seat } settles the Main Village at { $cell } (+{ $points }).
event-pass = { $seat } has nowhere to build, and passes.
event-promote = { $seat } promotes { $people }.
event-claim = { $seat } leaves { $pay } to claim { $site } (+{ $points }).
event-ally = { $seat } gives { $pay } to ally with { $site } (+{ $points }).
event-conquer = { $stake ->
    [one] { $seat } attacks { $site } with { $stake } Hunter, rolls { $rolled } and takes it (+{ $points }).
   *[other] { $seat } attacks { $site } with { $stake } Hunters, rolls { $rolled } and takes it (+{ $points }).
}
event-repel = { $stake ->
    [one] { $seat } attacks { $site } with { $stake } Hunter, rolls { $rolled } and loses that Hunter.
   *[other] { $seat } attacks { $site } with { $stake } Hunters, rolls { $rolled } and loses them.
}
event-new-year = Year { $year } begins.
event-boost = { $villagers ->
    [one] { $seat } gains { $villagers } Villager.
   *[other] { $seat } gains { $villagers } Villagers.
}
event-no-boost = { $threshold ->
    [one] { $seat } has fewer than { $threshold } Villager, and gains none.
   *[other] { $seat } has fewer than { $threshold } Villagers, and gains none.
}
event-harvest = { $villagers ->
    [one] { $seat } gains { $villagers } Villager from { $site }.
   *[other] { $seat } gains { $villagers } Villagers from { $site }.
}
event-anniversary = { $seat }'s ally, { $site }, has an anniversary and grows by { $growth } (+{ $points }).
event-bonus = { $seat }'s passive allies grew by { $growth } in all (+{ $points }).

## Endings

ending-claimed = { $count ->
    [one] The only site is claimed.
   *[other] All { $count } sites are claimed.
}
ending-cut-off = Every site that is left is cut off.
ending-time = Time is up after { $months } months.
ending-tie-sites = The tie goes to { $seat }, with more claimed sites.
ending-tie-population = The tie goes to { $seat }, with the larger population.
ending-draw = Points, sites and populations are all level: it is a draw.

## Decisions

ask-start = Place your first tile, { $tile }, on a road out of Mira.
ask-pass = You are blocked, with nowhere left to build. Pass.
ask-blocked = You are blocked. { rule-blocked }
ask-settle = Place { $tile }, or settle your Main Village instead.
ask-build = Place { $tile } at an open end of your road.
ask-end-turn = End your turn.
ask-promote = You lack the people for { $site }. Promote Villagers, or end your turn.
ask-short = You lack the people for { $site }. End your turn.
ask-ally = Ally with { $site } by a gift or an attack, or end your turn.
ask-claim = Claim { $site }, or end your turn.
# In place of `$site`, where there are several.
any-site = a site on your road

## Moves

move-place = { $tile } at { $cell }, { $arms }
    .note = It links you to { $sites }.
move-settle = Settle the Main Village at { $cell }
move-promote-hunter = Promote a Villager to Hunter
move-promote-engineer = Promote a Villager to Engineer
move-claim = Claim { $site }
move-ally = Ally passively with { $site }
move-attack = { $stake ->
    [one] Attack { $site } with { $stake } Hunter
   *[other] Attack { $site } with { $stake } Hunters
}
    .note = { $stake ->
        [one] { $percent }% to score { $points }; otherwise you lose { $stake } Hunter.
       *[other] { $percent }% to score { $points }; otherwise you lose { $stake } Hunters.
    }
move-pass = Pass
move-end-turn = End turn
warning-boost = { $threshold ->
    [one] It leaves you under { $threshold } Villager: no boost at new year.
   *[other] It leaves you under { $threshold } Villagers: no boost at new year.
}
warning-last-site = This is the last site: taking it ends the game.

## Hints. Each is a clause in the coach's sentence.

measure-take = within { $months } months you take { $site } ({ $cell })
measure-rival-takes = within { $months } months your rival takes { $site } ({ $cell })
measure-won = within { $months } months you have won
measure-blocked = in { $months } months your road is blocked
measure-rival-blocked = in { $months } months your rival's road is blocked
measure-points = in { $months } months you have { $amount } points
measure-rival-points = in { $months } months your rival has { $amount } points
measure-sites = in { $months } months you hold { $amount } sites
measure-people = in { $months } months you have { $amount } people

## Refusals

refuse-no-site = This game has no such site.
refuse-build-first = Place your tile first.
refuse-built = You have already built in this turn.
refuse-pass = You may pass only when there is nowhere to build.
refuse-unsettled = Settle your Main Village before you promote.
refuse-promotions = You have made the { $count } promotions that a game allows.
refuse-no-villager = You have no Villager to promote.
refuse-settled = Your Main Village is already settled.
refuse-settle-early = { $count ->
    [one] Place { $count } more tile before you settle.
   *[other] Place { $count } more tiles before you settle.
}
refuse-rotation = A straight has only rotations 0 and 1.
refuse-claimed = That site is already claimed.
refuse-unlinked = No arm of your road points at that site.
refuse-stake = { $count ->
    [one] You may stake at most { $count } Hunter.
   *[other] You may stake at most { $count } Hunters.
}
refuse-lack = You lack { $people }.

## Refusals of house rules. `$path` and `$site` are keys of the content.

refuse-many-months = { $path } may make at most { $most } months.
refuse-no-tiles = { $path } must have some copies.
refuse-many-hunters = { $path } must be at most its population.
refuse-no-cell = { $path } has { $cell }, which must be x,y from 0 to 19.
refuse-in-mira = { $path } has { $cell }, which must be outside Mira and its gates.
refuse-crowded = { $path } has one at { $cell }, which is on or next to the { $site } at { $other }.
refuse-many-cells = { $path } may have { $most } places in all.

## Board: the map

map = Map
map-zoom-in = Zoom in
map-zoom-out = Zoom out
map-whole = Whole map or close-up
map-mira = Mira
    .banner = MIRA
map-gate = Gate
map-piece = { $name } at { $cell }
map-scored = { $points ->
    [one] { $seat } scored { $points } point.
   *[other] { $seat } scored { $points } points.
}
map-turn = Turn the tile to fit { $cell }
    .help = Pick this cell to turn it until it does.
map-village = { $seat }'s Main Village
    .help = Pick it for the population panel.
map-site = { $title }. { $standing }
standing-unclaimed = Unclaimed.
standing-linked = Unclaimed, and linked to { $seats }.
standing-held = { $how ->
    [passive] { $seat }'s passive ally.
    [hostile] { $seat }'s hostile ally.
   *[resource] Worked by { $seat }.
}
standing-due = { $months ->
    [one] It brings { $gain } in { $months } month.
   *[other] It brings { $gain } in { $months } months.
}
roll-won = Taken: { $rolled } against a stake of { $stake }
roll-lost = Beaten off: { $rolled } against a stake of { $stake }
news-pass = Nowhere to build
news-year = Year { $year }
news-no-boost = { $threshold ->
    [one] Under { $threshold } Villager: no boost
   *[other] Under { $threshold } Villagers: no boost
}
news-growth = Growth <points/>

## Board: the Game Console and The Deck

console = Game Console
console-icon = { $seat }'s end-turn icon
    .theirs = Only { $seat } can use it.
    .waiting = It is not your turn.
console-date = Year { $year }, Month { $month }
console-month = Month { $month } of each year
    .due = { $name }: { $gain } for { $seat }.
    .quiet = No anniversaries.
console-unclaimed = { $count ->
    [one] { $count } site unclaimed
   *[other] { $count } sites unclaimed
}
deck = The Deck
deck-turn = { $tile ->
    [straight] Turn the Straight
    [corner] Turn the Corner
    [t-piece] Turn the T-piece
   *[main-village] Turn the Main Village
}
deck-empty = Empty
    .label = The Deck is empty
    .help = The next tile is drawn when the next turn begins.

## Board: the players

player-part = { $part }: { $points }
player-bonus = Growth bonus to come: { $points }
player-population = A population of { $count }
player-holding = { $how ->
    [passive] { $name }, a passive ally
    [hostile] { $name }, a hostile ally
   *[resource] { $name }
}
player-no-sites = No sites yet
settle = Settle
    .label = Settle your Main Village
    .icon = { $seat }'s Main Village icon
    .undo = Pick it again to bring back the drawn tile.
    .done = Settled.
    .why = Settle in your build step.
population = Population
population-count = { $count ->
    [one] { $seat } has { $count } person.
   *[other] { $seat } has { $count } people.
}
population-short = { $threshold ->
    [one] Under { $threshold } Villager: no boost at new year.
   *[other] Under { $threshold } Villagers: no boost at new year.
}
population-warning = One more promotion? { $warning }
population-boost = { $count ->
    [one] That would now be { $count } Villager.
   *[other] That would now be { $count } Villagers.
}
population-waiting = You may promote only in your own turn.

## Board: the sites

legend = Sites
    .cost = Cost
    .score = Score
    .yearly = Yearly
terms-passive = Passive: { $terms }
terms-hostile = Hostile: { $terms }
desk-close = Close
desk-village = { $hunters ->
    [one] { $population } people, with { $hunters } hunter.
   *[other] { $population } people, with { $hunters } hunters.
}
desk-grown = It has grown by { $growth }.
desk-passive = <b>Passive.</b> { $terms }
desk-hostile = <b>Hostile.</b> { $terms }
    .brief = { $points ->
        [one] Stake Hunters on a die, for { $points } point.
       *[other] Stake Hunters on a die, for { $points } points.
    }
desk-give = Give { $count }
desk-ally = Ally
desk-claim = Claim
desk-stake = Stake { $count }
desk-attack = Attack
desk-short = You lack the people.
desk-early = Claim it after you have built.
desk-chance = { $stake } { $percent }% is the chance with this stake
desk-highest = The highest roll always fails.
desk-few-hunters = { $count ->
    [one] You have fewer than { $count } Hunter.
   *[other] You have fewer than { $count } Hunters.
}
needs-lack = You lack { $count }
needs-have = You have { $count }
needs-promote = Promote { $count } Villagers at once
    .help = That leaves you { $count }.

## Tips

tip-start = Score the most points by claiming the villages and resources around Mira. The game ends when every site is claimed or cut off, or else after { $months } months of one turn each.
tip-start-roads = Each turn you lay one road tile, then may claim a site that your road reaches. Sites cost people, and these are yours.
tip-first-tile = This is your tile. Pick it to turn it, then pick a glowing gate: one with sites close by.
tip-end-turn = Pick your own icon on the Game Console to end your turn.
tip-build = Glowing cells take the tile as it lies, and dashed ones need it turned. A star means that it would point at a site, which lets you claim it.
tip-settle = You may now settle your Main Village in place of a tile: pick this icon, then a cell. It scores well and leads three ways on, so do it soon.
tip-claim = Your road points at a site. Claiming it costs people, and your road can then go on from any side of it.
tip-ally = A passive ally pays every year, so it is best early. An attack pays once and costs nothing if it works, so it is best late.
tip-short = You lack people for this site. With a Main Village, each + promotes a Villager. Your link lasts, but your rival may get here too.
tip-blocked = Your road has no open end, so for this turn you may build beside any piece of yours, or start again at a free gate.
tip-pass = There is nowhere left for you to build. You can still claim after you pass.
tip-event-settle = Pick a Main Village to open its population panel. In yours, the + buttons promote Villagers to Hunters and Engineers.
tip-event-promote = Promotion is free but final, so promote only what a claim needs.
tip-event-claim = A resource brings Villagers in this month of every year. The marks on the calendar show whose anniversaries fall when.
tip-event-ally = A passive ally scores in this month of every year, for as long as the game lasts.
tip-event-conquer = The roll was within the stake, so the village is taken and no Hunter is lost. The higher the stake, the safer.
tip-event-repel = The roll was over the stake, so those Hunters are lost. The village can be tried again next turn.
tip-event-new-year = At each new year your population grows, but only if you have kept enough Villagers. Their count turns red when you have not.
tip-event-anniversary = A passive ally has paid, and grown. It grows faster for each resource that its owner holds, and growth scores at the end.

## Summary. A list has the figure of each kind of village.

summary-goal = Have the most points when the last of the villages and resources around Mira is claimed.
summary-road = Build your road
    .text = Each turn, turn the drawn tile and add it to your road. { rule-link }
summary-settle = Settle your Main Village
summary-resources = Claim resources
    .text = Leave Hunters, Engineers and Villagers there. You score at once, and gain Villagers on every anniversary.
summary-passive = Make a passive ally
    .text = Give { LIST($people, type: "or") } people for { LIST($points, type: "or") } points, and { LIST($yearly, type: "or") } more every year. Its growth scores at the end.
summary-hostile = Or a hostile one
    .text = Stake Hunters and roll. At or under your stake you keep them and score { LIST($points, type: "or") }. Over it, they are lost.
summary-calendar = Mind the calendar
    .text = { rule-year } { $boost }

## Editor

field-after-tiles = Tiles before it
field-boost-per-thousand = Boost per thousand
field-boost-threshold = Villagers needed for a boost
field-cells = Places
field-copies = Copies
field-corner = Corner
field-cost = Cost
field-engineers = Engineers
field-game = Game
field-growth = Growth
field-growth-per-point = Growth per point
field-growth-per-resource = Growth per resource
field-hostile-score = Score for taking it by force
field-hunters = Hunters
field-main-village = Main village
field-months-in-year = Months in year
field-name = Name
field-officials = Officials
field-population = Population
field-score = Score
field-sites = Sites
field-spacing = Steps between random sites
field-start = Start
field-straight = Straight
field-t-piece = T-piece
field-tiles = Tiles
field-village = Village
field-villagers = Villagers
field-yearly = Gain each year
field-years = Years

## Printed cards

print-site = Site
print-tile = Tile

## The table in words, for a screen reader

spoken-road = Road of { $seat }: { $name }, { $arms }
spoken-end = open end of { $seat }
spoken-step = { $step ->
    [build] { $seat } is to build.
   *[claim] { $seat } has built, and may claim.
}
spoken-tile = The drawn tile is the { $tile }
spoken-month = It is month { $month } of at most { $last }.
spoken-from-sites = A road may go on from a site that you hold.
spoken-player = Player
spoken-realm = The roads and people of { $seat }
spoken-ends = { $count ->
    [0] No road has an open end.
   *[other] Open ends lead to: { $cells }
}
spoken-tiles = Tiles laid: { $count }
spoken-latest = Last built at { $cell }
spoken-may-settle = It can be done in place of a tile.
spoken-no-promotion = No promotions. { $why }
spoken-boost = Villagers that a new year would bring now: { $count }
spoken-claimed = Claimed in month { $month }.
spoken-linked = Linked to { $seats }.
spoken-repelled = It has beaten off an attack this turn.
spoken-sites =
    .site = Site
    .standing = Who holds it
spoken-terms = What sites cost and give
spoken-coordinates = A cell is named by its column and then its row, from 0,0 in the north-west.
spoken-rows = Row
spoken-row = Row { $number }
spoken-column = Column { $number }
spoken-away = { $count ->
    [one] { $site }, { $count } step away
   *[other] { $site }, { $count } steps away
}
spoken-nearest = Nearest: { LIST($sites, type: "comma") }.
